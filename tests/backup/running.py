"""Runs a backup or a restore: as the real command, or more quickly in the test's own process."""

import asyncio
import io
import subprocess

from poker_squares.backup import restoring, saving
from poker_squares.backup.archive import Reader
from poker_squares.backup.progress import Stages
from poker_squares.settings import Settings
from tests.support.service import COMMAND, environment
from tests.support.waiting import DEADLINE

VARIABLES = {"accept_data_loss": "on"}


def command(*words, stdin=b"", **variables):
    return subprocess.run(
        [*COMMAND, *map(str, words)],
        env=environment(**VARIABLES | variables),
        input=stdin,
        capture_output=True,
        timeout=DEADLINE,
    )


def succeeds(*words, **options):
    """What the command prints on standard output."""
    result = command(*words, **options)
    assert (result.returncode, result.stderr) == (0, b"")
    return result.stdout.decode().strip()


def fails(*words, **options):
    """The one line with which the command must stop."""
    result = command(*words, **options)
    assert (result.returncode, result.stdout) == (1, b""), result.stderr
    [line] = result.stderr.decode().splitlines()
    return line


def back_up(url):
    asyncio.run(saving.back_up(Settings(redis_url=url), file := io.BytesIO(), Stages()))
    return file.getvalue()


def restore(url, backup):
    settings = Settings(redis_url=url, accept_data_loss=True, wait_replicas=0)
    return asyncio.run(restoring.restore(settings, Reader(io.BytesIO(backup)), Stages()))
