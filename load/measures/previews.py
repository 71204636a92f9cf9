import asyncio
from collections.abc import Iterator
from contextlib import closing
from datetime import date, timedelta
from itertools import count
from time import perf_counter

import click

from load import servers
from load.clients.connection import LoadError
from load.clients.http import Http
from load.clients.service import SocketPlayer
from load.command import COUNT, POSITIVE, in_loop
from load.generator import Timetable, on_time, play_game, signed_up, together
from load.report import MIB, print_figures, print_latencies, progress

# With two, one picture is always waiting when another is done.
_CRAWLERS = 2


@click.command()
@click.option("--pictures", type=COUNT, default=100, help="Drawn one at a time, with nobody playing.")
@click.option("--players", type=COUNT, default=64)
@click.option("--rate", type=COUNT, default=1000, help="Placements a second.")
@click.option("--seconds", type=POSITIVE, default=20.0)
@in_loop
async def previews(pictures: int, players: int, rate: int, seconds: float) -> None:
    """The time to draw a preview's picture, and the latency of placements while pictures are drawn."""
    # Each day's board has its date in its picture, so none comes from the cache. An empty board has a fan of
    # cards, which is the slowest kind to draw.
    days = (date(2000, 1, 1) + timedelta(days=number) for number in count())
    with servers.redis_server() as store, servers.service(store) as service:
        async with signed_up(SocketPlayer, service.url, players) as others:
            progress.print("placements")
            await together(map(play_game, others))
            alone = await on_time(others, Timetable(players, rate, seconds))
            progress.print("pictures")
            memory_before = service.process.memory_info().rss
            with closing(Http(service.url)) as http:
                first, *later = [await _draw(http, days) for _ in range(1 + pictures)]
            memory = service.process.memory_info().rss - memory_before
            progress.print("both")
            placing = asyncio.create_task(on_time(others, Timetable(players, rate, seconds)))

            async def keep_crawling() -> None:
                with closing(Http(service.url)) as http:
                    while not placing.done():
                        await _draw(http, days)

            await together(keep_crawling() for _ in range(_CRAWLERS))
            crowded = await placing
    print_latencies(
        "latency with previews",
        [
            ("the first picture, which loads Pillow", [first], None),
            ("a new picture", later, None),
            (f"placement at {rate:,} a second", alone, None),
            ("the same, with pictures back to back", crowded, (99, 20)),
        ],
    )
    print_figures("memory", [(f"MiB more after {pictures:,} pictures", f"{memory / MIB:.0f}", "")])


async def _draw(http: Http, days: Iterator[date]) -> float:
    """Fetches the picture of the next day's board, and returns the seconds that it took."""
    started, path = perf_counter(), f"/go/pictures/boards/american:{next(days)}.png"
    if not (await http.request("GET", path)).startswith(b"\x89PNG"):
        raise LoadError(f"{path} is not a PNG.")
    return perf_counter() - started
