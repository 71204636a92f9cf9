import itertools
import random
import statistics
import time

import click
import httpx

from load import filling, servers
from load.clients.connection import LoadError
from load.command import COUNT, in_loop
from load.generator import in_batches
from load.report import at_most, print_figures
from poker_squares.core import keys
from poker_squares.players.projections import fold_name

LONGEST_SEARCH_SECONDS = 2
_ROUNDS = 5
_FIRST_NAMES = ("Mary", "José", "Łukasz", "Søren", "Ayşe", "Дмитрий", "花子", "Christopher")
_LAST_NAMES = ("Smith", "García", "O'Brien", "Müller", "Nguyễn", "Иванов", "山田", "van der Berg")


@click.command()
@click.option("--players", type=COUNT, default=100_000)
@click.option("--attempts", type=COUNT, default=5000)
@in_loop
async def search(players: int, attempts: int) -> None:
    """The operator's requests that have no index: a part of a name, and attempts by score."""
    with servers.redis_server(durable=False) as store, servers.service(store) as service:
        operator = {"Authorization": f"Bearer {servers.ADMIN_TOKEN}"}
        with httpx.Client(base_url=f"{service.url}/v1", headers=operator, timeout=60, trust_env=False) as api:
            daily = api.get("/challenges/daily-american-today").json()["id"]
            async with filling.filler(store) as fill:
                guests = await fill.guests(attempts)
                await in_batches(lambda who: fill.attempt(who, daily, 24), guests)
            ids = [who.player_id for who in guests]
            ids += filling.copy_players(store, ids, players - attempts)
            # Only the index of names is searched, so only that gets names as varied as real ones.
            names = {
                each: fold_name(f"{random.choice(_FIRST_NAMES)} {random.choice(_LAST_NAMES)} {number}")
                for number, each in enumerate(ids)
            }
            store.client.hset(keys.SHARED["names_by_player"], items=[*itertools.chain(*names.items())])
            garcias = sum("garcía" in name for name in names.values())
            by_name = _seconds(api, "/admin/players?contains=garcia", garcias)
            by_score = _seconds(api, f"/admin/challenges/{daily}/attempts?order=score", attempts)
    print_figures(
        "the operator's searches",
        [
            (
                f"seconds for a part of {len(ids):,} names",
                f"{by_name:.2f}",
                at_most(by_name, LONGEST_SEARCH_SECONDS),
            ),
            (f"seconds for a page of {attempts:,} attempts by score", f"{by_score:.2f}", ""),
        ],
    )


def _seconds(api: httpx.Client, path: str, total: int) -> float:
    times = []
    for _ in range(_ROUNDS):
        started = time.perf_counter()
        found = api.get(path).json().get("total")
        times.append(time.perf_counter() - started)
        if found != total:
            raise LoadError(f"{path} found {found}, and not {total}.")
    return statistics.median(times)
