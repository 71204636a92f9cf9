"""Reaches the embedded store, running or stopped, without writing to its folder."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from poker_squares.doctor.report import Report, size
from poker_squares.redis.embedded import (
    EmbeddedRedisError,
    embedded_redis,
    installed_server,
    is_in_use,
    running_redis,
)
from poker_squares.redis.embedded_disk import RESERVE


def has_data(folder: Path) -> bool:
    return folder.exists() and bool(_data_in(folder))


def check_disk(report: Report, folder: Path) -> None:
    free = shutil.disk_usage(folder).free
    report.fact("disk", f"{size(free)} free")
    if free < RESERVE:
        report.problem(f"The disk is full, so writes get a 503. Free {size(2 * RESERVE)} or more.")


@contextmanager
def readable_redis(folder: Path) -> Iterator[tuple[str, bool]]:
    """Yields the URL of a Redis that has the data in `folder`, and whether it is a running service's own.

    A stopped store is loaded from a temporary copy. A Redis in the folder itself would write there, and would
    lock the service out meanwhile.
    """
    if is_in_use(folder):
        with running_redis(folder) as url:
            yield url, True
        return
    if not installed_server():
        raise EmbeddedRedisError(
            "No Redis is installed to read the store. `poker-squares serve` installs one."
        )
    with tempfile.TemporaryDirectory(prefix="poker-squares-") as temporary:
        copy = Path(temporary).resolve()
        try:
            for path in _data_in(folder):
                (shutil.copytree if path.is_dir() else shutil.copy)(path, copy / path.name)
        except OSError as error:
            raise EmbeddedRedisError(
                f"The stopped store could not be copied to be checked ({error}). Run this as the service's "
                "user, with TMPDIR naming a folder that has room for the copy."
            ) from None
        try:
            with embedded_redis(copy) as url:
                yield url, False
        except EmbeddedRedisError as error:
            raise EmbeddedRedisError(str(error).replace(str(copy), str(folder))) from None


def _data_in(folder: Path) -> list[Path]:
    """Returns Redis's folder of append-only files, and any snapshot that it has yet to move there."""
    return [path for path in folder.iterdir() if path.name.startswith("appendonly")]
