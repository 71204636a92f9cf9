import asyncio
import random
import time

import click

from load import servers
from load.clients.service import SocketPlayer, next_view, open_game
from load.clients.websocket import Socket
from load.command import COUNT, POSITIVE, in_loop
from load.generator import Pace, flat_out, play_game, signed_up
from load.report import MIB, at_most, print_figures, progress
from load.servers import Redis, Server
from poker_squares.rules.grid import SQUARES, row_and_col

SAMPLES = 10
# The cache of deals and the allocator's pools are full by this sample.
SETTLED = 2
MOST_GROWTH_PERCENT = 5
_CLEARING_SECONDS = 15


async def _come_and_go(player: SocketPlayer, _: Pace | None) -> int:
    """One visit, which ends in any of the ways that a real one does. Returns the number of sockets."""
    if random.random() < 0.25:
        await play_game(player)
        return 1
    url = player.http.url
    await player.start()
    watcher = await open_game(url, player.game_id)
    board = await Socket.open(url, "/v1/leaderboards/american:today/socket")
    silent = await Socket.open(url, f"/v1/games/{player.game_id}/socket")
    if random.random() < 0.5:  # Otherwise it may be gone before its subscription is confirmed.
        await next_view(watcher)
    turns = random.randrange(SQUARES)
    for turn in range(turns):
        await player.place(turn, *row_and_col(turn))
    if random.random() < 0.5:
        player.send_placement(turns, *row_and_col(turns))
    sockets = (player.socket, watcher, board, silent)
    for socket in sockets:
        if random.random() < 0.5:
            socket.drop()
        else:
            await socket.close()
    return len(sockets)


@click.command()
@click.option("--players", type=COUNT, default=64)
@click.option("--seconds", type=POSITIVE, default=600.0)
@in_loop
async def soak(players: int, seconds: float) -> None:
    """Sockets open, play and drop with no pause: the service's memory, and what is left over."""
    with servers.redis_server() as store, servers.service(store) as service:
        sockets, memory = 0, []
        async with signed_up(SocketPlayer, service.url, players) as clients:
            for number in range(SAMPLES):
                sockets += await flat_out(clients, seconds / SAMPLES, _come_and_go)
                memory.append(service.memory() / MIB)
                progress.print(f"{number + 1} of {SAMPLES}: {sockets:,} sockets, {memory[-1]:.1f} MiB")
        deadline = time.monotonic() + _CLEARING_SECONDS
        while any(left := _left_over(service, store)) and time.monotonic() < deadline:
            await asyncio.sleep(0.1)
    subscriptions, connections = left
    settled = memory[SETTLED - 1]
    grown = (max(memory[SETTLED:]) / settled - 1) * 100
    print_figures(
        f"soak of {seconds:g} s",
        [
            ("sockets opened", sockets, ""),
            (f"MiB after {seconds * SETTLED / SAMPLES:g} s", f"{settled:.1f}", ""),
            ("MiB at the end", f"{memory[-1]:.1f}", ""),
            ("% of growth to the highest later sample", f"{grown:.1f}", at_most(grown, MOST_GROWTH_PERCENT)),
            ("subscriptions left over", subscriptions, at_most(subscriptions, 0)),
            ("connections left over", connections, at_most(connections, 0)),
        ],
    )


def _left_over(service: Server, store: Redis) -> tuple[int, int]:
    clients = [c for c in service.process.net_connections() if c.raddr and c.laddr.port == service.port]
    return len(store.client.pubsub_channels()), len(clients)
