"""The same work against this service, its peers and the floors, in turns, so that all meet the same noise."""

import contextlib
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

import click

from load import chart, servers
from load.clients.player import Player
from load.command import COUNT, POSITIVE, in_loop
from load.contestants import CONTESTANTS, PEER_NAMES, Contestant
from load.generator import Timetable, flat_out, on_time
from load.report import hardware, milliseconds, print_table, progress
from load.servers import Redis, Server

# The service, what it is compared with, whether Redis's CPU is added to the service's, and the target.
_RATIOS = [
    ("socket", "boardgame", False, 0.7),
    ("socket", "boardgame", True, 1.0),
    ("socket", "colyseus", False, None),
    ("socket", "bare-socket", False, 5.0),
    ("rest", "bare-rest", False, 1.5),
    ("page", "bare-page", False, 1.5),
]


@dataclass(frozen=True)
class Round:
    """CPU is in microseconds for each request."""

    rate: float
    server: float
    redis: float
    generator: float


@dataclass
class Runner:
    contestant: Contestant
    server: Server
    store: Redis
    players: list[Player]
    rounds: list[Round] = field(default_factory=list)
    latencies: list[float] = field(default_factory=list)

    async def sprint(self, seconds: float) -> Round:
        clocks = (time.perf_counter, self.server.cpu, self.store.cpu, time.process_time)
        before = [clock() for clock in clocks]
        done = await flat_out(self.players, seconds, self.contestant.work)
        took, *cpu = (clock() - start for clock, start in zip(clocks, before, strict=True))
        return Round(done / took, *(used / done * 1e6 for used in cpu))

    def median(self, of: Callable[[Round], float]) -> float:
        return median(map(of, self.rounds))

    @property
    def redis(self) -> float:
        return self.median(lambda r: r.redis) if self.contestant.uses_redis else 0.0


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(CONTESTANTS)))
@click.option("--rounds", type=COUNT, default=5)
@click.option("--seconds", type=POSITIVE, default=2.0, help="The length of a round.")
@click.option("--warm-up", type=COUNT, default=100_000, help="Requests for a peer. Python gets a twentieth.")
@click.option("--players", type=COUNT, default=64)
@click.option("--rate", type=click.IntRange(min=0), default=1000, help="For latency. 0 skips it.")
@click.option("--chart", "chart_path", type=click.Path(dir_okay=False, path_type=Path), help="Write an SVG.")
@in_loop
async def race(
    names: tuple[str, ...],
    rounds: int,
    seconds: float,
    warm_up: int,
    players: int,
    rate: int,
    chart_path: Path | None,
) -> None:
    """CPU and latency against the peers and floors: all of them, or those named."""
    async with contextlib.AsyncExitStack() as stack:
        store = stack.enter_context(servers.redis_server())
        runners = {}
        for name in dict.fromkeys(names or CONTESTANTS):
            progress.print(f"warming up {name}")
            server, clients = await stack.enter_async_context(CONTESTANTS[name].entered(store, players))
            runners[name] = Runner(CONTESTANTS[name], server, store, clients)
            # Counted and not timed: on a slow machine Node's compiler would still be at work in the rounds.
            left = warm_up if name in PEER_NAMES else warm_up // 20
            while left > 0:
                left -= await flat_out(clients, 0, CONTESTANTS[name].work)
        order = list(runners.values())
        for number in range(rounds):
            progress.print(f"round {number + 1} of {rounds}")
            for runner in order[::-1] if number % 2 else order:
                runner.rounds.append(await runner.sprint(seconds))
        for number in range(2 if rate else 0):
            progress.print(f"latency, pass {number + 1} of 2")
            for runner in order:
                timetable = Timetable(players, rate, seconds)
                runner.latencies += await on_time(runner.players, timetable, runner.contestant.work)
        versions = f"{hardware()}, Redis {store.client.info('server')['redis_version']}"
    if PEER_NAMES & runners.keys():
        versions += ", Node.js " + subprocess.check_output(["node", "--version"], text=True).strip("v\n")
    _print_figures(order)
    _print_ratios(runners)
    latency = f" Latency at {rate:,} a second." if rate else ""
    print(f"Medians of {rounds} rounds of {seconds:g} s with {players} players.{latency}\n{versions}.")
    if chart_path:
        bars = [
            chart.Bar(r.contestant.heat, r.contestant.title, r.median(lambda r: r.server), r.redis)
            for r in order
        ]
        chart_path.write_text(chart.svg(bars), "utf-8")


def _print_figures(runners: list[Runner]) -> None:
    header = [
        "work",
        "server µs",
        "range",
        "Redis µs",
        "generator µs",
        "a second",
        "p50 ms",
        "p99 ms",
        "max ms",
    ]
    rows = []
    for runner in runners:
        used = [r.server for r in runner.rounds]
        rows.append(
            [
                f"{runner.contestant.heat}: {runner.contestant.title}",
                round(median(used)),
                f"{min(used):.0f}-{max(used):.0f}",
                round(runner.redis) or "",
                round(runner.median(lambda r: r.generator)),
                round(runner.median(lambda r: r.rate)),
                *milliseconds(runner.latencies),
            ]
        )
    print_table(header, rows)


def _print_ratios(runners: dict[str, Runner]) -> None:
    rows = []
    for name, other, with_redis, target in _RATIOS:
        if name in runners and other in runners:
            pairs = zip(runners[name].rounds, runners[other].rounds, strict=True)
            ratio = median((ours.server + with_redis * ours.redis) / theirs.server for ours, theirs in pairs)
            rival = runners[other].contestant
            title = f"{rival.heat}: service{' and Redis' * with_redis} / {rival.title}"
            verdict = "" if target is None else f"{target:g}, {'met' if ratio <= target else 'missed'}"
            rows.append([title, f"{ratio:.2f}", verdict])
    if rows:
        print_table(["CPU", "ratio", "target"], rows)
