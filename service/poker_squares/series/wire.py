"""The request body and answers of the series API."""

from collections.abc import Container
from typing import Annotated

from msgspec import Meta, Struct

from poker_squares.boards.kinds import public_board_id
from poker_squares.http.wire import Body, ShownTableId, Skipped, Slug, Title, Total, about
from poker_squares.series.operations import MOST_CHALLENGES
from poker_squares.series.store import SeriesRecord

_BEST_OF = "Only each player's best so many results count."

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


class SeriesList(Struct):
    series: list[Series]
    total: Total
    offset: Skipped


def to_series(source: SeriesRecord, hidden: Container[str]) -> Series:
    challenges = [each for each in source.challenges if each not in hidden]
    return Series(
        source.id, source.name, source.table, challenges, source.best_of, public_board_id(source.board)
    )
