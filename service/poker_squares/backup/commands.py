"""`poker-squares backup` and `poker-squares restore`."""

import asyncio
import logging
import os
import shutil
import signal
import sqlite3
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

import click

from poker_squares.backup import files, restoring, saving
from poker_squares.backup.errors import BackupError, UnusableFile
from poker_squares.backup.progress import Stages
from poker_squares.core.installation import FORMAT
from poker_squares.redis.embedded import EmbeddedRedisError, running_or_temporary_redis
from poker_squares.redis.unusable import UnusableStore
from poker_squares.refusals import Unavailable
from poker_squares.settings import BadSetting, Settings, read_settings

_redis_url = click.option("--redis-url", metavar="URL", help="As for serve.")
_data_dir = click.option(
    "--data-dir", metavar="DIR", help="The embedded Redis's folder. It wins over POKER_SQUARES_REDIS_URL."
)


@click.command()
@click.argument("file")
@_redis_url
@_data_dir
def backup(file: str, **flags: str | None) -> None:
    """Save the whole store in FILE, while play goes on.

    - is standard output. The file holds secrets, so only you can read it.
    """
    with (
        _explaining_failure(file),
        _with_redis(_settings(flags)) as settings,
        files.writing(file) as output,
        Stages() as stages,
    ):
        header, totals = asyncio.run(saving.back_up(settings, output, stages))
    click.echo(f"Backed up {totals}.", err=file == files.PIPE)
    if header.store_format < FORMAT:
        click.echo(
            f"The store has format {header.store_format}, and this backup restores only as format {FORMAT}. "
            "To be able to go back to the old version, keep a copy of Redis's own files too.",
            err=True,
        )


@click.command()
@click.argument("file")
@_redis_url
@_data_dir
def restore(file: str, **flags: str | None) -> None:
    """Fill a store that has no players from FILE.

    - is standard input. No node serves the store until this has ended. If it is interrupted, run it again.
    """
    with (
        _explaining_failure(file),
        Stages() as stages,
        files.reading(file, stages) as reader,
        _with_data_folder(_settings(flags)) as chosen,
        _with_redis(chosen, may_be_empty=True) as settings,
    ):
        totals = asyncio.run(restoring.restore(settings, reader, stages))
    click.echo(f"Restored {totals}.")


def _settings(flags: Mapping[str, str | None]) -> Settings:
    """Reads the settings. `--data-dir` wins over a Redis URL's variable, since a move names two stores."""
    if flags["data_dir"] and flags["redis_url"]:
        raise BackupError("Give --data-dir or --redis-url, not both.")
    settings = read_settings(os.environ, flags)
    return replace(settings, redis_url=None, wait_replicas=None) if flags["data_dir"] else settings


@contextmanager
def _with_redis(settings: Settings, *, may_be_empty: bool = False) -> Iterator[Settings]:
    """Yields `settings` with a Redis URL, which is the embedded Redis's if they have none."""
    if settings.redis_url:
        yield settings
        return
    with running_or_temporary_redis(settings.data_folder, may_be_empty=may_be_empty) as url:
        yield replace(settings, redis_url=url)


@contextmanager
def _with_data_folder(settings: Settings) -> Iterator[Settings]:
    """Yields `settings`. A data folder that they need is made, and removed again if the backup is bad."""
    is_new = not settings.redis_url and not settings.data_folder.is_dir()
    if is_new:
        try:
            settings.data_folder.mkdir(mode=0o700, parents=True)
        except OSError as error:
            raise BackupError(f"Cannot keep data in {settings.data_folder}: {error.strerror}.") from None
    try:
        yield settings
    except UnusableFile:
        if is_new:
            shutil.rmtree(settings.data_folder)
        raise


class _LastWarning(logging.Handler):
    """Keeps the latest warning. `Unavailable` is worded for a player, and only the log has its cause."""

    text = "Redis is unavailable"

    def emit(self, record: logging.LogRecord) -> None:
        message, cause = record.getMessage().rstrip("."), getattr(record, "error", "").rstrip(".")
        self.text = message if not cause or message in cause else f"{message} ({cause})"


@contextmanager
def _explaining_failure(file: str) -> Iterator[None]:
    """Turns whatever stops a command into one line, after the blocks inside have cleaned up."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    logging.getLogger("poker_squares.redis.failures").addHandler(warning := _LastWarning())
    logging.getLogger("poker_squares.backup").addHandler(warning)
    try:
        yield
    except (BackupError, BadSetting, EmbeddedRedisError, UnusableStore) as error:
        raise click.ClickException(str(error)) from None
    except Unavailable:
        raise click.ClickException(f"{warning.text}. Run this again once that is put right.") from None
    except sqlite3.OperationalError as error:
        raise click.ClickException(f"Cannot keep a temporary file ({error}). Set TMPDIR.") from None
    except OSError as error:
        raise click.ClickException(
            f"{'The pipe' if file == files.PIPE else file}: {error.strerror}."
        ) from None
