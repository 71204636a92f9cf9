"""What many sockets watch is read by one task in each process, for as long as any does."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from poker_squares.play.node import Node

T = TypeVar("T")


@dataclass(eq=False)
class Feed(Generic[T]):
    watchers: set[Callable[[], None]] = field(default_factory=set)
    latest: T | Exception | None = None  # Each socket reports an error, and closes.

    def show(self, latest: T | Exception) -> None:
        if latest != self.latest:
            self.latest = latest
            for wake in self.watchers:
                wake()


class Feeds(ABC, Generic[T]):
    """One feed for each id as it was asked for, so that `american:today` moves on at midnight."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self._feeds: dict[str, Feed[T]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @abstractmethod
    async def follow(self, typed: str, feed: Feed[T]) -> None:
        """Keeps the feed up to date while it has watchers."""

    def join(self, typed: str, wake: Callable[[], None]) -> Feed[T]:
        """`wake` is called when `latest` changes. To leave, take it out of the feed's `watchers`."""
        typed = typed.strip().lower()
        if typed not in self._feeds:
            self._feeds[typed] = Feed()
            self._tasks.add(task := asyncio.create_task(self._run(typed)))
            task.add_done_callback(self._tasks.discard)
        self._feeds[typed].watchers.add(wake)
        return self._feeds[typed]

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _run(self, typed: str) -> None:
        try:
            await self.follow(typed, self._feeds[typed])
        except Exception as error:
            self._feeds[typed].show(error)
        finally:
            del self._feeds[typed]
