"""Leagues: each week and each month of a table's dailies is a series, derived from its dates."""

import re
from calendar import monthrange
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from poker_squares.core.calendar import DAY
from poker_squares.core.ids import DAILY_PREFIX
from poker_squares.rules.tables import TABLES

_league_id = re.compile(
    DAILY_PREFIX + r"([a-z]+)-(this-week|this-month|\d{4}-w?\d\d)", re.ASCII | re.IGNORECASE
).fullmatch


class League(NamedTuple):
    table: str
    period: str  # Like `2026-W52` or `2026-12`.
    first: date
    last: date

    @property
    def id(self) -> str:
        return f"{DAILY_PREFIX}{self.table}-{self.period}"

    @property
    def days(self) -> list[date]:
        return [self.first + n * DAY for n in range((self.last - self.first).days + 1)]


def week_of(table_id: str, on: date) -> League:
    year, number, weekday = on.isocalendar()
    monday = on - (weekday - 1) * DAY
    return League(table_id, f"{year:04}-W{number:02}", monday, monday + 6 * DAY)


def month_of(table_id: str, on: date) -> League:
    last = on.replace(day=monthrange(on.year, on.month)[1])
    return League(table_id, on.isoformat()[:7], on.replace(day=1), last)


def league_named(series_id: str, today: date) -> League | None:
    """Returns the league that has this id or alias, if the calendar can have one."""
    if not (found := _league_id(series_id)) or found[1] not in TABLES:
        return None
    table_id, period = found[1], found[2].upper()
    try:
        if period.startswith("THIS-"):
            return (week_of if period == "THIS-WEEK" else month_of)(table_id, today)
        if "W" in period:
            return week_of(table_id, date.fromisoformat(f"{period}-1"))
        return month_of(table_id, date.fromisoformat(f"{period}-01"))
    except (ValueError, OverflowError):  # The last week of the year 9999 overflows.
        return None


def weeks_between(first: date, last: date) -> Iterator[League]:
    """Yields every table's weeks, from the one with the day `last` back to the one with `first`."""
    while last >= first:
        weeks = [week_of(table_id, last) for table_id in TABLES]
        yield from weeks
        last = weeks[0].first - DAY


def leagues_between(first: date, today: date) -> list[League]:
    """Returns every week and month since the day `first`: those under way, and then the latest to end."""
    numbers = range(today.year * 12 + today.month - 1, first.year * 12 + first.month - 2, -1)
    months = [month_of(table_id, date(n // 12, n % 12 + 1, 1)) for n in numbers for table_id in TABLES]
    return sorted(
        [*months, *weeks_between(first, today)], key=lambda each: min(each.last, today), reverse=True
    )
