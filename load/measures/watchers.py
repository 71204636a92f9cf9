from functools import partial

import click

from load import servers
from load.clients.player import View
from load.clients.service import SocketPlayer, next_view, open_game
from load.clients.websocket import Socket
from load.command import COUNT, POSITIVE, in_loop
from load.generator import Timetable, flat_out, on_time, signed_up
from load.report import print_latencies


class _Watched(SocketPlayer):
    """A placement is answered once the watcher has it too. The watcher's view is what is checked."""

    _watcher: Socket | None = None

    def __init__(self, other_node: str, url: str) -> None:
        super().__init__(url)
        self._other_node = other_node

    async def start(self, *, practice: bool = False) -> View:
        await super().start(practice=practice)
        self._watcher = await open_game(self._other_node, self.game_id)
        return await next_view(self._watcher)

    async def place(self, turn: int, row: int, col: int) -> View:
        assert self._watcher
        await super().place(turn, row, col)
        return await next_view(self._watcher, after=turn)

    async def leave(self) -> None:
        assert self._watcher
        await super().leave()
        await self._watcher.close()

    def disconnect(self) -> None:
        super().disconnect()
        if self._watcher:
            self._watcher.drop()


@click.command()
@click.option("--players", type=COUNT, default=128, help="Each has one watcher.")
@click.option("--rate", type=COUNT, default=1000, help="Placements a second.")
@click.option("--seconds", type=POSITIVE, default=30.0)
@in_loop
async def watchers(players: int, rate: int, seconds: float) -> None:
    """The time from a placement on one node to its watcher on another."""
    with servers.redis_server() as store, servers.service(store) as one, servers.service(store) as other:
        async with signed_up(partial(_Watched, other.url), one.url, players) as clients:
            await flat_out(clients, 0)
            latencies = await on_time(clients, Timetable(players, rate, seconds))
    print_latencies(
        f"latency at {rate:,} placements a second", [("to a watcher on another node", latencies, (99, 20))]
    )
