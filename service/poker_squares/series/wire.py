"""The request bodies and answers of the series API."""

from datetime import datetime
from typing import Annotated, get_args

from msgspec import Meta, Struct

from poker_squares.boards.kinds import public_board_id
from poker_squares.challenges.operations import ChallengeStatus, status_of
from poker_squares.challenges.store import ChallengeRecord
from poker_squares.challenges.wire import Status
from poker_squares.http.wire import (
    Body,
    ShownTableId,
    Skipped,
    Slug,
    Title,
    Total,
    about,
    open_set,
    to_datetime,
)
from poker_squares.series.operations import MOST_CHALLENGES
from poker_squares.series.results import PlayersResult
from poker_squares.series.store import SeriesRecord

_BEST_OF = "Only each player's best so many results count."
_STATUSES = open_set(get_args(ChallengeStatus))

ChallengeIds = Annotated[
    list[str],
    Meta(
        min_length=1, max_length=MOST_CHALLENGES, description="Ids on one table. Dailies may be yet to come."
    ),
]


class NewSeries(Body):
    id: Slug
    name: Title
    challenges: ChallengeIds
    best_of: Annotated[int, Meta(ge=1, le=MOST_CHALLENGES, description=_BEST_OF)] | None = None


class SeriesChanges(Body):
    """A field that is null or left out stays as it is. `challenges` replaces the whole list."""

    name: Title | None = None
    challenges: ChallengeIds | None = None
    best_of: (
        Annotated[int, Meta(ge=0, le=MOST_CHALLENGES, description=f"{_BEST_OF} With 0, all do.")] | None
    ) = None


class Series(Struct):
    """Each player's counted scores in some challenges, added up."""

    id: str
    name: str
    table: ShownTableId
    challenges: Annotated[
        list[str],
        about(
            "Unlisted ones count in the totals, but only the operator is sent their ids. Deleted ones "
            "are left out."
        ),
    ]
    best_of: Annotated[int | None, about(_BEST_OF)]
    leaderboard: Annotated[str, about("The id of its board.")]
    status: Annotated[
        str, about(f"It is open from its first challenge's opening to its last one's close. {_STATUSES}")
    ]


class SeriesList(Struct):
    series: list[Series]
    total: Total
    offset: Skipped


class SeriesChallenge(Struct):
    """One of a series' challenges."""

    id: str
    name: str
    status: Status
    opens_at: datetime
    closes_at: datetime
    final_at: datetime


class SeriesChallengeList(Struct):
    challenges: list[SeriesChallenge]
    total: Total
    offset: Skipped


class SeriesResult(Struct):
    """A player's result in one of a series' challenges. The first four fields are null if it is unlisted."""

    challenge_id: str | None
    name: str | None
    status: Annotated[str | None, about(_STATUSES)]
    opens_at: datetime | None
    score: Annotated[int | None, about("Null unless they have a counted finish, and for a banned player.")]
    counts: Annotated[bool, about("Whether it is in their total. Of equal scores, the earlier counts.")]
    game_id: Annotated[str | None, about("Null with no `score`, or once retention has deleted the game.")]


class SeriesResultList(Struct):
    results: list[SeriesResult]
    total: Total
    offset: Skipped


def to_series(source: SeriesRecord, challenges: list[str], status: ChallengeStatus) -> Series:
    board = public_board_id(source.board)
    return Series(source.id, source.name, source.table, challenges, source.best_of, board, status)


def to_series_challenge(source: ChallengeRecord, now: int) -> SeriesChallenge:
    times = map(to_datetime, (source.opens_at, source.closes_at, source.final_at))
    return SeriesChallenge(str(source.id), source.name, status_of(source, now), *times)


def to_series_result(source: PlayersResult, now: int) -> SeriesResult:
    challenge, result, counts = source
    score = result.score if result else None
    game_id = str(result.game_id) if result and result.game_id else None
    if not challenge:
        return SeriesResult(None, None, None, None, score, counts, game_id)
    shown = to_series_challenge(challenge, now)
    return SeriesResult(shown.id, shown.name, shown.status, shown.opens_at, score, counts, game_id)
