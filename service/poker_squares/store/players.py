"""Players in Redis: profiles, tokens, bans and erasure."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from poker_squares.rules.tables import TABLES
from poker_squares.store.ids import Credentials, digest, new_id, new_token
from poker_squares.store.pipeline import Pipeline


class Tally(NamedTuple):
    """A player's ranked games on one table."""

    started: int
    finished: int
    won: int
    points: int
    best: int


@dataclass(frozen=True, slots=True)
class PlayerRecord:
    id: str
    name: str
    table_id: str
    created_at: int
    external_id: str | None
    banned: bool
    tallies: dict[str, Tally]
    dailies: str  # "1" for each day with a counted daily, from the day that the installation began.


class StillErasing(Exception):
    """The account's earlier player is half erased."""

    def __init__(self, player_id: str) -> None:
        self.player_id = player_id


def _unpack(report: list[Any]) -> PlayerRecord:
    player_id, pairs, dailies = report
    profile = {name.decode(): value.decode() for name, value in zip(pairs[::2], pairs[1::2], strict=True)}
    return PlayerRecord(
        player_id.decode(),
        profile["name"],
        profile["table"],
        int(profile["created_at"]),
        profile.get("external_id"),
        "banned" in profile,
        {table: Tally(*(int(profile.get(f"{of}:{table}", 0)) for of in Tally._fields)) for table in TABLES},
        "".join(f"{byte:08b}" for byte in dailies or b"").rstrip("0"),
    )


async def create_guest(
    redis: Pipeline, name: str, table_id: str, now: int, address: str, limit: int
) -> tuple[PlayerRecord, str]:
    token, who = new_token(new_id())
    return _unpack(await redis.run("create_guest", *who, name, table_id, now, digest(address), limit)), token


async def sign_in(
    redis: Pipeline, external_id: str, name: str, table_id: str, now: int, channel_of: Callable[[str], bytes]
) -> tuple[bool, PlayerRecord, str]:
    """Whether the account's player is new, the player, and one more token."""
    known = ""
    while True:
        token, who = new_token(known or new_id())
        account = (external_id, int(not known), channel_of(who.player_id))
        outcome, found = await redis.run("sign_in", *who, name, table_id, now, *account)
        if outcome == b"signed_in":
            return not known, _unpack(found), token
        known = found.decode()
        if outcome == b"erasing":
            raise StillErasing(known)


async def read(redis: Pipeline, player_id: str, token_digest: str = "") -> PlayerRecord:
    return _unpack(await redis.run("read_player", player_id, token_digest))


async def page(
    redis: Pipeline, external_id: str | None, banned: bool | None, offset: int, limit: int
) -> tuple[int, list[PlayerRecord]]:
    total, reports = await redis.run("list_players", external_id or "", _flag(banned), offset, limit)
    return total, [_unpack(report) for report in reports]


async def update(
    redis: Pipeline, who: Credentials, name: str | None, table_id: str | None, now: int
) -> PlayerRecord:
    return _unpack(await redis.run("update_me", *who, name or "", table_id or "", now))


async def add_token(redis: Pipeline, who: Credentials, now: int, channel: bytes) -> str:
    token, added = new_token(who.player_id)
    await redis.run("add_token", *who, added.digest, now, channel)
    return token


async def drop_other_tokens(redis: Pipeline, who: Credentials, channel: bytes) -> None:
    await redis.run("drop_other_tokens", *who, channel)


async def moderate(redis: Pipeline, player_id: str, name: str | None, banned: bool | None) -> PlayerRecord:
    player = _unpack(await redis.run("moderate", player_id, name or "", _flag(banned)))
    if banned is not None:  # Even with no change: this may be the repeat of an interrupted request.
        await _sync_entries(redis, player_id)
    return player


async def erase(redis: Pipeline, player_id: str, channel: bytes, token_digest: str = "") -> None:
    """With a token, the player is erasing themselves, which only a guest in good standing may."""
    await redis.run("mark_erasing", player_id, token_digest)
    await finish_erasing(redis, player_id, channel)


async def finish_erasing(redis: Pipeline, player_id: str, channel: bytes) -> None:
    await _sync_entries(redis, player_id)
    await redis.run("erase", player_id, channel)


async def _sync_entries(redis: Pipeline, player_id: str) -> None:
    cursor = b"0"
    while (cursor := await redis.run("sync_entries", player_id, cursor)) != b"0":
        pass


def _flag(value: bool | None) -> int | str:
    return "" if value is None else int(value)
