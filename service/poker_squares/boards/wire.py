"""The queries, answers and socket message of the leaderboard API."""

from collections.abc import Iterable
from datetime import datetime
from itertools import count
from typing import Annotated, Literal

from msgspec import UNSET, Struct, UnsetType

from poker_squares.boards.kinds import Board, public_board_id
from poker_squares.boards.operations import MAX_FRIENDS
from poker_squares.boards.store import BoardEntry, BoardPage, ScoreCounts
from poker_squares.core.callers import PUBLIC_VISIBILITY, Visibility
from poker_squares.http.wire import (
    DEFAULT_LIMIT,
    Limit,
    Offset,
    ShownTableId,
    Skipped,
    Total,
    about,
    to_datetime,
)
from poker_squares.players.wire import (
    Entrant,
    to_entrant,
)


class LeaderboardQuery(Struct):
    limit: Annotated[Limit | None, about(f"By default {DEFAULT_LIMIT}, or with `players` all of them.")] = (
        None
    )
    offset: Offset = 0
    around: Annotated[str | None, about("A player's id: centre the page on them. Takes no `offset`.")] = None
    players: Annotated[
        str | None, about(f"Up to {MAX_FRIENDS} player ids with commas between: only them.")
    ] = None
    format: Annotated[
        Literal["json", "csv", "xlsx"], about("`csv` is the whole board, for the operator. So is `xlsx`.")
    ] = "json"


class LeaderboardSocketQuery(Struct):
    limit: Limit = DEFAULT_LIMIT


class Entry(Struct, gc=False):
    """A player's best score, total or skill. Equal scores share a rank, and are listed earliest first."""

    rank: Annotated[int, about("On the whole board: 1, 2, 2, 4.", minimum=1)]
    player: Entrant
    score: int
    game_id: str
    achieved_at: datetime
    played: (
        Annotated[int, about("Only in a series, where `score` is a total: how many challenges counted.")]
        | UnsetType
    ) = UNSET


class Standing(Entry, kw_only=True):
    """An entry, with the size of its board."""

    total: int


class Leaderboard(Struct):
    """A page of a board. An all-time board has null for its three times."""

    id: Annotated[str, about("The dated id, even when an alias was asked for.")]
    table: ShownTableId
    starts_at: datetime | None
    ends_at: Annotated[datetime | None, about("Games started before this count.")]
    final_at: Annotated[datetime | None, about("They must be finished before this.")]
    total: Total
    offset: Skipped
    entries: list[Entry]


class Bucket(Struct):
    """How many entries have a score from `min` to `max`, both included."""

    min: int
    max: int
    count: int


class Distribution(Struct):
    total: int
    buckets: Annotated[
        list[Bucket],
        about(
            "10 points wide, from 0 to the top score, empty ones too. On a series, on skill or on one of the "
            "operator's tables, up to 50 of one round width, from the lowest score."
        ),
    ]


class LeaderboardMessage(Struct, tag="leaderboard"):
    """The top of the board: at once, then on change, at most once a second."""

    leaderboard: Leaderboard


def to_entries(found: Iterable[BoardEntry], visibility: Visibility) -> list[Entry]:
    return [
        Entry(
            e.rank,
            to_entrant(e.player_id, e.name, e.external_id, visibility),
            e.score,
            e.game_id,
            e.achieved_at,
            e.played or UNSET,
        )
        for e in found
    ]


def to_standing(total: int, found: BoardEntry, visibility: Visibility) -> Standing:
    [entry] = to_entries([found], visibility)
    return Standing(
        entry.rank, entry.player, entry.score, entry.game_id, entry.achieved_at, entry.played, total=total
    )


def to_leaderboard(board: Board, page: BoardPage, visibility: Visibility = PUBLIC_VISIBILITY) -> Leaderboard:
    starts_at, ends_at, final_at = [
        None if at is None else to_datetime(at) for at in (board.starts_at, board.ends_at, board.final_at)
    ]
    listed = to_entries(page.entries, visibility)
    return Leaderboard(
        public_board_id(board.id), board.table, starts_at, ends_at, final_at, page.total, page.offset, listed
    )


def to_distribution(spread: ScoreCounts) -> Distribution:
    lows = count(spread.lowest, spread.width)
    buckets = [Bucket(low, low + spread.width - 1, n) for low, n in zip(lows, spread.counts, strict=False)]
    return Distribution(sum(spread.counts), buckets)
