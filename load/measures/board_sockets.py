import asyncio
import time

import click

from load import filling, servers
from load.clients.websocket import Socket, all_open
from load.command import COUNT, POSITIVE, in_loop
from load.generator import in_batches
from load.report import at_most, print_figures
from load.servers import Redis


@click.command("board-sockets")
@click.option("--sockets", type=COUNT, default=1000)
@click.option("--seconds", type=POSITIVE, default=20.0)
@in_loop
async def board_sockets(sockets: int, seconds: float) -> None:
    """Redis reads for many sockets on a board that changes twenty times a second."""
    with servers.redis_server() as store, servers.service(store) as service:
        players = list(await filling.originals(store, 100, filling.Filler.play))
        path = "/v1/leaderboards/american/socket"
        watchers = await in_batches(lambda _: Socket.open(service.url, path), range(sockets))
        with all_open(watchers):
            await in_batches(Socket.receive, watchers)
            for socket in watchers:
                socket.discard()
            started, cpu, reads = time.perf_counter(), service.cpu(), _pages_read(store)
            while time.perf_counter() - started < seconds:
                filling.copy_players(store, players, 1)
                await asyncio.sleep(0.05)
            reads, cpu = _pages_read(store) - reads, service.cpu() - cpu
            took = time.perf_counter() - started
            messages = [socket.discard() for socket in watchers]
    # Reads a second apart can fall on both ends of the time measured.
    spaced = max(reads - 1, 0) / took
    print_figures(
        f"{sockets:,} sockets on a busy board for {seconds:g} s",
        [
            ("Redis reads", reads, ""),
            ("Redis reads a second, after the first", f"{spaced:.2f}", at_most(spaced, 1)),
            ("messages to a socket, fewest and most", f"{min(messages)}-{max(messages)}", ""),
            ("% of a core for the service", f"{cpu / took * 100:.1f}", ""),
        ],
    )


def _pages_read(store: Redis) -> int:
    """A page counts its board once, and nothing else here does."""
    return int(store.client.info("commandstats")["cmdstat_zcard"]["calls"])
