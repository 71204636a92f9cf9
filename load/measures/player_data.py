import time

import click
import httpx
import msgspec

from load import servers
from load.clients.connection import LoadError
from load.command import COUNT, in_loop
from load.filling import filler
from load.generator import in_batches
from load.measures.export import MOST_GROWTH_MIB
from load.report import MIB, at_most, print_figures
from load.servers import Server
from poker_squares.core import keys
from poker_squares.skill.store import RATING

_FEW = 10


@click.command("player-data")
@click.option("--games", type=COUNT, default=10_000)
@in_loop
async def player_data(games: int) -> None:
    """The service's memory while it streams the download of a player with many games."""
    with servers.redis_server(durable=False) as store:
        async with filler(store) as fill:
            casual, keen = await fill.guests(2)
            await in_batches(fill.play, [casual] * _FEW + [keen] * games)
        store.client.delete(keys.of_queue(RATING.name)["queue"])
        with servers.service(store) as service:
            _, small_peak = _download(service, casual.player_id, _FEW)
            started = time.perf_counter()
            size, peak = _download(service, keen.player_id, games)
            took = time.perf_counter() - started
    growth = (peak - small_peak) / MIB
    print_figures(
        f"download of a player with {games:,} games",
        [
            ("MiB of JSON", f"{size / MIB:.1f}", ""),
            ("seconds", f"{took:.1f}", ""),
            (f"MiB above the peak for {_FEW} games", f"{growth:.1f}", at_most(growth, MOST_GROWTH_MIB)),
        ],
    )


def _download(service: Server, player_id: str, games: int) -> tuple[int, int]:
    """The bytes of the download, and the most memory that the service held during it."""
    url = f"{service.url}/v1/admin/players/{player_id}/export"
    operator = {"Authorization": f"Bearer {servers.ADMIN_TOKEN}"}
    body, peak = bytearray(), 0
    with httpx.stream("GET", url, headers=operator, timeout=60, trust_env=False) as answer:
        for chunk in answer.iter_bytes():
            body += chunk
            peak = max(peak, service.memory())
    if (found := len(msgspec.json.decode(body).get("games", ()))) != games:
        raise LoadError(f"The download of {games:,} games answered {answer.status_code} with {found:,}.")
    return len(body), peak
