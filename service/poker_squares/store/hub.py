"""One subscriber connection for all of a process's game sockets.

Redis keeps no event for a subscriber that is away. So when the connection is lost, every listener is told
that it may have missed one, and it subscribes and reads again.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from typing import TypeAlias

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import OutOfMemoryError

from poker_squares.metrics import REDIS_ERRORS
from poker_squares.refusals import Unavailable
from poker_squares.store.address import RedisAddress
from poker_squares.store.pipeline import DEADLINE, pack_command

# Called with each event. An empty one means that something changed, or may have: read again.
Listener: TypeAlias = Callable[[bytes], None]

_PING_EVERY = 3.0
_RECONNECT_EVERY = 0.1

log = logging.getLogger(__name__)


class _Subscription(asyncio.Event):
    """Set once Redis has answered, or the connection is lost."""

    def __init__(self, channel: bytes) -> None:
        super().__init__()
        self.channel = channel
        self.is_refused = False


class Hub:
    def __init__(self, address: RedisAddress) -> None:
        self._address = address
        self._listeners: dict[bytes, list[Listener]] = {}
        self._subscribed: dict[bytes, _Subscription] = {}
        self._unacknowledged: deque[_Subscription] = deque()
        self._commands: list[bytes] = []
        self._queued = asyncio.Event()
        self._ponged = asyncio.Event()

    async def __aenter__(self) -> "Hub":
        self._task = asyncio.create_task(self._serve())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    def channel(self, player_id: str) -> bytes:
        return self._address.channel(player_id)

    def join(self, player_id: str, listener: Listener) -> None:
        self._listeners.setdefault(self.channel(player_id), []).append(listener)

    def leave(self, player_id: str, listener: Listener) -> None:
        channel = self.channel(player_id)
        listeners = self._listeners[channel]
        listeners.remove(listener)
        if not listeners:
            del self._listeners[channel]
            if self._subscribed.pop(channel, None):
                self._queue("UNSUBSCRIBE", channel)

    async def subscribed(self, player_id: str) -> None:
        """Wait until Redis confirms a joined player. What is read after this can miss no event unnoticed."""
        channel = self.channel(player_id)
        try:
            async with asyncio.timeout(DEADLINE):
                while not (subscription := self._subscription(channel)).is_set():
                    await subscription.wait()
                    if subscription.is_refused:
                        raise Unavailable("The store is full")
        except TimeoutError:
            raise Unavailable from None

    def _subscription(self, channel: bytes) -> _Subscription:
        if channel not in self._subscribed:
            self._subscribed[channel] = _Subscription(channel)
            self._unacknowledged.append(self._subscribed[channel])
            self._queue("SUBSCRIBE", channel)
        return self._subscribed[channel]

    def _queue(self, *command: str | bytes) -> None:
        self._commands.append(pack_command(command))
        self._queued.set()

    async def _serve(self) -> None:
        while True:
            await self._queued.wait()
            try:
                await self._listen()
            except Exception:
                REDIS_ERRORS.inc()
            self._forget_subscriptions()
            await asyncio.sleep(_RECONNECT_EVERY)

    async def _listen(self) -> None:
        async with asyncio.timeout(DEADLINE):
            connection = await self._address.connect()
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._write(connection))
                tasks.create_task(self._read(connection))
                tasks.create_task(self._ping(connection))
        except ExceptionGroup as errors:
            log.warning("Lost the subscription to Redis", extra={"error": repr(errors.exceptions[0])})
            raise
        finally:
            await connection.disconnect(nowait=True)

    def _forget_subscriptions(self) -> None:
        self._subscribed.clear()
        self._commands.clear()
        self._queued.clear()
        while self._unacknowledged:  # Their waiters find no subscription, and ask again.
            self._unacknowledged.popleft().set()
        for listeners in self._listeners.values():
            for listener in listeners:
                listener(b"")

    async def _write(self, connection: AbstractConnection) -> None:
        while True:
            await self._queued.wait()
            self._queued.clear()
            commands, self._commands = self._commands, []
            if not connection.is_connected:  # redis-py would reconnect unseen, with no subscriptions.
                raise ConnectionError
            await connection.send_packed_command(b"".join(commands), check_health=False)

    async def _read(self, connection: AbstractConnection) -> None:
        while True:
            try:
                reply = await connection.read_response()
            except OutOfMemoryError:  # A full Redis 8.8 takes no new subscription, but keeps the others.
                self._refuse(self._unacknowledged.popleft())
                continue
            if reply[0] == b"message":
                for listener in self._listeners.get(reply[1], ()):
                    listener(reply[2])
            elif reply[0] == b"subscribe":
                self._unacknowledged.popleft().set()
            elif reply[0] != b"unsubscribe":
                self._ponged.set()

    def _refuse(self, subscription: _Subscription) -> None:
        REDIS_ERRORS.inc()
        if self._subscribed.get(subscription.channel) is subscription:
            del self._subscribed[subscription.channel]
        subscription.is_refused = True
        subscription.set()

    async def _ping(self, connection: AbstractConnection) -> None:
        """A connection can go silent without closing, and the sockets would then be stale for good."""
        while True:
            await asyncio.sleep(_PING_EVERY)
            if self._address.is_deposed(connection):
                raise ConnectionError("Sentinel names another primary")
            self._ponged.clear()
            self._queue("PING")
            async with asyncio.timeout(_PING_EVERY):
                await self._ponged.wait()
