"""One look a second at every HTTP connection, which costs far less than a timer for each request."""

import asyncio
from weakref import WeakSet

from uvicorn.server import ServerState

_patrolled: WeakSet[ServerState] = WeakSet()


class Patrolled:
    def each_second(self) -> None:
        raise NotImplementedError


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
    for connection in [each for each in state.connections if isinstance(each, Patrolled)]:
        connection.each_second()
