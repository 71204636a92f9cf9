"""Who runs in the race: how each server starts, and the work that its clients repeat."""

import contextlib
import random
import sys
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from load import servers, versions
from load.clients.connection import LoadError
from load.clients.peers import BoardgamePlayer, ColyseusPlayer
from load.clients.player import Player
from load.clients.service import PAGE_SIZE, RestPlayer, SocketPlayer, read_page
from load.floors import recording
from load.generator import Pace, Work, flat_out, play_game, signed_up
from load.rounds import Runner
from load.servers import Redis, Server

PEERS = servers.ROOT / "load" / "peers"
PEER_NAMES = {"boardgame", "colyseus"}
_BOARD_SIZE = 200

Start = Callable[[Redis], contextlib.AbstractContextManager[Server]]
Heat = Literal["socket placement", "REST placement", "page of 25 entries"]


class _Recorded(Player):
    """A floor knows only one game."""

    def choose_squares(self) -> list[int]:
        return recording.ORDER


class _RecordedSocketPlayer(_Recorded, SocketPlayer):
    pass


class _RecordedRestPlayer(_Recorded, RestPlayer):
    pass


async def _read_a_page(reader: Player, pace: Pace | None) -> int:
    if pace:
        await pace.wait()
    offset = random.randrange(_BOARD_SIZE - PAGE_SIZE)
    page = await read_page(reader.http, f"offset={offset}")
    if pace:
        pace.answered()
    if len(page.entries) != PAGE_SIZE:
        raise LoadError(f"The page at {offset} has {len(page.entries)} entries, not {PAGE_SIZE}.")
    return 1


class _Reader(RestPlayer):
    async def sign_up(self) -> None:
        """Reading a board needs no token."""


def _peer(script: str, _: Redis) -> contextlib.AbstractContextManager[Server]:
    return servers.running(["node", PEERS / script], {"NODE_ENV": "production"})


def _bare_sockets(_: Redis) -> contextlib.AbstractContextManager[Server]:
    return servers.running([sys.executable, "-m", "load.floors.sockets"])


def _bare_route(store: Redis) -> contextlib.AbstractContextManager[Server]:
    return servers.running([sys.executable, "-m", "load.floors.route", store.url])


@dataclass(frozen=True)
class Contestant:
    title: str
    heat: Heat
    start: Start
    player: Callable[[str], Player]
    uses_redis: bool = False

    @property
    def work(self) -> Work[Player]:
        return _read_a_page if self.player is _Reader else play_game

    @contextlib.asynccontextmanager
    async def entered(self, players: int) -> AsyncIterator[Runner]:
        """Each has a Redis of its own, so that none works on what another has stored."""
        with servers.redis_server() as store, self.start(store) as server:
            if self.player is _Reader and self.start is not _bare_route:
                async with signed_up(RestPlayer, server.url, _BOARD_SIZE) as entrants:
                    await flat_out(entrants, 0)
            async with signed_up(self.player, server.url, players) as clients:
                yield Runner(server, store if self.uses_redis else None, clients, self.work)


_SERVICE, _RELEASE, _BARE_ROUTE = "this service", "the release", "bare Litestar route"
CONTESTANTS = {
    "socket": Contestant(_SERVICE, "socket placement", servers.service, SocketPlayer, uses_redis=True),
    "newest-socket": Contestant(
        "this service, image's Python", "socket placement", versions.newest, SocketPlayer, uses_redis=True
    ),
    "release-socket": Contestant(
        _RELEASE, "socket placement", versions.release, SocketPlayer, uses_redis=True
    ),
    "boardgame": Contestant(
        "boardgame.io", "socket placement", partial(_peer, "boardgame.js"), BoardgamePlayer
    ),
    "colyseus": Contestant("Colyseus", "socket placement", partial(_peer, "colyseus.mjs"), ColyseusPlayer),
    "bare-socket": Contestant("bare uvicorn", "socket placement", _bare_sockets, _RecordedSocketPlayer),
    "rest": Contestant(_SERVICE, "REST placement", servers.service, RestPlayer, uses_redis=True),
    "bare-rest": Contestant(_BARE_ROUTE, "REST placement", _bare_route, _RecordedRestPlayer, uses_redis=True),
    "page": Contestant(_SERVICE, "page of 25 entries", servers.service, _Reader, uses_redis=True),
    "release-page": Contestant(_RELEASE, "page of 25 entries", versions.release, _Reader, uses_redis=True),
    "bare-page": Contestant(_BARE_ROUTE, "page of 25 entries", _bare_route, _Reader, uses_redis=True),
}
