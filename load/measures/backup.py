import asyncio
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import click
import psutil

from load import servers
from load.clients.connection import LoadError
from load.command import COUNT, in_loop
from load.filling import Filler, copy_players, originals
from load.report import MIB, at_most, print_table, progress
from load.servers import Redis
from poker_squares.core import keys
from poker_squares.core.ids import Credentials
from poker_squares.rules.tables import AMERICAN

MOST_SECONDS = 120


@click.command()
@click.option("--players", type=COUNT, default=100_000)
@click.option("--games", type=COUNT, default=10, help="For each player.")
@in_loop
async def backup(players: int, games: int) -> None:
    """How long `poker-squares backup` and `restore` take, and the most memory that each uses."""

    async def play(fill: Filler, who: Credentials) -> None:
        for _ in range(games):
            await fill.play(who)

    counted = f"{players:,} players and {players * games:,} games"
    with (
        servers.redis_server(durable=False) as old,
        servers.redis_server() as new,
        tempfile.TemporaryDirectory(dir="/var/tmp") as folder,
    ):
        progress.print("filling")
        # The rest of this command blocks its loop, so the filling node gets one that ends with it.
        played = list(await asyncio.to_thread(asyncio.run, originals(old, players, play)))
        copy_players(old, played, players - len(played))

        file = Path(folder, "backup")
        rows = [_run("backup", file, old, counted), _run("restore", file, new, counted)]
        board = keys.of_board(AMERICAN.id)
        if new.client.zrange(board, 0, -1, withscores=True) != old.client.zrange(
            board, 0, -1, withscores=True
        ):
            raise LoadError("The restored board differs from the one that was backed up.")
    title = f"{players:,} players with {players * games:,} games"
    print_table([title, "seconds", "its CPU", "Redis's CPU", "its peak MiB", "file's MiB", "target"], rows)


def _run(command: str, file: Path, store: Redis, counted: str) -> list[object]:
    """Runs the command as an operator would, and returns the table's row."""
    progress.print(command)
    env = {name: value for name, value in os.environ.items() if not name.startswith("POKER_SQUARES_")}
    words = [sys.executable, "-m", "poker_squares", command, str(file), "--redis-url", store.url]
    before, redis_cpu, started, peak = os.times(), store.cpu(), time.perf_counter(), 0
    with subprocess.Popen(words, env=env, stdout=subprocess.PIPE, text=True) as child:
        process = psutil.Process(child.pid)
        while child.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.05)
        printed, _ = child.communicate()
    seconds, after = time.perf_counter() - started, os.times()
    if child.returncode or counted not in printed:
        raise LoadError(f"The {command} did not end with {counted}.")
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return [
        command,
        *(f"{each:.1f}" for each in (seconds, cpu, store.cpu() - redis_cpu)),
        *(round(each / MIB) for each in (peak, file.stat().st_size)),
        at_most(seconds, MOST_SECONDS),
    ]
