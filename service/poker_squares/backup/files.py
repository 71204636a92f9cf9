"""Opens the file or the pipe that a command names."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO

from poker_squares.backup.archive import SIGNATURE, Reader
from poker_squares.backup.errors import BackupError
from poker_squares.backup.progress import Stages

PIPE = "-"


@contextmanager
def writing(name: str) -> Iterator[IO[bytes]]:
    """Yields a file that only its owner can read, and that takes `name` once the block has ended well."""
    if name == PIPE:
        yield _unless_terminal(sys.stdout.buffer)
        return
    path = Path(name).expanduser().resolve()
    if path.exists() and not _is_replaceable(path):
        raise BackupError(f"{name} exists and is not a backup. Give a file's name, or - for a pipe.")
    descriptor, partial = tempfile.mkstemp(prefix=f".{path.name}.", suffix=".part", dir=path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)


@contextmanager
def reading(name: str, stages: Stages) -> Iterator[Reader]:
    """Yields a reader of the backup. A file is checked to its end first, which a pipe cannot be."""
    opened = (
        nullcontext(_unless_terminal(sys.stdin.buffer))
        if name == PIPE
        else Path(name).expanduser().open("rb")
    )
    with opened as file:
        if file.seekable():
            reader = Reader(file)
            stage = stages.begin("Checking the file", reader.header.players)
            for batch in reader.batches():
                stages.advance(stage, batch.players)
            file.seek(0)
        yield Reader(file)


def _is_replaceable(path: Path) -> bool:
    """Returns whether `path` is an earlier backup, or an empty file such as `mktemp` makes."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(SIGNATURE)) in (SIGNATURE, b"")


def _unless_terminal(stream: IO[bytes]) -> IO[bytes]:
    if stream.isatty():
        raise BackupError("- stands for a pipe, and this is a terminal. With `docker compose`, add -T.")
    return stream
