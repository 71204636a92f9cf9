import asyncio

import click

from load import servers
from load.clients.service import SocketPlayer
from load.command import COUNT, POSITIVE, in_loop
from load.filling import filler
from load.generator import Timetable, flat_out, in_batches, on_time, signed_up
from load.measures.memory import data_size
from load.report import at_most, print_figures, print_latencies, progress
from load.rounds import RATING_QUEUE
from load.servers import Redis, Server
from poker_squares.core import keys
from poker_squares.core.ids import Credentials

MOST_CPU_MS, MOST_BYTES = 20, 100


@click.command()
@click.option("--games", type=COUNT, default=5000, help="That wait while play is timed.")
@click.option("--rated", type=COUNT, default=500, help="Players whose games give the CPU and the bytes.")
@click.option("--each", type=COUNT, default=10, help="Games for each of those, rated one at a time.")
@click.option("--players", type=COUNT, default=64)
@click.option("--rate", type=COUNT, default=1000, help="Placements a second.")
@click.option("--seconds", type=POSITIVE, default=20.0)
@in_loop
async def skill(games: int, rated: int, each: int, players: int, rate: int, seconds: float) -> None:
    """What skill costs for a game, and the latency of placements while games wait to be analysed."""
    with servers.redis_server() as store, servers.service(store) as service:
        progress.print("filling")
        waiting = await _play_unrated(store, service, games, [])
        async with signed_up(SocketPlayer, service.url, players) as clients:
            await flat_out(clients, 0)
            alone = await on_time(clients, Timetable(players, rate, seconds))
            _release(store, waiting)
            beside = await on_time(clients, Timetable(players, rate, seconds))
            left = store.client.zcard(RATING_QUEUE)
    rows = [
        (f"placement at {rate:,} a second", alone, None),
        (f"while {games:,} games wait, and then {left:,}", beside, (99, 20)),
    ]
    print_latencies("latency beside skill", rows)
    await _cost(rated, each)


async def _cost(players: int, games: int) -> None:
    with servers.redis_server() as store:
        with servers.service(store) as service:
            guests: list[Credentials] = []
            # The first round starts the helper process, and is not counted.
            used = [await _rate_a_round(store, service, players, guests) for _ in range(games + 1)][1:]
        with_figures = await data_size(store)
        for who in guests:
            store.client.delete(keys.of_player(who.player_id, "figures"))
            store.client.hdel(keys.of_player(who.player_id, "profile"), "skill:american", "played_at")
            store.client.hdel(keys.of_player(who.player_id, "bests"), "skill:american")
        store.client.delete(keys.of_board("skill:american"))
        size = round((with_figures - await data_size(store)) / (players * (games + 1)))
    helper, node, redis = (sum(part) / (players * games) * 1000 for part in zip(*used, strict=True))
    total = helper + node + redis
    print_figures(
        f"skill, {players:,} players with {games + 1} games each",
        [
            ("ms of CPU for a game", f"{total:.1f}", at_most(total, MOST_CPU_MS)),
            ("of which the helper process, the node, Redis", f"{helper:.1f}, {node:.1f}, {redis:.1f}", ""),
            ("bytes for a game, with the entry on the board", size, at_most(size, MOST_BYTES)),
        ],
    )


async def _rate_a_round(
    store: Redis, service: Server, players: int, guests: list[Credentials]
) -> list[float]:
    """Rates one more game of each guest. Returns the seconds of CPU of the helper, the node and Redis."""

    def cpu() -> list[float]:
        helpers = sum(sum(child.cpu_times()[:2]) for child in service.process.children())
        return [helpers, service.cpu(), store.cpu()]

    waiting = await _play_unrated(store, service, players, guests)
    before = cpu()
    _release(store, waiting)
    while store.client.exists(RATING_QUEUE):
        await asyncio.sleep(0.1)
    return [after - earlier for after, earlier in zip(cpu(), before, strict=True)]


async def _play_unrated(store: Redis, service: Server, players: int, guests: list[Credentials]) -> list[str]:
    """Plays a game for each guest, made if need be, and takes their jobs away. Returns their ids."""
    service.process.suspend()
    try:
        async with filler(store) as fill:
            guests += await fill.guests(players - len(guests))
            await in_batches(fill.play, guests)
        store.client.delete(RATING_QUEUE)
    finally:
        service.process.resume()
    return [who.player_id for who in guests]


def _release(store: Redis, player_ids: list[str]) -> None:
    store.client.zadd(RATING_QUEUE, dict.fromkeys(player_ids, 0))
