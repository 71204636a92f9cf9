"""Where a Python contestant's CPU goes, sampled by py-spy under the race's load."""

import asyncio
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

import click

from load.clients.connection import LoadError
from load.command import COUNT, in_loop
from load.contestants import CONTESTANTS, PEER_NAMES
from load.report import print_table

_PY_SPY = Path(sys.executable).with_name("py-spy")


@click.command()
@click.argument("name", type=click.Choice([name for name in CONTESTANTS if name not in PEER_NAMES]))
@click.option("--seconds", type=COUNT, default=10)
@click.option("--top", type=COUNT, default=30, help="How many functions to list.")
@click.option("--stacks", type=click.Path(dir_okay=False, path_type=Path), help="Keep the folded stacks.")
@click.option("--native", is_flag=True, help="Show C functions too, which pauses the server at each sample.")
@click.option("--lines", is_flag=True, help="List lines and not functions.")
@in_loop
async def profile(name: str, seconds: int, top: int, stacks: Path | None, native: bool, lines: bool) -> None:
    """The functions that cost one contestant of the race the most."""
    contestant = CONTESTANTS[name]
    with tempfile.TemporaryDirectory() as folder:
        stacks = stacks or Path(folder, "stacks")
        async with contestant.entered(64) as runner:
            await runner.sprint(1)
            options = f"--pid {runner.server.process.pid} --duration {seconds} --format raw"
            options += " --rate 50 --native" if native else " --rate 250 --nonblocking"
            spy = await asyncio.create_subprocess_exec(
                _PY_SPY, "record", *options.split(), "--output", stacks, stdout=asyncio.subprocess.DEVNULL
            )
            await runner.sprint(seconds)
            if await spy.wait():
                raise LoadError("py-spy failed. It needs the right to trace another process.")
        folded = stacks.read_text("utf-8")
    _print_top(folded if lines else re.sub(r":\d+\)", ")", folded), top)


def _print_top(folded: str, top: int) -> None:
    own: Counter[str] = Counter()
    within: Counter[str] = Counter()
    for line in folded.splitlines():
        stack, _, samples = line.rpartition(" ")
        functions = stack.split(";")
        own[functions[-1]] += int(samples)
        within.update(dict.fromkeys(functions, int(samples)))
    total = own.total()
    rows = [
        [f"`{name}`", f"{n / total:.1%}", f"{within[name] / total:.1%}"] for name, n in own.most_common(top)
    ]
    print_table([f"function ({total:,} samples)", "itself", "with its calls"], rows)
