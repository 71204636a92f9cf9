"""The same work against this service, its last release, its peers and the floors."""

import contextlib
import shutil
import subprocess
from pathlib import Path
from statistics import median

import click

from load import chart
from load.clients.connection import LoadError
from load.command import COUNT, POSITIVE, in_loop
from load.contestants import CONTESTANTS, PEER_NAMES, PEERS
from load.generator import Timetable, flat_out, on_time
from load.report import at_most, hardware, milliseconds, print_table, progress, ratio
from load.rounds import Runner, take_turns

# The service, what it is compared with, whether Redis's CPU counts, and the target.
_RATIOS = [
    ("socket", "boardgame", False, 0.7),
    ("socket", "boardgame", True, 1.0),
    ("socket", "colyseus", False, None),
    ("socket", "release-socket", False, 1.05),
    ("socket", "bare-socket", False, 5.0),
    ("newest-socket", "boardgame", False, 0.7),
    ("newest-socket", "colyseus", False, None),
    ("rest", "bare-rest", False, 1.5),
    ("page", "release-page", True, None),
    ("page", "bare-page", False, 1.5),
]
_LATENCY_PASSES = 2
_OLDEST_NODE = 22  # Colyseus asks for it.

chart_option = click.option(
    "--chart", "chart_path", type=click.Path(dir_okay=False, path_type=Path), help="Draw the race as SVG."
)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(CONTESTANTS)))
@click.option("--rounds", type=COUNT, default=5)
@click.option("--seconds", type=POSITIVE, default=2.0, help="The length of a round.")
@click.option("--warm-up", type=COUNT, default=100_000, help="Requests for a peer. Python gets a twentieth.")
@click.option("--players", type=COUNT, default=64)
@click.option("--rate", type=click.IntRange(min=0), default=1000, help="For latency. 0 skips it.")
@chart_option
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
    """CPU and latency against the peers, the floors and the release: all of them, or those named."""
    entered = [name for name in CONTESTANTS if name in names or not names]
    if PEER_NAMES.intersection(entered):
        _check_node()
    runners: dict[str, Runner] = {}
    latencies: dict[str, list[float]] = {name: [] for name in entered}
    async with contextlib.AsyncExitStack() as stack:
        for name in entered:
            progress.print(f"warming up {name}")
            runner = runners[name] = await stack.enter_async_context(CONTESTANTS[name].entered(players))
            # Counted and not timed: on a slow machine Node's compiler would still be at work in the rounds.
            left = warm_up if name in PEER_NAMES else warm_up / 20
            while left > 0:
                left -= await flat_out(runner.players, 0, runner.work)
        await take_turns(list(runners.values()), rounds, seconds)
        for number in range(_LATENCY_PASSES if rate else 0):
            progress.print(f"latency, pass {number + 1} of {_LATENCY_PASSES}")
            for name, runner in runners.items():
                latencies[name] += await on_time(
                    runner.players, Timetable(players, rate, seconds), runner.work
                )
                await runner.come_to_rest()
        _print_figures(runners, latencies)
        redis = {f", Redis {each.store.version()}" for each in runners.values() if each.store}
    _print_ratios(runners)
    latency = f" Latency at {rate:,} a second." if rate else ""
    print(f"Medians of {rounds} rounds of {seconds:g} s with {players} players.{latency}")
    print(f"{hardware()}{''.join(redis)}.\n", flush=True)
    if chart_path:
        chart_path.parent.mkdir(parents=True, exist_ok=True)
        chart_path.write_text(chart.svg([_bar(name, runner) for name, runner in runners.items()]), "utf-8")


def _check_node() -> None:
    if not shutil.which("node") or not (PEERS / "node_modules").exists():
        raise LoadError("The peers need Node.js and their packages: run `npm ci --prefix load/peers`.")
    version = subprocess.check_output(["node", "--version"], text=True).strip("v\n")
    if int(version.split(".")[0]) < _OLDEST_NODE:
        progress.print(
            f"Node.js {version} is older than Colyseus supports. Use {_OLDEST_NODE} for a fair race."
        )


def _bar(name: str, runner: Runner) -> chart.Bar:
    contestant = CONTESTANTS[name]
    server, redis = runner.median(lambda r: r.server), runner.median(lambda r: r.redis)
    return chart.Bar(contestant.heat, contestant.title, server, redis)


def _print_figures(runners: dict[str, Runner], latencies: dict[str, list[float]]) -> None:
    rows = []
    for name, runner in runners.items():
        heat, title, server, redis = _bar(name, runner)
        used = [r.server for r in runner.rounds]
        rows.append(
            [
                f"{heat}: {title}",
                runner.server.runtime(),
                round(server),
                f"{min(used):.0f}-{max(used):.0f}",
                round(redis) or "",
                round(runner.median(lambda r: r.generator)),
                round(runner.median(lambda r: r.rate)),
                *milliseconds(latencies[name]),
            ]
        )
    cpu = ["server µs", "range", "Redis µs", "generator µs"]
    print_table(["work", "on", *cpu, "a second", "p50 ms", "p99 ms", "max ms"], rows)


def _print_ratios(runners: dict[str, Runner]) -> None:
    rows = []
    for name, other, with_redis, target in _RATIOS:
        if name in runners and other in runners:
            pairs = zip(runners[name].rounds, runners[other].rounds, strict=True)
            times = median(
                ratio(ours.server + with_redis * ours.redis, theirs.server + with_redis * theirs.redis)
                for ours, theirs in pairs
            )
            ours, rival = CONTESTANTS[name], CONTESTANTS[other]
            title = f"{ours.heat}{', with Redis' * with_redis}: {ours.title} / {rival.title}"
            rows.append([title, f"{times:.2f}", "" if target is None else at_most(times, target)])
    if rows:
        print_table(["CPU", "ratio", "target"], rows)
