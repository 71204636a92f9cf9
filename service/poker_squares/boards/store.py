"""Reads leaderboards from Redis. A sorted set gives the order, and each player's keys give the details."""

import struct
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from operator import attrgetter
from typing import Any

import msgspec

from poker_squares.boards.kinds import public_board_id
from poker_squares.boards.projections import BoardProjection
from poker_squares.core import keys, projections
from poker_squares.core.for_each import ID_PLACEHOLDER, ForEach
from poker_squares.core.ids import ChallengeId
from poker_squares.core.projections import SettleProjections
from poker_squares.core.store import Store
from poker_squares.redis.pipeline import Command

READ_PROFILE: Command = ("HMGET", keys.of_player(ID_PLACEHOLDER, "profile"), "name", "external_id", "banned")

# These two must match lua/lib/standing.lua, which explains how a standing and a best result are packed.
_POINT = 2**42
_BEST = struct.Struct(">d16s")


class BoardEntry(msgspec.Struct, gc=False):
    rank: int
    player_id: str
    name: str
    external_id: str | None
    score: int
    game_id: str
    achieved_at: datetime
    standing: int
    played: int | None  # On a series' board, how many challenges the player has a result in.


class BoardPage(msgspec.Struct, frozen=True):
    total: int
    offset: int
    entries: list[BoardEntry]


class ScoreCounts(msgspec.Struct):
    lowest: int
    width: int
    counts: list[int]


class _PageOfIds(msgspec.Struct, array_like=True):
    total: int
    offset: int
    player_ids: list[str]
    first_rank: int


_decode = msgspec.msgpack.Decoder(_PageOfIds).decode
_board_order = attrgetter("standing", "player_id")


async def load_page(store: Store, board_id: str, offset: int, limit: int) -> BoardPage:
    ids = await _load_ids(store, "board_page", board_id, offset=offset, limit=limit)
    return await _ranked_page(store, board_id, ids)


async def load_page_around(store: Store, board_id: str, player_id: str, limit: int) -> BoardPage:
    ids = await _load_ids(store, "board_around", board_id, player=player_id, limit=limit)
    return await _ranked_page(store, board_id, ids)


async def load_entries_of(store: Store, board_id: str, player_ids: Iterable[str]) -> BoardPage:
    """Returns the ranked entries of those of `player_ids` who are on the board, best first."""
    total, ranked = await store.run("board_players", _key(board_id), players=set(player_ids))
    ranks = {player_id.decode(): rank for player_id, rank in ranked}
    entries = await _load_entries(store, board_id, list(ranks))
    for entry in entries:
        entry.rank = ranks[entry.player_id]
    return BoardPage(total - len(ranks) + len(entries), 0, entries)


async def load_ranks(store: Store, player_id: str, boards: Sequence[str]) -> dict[str, int]:
    """Returns the player's rank on each of `boards` that they are on, keyed by the board's public id."""
    commands = [store.command("board_players", _key(board), players=[player_id]) for board in boards]
    replies = await store.redis.call_all(commands)
    return {
        public_board_id(board): found[0][1]
        for board, (_, found) in zip(boards, replies, strict=True)
        if found
    }


async def load_distribution(store: Store, board_id: str, width: int | None) -> ScoreCounts:
    """Counts the board's entries in buckets of `width` points, from 0 up to the top score.

    If `width` is None, the buckets start near the lowest score, and have a round width, chosen so that
    there are at most 50 buckets.
    """
    return ScoreCounts(*await store.run("board_distribution", _key(board_id), width=width))


async def remove_entry(
    store: Store, player_id: str, board_id: str, kept_for: ChallengeId | None = None
) -> None:
    """Deletes the player's best result for a leaderboard, and takes them off that board.

    If `kept_for` is given, it is the challenge that the board belongs to. A copy of the result then stays in
    the player's keys, so that a series which includes that challenge can still count it.
    """
    arguments = {"board": board_id, "kept_for": kept_for and str(kept_for)}
    command = store.command("expire_entry", player_id, deadline=store.clock.deadline(), **arguments)
    await projections.change_and_settle(
        store, SettleProjections(player_id, [BoardProjection(board_id)]), command
    )


def _key(board_id: str) -> dict[str, str]:
    return {"board": keys.of_board(board_id)}


async def _load_ids(store: Store, script: str, board_id: str, **arguments: object) -> _PageOfIds:
    return _decode(await store.run(script, _key(board_id), **arguments))


async def _ranked_page(store: Store, board_id: str, ids: _PageOfIds) -> BoardPage:
    entries = await _load_entries(store, board_id, ids.player_ids)
    rank, score = ids.first_rank, entries[0].score if entries else 0
    for position, entry in enumerate(entries, ids.offset + 1):
        if entry.score != score:
            rank, score = position, entry.score
        entry.rank = rank
    return BoardPage(ids.total - len(ids.player_ids) + len(entries), ids.offset, entries)


async def _load_entries(store: Store, board_id: str, player_ids: Sequence[str]) -> list[BoardEntry]:
    replies = await store.redis.call_all(ForEach(player_ids, READ_PROFILE, read_best(board_id)))
    return entries_from(player_ids, replies, replies[len(player_ids) :])


def read_best(board_id: str) -> Command:
    """Builds the Redis command that reads a player's best result on the board.

    The command has a placeholder for the player's id, which `ForEach` fills in for each of many players.
    """
    return "HGET", keys.of_player(ID_PLACEHOLDER, "bests"), board_id


def standing_of(best: bytes) -> int:
    return int(_BEST.unpack_from(best)[0])


def unpack_best(player_id: str, best: bytes) -> tuple[int, str, datetime, int, int | None]:
    """Returns the last five fields of a `BoardEntry`, from a player's own copy of their entry."""
    exact, game = _BEST.unpack_from(best)
    standing = int(exact)
    score, at, played = -(standing // _POINT), standing % _POINT, None
    # Only a series' entry has more fields: see series/lua/lib/series.lua.
    if series_fields := best[_BEST.size :]:
        at, played = int.from_bytes(series_fields[:6]), int.from_bytes(series_fields[6:])
    return score, player_id + game.decode(), datetime.fromtimestamp(at / 1000, UTC), standing, played


def entries_from(
    player_ids: Iterable[str], profiles: Iterable[Any], bests: Iterable[bytes | None]
) -> list[BoardEntry]:
    """Builds board entries, best first, from Redis's replies about each player's profile and best result.

    Every rank is left at 0 for the caller to fill in. Banned and erased players are left out, even if the
    board itself has not been updated yet.
    """
    entries = []
    for player, (name, account, banned), best in zip(player_ids, profiles, bests, strict=False):
        if name and best and not banned:
            account = account and account.decode()
            entries.append(BoardEntry(0, player, name.decode(), account, *unpack_best(player, best)))
    entries.sort(key=_board_order)
    return entries
