"""Players in Redis: profiles, tokens, bans and erasure."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec

from poker_squares.core import keys, projections
from poker_squares.core.for_each import ID_PLACEHOLDER, ForEach
from poker_squares.core.ids import Credentials, id_of, new_id, new_token
from poker_squares.core.projections import SettleProjections
from poker_squares.core.settling import intending
from poker_squares.core.store import Store
from poker_squares.players import sign_in_links
from poker_squares.players.projections import NameProjection, fold_name, new_list_projection
from poker_squares.players.whole_player import SettlePlayer
from poker_squares.refusals import refusal
from poker_squares.rules.tables import TABLES


class TableStats(NamedTuple):
    """Holds the totals of a player's ranked games on one scoring table."""

    started: int
    finished: int
    won: int
    points: int
    best: int


class TableSkill(NamedTuple):
    """Holds a player's skill on one scoring table, which the skill feature works out."""

    value: float
    error: float
    games: int
    change: float | None


class NamedPlayer(NamedTuple):
    """Holds the few fields that are needed to show a player in a list, such as a live game's seats."""

    id: str
    name: str
    external_id: str | None
    banned: bool


@dataclass(frozen=True, slots=True)
class PlayerRecord:
    id: str
    name: str
    table_id: str
    created_at: int
    external_id: str | None
    banned: bool
    name_locked: bool
    foresight: float | None
    is_erasing: bool
    adopted_by: str | None  # The digest of the code that made this guest an account's player.
    played_at: int | None  # When they last placed a card.
    stats_by_table: dict[str, TableStats]
    skill_by_table: dict[str, TableSkill]
    # One character for each day since the installation began: "1" if a daily counted, and otherwise "0".
    dailies: str


def unpack_player(player_id: str, encoded: Any) -> PlayerRecord:
    pairs, dailies = encoded
    if not pairs:
        raise refusal("no_player")
    profile = {name.decode(): value.decode() for name, value in zip(pairs[::2], pairs[1::2], strict=True)}
    played = (
        f.removeprefix("started:")
        for f, count in profile.items()
        if f.startswith("started:") and count != "0"
    )
    tables = dict.fromkeys([*TABLES, *sorted(played)])
    return PlayerRecord(
        player_id,
        profile["name"],
        profile["table"],
        int(profile["created_at"]),
        profile.get("external_id"),
        "banned" in profile,
        "name_locked" in profile,
        float(profile["foresight"]) if "foresight" in profile else None,
        "erasing" in profile,
        profile.get("adopted_by"),
        int(profile["played_at"]) if "played_at" in profile else None,
        {
            table: TableStats(*(int(profile.get(f"{of}:{table}", 0)) for of in TableStats._fields))
            for table in tables
        },
        {
            field.removeprefix("skill:"): msgspec.json.decode(skill, type=TableSkill)
            for field, skill in profile.items()
            if field.startswith("skill:")
        },
        "".join(f"{byte:08b}" for byte in dailies or b"").rstrip("0"),
    )


async def save_new_guest(store: Store, name: str, table_id: str, now: int) -> tuple[PlayerRecord, str]:
    token, (player_id, new, _) = new_token(new_id())
    listing = SettleProjections(player_id, [await new_list_projection(store), NameProjection()])
    profile = {"name": name, "table": table_id, "now": now, "new_token": new}
    command = store.command("create_player", player_id, deadline=store.clock.deadline(), **profile)
    return unpack_player(player_id, await projections.change_and_settle(store, listing, command)), token


async def authenticate(store: Store, who: Credentials, *, is_writing: bool = False) -> None:
    await store.run("authenticate", who, is_writing=is_writing)


async def load_player(store: Store, player_id: str, reader: Credentials | None = None) -> PlayerRecord:
    checks = [store.command("authenticate", reader)] if reader else []
    player = unpack_player(
        player_id, (await store.redis.call_all([*checks, store.command("read_player", player_id)]))[-1]
    )
    if player.is_erasing:
        raise refusal("no_player")
    return player


async def load_players(store: Store, player_ids: list[str]) -> list[PlayerRecord]:
    """Returns the players with these ids, in the same order, skipping any who have been erased."""
    replies = await store.redis.call_all([store.command("read_player", each) for each in player_ids])
    return [unpack_player(each, reply) for each, reply in zip(player_ids, replies, strict=True) if reply[0]]


async def load_player_page(
    store: Store, banned: bool | None, offset: int, limit: int
) -> tuple[int, list[PlayerRecord]]:
    group = None if banned is None else int(banned)
    index = {"index": keys.SHARED["players" if banned is None else "players_by_ban"]}
    total, ids = await store.run("list_members", index, group=group, offset=offset, limit=limit)
    return total, await load_players(store, [player_id.decode() for player_id in ids])


async def load_players_by_name(
    store: Store, prefix: str, offset: int, limit: int
) -> tuple[int, list[PlayerRecord]]:
    """Returns how many players' names start with `prefix`, ignoring case, and one page of them by name."""
    total, ids = await store.run("find_names", prefix=fold_name(prefix), offset=offset, limit=limit)
    return total, await load_players(store, [player_id.decode() for player_id in ids])


async def load_names(store: Store, player_ids: Iterable[str]) -> dict[str, NamedPlayer]:
    """Returns the name, account and ban of each of `player_ids`, by id. Erased players are left out."""
    ids, fields = list(player_ids), ("name", "external_id", "banned", "erasing")
    replies = await store.redis.call_all(
        ForEach(ids, ("HMGET", keys.of_player(ID_PLACEHOLDER, "profile"), *fields))
    )
    return {
        each: NamedPlayer(each, name.decode(), account and account.decode(), bool(banned))
        for each, (name, account, banned, erasing) in zip(ids, replies, strict=True)
        if name and not erasing
    }


async def save_player_changes(
    store: Store, who: Credentials, name: str | None, table_id: str | None, now: int
) -> PlayerRecord:
    command = store.command(
        "update_me", who, name=name, table=table_id, now=now, deadline=store.clock.deadline()
    )
    return unpack_player(
        who.player_id,
        await projections.change_and_settle(
            store, SettleProjections(who.player_id, [NameProjection()]), command
        ),
    )


async def add_token(store: Store, who: Credentials, now: int) -> str:
    token, added = new_token(who.player_id)
    await store.run("add_token", who, new_token=added.digest, now=now)
    return token


async def sign_out(store: Store, who: Credentials | str) -> None:
    """Revokes a player's tokens and sign-in links.

    If `who` is the player's credentials, that one token stays. If it is just their id, the operator is
    asking, and every token is revoked.
    """
    drop = store.command("drop_other_tokens", who, by_operator=isinstance(who, str))
    if account := await store.redis.call(*drop):
        # An account's links are in another slot, so they end separately. One of them may have added a token
        # in between, so the tokens are then revoked again.
        await sign_in_links.end_all(store, account.decode())
        await store.redis.call(*drop)


async def drop_token(store: Store, who: Credentials) -> None:
    """Signs one device out, by revoking the token in `who` and the player's sign-in links.

    The token is revoked last, so that an interrupted request can be repeated with it.
    """
    if account := (await load_player(store, who.player_id, who)).external_id:
        await sign_in_links.end_all(store, account)
    await store.run("drop_token", who)


async def save_moderation(
    store: Store, player_id: str, name: str | None, banned: bool | None, name_locked: bool | None
) -> PlayerRecord:
    intent = SettlePlayer(player_id)
    async with intending(store, intent) as job:
        changes = {"name": name, "banned": banned, "name_locked": name_locked}
        encoded = await store.run("moderate", player_id, deadline=await job.deadline(), **changes)
        # Settle even if nothing changed, because this may be the repeat of an interrupted request.
        await intent.settle(store, job)
    return unpack_player(player_id, encoded)


async def delete_player(store: Store, who: Credentials | str) -> None:
    """Erases a player, with their games, tokens and entries on boards.

    `who` is just the player's id when the operator is asking, and any player can then be erased. If it is the
    player's own credentials, they must be a guest who is not banned.
    """
    by_operator = isinstance(who, str)
    intent = SettlePlayer(id_of(who))
    async with intending(store, intent) as job:
        await store.run("mark_erasing", who, by_operator=by_operator, deadline=await job.deadline())
        await intent.settle(store, job)
    await job.end()  # Wait until the job is deleted, because it holds the player's id too.
