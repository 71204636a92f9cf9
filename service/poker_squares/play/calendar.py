"""Days, ISO weeks and months in the operator's time zone."""

import re
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)
MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS

_DATED = re.compile(r"(\d{4})-(?:[Ww](\d\d)|(\d\d)(?:-(\d\d))?)", re.ASCII)


class Period(NamedTuple):
    name: str
    starts_at: int
    ends_at: int

    @property
    def final_at(self) -> int:
        """A game started in the period counts until then. An hour of real time, whatever the clocks do."""
        return self.ends_at + HOUR_MS


def day_of(moment: int, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(moment // 1000, zone).date()


def day(on: date, zone: ZoneInfo) -> Period:
    return _period(on.isoformat(), on, on + DAY, zone)


def week(on: date, zone: ZoneInfo) -> Period:
    year, number, weekday = on.isocalendar()
    monday = on - (weekday - 1) * DAY
    return _period(f"{year:04}-W{number:02}", monday, monday + 7 * DAY, zone)


def month(on: date, zone: ZoneInfo) -> Period:
    first = on.replace(day=1)
    return _period(first.isoformat()[:7], first, (first + 31 * DAY).replace(day=1), zone)


CURRENT = {"today": day, "this-week": week, "this-month": month}


@lru_cache(maxsize=64)
def periods_of(on: date, zone: ZoneInfo) -> tuple[Period, ...]:
    return tuple(period(on, zone) for period in CURRENT.values())


def named(name: str, zone: ZoneInfo) -> Period | None:
    """`2026-12-25`, `2026-W52` or `2026-12`. None if there is no such period."""
    found = _DATED.fullmatch(name)
    if not found:
        return None
    year, week_number, month_number, day_number = found.groups()
    if not 1 < int(year) < 9999:  # In some zones, the ends of these years cannot be written in UTC.
        return None
    try:
        if week_number:
            return week(date.fromisocalendar(int(year), int(week_number), 1), zone)
        on = date(int(year), int(month_number), int(day_number or 1))
    except ValueError:
        return None
    return day(on, zone) if day_number else month(on, zone)


def _period(name: str, first: date, after_last: date, zone: ZoneInfo) -> Period:
    # With fold=0, a midnight that the clocks skip is the moment of the jump, and a repeated one is the first.
    start, end = (int(datetime.combine(on, time(), zone).timestamp()) * 1000 for on in (first, after_last))
    return Period(name, start, end)
