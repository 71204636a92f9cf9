"""What every operation works with. A node holds connections and settings, and nothing of any game."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import date
from typing import TypeAlias

from poker_squares.play.calendar import day_of
from poker_squares.play.shared_reads import SharedReads
from poker_squares.refusals import Unavailable
from poker_squares.settings import Settings
from poker_squares.store import installation
from poker_squares.store.address import RedisAddress
from poker_squares.store.calls import Store
from poker_squares.store.events import GameEvents
from poker_squares.store.hub import Hub
from poker_squares.store.pipeline import Pipeline

Clock: TypeAlias = Callable[[], float]


class Node:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        if settings.redis_url is None:
            raise ValueError("A node needs `redis_url`. It is `serve` that starts an embedded Redis.")
        address = RedisAddress(settings.redis_url)
        self.settings = settings
        self._clock = clock
        # Reading the installation on every connection refuses a store that a newer version has taken over.
        self.redis = Pipeline(
            address, settings.wait_replicas, lambda call: installation.load(call, self.today())
        )
        self.store = Store(self.redis)
        self._hub = Hub(address)
        self.events = GameEvents(self._hub)
        self.shared_reads = SharedReads()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self.redis, self._hub:
            with suppress(Unavailable):  # Requests get a 503 until Redis is there.
                await self.ping()
            yield

    async def ping(self) -> None:
        await self.redis.call("PING")

    async def installation(self) -> installation.Installation:
        return await installation.load(self.redis.call, self.today())

    def now(self) -> int:
        """Milliseconds since 1970."""
        return round(self._clock() * 1000)

    def today(self) -> date:
        return day_of(self.now(), self.settings.timezone)

    def limit(self, per_minute: int) -> int | None:
        return per_minute if self.settings.rate_limits else None
