"""Daily challenges, derived from the date and the installation's secret, so nothing schedules them."""

import hmac
import re
from collections.abc import Iterator
from datetime import date
from zoneinfo import ZoneInfo

from poker_squares.play import calendar
from poker_squares.play.calendar import DAY, MINUTE_MS
from poker_squares.play.node import Node
from poker_squares.rules.tables import TABLES, Table
from poker_squares.store.challenges import Challenge
from poker_squares.store.installation import Installation

PREFIX = "daily-"
# Nodes' clocks may differ, and one that is ahead must not reveal a deal that still counts on another.
REVEAL_DELAY = MINUTE_MS

_ID = re.compile(PREFIX + r"(.+?)-(today|yesterday|\d{4}-\d\d-\d\d)", re.ASCII)


def daily_id(table_id: str, on: date) -> str:
    return f"{PREFIX}{table_id}-{on.isoformat()}"


def date_of(dated_id: str) -> date:
    return date.fromisoformat(dated_id[-10:])


def reveals_at(on: date, zone: ZoneInfo) -> int:
    return calendar.day(on, zone).final_at + REVEAL_DELAY


def parse(challenge_id: str, today: date) -> tuple[str, date] | None:
    """The table id and date in a daily's id or alias. ValueError if the calendar has no such date."""
    found = _ID.fullmatch(challenge_id)
    if not found:
        return None
    return found[1], {"today": today, "yesterday": today - DAY}.get(found[2]) or date.fromisoformat(found[2])


def find(node: Node, installation: Installation, challenge_id: str) -> Challenge | None:
    today = node.today()
    try:
        parsed = parse(challenge_id, today)
    except ValueError:
        return None
    if parsed and parsed[0] in TABLES and installation.first_date <= parsed[1] <= today + DAY:
        return _daily(node, installation, TABLES[parsed[0]], parsed[1])
    return None


def latest_first(node: Node, installation: Installation, on: date) -> Iterator[Challenge]:
    """The dailies of that date and of every earlier one."""
    while on >= installation.first_date:
        for table in TABLES.values():
            yield _daily(node, installation, table, on)
        on -= DAY


def _daily(node: Node, installation: Installation, table: Table, on: date) -> Challenge:
    settings = node.settings
    challenge_id, period = daily_id(table.id, on), calendar.day(on, settings.timezone)
    return Challenge(
        challenge_id,
        f"Daily {table.name}, {period.name}",
        table.id,
        opens_at=period.starts_at,
        closes_at=period.ends_at,
        final_at=period.final_at,
        reveals_at=reveals_at(on, settings.timezone),
        verified_only=settings.daily_verified_only,
        seed=hmac.digest(installation.secret.encode(), challenge_id.encode(), "sha256")[:16].hex(),
    )
