"""The command itself. It imports numpy and the rest only when it runs, so that `--help` is quick."""

import time
from pathlib import Path

import click

from poker_squares.computer.threads import use_one_core
from poker_squares.computer.training.commands import (
    TABLE_HELP,
    TABLE_SETTINGS,
    progress_bar,
    reading_weights,
    table_argument,
)
from poker_squares.rules.tables import TABLES, Table


@click.command(context_settings=TABLE_SETTINGS, epilog=TABLE_HELP)
@table_argument
@click.option("--games", type=click.IntRange(5), default=10_000, show_default=True, help="Games to play.")
@click.option("--seeds", default="eval", show_default=True, help="The deals are SEEDS-0, SEEDS-1 and so on.")
@click.option(
    "--player",
    metavar="PLAYER",
    default="computer",
    show_default=True,
    help="Who places the cards: computer, random, or your own function as module:function.",
)
@click.option(
    "--weights",
    "path",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A file from `train`, in place of the weights that the service would use.",
)
@click.option(
    "--compare",
    type=click.IntRange(0),
    default=0,
    help="Replay this many of the games through hints, and count those that differ.",
)
def measure(table: Table, games: int, seeds: str, player: str, path: Path | None, compare: int) -> None:
    """Measure a player's mean score, skill, wins and luck, and how true the computer's forecasts are."""
    use_one_core()
    from poker_squares.computer import network
    from poker_squares.computer.training import measuring, trainer
    from poker_squares.measure.bots import load_bot

    is_shipped, built_in = table.id in TABLES, {"computer": None, "random": measuring.at_random()}
    name = player.strip().lower()
    choose = built_in[name] if name in built_in else load_bot(player.strip(), table)
    if path:
        with reading_weights(path, "train"):
            weights = network.load(path)
            measuring.play(table, weights, seeds, 1)
    elif is_shipped:
        weights = network.shipped(table)
    else:
        click.echo("Training as the service would, for a minute or two.", err=True)
        weights = network.decoded(trainer.quickly_trained(table))
        click.echo(f"Trained in {time.process_time():.0f} s of CPU time, with start-up.")
    with progress_bar("Playing", games) as advance:
        played = measuring.play(table, weights, seeds, games, choose=choose, played=advance)
    who = f"The {name} player" if name in built_in else player.strip()
    click.echo(f"{who} on the {table.name} table, {seeds}-0 to {seeds}-{games - 1}")
    click.echo("\n".join(measuring.strength(table, played)))
    if not choose:
        click.echo("\n".join(["", *measuring.calibration(played)]))
    if compare := min(compare, games):
        differing = measuring.differing_games(table, played, seeds, compare, None if is_shipped else weights)
        click.echo(f"\nHints place the cards differently in {differing} of the first {compare} games.")
