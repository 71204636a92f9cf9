"""One look a second at every HTTP connection, which costs far less than a timer for each request."""

import asyncio
from typing import Protocol
from weakref import WeakKeyDictionary

from uvicorn.server import ServerState


class Patrolled(Protocol):
    def each_second(self) -> None: ...


# Kept apart from uvicorn's own set, which also has the sockets: there may be tens of thousands of those.
_beats: WeakKeyDictionary[ServerState, set[Patrolled]] = WeakKeyDictionary()


def patrol(connection: Patrolled, state: ServerState, loop: asyncio.AbstractEventLoop) -> None:
    """Looks at the connection until it ends or becomes a socket."""
    if state not in _beats:
        _beats[state] = set()
        loop.call_later(1, _make_round, state, loop)
    _beats[state].add(connection)


def _make_round(state: ServerState, loop: asyncio.AbstractEventLoop) -> None:
    beat = _beats[state]
    beat.intersection_update(state.connections)
    if not beat:
        del _beats[state]
        return
    loop.call_later(1, _make_round, state, loop)
    for connection in list(beat):
        connection.each_second()
