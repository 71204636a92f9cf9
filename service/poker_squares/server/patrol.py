"""One look a second at every connection, which costs far less than a timer for each request or message."""

import asyncio
from typing import cast
from weakref import WeakSet

from uvicorn.server import ServerState

STALL_SECONDS = 20

_patrolled: WeakSet[ServerState] = WeakSet()


class Patrolled:
    transport: asyncio.Transport

    _unsent = 0
    _stalled_for = 0

    def each_second(self) -> None:
        """Drops a client that has stopped reading. `close()` would wait for ever to send it the rest."""
        unsent = self.transport.get_write_buffer_size()
        if unsent or self._unsent:
            self._stalled_for = self._stalled_for + 1 if unsent >= self._unsent else 0
            self._unsent = unsent
            if self._stalled_for > STALL_SECONDS:
                self.transport.abort()


def patrol(state: ServerState, loop: asyncio.AbstractEventLoop) -> None:
    """Makes sure that this server's connections are looked at, for as long as it has any."""
    if state not in _patrolled:
        _patrolled.add(state)
        loop.call_later(1, _make_round, state, loop)


def _make_round(state: ServerState, loop: asyncio.AbstractEventLoop) -> None:
    if not state.connections:
        _patrolled.discard(state)
        return
    loop.call_later(1, _make_round, state, loop)
    for connection in cast("list[Patrolled]", list(state.connections)):
        connection.each_second()
