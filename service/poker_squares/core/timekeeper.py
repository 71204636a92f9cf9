"""Keeps a node's copy of Redis's time, and of the stored time zone and installation record, up to date.

Every node uses these, and not its own clock or time zone. Otherwise a node that was set wrongly could reveal
a seed or delete data early.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeAlias
from zoneinfo import ZoneInfo

from poker_squares.core import installation
from poker_squares.core.calendar import DAY, MINUTE_MS, Calendar
from poker_squares.core.clock import StoreClock
from poker_squares.core.installation import Installation, Zone
from poker_squares.core.store import Store
from poker_squares.redis.unusable import UnusableStore
from poker_squares.refusals import Unavailable
from poker_squares.settings import variable

Clock: TypeAlias = Callable[[], float]

READ_EVERY = 1.0
_UNTIL_FIRST_READ_EVERY = 0.05
_TOLERATED_MS = 5000

log = logging.getLogger(__name__)


class Reading(NamedTuple):
    """What a node last read from the store: the installation's record, and the calendar of its time zones."""

    installation: Installation
    calendar: Calendar


class Timekeeper:
    def __init__(self, store: Store, own_zone: ZoneInfo, clock: Clock | None = None) -> None:
        """`own_zone` is this node's time zone setting. It is stored only if Redis has no time zone yet.

        If `clock` is given, it replaces Redis's time for everything but the deadlines of writes.
        """
        self._store, self._own_zone, self._clock = store, own_zone, clock
        self._latest: Reading | None = None
        self._fault: UnusableStore | None = None
        self._is_own_clock_off = False
        self.needs_migration = asyncio.Event()  # Set while the store was last seen to need a migration.

    @property
    def latest(self) -> Reading:
        """Returns the installation's record and calendar, as they were last loaded from Redis.

        Raises `Unavailable` if they have not been loaded yet, or if the store was last found unusable.
        """
        if self._latest is None:
            raise Unavailable(self._fault.cause) if self._fault else Unavailable
        return self._latest

    def now(self) -> int:
        """Returns the current time for games and challenges, in milliseconds since 1970."""
        return round(self._clock() * 1000) if self._clock else self._store.clock.now()

    @property
    def is_ready(self) -> bool:
        """Returns whether this node has loaded the installation's record, and the data needs no migration.

        No request or job may use Redis's data until then.
        """
        return self._latest is not None and not self.needs_migration.is_set()

    async def require_ready(self) -> None:
        """Raises `Unavailable` unless `is_ready`. If it is not, the installation is reloaded first."""
        if not self.is_ready:
            await self.read_and_require_ready()

    async def read_and_require_ready(self) -> None:
        await self.refresh()
        if self.needs_migration.is_set():
            raise Unavailable("The store is being migrated to this version's format")

    async def keep_reading(self) -> None:
        while True:
            await asyncio.sleep(READ_EVERY if self._latest or self._fault else _UNTIL_FIRST_READ_EVERY)
            try:
                with suppress(Unavailable):  # Its cause has been logged.
                    await self.refresh()
            except Exception:
                self._latest = None
                log.exception("The installation could not be read")
                await asyncio.sleep(10 * READ_EVERY)

    async def read(self) -> tuple[Zone, ...]:
        """Loads Redis's time, the installation's record and its time zones, and returns the zones.

        If Redis is empty, a new installation is created in it first.
        """
        record, zones = await installation.read(self._store) or await installation.create(
            self._store, Calendar(self._own_zone).day_of(self.now()), self._own_zone.key
        )
        self._latest = Reading(record, Calendar.of(zones))
        if record.needs_migration:
            self.needs_migration.set()
        else:
            self.needs_migration.clear()
        return zones

    async def change_zone(self, zone: ZoneInfo) -> None:
        """Changes the installation's time zone to `zone`, starting with the day after tomorrow."""
        zones = await self.read()
        deadline = self._store.clock.deadline()
        # Tomorrow's dailies are already published, so their times must not move. The extra minute lets every
        # node learn of the change before it publishes another day's.
        since = self.latest.calendar.day_of(self.now() + MINUTE_MS) + 2 * DAY
        kept = [each for each in zones if each.since < since]
        changed = kept if kept[-1].name == zone.key else [*kept, Zone(zone.key, since)]
        if not await installation.save_zones(self._store, changed, zones, deadline):
            raise Unavailable("Another change of zone came between")

    async def refresh(self) -> None:
        """Reloads the time, the time zones and the installation's record from Redis.

        It logs a warning when this node's own time zone or clock starts to differ from those. Raises
        `Unavailable` if Redis cannot be reached or used.
        """
        before = self._latest
        try:
            await self.read()
        except UnusableStore as fault:
            if str(fault) != str(self._fault):
                log.error(str(fault))
            self._latest, self._fault = None, fault
            raise Unavailable(fault.cause) from None
        self._fault = None
        if before and before.installation.secret != self.latest.installation.secret:
            log.error("The store was emptied or replaced, and now holds another installation.")
        calendar = self.latest.calendar
        if (not before or before.calendar != calendar) and (
            warning := zone_warning(self._own_zone, calendar)
        ):
            log.warning(warning)
        if (warning := clock_warning(self._store.clock)) and not self._is_own_clock_off:
            log.warning(warning)
        self._is_own_clock_off = warning is not None


def zone_warning(own: ZoneInfo, stored: Calendar) -> str | None:
    """Returns a warning if `own`, a node's setting, is not the time zone of the `stored` calendar."""
    if own.key == stored.zone.key:
        return None
    return (
        f"This node is set to {own.key}, and follows the store's time zone, {stored.zone.key}. "
        f"Set {variable('timezone')} to that, or change the store's with `poker-squares timezone {own.key}`."
    )


def clock_warning(store_clock: StoreClock) -> str | None:
    """Returns a warning if this machine's clock is far from the store's."""
    ahead = time.time() * 1000 - store_clock.now()
    if abs(ahead) <= _TOLERATED_MS:
        return None
    return (
        f"This node's clock is {abs(ahead) / 1000:.0f} s {'ahead of' if ahead > 0 else 'behind'} the "
        "store's. It keeps the store's time. Check that both machines set their clocks by NTP."
    )
