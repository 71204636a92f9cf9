"""Players in Redis: profiles, tokens, bans and erasure."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from poker_squares.refusals import Unavailable, refusal
from poker_squares.rules.tables import TABLES
from poker_squares.store import keys
from poker_squares.store.calls import Store
from poker_squares.store.ids import Credentials, digest, new_id, new_token

_SIGN_IN_TRIES = 5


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
    is_erasing: bool
    tallies: dict[str, Tally]
    dailies: str  # "1" for each day with a counted daily, from the day that the installation began.


def _unpack(player_id: str, encoded: Any) -> PlayerRecord:
    pairs, dailies = encoded
    if not pairs:
        raise refusal("no_player")
    profile = {name.decode(): value.decode() for name, value in zip(pairs[::2], pairs[1::2], strict=True)}
    return PlayerRecord(
        player_id,
        profile["name"],
        profile["table"],
        int(profile["created_at"]),
        profile.get("external_id"),
        "banned" in profile,
        "erasing" in profile,
        {table: Tally(*(int(profile.get(f"{of}:{table}", 0)) for of in Tally._fields)) for table in TABLES},
        "".join(f"{byte:08b}" for byte in dailies or b"").rstrip("0"),
    )


async def create_guest(
    store: Store, name: str, table_id: str, now: int, address: str, limit: int | None
) -> tuple[PlayerRecord, str]:
    token, (player_id, new) = new_token(new_id())
    profile = {"name": name, "table": table_id, "now": now, "new_token": new}
    encoded = await store.run("create_guest", player_id, address=digest(address), limit=limit, **profile)
    return _unpack(player_id, encoded), token


async def sign_in(
    store: Store, external_id: str, name: Callable[[], str], table_id: str, now: int
) -> tuple[bool, PlayerRecord, str]:
    """Whether the account's player is new, the player, and one more token. Only a new one asks for `name`."""
    for _ in range(_SIGN_IN_TRIES):
        known = await _owner(store, external_id)
        token, (player_id, new) = new_token(known or new_id())
        profile = {} if known else {"is_new": True, "name": name(), "table": table_id}
        if encoded := await store.run(
            "sign_in", player_id, external_id=external_id, now=now, new_token=new, **profile
        ):
            return not known, _unpack(player_id, encoded), token
        if known:
            await finish_erasing(store, known)
    raise Unavailable("The account kept changing")


async def authenticate(store: Store, who: Credentials) -> None:
    await store.run("authenticate", who)


async def read(store: Store, player_id: str, reader: Credentials | None = None) -> PlayerRecord:
    checks = [store.command("authenticate", reader)] if reader else []
    player = _unpack(
        player_id, (await store.redis.call_all([*checks, store.command("read_player", player_id)]))[-1]
    )
    if player.is_erasing:
        raise refusal("no_player")
    return player


async def page(
    store: Store, external_id: str | None, banned: bool | None, offset: int, limit: int
) -> tuple[int, list[PlayerRecord]]:
    if external_id is None:
        group = None if banned is None else int(banned)
        total, ids = await store.run("list_players", group=group, offset=offset, limit=limit)
        return total, await _read_all(store, [player_id.decode() for player_id in ids])
    owner = await _owner(store, external_id)
    found = [
        each for each in await _read_all(store, [owner] if owner else []) if banned in (None, each.banned)
    ]
    return len(found), found[offset:]


async def update(
    store: Store, who: Credentials, name: str | None, table_id: str | None, now: int
) -> PlayerRecord:
    return _unpack(who.player_id, await store.run("update_me", who, name=name, table=table_id, now=now))


async def add_token(store: Store, who: Credentials, now: int) -> str:
    token, added = new_token(who.player_id)
    await store.run("add_token", who, new_token=added.digest, now=now)
    return token


async def drop_other_tokens(store: Store, who: Credentials) -> None:
    await store.run("drop_other_tokens", who)


async def moderate(store: Store, player_id: str, name: str | None, banned: bool | None) -> PlayerRecord:
    player = _unpack(player_id, await store.run("moderate", player_id, name=name, banned=banned))
    if banned is not None:  # Even with no change: this may be the repeat of an interrupted request.
        await _sync_entries(store, player_id)
    return player


async def erase(store: Store, player_id: str) -> None:
    await store.run("mark_erasing", player_id, by_operator=True)
    await finish_erasing(store, player_id)


async def erase_own(store: Store, who: Credentials) -> None:
    """Only a guest in good standing may."""
    await store.run("mark_erasing", who)
    await finish_erasing(store, who.player_id)


async def finish_erasing(store: Store, player_id: str) -> None:
    await _sync_entries(store, player_id)
    await store.run("erase", player_id, parts=[keys.of_player(player_id, part) for part in keys.PLAYER_PARTS])


async def _sync_entries(store: Store, player_id: str) -> None:
    cursor = "0"
    while (cursor := (await store.run("sync_entries", player_id, cursor=cursor)).decode()) != "0":
        pass


async def _owner(store: Store, external_id: str) -> str | None:
    found: bytes | None = await store.redis.call("HGET", keys.SHARED["accounts"], external_id)
    return found.decode() if found else None


async def _read_all(store: Store, player_ids: list[str]) -> list[PlayerRecord]:
    """Without those who have been erased since their ids were read."""
    replies = await store.redis.call_all([store.command("read_player", each) for each in player_ids])
    return [_unpack(each, reply) for each, reply in zip(player_ids, replies, strict=True) if reply[0]]
