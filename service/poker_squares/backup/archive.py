"""The backup's file, which holds plain keys and values and so is the same for every kind of Redis.

A line of text gives the file's format. Frames follow, each four bytes of length and then MessagePack that is
compressed with zlib: a `Header`, any number of `Batch`, and an `End`. zlib checks each frame before it is
used, and the `End` has a checksum of all that came before it.
"""

import hashlib
import re
import zlib
from collections.abc import Iterator
from typing import IO, TypeAlias

import msgspec

from poker_squares.backup.errors import UnusableFile
from poker_squares.core.installation import FORMAT

FILE_FORMAT = 1
SIGNATURE = b"poker-squares backup "

_LENGTH_SIZE = 4
# A damaged length must not be able to ask for gigabytes at once.
_READ_AT_ONCE = 2**20
_UPGRADE = "Upgrade poker-squares to restore it."


# The tags and the order of the fields are part of the file's format.
class _Key(msgspec.Struct, array_like=True):
    name: str
    expires_at: int | None  # Milliseconds since 1970.


class String(_Key, tag="string"):
    value: bytes


class Hash(_Key, tag="hash"):
    value: dict[bytes, bytes]


class SortedSet(_Key, tag="zset"):
    value: dict[bytes, float]


# A large hash or sorted set is in the file several times, each with some of its entries.
Key: TypeAlias = String | Hash | SortedSet


class Header(msgspec.Struct, tag="header"):
    store_format: int
    installation: bytes  # The installation's record, as it was stored.
    began_at: int  # Milliseconds since 1970, by the store's clock.
    players: int  # About how many are to come, for showing progress.


class Batch(msgspec.Struct, tag="batch"):
    keys: list[Key]
    # How many players this batch completes, and how many games they have.
    players: int = 0
    games: int = 0


class End(msgspec.Struct, tag="end"):
    sha256: bytes


_decode = msgspec.msgpack.Decoder(Header | Batch | End).decode


class Writer:
    def __init__(self, file: IO[bytes], header: Header) -> None:
        self._file, self._checksum = file, hashlib.sha256()
        self._write(b"%b%d\n" % (SIGNATURE, FILE_FORMAT))
        self.add(header)

    def add(self, frame: Header | Batch | End) -> None:
        # Seeds and ids are random, so a higher level takes much longer and saves little.
        packed = zlib.compress(msgspec.msgpack.encode(frame), level=1)
        self._write(len(packed).to_bytes(_LENGTH_SIZE) + packed)

    def finish(self) -> None:
        self.add(End(self._checksum.digest()))
        self._file.flush()

    def _write(self, data: bytes) -> None:
        self._checksum.update(data)
        self._file.write(data)


class Reader:
    """Reads a backup from start to end, and raises `UnusableFile` as soon as it finds a fault."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        line = file.readline(len(SIGNATURE) + 10)
        self._checksum = hashlib.sha256(line)
        _require_known_format(line)
        if not isinstance(header := self._next_frame(), Header):
            raise _damaged()
        if header.store_format > FORMAT:
            raise UnusableFile(
                f"This backup has store format {header.store_format}, and this version reads up to {FORMAT}. "
                + _UPGRADE
            )
        self.header = header

    def batches(self) -> Iterator[Batch]:
        """Yields each batch. The file is known to be whole only once the iterator has ended."""
        while True:
            checksum = self._checksum.digest()
            frame = self._next_frame()
            if not isinstance(frame, Batch):
                break
            yield frame
        if frame != End(checksum) or self._file.read(1):
            raise _damaged()

    def _next_frame(self) -> Header | Batch | End:
        packed = self._read(int.from_bytes(self._read(_LENGTH_SIZE)))
        try:
            frame: Header | Batch | End = _decode(zlib.decompress(packed))
        except (zlib.error, msgspec.DecodeError):
            raise _damaged() from None
        return frame

    def _read(self, size: int) -> bytes:
        data = bytearray()
        while len(data) < size:
            if not (more := self._file.read(min(size - len(data), _READ_AT_ONCE))):
                raise UnusableFile("This backup is cut short or damaged. Use another copy.")
            data += more
        self._checksum.update(data)
        return bytes(data)


def _require_known_format(line: bytes) -> None:
    if not line:
        raise UnusableFile("This backup is empty.")
    if line.startswith((b"REDIS", b"VALKEY")):
        raise UnusableFile("This is a Redis snapshot. docs/backup.md says how to make a backup from it.")
    if not (found := re.fullmatch(SIGNATURE + rb"(\d+)(\r?)\n", line)):
        raise UnusableFile("This is not a file that `poker-squares backup` wrote.")
    if found[2]:
        raise UnusableFile("This backup was copied as text or through a terminal, which has damaged it.")
    if int(found[1]) > FILE_FORMAT:
        raise UnusableFile(
            f"This backup has file format {int(found[1])}, and this version reads up to {FILE_FORMAT}. "
            + _UPGRADE
        )


def _damaged() -> UnusableFile:
    return UnusableFile("This backup is damaged. Use another copy.")
