"""The `poker-squares` command. Each subcommand imports what it needs, so the small ones start at once."""

import os

import click

from poker_squares.doctor.command import doctor
from poker_squares.rules.deal import ALGORITHM, deal, own_seed
from poker_squares.setting_parsers import PARSERS, zone_named
from poker_squares.settings import BadSetting, read_settings, variable

_COMPUTER_COMMANDS = ("measure", "train", "measure-foresight", "train-foresight")
_BACKUP_COMMANDS = ("backup", "restore")
_FLAGS = ("host", "port", "redis_url", "data_dir", "workers", "root_path")


class _Commands(click.Group):
    """A click group that imports the computer player's and the backup's commands only when they are needed.

    They load numpy, and `serve` must set some environment variables before numpy loads.
    """

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self.commands, *_BACKUP_COMMANDS, *_COMPUTER_COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _BACKUP_COMMANDS:
            from poker_squares.backup.commands import backup, restore

            return backup if cmd_name == "backup" else restore
        if cmd_name in _COMPUTER_COMMANDS:
            from poker_squares.computer.training import commands
            from poker_squares.computer.training.foresight.commands import measure_foresight, train_foresight
            from poker_squares.measure.command import measure

            found = (measure, commands.train, measure_foresight, train_foresight)
            return next(command for command in found if command.name == cmd_name)
        return super().get_command(ctx, cmd_name)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="poker-squares")
def main() -> None:
    """A Poker Squares server. Start with `poker-squares serve`."""


@main.command(
    epilog="\b\nEach flag is also a variable, such as POKER_SQUARES_REDIS_URL. These are variables only:\n"
    + "\n".join(f"  {variable(name)}" for name in PARSERS if name not in _FLAGS)
    + "\n\nA token, a secret or the Redis URL can be in a file: add _FILE to its variable, and give the path."
)
@click.option(
    "--host", metavar="ADDRESS", help="Where to listen; 0.0.0.0 is everywhere. [default: 127.0.0.1]"
)
@click.option("--port", metavar="PORT", help="0 takes a free one. [default: $PORT, or 8000]")
@click.option("--redis-url", metavar="URL", help="The Redis to use. [default: an embedded one]")
@click.option("--data-dir", metavar="DIR", help="The embedded Redis's folder. [default: in your data folder]")
@click.option("--workers", metavar="N", help="Serving processes. [default: 1]")
@click.option("--root-path", metavar="/PREFIX", help="The path that a proxy serves it under.")
def serve(**flags: str | None) -> None:
    """Run the service: the API, its sockets and the web client."""
    from poker_squares.server.errors import CannotStart
    from poker_squares.server.serve import serve

    try:
        serve(read_settings(os.environ, flags))
    except (BadSetting, CannotStart) as error:
        raise click.ClickException(str(error)) from None


@main.command()
@click.argument("zone", required=False)
@click.option("--redis-url", metavar="URL", help="As for serve.")
@click.option("--data-dir", metavar="DIR", help="As for serve.")
def timezone(zone: str | None, **flags: str | None) -> None:
    """Show the store's time zone, or change it to ZONE, such as Europe/London.

    A change starts with the day after tomorrow, since tomorrow's dailies are already published. Running nodes
    follow it.
    """
    from poker_squares.server.errors import CannotStart
    from poker_squares.server.timezone import show_or_change

    try:
        click.echo(
            show_or_change(read_settings(os.environ, flags), zone_named(zone.strip()) if zone else None)
        )
    except (ValueError, CannotStart) as error:
        raise click.ClickException(str(error)) from None


main.add_command(doctor)


# A seed may start with a hyphen, as -1 does.
@main.command("deal", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("seed")
def print_deal(seed: str) -> None:
    """Print the 25 cards of SEED in order, and its commitment."""
    try:
        dealt = deal(own_seed(seed))
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"algorithm:  {ALGORITHM}")
    click.echo(f"commitment: {dealt.commitment}")
    click.echo(f"cards:      {' '.join(dealt.cards)}")


@main.command()
@click.argument("url")
def verify(url: str) -> None:
    """Check a finished game's cards and score against its seed.

    URL is the game's, as in http://127.0.0.1:8000/v1/games/ID, or its replay link.
    The status is 0 if all agrees, 1 if anything differs, and 2 if it could not be checked.
    """
    from poker_squares.verify import CannotVerify, verify_game

    try:
        verdict = verify_game(url)
    except CannotVerify as error:
        click.echo(f"Error: {error}", err=True)
        raise SystemExit(2) from None
    click.echo(verdict.report)
    raise SystemExit(0 if verdict.agrees else 1)
