"""Runs a request's CPU-heavy work on a thread, so that it does not hold up the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from typing import TypeVar
from weakref import WeakValueDictionary

from poker_squares.refusals import Refusal, refusal

_LONGEST_WAIT = 5  # Seconds that a request waits behind others from its own player or address.

T = TypeVar("T")


class ComputeQueue:
    """Runs CPU-heavy work on one thread, behind a queue that is short enough to clear in a few seconds.

    Each IP address has at most one request in the queue. Its other requests wait outside, and only one for
    each player competes to go in next. So addresses take turns, and so do the players at one address.
    """

    def __init__(self, capacity: int, busy_reason: str) -> None:
        """`busy_reason` names the refusal, in `refusals.py`, for a request that finds no room."""
        self._thread = ThreadPoolExecutor(1, "compute")
        self._capacity = asyncio.Semaphore(capacity)
        self._busy_reason = busy_reason
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def check_room(self) -> None:
        """Raises a 503 refusal if the queue is full."""
        if self._capacity.locked():
            raise self._busy()

    async def run(self, player_id: str | None, address: str | None, work: Callable[[], T]) -> T:
        """Runs `work` on the thread, after earlier requests from the same player and the same address.

        Raises a 503 refusal if those take too long. `player_id` is None for work that has no player, and
        `address` is None for the operator and when rate limits are off.
        """
        lock_names = [name for name in (player_id, address and f"address {address}") if name]
        async with AsyncExitStack() as held:
            try:
                async with asyncio.timeout(_LONGEST_WAIT):
                    for name in lock_names:
                        await held.enter_async_context(self._locks.setdefault(name, asyncio.Lock()))
            except TimeoutError:
                raise self._busy() from None
            async with self._capacity:
                return await asyncio.wrap_future(self._thread.submit(work))

    def _busy(self) -> Refusal:
        return refusal(self._busy_reason, retry_after=1)
