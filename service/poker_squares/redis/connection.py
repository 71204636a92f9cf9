"""One open connection to one Redis server.

redis-py opens the connection and logs in. From then on this module reads and writes the stream itself, and
never sends a command twice.
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, Self, TypeAlias, cast

import hiredis
from redis import exceptions
from redis.asyncio.connection import AbstractConnection, DefaultParser

Argument: TypeAlias = str | bytes | int
Command: TypeAlias = tuple[Argument, ...]

# hiredis's type stub allows a tuple of only one item, but the function takes any number.
pack_command = cast(Callable[[Command], bytes], hiredis.pack_command)

# Seconds allowed for each step of setting up a connection. A step may take several round trips, so under a
# request's shorter deadline a slow Redis could never be reconnected to.
CONNECT_DEADLINE = 5.0
_INCOMPLETE = object()


class Connection:
    def __init__(self, connection: AbstractConnection) -> None:
        self._connection = connection
        # The stream is read directly because redis-py's `read_response` runs three coroutines for each reply,
        # and one request can have fifty replies.
        assert connection._reader and connection._writer
        self._stream, self._writer = connection._reader, connection._writer
        self._parser = hiredis.Reader(
            protocolError=exceptions.InvalidResponse, replyError=self._parse_error, notEnoughData=_INCOMPLETE
        )
        # Set when the server may no longer be the primary, so that the connection's owner reconnects.
        self.is_suspect = False

    @classmethod
    async def open(cls, connection: AbstractConnection) -> Self:
        async with asyncio.timeout(CONNECT_DEADLINE):
            await connection.connect()  # type: ignore[no-untyped-call]
        return cls(connection)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._connection.disconnect(nowait=True)

    @property
    def is_closed(self) -> bool:
        """Returns whether the connection has ended, as when the server restarts or drops an idle client."""
        return self._stream.at_eof() or self._writer.is_closing()

    def send(self, commands: Sequence[bytes]) -> None:
        self._writer.write(b"".join(commands))

    async def receive(self, count: int) -> list[Any]:
        """Reads the next `count` replies. An error that concerns one command is returned as its reply."""
        replies: list[Any] = []
        parse = self._parser.gets
        for _ in range(count):
            while (reply := parse()) is _INCOMPLETE:
                if not (data := await self._stream.read(1 << 16)):
                    raise exceptions.ConnectionError("Connection closed by server.")
                self._parser.feed(data)
            replies.append(reply)
        return replies

    async def exchange(self, commands: Sequence[bytes]) -> list[Any]:
        """Sends `commands`, which are already encoded, and returns their replies. It has no timeout."""
        self.send(commands)
        return await self.receive(len(commands))

    async def ask_all(self, *commands: Command) -> list[Any]:
        """Sends `commands` and returns their replies, errors included, within `CONNECT_DEADLINE`."""
        async with asyncio.timeout(CONNECT_DEADLINE):
            return await self.exchange(list(map(pack_command, commands)))

    async def ask(self, *command: Argument) -> Any:
        """Sends one command and returns its reply, or raises the error that Redis answered with."""
        [reply] = raise_first_error(await self.ask_all(command))
        return reply

    def _parse_error(self, text: str) -> Exception:
        error: Exception = DefaultParser.parse_error(text)  # type: ignore[no-untyped-call]
        # Errors such as "not logged in", "still loading" and "too many clients" concern the whole connection.
        if not isinstance(error, exceptions.ResponseError):
            raise error
        self.is_suspect |= isinstance(error, exceptions.ReadOnlyError)
        return error


def raise_first_error(replies: list[Any]) -> list[Any]:
    for reply in replies:
        if isinstance(reply, Exception):
            raise reply
    return replies


def fields_of(reply: list[Any]) -> dict[bytes, Any]:
    """Converts a `reply` that alternates names and values into a dict."""
    return dict(zip(reply[::2], reply[1::2], strict=True))


def info_of(reply: bytes | Exception) -> dict[str, str]:
    """Parses the `reply` to INFO into a dict, which is empty if Redis refused the command."""
    if isinstance(reply, Exception):
        return {}
    return dict(line.split(":", 1) for line in reply.decode(errors="replace").splitlines() if ":" in line)
