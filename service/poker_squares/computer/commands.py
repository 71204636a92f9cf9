"""`train` and `measure`. Each imports what it needs when it runs, so that other commands start quickly."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import BadZipFile

import click

from poker_squares.rules.tables import TABLES

_table = click.argument("table", type=click.Choice(list(TABLES), case_sensitive=False))


@click.command()
@_table
@click.argument("output", type=click.Path(dir_okay=False, writable=True, path_type=Path))
@click.option("--games", type=click.IntRange(1), default=100_000, show_default=True, help="Games to play.")
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True, help="Fixes all randomness.")
def train(table: str, output: Path, games: int, seed: int) -> None:
    """Train the computer player by self-play, and write its weights to OUTPUT (an .npz file)."""
    _use_one_core()
    from poker_squares.computer import network, training

    try:
        # Appending finds a bad path now, and keeps the old weights if the run is interrupted.
        output.open("ab").close()
    except OSError as error:
        raise click.FileError(str(output), error.strerror) from error
    with _progress("Training", games) as played:
        network.save(training.train(TABLES[table], games, seed, played), output)
    click.echo(f"Wrote {output}.")


@click.command()
@_table
@click.option("--games", type=click.IntRange(5), default=10_000, show_default=True, help="Games to play.")
@click.option("--seeds", default="eval", show_default=True, help="The deals are SEEDS-0, SEEDS-1 and so on.")
@click.option(
    "--player",
    type=click.Choice(["computer", "random"], case_sensitive=False),
    default="computer",
    show_default=True,
    help="Who places the cards.",
)
@click.option(
    "--weights",
    "path",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A file from `train`, in place of the shipped weights.",
)
@click.option(
    "--compare",
    type=click.IntRange(0),
    default=0,
    help="Replay this many of the games through hints, and count those that differ.",
)
def measure(table: str, games: int, seeds: str, player: str, path: Path | None, compare: int) -> None:
    """Measure a player's mean score, wins and luck, and how true the computer's forecasts are."""
    _use_one_core()
    from poker_squares.computer import measuring, network

    rules, at_random = TABLES[table], player == "random"
    try:
        weights = network.load(path) if path else network.shipped(rules)
        measuring.play(rules, weights, seeds, 1)
    except (BadZipFile, EOFError, KeyError, TypeError, ValueError) as error:
        raise click.BadParameter(f"{path} is not a file from `train`.", param_hint="--weights") from error
    with _progress("Playing", games) as advance:
        played = measuring.play(rules, weights, seeds, games, at_random=at_random, played=advance)
    click.echo(f"The {player} player on the {rules.name} table, {seeds}-0 to {seeds}-{games - 1}")
    click.echo("\n".join(measuring.strength(rules, played)))
    if not at_random:
        click.echo("\n".join(["", *measuring.calibration(played)]))
    if compare := min(compare, games):
        differing = measuring.differing_games(rules, played, seeds, compare)
        click.echo(f"\nHints place the cards differently in {differing} of the first {compare} games.")


def _use_one_core() -> None:
    """The matrices are small, so more threads would only spin. numpy reads these as it loads."""
    for name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[name] = "1"


@contextmanager
def _progress(doing: str, games: int) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), refresh_per_second=2) as progress:
        task = progress.add_task(doing, total=games)
        yield lambda count: progress.advance(task, count)
