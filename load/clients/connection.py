"""What the HTTP and WebSocket clients share: a connection that hands over whole answers in order.

The generator shares a machine with the server. A general client library costs more CPU for a request
than the servers do, and would leave them idle.
"""

import asyncio
from collections import deque
from typing import Generic, Self, TypeVar, cast
from urllib.parse import SplitResult

PATIENCE = 30.0

Answer = TypeVar("Answer")


class LoadError(Exception):
    """The run cannot go on, for a reason that the message gives in full."""


class Connection(asyncio.Protocol, Generic[Answer]):
    transport: asyncio.Transport

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._answers: deque[Answer] = deque()
        self._waiter: asyncio.Future[None] | None = None
        self.closed = False

    @classmethod
    async def to(cls, url: SplitResult) -> Self:
        secure = url.scheme == "https"
        async with asyncio.timeout(PATIENCE):
            _, connection = await asyncio.get_running_loop().create_connection(
                cls, url.hostname or "", url.port or (443 if secure else 80), ssl=secure or None
            )
        return connection

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.Transport", transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed = True
        self._wake()

    def drop(self) -> None:
        self.closed = True
        self.transport.abort()

    def discard(self) -> int:
        """Forgets the answers that are waiting, and says how many there were."""
        waiting = len(self._answers)
        self._answers.clear()
        return waiting

    async def receive(self) -> Answer:
        if not self._answers and not self.closed:
            self._waiter = self._loop.create_future()
            timer = self._loop.call_later(PATIENCE, self._wake)
            try:
                await self._waiter
            finally:
                timer.cancel()
        if self._answers:
            return self._answers.popleft()
        if self.closed:
            raise ConnectionResetError("the server closed the connection")
        raise TimeoutError(f"no answer in {PATIENCE:.0f} s")

    def _write(self, data: bytes) -> None:
        if not self.transport.is_closing():  # Otherwise `receive` reports it.
            self.transport.write(data)

    def _deliver(self, answer: Answer) -> None:
        self._answers.append(answer)
        self._wake()

    def _wake(self) -> None:
        if self._waiter is not None and not self._waiter.done():
            self._waiter.set_result(None)
