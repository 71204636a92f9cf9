import asyncio

import click

from load import servers
from load.clients.service import SocketPlayer, next_view, open_game
from load.clients.websocket import Socket, all_open
from load.command import COUNT, POSITIVE, in_loop
from load.filling import filler
from load.generator import flat_out, in_batches, signed_up
from load.report import MIB, at_most, print_figures, progress

SOCKET_KIB = 40
CORE_PERCENT = 5


@click.command()
@click.option("--sockets", type=COUNT, default=10_000)
@click.option("--seconds", type=POSITIVE, default=120.0, help="Long enough for six heartbeats and a ping.")
@in_loop
async def idle(sockets: int, seconds: float) -> None:
    """Memory and CPU for idle sockets on one process, each on the game of a different player."""
    with servers.redis_server() as store, servers.service(store) as service:

        async def watch(game_id: str) -> Socket:
            socket = await open_game(service.url, game_id)
            await next_view(socket)
            return socket

        async with filler(store) as fill:
            game_ids = await in_batches(fill.start, await fill.guests(sockets))
        async with signed_up(SocketPlayer, service.url, 1) as first:
            await flat_out(first, 0)
        empty, redis_empty = service.memory(), store.memory()
        progress.print(f"opening {sockets:,} sockets")
        with all_open(await in_batches(watch, game_ids)):
            progress.print(f"process {service.process.pid} idles for {seconds:g} s")
            before = service.cpu()
            await asyncio.sleep(seconds)
            percent = (service.cpu() - before) / seconds * 100
            each = (service.memory() - empty) / sockets / 1024
            in_redis = round((store.memory() - redis_empty) / sockets)
    print_figures(
        f"{sockets:,} idle sockets for {seconds:g} s",
        [
            ("KiB for a socket", f"{each:.1f}", at_most(each, SOCKET_KIB)),
            ("% of a core", f"{percent:.1f}", at_most(percent, CORE_PERCENT)),
            ("MiB for the process with no sockets", round(empty / MIB), ""),
            ("bytes in Redis for a socket", in_redis, ""),
        ],
    )
