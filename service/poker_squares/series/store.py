"""Series in Redis. Only the operator's are stored: a league is derived from its dates."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypedDict

import msgspec
from msgspec.structs import replace

from poker_squares.core.clock import SKEW, WRITE_WINDOW
from poker_squares.core.ids import ChallengeId, GameId
from poker_squares.core.job_queue import Job, Queue, QueueId
from poker_squares.core.settling import Intent, intending
from poker_squares.core.store import Store
from poker_squares.series.leagues import League, month_of, week_of

SERIES = QueueId("series")
BOARD_PREFIX = "series"


class Terms(TypedDict):
    """What the Lua function `add_up` needs to compute a player's total in a series."""

    board: str
    challenges: Sequence[str]
    best_of: int | None


class SeriesRecord(msgspec.Struct, frozen=True):
    id: str
    name: str
    table: str
    challenges: tuple[str, ...]
    best_of: int | None = None
    # A random suffix for the board's id, so that a series which is deleted and made again under the same id
    # does not find the old totals. It is empty for a league.
    edition: str = ""
    revision: int = 0  # How many times it has been edited, by which a save detects a concurrent edit.

    @property
    def board(self) -> str:
        return f"{BOARD_PREFIX}:{self.id}@{self.edition}".removesuffix("@")

    @property
    def is_week(self) -> bool:
        return "-W" in self.id  # The id of an operator's series has no capitals.

    @property
    def terms(self) -> Terms:
        return Terms(board=self.board, challenges=self.challenges, best_of=self.best_of)


class StoredResult(NamedTuple):
    challenge: str
    score: int
    game_id: GameId | None  # None once retention has deleted the game.


class QueueSeriesCount(Intent, tag="count_series"):
    """An intent (a stored task) to queue the job that brings a series' board up to date.

    The job is delayed, because a game that is finishing at that moment may have read the series as it was.
    The delay lets its last card be stored first.
    """

    board: str

    async def settle(self, store: Store, job: Job) -> None:
        await Queue(store, SERIES).schedule(self.board, WRITE_WINDOW + SKEW)


def series_of(league: League) -> SeriesRecord:
    dailies = tuple(str(ChallengeId.of_daily(league.table, day)) for day in league.days)
    return SeriesRecord(league.id, f"{league.table.title()} dailies, {league.period}", league.table, dailies)


async def series_including(store: Store, challenge_ids: Iterable[ChallengeId]) -> list[SeriesRecord]:
    """Returns every series that includes any of `challenge_ids`, the months and weeks of dailies too."""
    ids = list(challenge_ids)
    days = [(each.table_id, each.day) for each in ids if each.table_id and each.day]
    leagues = dict.fromkeys(period_of(*day) for period_of in (month_of, week_of) for day in days)
    _, found = await _read(store, challenges=list(map(str, ids)))
    return [*map(series_of, leagues), *found]


async def load_series(store: Store, series_id: str) -> SeriesRecord | None:
    return next(iter((await _read(store, id=series_id))[1]), None)


async def load_series_of_board(store: Store, board_id: str) -> SeriesRecord | None:
    """Returns the operator's series whose board has this stored id. Any other id costs no call to Redis."""
    name, _, edition = board_id.partition("@")
    if not (edition and name.startswith(f"{BOARD_PREFIX}:")):
        return None
    series = await load_series(store, name.partition(":")[2])
    return series if series and series.edition == edition else None


async def load_series_page(store: Store, offset: int, limit: int) -> tuple[int, list[SeriesRecord]]:
    """Returns how many series the operator has created, and one page of them, newest first."""
    return await _read(store, offset=offset, limit=limit)


async def load_results(store: Store, series: SeriesRecord, player_id: str) -> tuple[bool, list[StoredResult]]:
    """Returns whether the player has a total in the series, and their counted results, earliest first."""
    has_total, results = await store.run("read_results", player_id, series=series.terms)
    return bool(has_total), [
        StoredResult(challenge.decode(), score, game and GameId(player_id, game.decode()))
        for challenge, score, game in results
    ]


async def save_new_series(store: Store, series: SeriesRecord) -> None:
    await _save_and_count(store, series, series)


async def save_edited_series(store: Store, before: SeriesRecord, after: SeriesRecord) -> bool:
    """Replaces the series `before`. Returns False, and saves nothing, if it has changed since it was read."""
    after = replace(after, revision=before.revision + 1)
    if after.terms == before.terms:
        return await _save(store, before, after, store.clock.deadline())
    return await _save_and_count(store, before, after)


async def remove_series(store: Store, series: SeriesRecord) -> None:
    await _save_and_count(store, series, None)


async def _save_and_count(store: Store, series: SeriesRecord, new: SeriesRecord | None) -> bool:
    async with intending(store, counting := QueueSeriesCount(series.board)) as job:
        is_saved = await _save(store, series, new, await job.deadline())
        await counting.settle(store, job)
    return is_saved


async def _save(store: Store, series: SeriesRecord, new: SeriesRecord | None, deadline: int) -> bool:
    record = {"record": msgspec.json.encode(new).decode()} if new else {}
    return bool(
        await store.run("save_series", deadline=deadline, id=series.id, edition=series.edition, **record)
    )


async def _read(store: Store, **which: object) -> tuple[int, list[SeriesRecord]]:
    total, records = await store.run("read_series", **which)
    return total, [msgspec.json.decode(record, type=SeriesRecord) for record in records]
