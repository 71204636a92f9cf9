"""The query and answer of the activity API."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Struct

from poker_squares.http.wire import Paging, Skipped, Total, about

By: TypeAlias = Literal["day", "week", "month"]


class ActivityQuery(Paging):
    by: Annotated[By, about("Periods are in the installation's time zone, and weeks begin on Monday.")] = (
        "day"
    )


class PeriodActivity(Struct):
    """Play in one day, week or month, in any mode."""

    id: Annotated[str, about("Like `2026-12-25`, `2026-W52` or `2026-12`.")]
    players: Annotated[int, about("How many placed a card.")]
    new_players: Annotated[int, about("How many of those never had before.")]
    returning_players: Annotated[int, about("How many of those also did in the period before.")]
    games: Annotated[int, about("How many were started.")]
    finished: Annotated[int, about("How many games were finished.")]


class Activity(Struct):
    periods: list[PeriodActivity]
    total: Total
    offset: Skipped
