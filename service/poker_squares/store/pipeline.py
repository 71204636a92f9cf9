"""One connection for all of a process's requests.

Calls that arrive while a batch is with Redis go out together as the next one. That shares the system calls
here, and the fsync there.
"""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeAlias, cast

import hiredis
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoScriptError, OutOfMemoryError, ReadOnlyError, ResponseError

from poker_squares.metrics import REDIS_ERRORS
from poker_squares.refusals import Unavailable, refusal
from poker_squares.store.address import RedisAddress
from poker_squares.store.scripts import SOURCES

Argument: TypeAlias = str | bytes | int
Call: TypeAlias = Callable[..., Awaitable[Any]]

# hiredis declares a tuple of one item, and takes any number.
pack_command = cast(Callable[[tuple[Argument, ...]], bytes], hiredis.pack_command)

# Seconds from a call to its answer, time in the queue included, which keeps a 503 within 3 s.
DEADLINE = 2.0
_REPLICA_WAIT_MS = 1000
_WARN_EVERY = 10  # seconds, so that an outage does not log a line for each request
_LOAD_SCRIPTS = [pack_command(("SCRIPT", "LOAD", source)) for source in SOURCES.values()]

log = logging.getLogger(__name__)


class TooFewReplicas(Exception):
    pass


class Pipeline:
    def __init__(
        self,
        address: RedisAddress,
        wait_replicas: int = 0,
        greet: Callable[[Call], Awaitable[object]] | None = None,
    ) -> None:
        """`greet` runs first on every new connection, and may refuse it by raising."""
        self._address = address
        self._wait_replicas = wait_replicas
        self._greet = greet
        self._connection: AbstractConnection | None = None
        self._commands: list[bytes] = []
        self._answers: list[tuple[asyncio.Future[Any], int | slice]] = []
        self._due = 0.0
        self._queued = asyncio.Event()
        self._warned_at = -math.inf

    async def __aenter__(self) -> "Pipeline":
        self._loop = asyncio.get_running_loop()
        self._tasks = [self._loop.create_task(self._serve()), self._loop.create_task(self._address.follow())]
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        await self._disconnect()

    def call(self, *command: Argument) -> asyncio.Future[Any]:
        return self._queue([pack_command(command)], len(self._commands))

    def call_all(self, commands: Sequence[tuple[Argument, ...]]) -> Awaitable[list[Any]]:
        """The replies in order, or the first error."""
        first = len(self._commands)
        return self._queue(list(map(pack_command, commands)), slice(first, first + len(commands)))

    def channel(self, player_id: str) -> tuple[str, bytes]:
        """The command that publishes a player's games, and their channel."""
        return "PUBLISH", self._address.channel(player_id)

    def _queue(self, commands: list[bytes], place: int | slice) -> asyncio.Future[Any]:
        if not self._answers:
            self._due = self._loop.time() + DEADLINE
            self._queued.set()
        answer = self._loop.create_future()
        self._commands += commands
        self._answers.append((answer, place))
        return answer

    async def _serve(self) -> None:
        while True:
            await self._queued.wait()
            self._queued.clear()
            commands, answers = self._commands, self._answers
            self._commands, self._answers = [], []
            try:
                async with asyncio.timeout_at(self._due):
                    replies = await self._exchange(commands)
            except Exception as error:
                await self._disconnect()
                replies = [error] * len(commands)
            for answer, place in answers:
                if answer.cancelled():
                    continue
                reply = replies[place]
                if isinstance(place, slice):
                    reply = next((each for each in reply if isinstance(each, Exception)), reply)
                if isinstance(reply, Exception):
                    answer.set_exception(self._explain(reply))
                else:
                    answer.set_result(reply)

    async def _exchange(self, commands: list[bytes]) -> list[Any]:
        connection = self._connection
        # Anything to read between batches is the stream's end: Redis restarted, or dropped an idle client.
        if connection is None or self._address.is_deposed(connection) or not await self._is_quiet(connection):
            await self._connect()
        replies = await self._send(commands)
        forgotten = [i for i, reply in enumerate(replies) if type(reply) is NoScriptError]
        if forgotten:  # These did not run, so sending them again is safe.
            again = await self._send(_LOAD_SCRIPTS + [commands[i] for i in forgotten])
            for i, reply in zip(forgotten, again[len(_LOAD_SCRIPTS) :], strict=True):
                replies[i] = reply
        if self._wait_replicas:
            await self._await_replicas()
        return replies

    async def _await_replicas(self) -> None:
        """Hold back the batch, reads too, until the replicas have all that it could have seen.

        WAIT covers only this connection's own writes, so make one. PUBLISH is replicated, stores nothing
        and is allowed at `maxmemory`.
        """
        wait = pack_command(("WAIT", self._wait_replicas, _REPLICA_WAIT_MS))
        published, held_by = await self._send([pack_command(("PUBLISH", "ps:barrier", "")), wait])
        for reply in (published, held_by):
            if isinstance(reply, Exception):
                raise reply
        if held_by < self._wait_replicas:
            raise TooFewReplicas(f"{held_by} of {self._wait_replicas} replicas answered")

    async def _send(self, commands: list[bytes]) -> list[Any]:
        connection = self._connection
        assert connection is not None
        await connection.send_packed_command(b"".join(commands), check_health=False)
        replies = []
        for _ in commands:
            try:
                replies.append(await connection.read_response())
            except (
                ReadOnlyError
            ):  # A failover made this server a replica: only reconnecting finds the primary.
                raise
            except ResponseError as error:
                replies.append(error.with_traceback(None))
        return replies

    @staticmethod
    async def _is_quiet(connection: AbstractConnection) -> bool:
        try:
            return not await connection.can_read()
        except Exception:
            return False

    async def _connect(self) -> None:
        async def call(*command: Argument) -> Any:
            [reply] = await self._send([pack_command(command)])
            if isinstance(reply, Exception):
                raise reply
            return reply

        await self._disconnect()
        self._connection = await self._address.connect()
        if self._greet:
            await self._greet(call)
        await self._send(_LOAD_SCRIPTS)

    async def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            await connection.disconnect(nowait=True)

    def _explain(self, error: Exception) -> Exception:
        text = str(error)
        if type(error) is ResponseError:
            if text.startswith("REFUSED "):
                _, reason, retry_ms, *_ = text.split()
                return refusal(reason, math.ceil(int(retry_ms) / 1000) or None)
            if "user_script" in text:  # A fault in a script, not an outage.
                return error
        REDIS_ERRORS.inc()
        if self._loop.time() - self._warned_at > _WARN_EVERY:
            self._warned_at = self._loop.time()
            trouble = f"{type(error).__name__}: {text}"
            log.warning("Redis is unavailable", extra={"redis": str(self._address), "error": trouble})
        if isinstance(error, OutOfMemoryError):
            return Unavailable("The store is full")
        if isinstance(error, TooFewReplicas):
            return Unavailable("Too few of the store's replicas answered")
        return Unavailable()
