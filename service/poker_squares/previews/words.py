"""Dates and leagues as a preview says them."""

from datetime import date, datetime

from poker_squares.core.node import Node
from poker_squares.series.leagues import League


def day_name(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def time_name(node: Node, moment: int) -> str:
    """Returns `moment` in the installation's time zone, which it names, since a reader's own is not known."""
    local = datetime.fromtimestamp(moment // 1000, node.calendar.zone)
    return f"{local.day} {local:%b %Y, %H:%M %Z}"


def period_name(period: str) -> str:
    """Returns the words for a board's period, which is like `2026-12-25`, `2026-W52` or `2026-12`."""
    if "W" in period:
        return f"Week of {day_name(date.fromisoformat(f'{period}-1'))}"
    if period.count("-") == 1:
        return f"{date.fromisoformat(f'{period}-01'):%B %Y}"
    return day_name(date.fromisoformat(period))


def league_name(league: League) -> str:
    return f"{league.table.title()} league, {period_name(league.period).replace('Week', 'week')}"
