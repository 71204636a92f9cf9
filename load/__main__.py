from pathlib import Path

import click

from load.drive import drive
from load.measures.advice import advice
from load.measures.background import background
from load.measures.backup import backup
from load.measures.board_sockets import board_sockets
from load.measures.boards import boards
from load.measures.deadline import deadline
from load.measures.export import export
from load.measures.growth import growth
from load.measures.idle import idle
from load.measures.live import live
from load.measures.loading import loading
from load.measures.memory import memory
from load.measures.migration import migration
from load.measures.one_address import one_address
from load.measures.player_data import player_data
from load.measures.previews import previews
from load.measures.search import search
from load.measures.shards import shards
from load.measures.skill import skill
from load.measures.soak import soak
from load.measures.watchers import watchers
from load.profile import profile
from load.race import chart_option, race
from load.report import progress

MEASURES = [
    watchers,
    advice,
    previews,
    live,
    deadline,
    background,
    skill,
    memory,
    shards,
    growth,
    boards,
    export,
    search,
    player_data,
    migration,
    backup,
    board_sockets,
    one_address,
    idle,
    loading,
    soak,
]


@click.command("all")
@click.option("--skip", multiple=True, type=click.Choice([str(each.name) for each in (race, *MEASURES)]))
@chart_option
@click.pass_context
def everything(context: click.Context, skip: tuple[str, ...], chart_path: Path | None) -> None:
    """The race and then every measure, at full size."""
    for command in (race, *MEASURES):
        if command.name not in skip:
            progress.rule(str(command.name))
            context.invoke(command, **({"chart_path": chart_path} if command is race else {}))


main = click.Group(
    help="Benchmarks, which start their own servers on loopback, and a load tool for a staging copy.",
    commands=[everything, race, *MEASURES, profile, drive],
    context_settings={"show_default": True},
)

if __name__ == "__main__":
    main(prog_name="python -m load")
