"""The `train` command, and what the computer player's other commands share with it.

Each imports numpy and the rest only when it runs, so that the other commands start quickly.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import BadZipFile

import click

from poker_squares.computer.threads import use_one_core
from poker_squares.rules.hands import Hand
from poker_squares.rules.tables import TABLES, Table

_POINTS = "ten whole numbers from -128 to 127, high card first and royal flush last"
TABLE_HELP = f"TABLE is {', '.join(TABLES)}, or its points: {_POINTS}, as in 0,2,5,10,15,20,25,50,75,100."
# A table's points may start with a minus sign, which click would otherwise take for an option.
TABLE_SETTINGS = {"ignore_unknown_options": True}


def _read_table(typed: str) -> Table:
    """Parses the TABLE argument, which is a built-in table's id or the points of the ten hands."""
    if shipped := TABLES.get(typed.strip().lower()):
        return shipped
    try:
        points = [int(part) for part in typed.replace("\N{MINUS SIGN}", "-").replace(",", " ").split()]
    except ValueError:
        points = []
    if len(points) != len(Hand) or not all(-128 <= each <= 127 for each in points):
        raise ValueError(f"{typed!r} is not {', '.join(TABLES)}, or {_POINTS}.")
    if len(set(points)) == 1:
        raise ValueError("Every hand has the same points, so there is nothing to learn.")
    return Table(
        "typed", ",".join(map(str, points)), dict(zip(reversed(Hand), points, strict=True)), win_at=0
    )


table_argument = click.argument("table", type=_read_table)
output_argument = click.argument("output", type=click.Path(dir_okay=False, writable=True, path_type=Path))


@click.command(context_settings=TABLE_SETTINGS, epilog=TABLE_HELP)
@table_argument
@output_argument
@click.option("--games", type=click.IntRange(1), default=100_000, show_default=True, help="Games to play.")
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True, help="Fixes all randomness.")
def train(table: Table, output: Path, games: int, seed: int) -> None:
    """Train the computer player by self-play, and write its weights to OUTPUT (an .npz file)."""
    use_one_core()
    from poker_squares.computer import network
    from poker_squares.computer.training import trainer

    check_writable(output)
    with progress_bar("Training", games) as played:
        network.save(trainer.train(table, games, seed, played), output)
    click.echo(f"Wrote {output}.")


def check_writable(output: Path) -> None:
    try:
        # Opening to append finds a bad path before training starts, and leaves any old weights intact.
        output.open("ab").close()
    except OSError as error:
        raise click.FileError(str(output), error.strerror) from error


@contextmanager
def reading_weights(path: Path, command: str) -> Iterator[None]:
    """Turns the errors that a wrong or damaged weights file causes into a usage error for `--weights`."""
    try:
        yield
    except (BadZipFile, EOFError, KeyError, TypeError, ValueError) as error:
        raise click.BadParameter(f"{path} is not a file from `{command}`.", param_hint="--weights") from error


@contextmanager
def progress_bar(doing: str, games: int) -> Iterator[Callable[[float], None]]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), refresh_per_second=2) as progress:
        task = progress.add_task(doing, total=games)
        yield lambda count: progress.advance(task, count)
