"""Reading the counts, for each period from the present one back to the first in which any was made."""

from datetime import date

from poker_squares.activity.counting import field_of
from poker_squares.activity.wire import By, PeriodActivity
from poker_squares.core import keys
from poker_squares.core.calendar import Period
from poker_squares.core.node import Node

_COUNTS = PeriodActivity.__struct_fields__[1:]


async def list_periods(node: Node, by: By, offset: int, limit: int) -> tuple[int, list[PeriodActivity]]:
    """Returns how many periods there are, and a page of them, the latest first."""
    redis, key, today = node.store.redis, keys.SHARED["activity"], node.today()
    since = await redis.call("HGET", key, "since")
    first = min(node.calendar.day_of(int(since)), today) if since else today
    numbers = range(_number_of(today, by), _number_of(first, by) - 1, -1)
    periods = [_numbered(node, number, by) for number in numbers[offset : offset + limit]]
    found = await redis.call_all(
        [("HMGET", key, *(field_of(period, count) for count in _COUNTS)) for period in periods]
    )
    return len(numbers), [
        PeriodActivity(period.name, *(int(count or 0) for count in counts))
        for period, counts in zip(periods, found, strict=True)
    ]


def _number_of(day: date, by: By) -> int:
    """Numbers the periods, so that each is one more than the one before. Day 1 was a Monday."""
    if by == "month":
        return day.year * 12 + day.month - 1
    return day.toordinal() if by == "day" else (day.toordinal() - 1) // 7


def _numbered(node: Node, number: int, by: By) -> Period:
    if by == "month":
        return node.calendar.month(date(number // 12, number % 12 + 1, 1))
    if by == "week":
        return node.calendar.week(date.fromordinal(number * 7 + 1))
    return node.calendar.day(date.fromordinal(number))
