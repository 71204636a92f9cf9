import asyncio
import time

import click
import httpx

from load import filling, servers
from load.clients.connection import LoadError
from load.command import COUNT, in_loop
from load.report import MIB, at_most, print_figures
from load.rounds import RATING_QUEUE
from load.servers import Server

MOST_GROWTH_MIB = 5


@click.command()
@click.option("--entries", type=COUNT, default=1_000_000)
@in_loop
async def export(entries: int) -> None:
    """The service's memory while it streams a large board as CSV."""
    with servers.redis_server(durable=False) as store, servers.service(store) as service:
        first = list(await filling.originals(store, entries, filling.Filler.play))
        # The first rating loads code that stays in memory, and that is no part of an export.
        while store.client.exists(RATING_QUEUE):
            await asyncio.sleep(0.1)
        _, small_peak = _download(service, len(first))
        filling.copy_players(store, first, entries - len(first))
        started = time.perf_counter()
        size, peak = _download(service, entries)
        took = time.perf_counter() - started
    growth = (peak - small_peak) / MIB
    print_figures(
        f"export of {entries:,} entries",
        [
            ("MiB of CSV", f"{size / MIB:.1f}", ""),
            ("seconds", f"{took:.1f}", ""),
            ("the service's peak MiB", f"{peak / MIB:.1f}", ""),
            (
                f"MiB above its peak for {len(first):,} entries",
                f"{growth:.1f}",
                at_most(growth, MOST_GROWTH_MIB),
            ),
        ],
    )


def _download(service: Server, entries: int) -> tuple[int, int]:
    """The bytes of the export, and the most memory that the service held during it."""
    url = f"{service.url}/v1/leaderboards/american?format=csv"
    operator = {"Authorization": f"Bearer {servers.ADMIN_TOKEN}"}
    size = lines = peak = 0
    with httpx.stream("GET", url, headers=operator, timeout=60, trust_env=False) as answer:
        for chunk in answer.iter_bytes():
            size, lines, peak = size + len(chunk), lines + chunk.count(b"\n"), max(peak, service.memory())
    if lines != entries + 1:
        raise LoadError(
            f"The export of {entries:,} entries answered {answer.status_code} with {lines:,} lines."
        )
    return size, peak
