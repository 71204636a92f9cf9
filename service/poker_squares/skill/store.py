"""A player's figures in Redis, the games that are yet to be rated, and the queues of that work."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from hashlib import sha1
from itertools import count
from math import floor
from typing import Any, NamedTuple

import msgspec

from poker_squares.boards.projections import BoardProjection
from poker_squares.core import keys, projections
from poker_squares.core.job_queue import Job, Queue, QueueId
from poker_squares.core.projections import SettleProjections
from poker_squares.core.settling import Intent
from poker_squares.core.store import Store
from poker_squares.games.record import GameRecord, unpack_game
from poker_squares.players.whole_player import DerivedData
from poker_squares.skill.boards import skill_board_id
from poker_squares.skill.figures import FINISHED_FOR_BOARD, TableFigures

RATING = QueueId("skill")
# A job here only queues a player's rating, once a game of theirs may have been idle for an hour.
IDLE_GAMES = QueueId("idle-games", uses_play_time=True)
_PAGE = 50

_decode = msgspec.msgpack.Decoder(dict[str, TableFigures]).decode


@dataclass
class PlayerFigures:
    player_id: str
    by_table: dict[str, TableFigures]
    as_read: bytes  # A save does nothing if Redis no longer has this.


class UnratedGame(NamedTuple):
    game: GameRecord
    serial: int
    is_void: bool
    due_again: int | None = None  # Set by the job, for a game that cannot count yet.


class QueueRating(Intent, tag="queue_rating"):
    """An intent (a stored task) to work a player's skill out again after a void, even if the node dies."""

    player_id: str

    async def settle(self, store: Store, job: Job) -> None:
        await Queue(store, RATING).schedule(self.player_id)


class QueuedRatings(DerivedData):
    """Cancels a player's jobs when they are erased, because the jobs hold their id."""

    async def erase(self, store: Store, player_id: str) -> None:
        for queue_id in (RATING, IDLE_GAMES):
            await Queue(store, queue_id).cancel(player_id)


async def load_figures(store: Store, player_id: str) -> PlayerFigures:
    stored = await store.redis.call("GET", keys.of_player(player_id, "figures")) or b""
    return PlayerFigures(player_id, _decode(stored) if stored else {}, stored)


async def load_serial(store: Store, game: GameRecord) -> int | None:
    """Returns the game's number in its player's history. A live seat has none there."""
    serial = await store.redis.call("ZSCORE", keys.of_player(game.id.player_id, "history"), game.id.key)
    return int(serial) if serial else None


async def load_latest_source(store: Store, player_id: str) -> str | None:
    """Returns the keyed hash of the IP address from which the player began a game in the last day."""
    source: bytes | None = await store.redis.call("GET", keys.of_player(player_id, "source"))
    return source.decode() if source else None


async def load_next_due(store: Store, player_id: str, now: int) -> int | None:
    """Returns the first time after `now` at which one of the player's games under way may be idle."""
    unrated = keys.of_player(player_id, "unrated")
    found = await store.redis.call(
        "ZRANGE", unrated, f"({now}", "+inf", "BYSCORE", "LIMIT", 0, 1, "WITHSCORES"
    )
    return int(found[1]) if found else None


async def unrated_games(store: Store, player_id: str, now: int) -> AsyncIterator[UnratedGame]:
    """Yields the player's games that have ended, been voided or restored, or may be idle. Latest first."""
    for offset in count(0, _PAGE):
        page = await store.run("read_unrated", player_id, now=now, offset=offset, limit=_PAGE) or []
        for game, serial, is_void in page:
            yield UnratedGame(unpack_game(player_id, game), serial, bool(is_void))
        if len(page) < _PAGE:
            return


async def save_figures(
    store: Store, figures: PlayerFigures, seen: Sequence[UnratedGame] = (), *, shows_skill: bool = False
) -> bool:
    """Saves `figures`, and returns whether it could: another node may have changed them since the read.

    The games in `seen` no longer await rating, unless they are due again. With `shows_skill`, the player's
    profile and entries on boards follow the figures of each table that has changed.
    """
    ratings = []
    for table_id, table in figures.by_table.items():
        table.drop_old_games()
        if shows_skill and table.is_changed:
            table.is_changed = False
            ratings.append(_rating(table_id, table))
    command = store.command(
        "save_figures",
        figures.player_id,
        before=sha1(figures.as_read, usedforsecurity=False).hexdigest(),
        seen=[_as_seen(each) for each in seen],
        ratings=ratings,
        deadline=store.clock.deadline(),
    )
    if figures.by_table:
        command = *command, msgspec.msgpack.encode(figures.by_table)
    if not ratings:
        return bool(await store.redis.call(*command))
    entries = SettleProjections(figures.player_id, [BoardProjection(each["board"]) for each in ratings])
    return bool(await projections.change_and_settle(store, entries, command))


def _as_seen(seen: UnratedGame) -> dict[str, object]:
    game = seen.game
    state = {"turn": game.turn, "is_active": game.status == "active", "is_void": seen.is_void}
    return {"key": game.id.key, "due": seen.due_again, **state}


def _rating(table_id: str, figures: TableFigures) -> dict[str, Any]:
    skill, finished = figures.skill(), [game for game in figures.in_skill if game.is_finished]
    rating = {"table": table_id, "board": skill_board_id(table_id)}
    if not skill:
        return rating
    entry = {"points": floor(skill.value + 0.5), "latest_serial": finished[0].serial}
    shown = {"skill": msgspec.json.encode(skill).decode()}
    return rating | shown | (entry if len(finished) >= FINISHED_FOR_BOARD else {})
