"""Reading a packed game, as `lua/lib/game.lua` writes and reports it."""

import struct
from typing import Literal, TypeAlias, get_args

import msgspec

from poker_squares.store.ids import ID_LENGTH

# A record holds each as its position here, so new values go last.
Status: TypeAlias = Literal["active", "finished", "abandoned"]
Mode: TypeAlias = Literal["ranked", "practice", "challenge"]
STATUSES: tuple[Status, ...] = get_args(Status)
MODES: tuple[Mode, ...] = get_args(Mode)

# struct has no 48-bit integer, so each time is read as two parts.
_FIXED = struct.Struct(f">{ID_LENGTH}sHIBB?HIB")
_PLACEMENT_SIZE = 6


class GameRecord(msgspec.Struct, frozen=True, gc=False):
    """Times are milliseconds since 1970, here and throughout the store."""

    id: str
    player_id: str
    status: Status
    mode: Mode
    counted: bool
    created_at: int
    table_id: str
    challenge_id: str | None
    seed: str
    placements: bytes
    reveals_at: int | None  # Not stored with the game: an operator's challenge has it now.
    report: bytes = b""  # What this was unpacked from, if it was.

    def __repr__(self) -> str:
        return f"GameRecord(id={self.id!r})"  # Never the seed.

    @property
    def turn(self) -> int:
        return len(self.placements) // _PLACEMENT_SIZE

    @property
    def squares(self) -> bytes:
        return self.placements[::_PLACEMENT_SIZE]

    def placed_at(self, turn: int) -> int:
        start = turn * _PLACEMENT_SIZE
        return self.created_at + int.from_bytes(self.placements[start + 1 : start + _PLACEMENT_SIZE])

    def before(self, turn: int) -> "GameRecord":
        """The game as it was while that turn's card was next."""
        placements = self.placements[: turn * _PLACEMENT_SIZE]
        return msgspec.structs.replace(
            self, status="active", counted=False, placements=placements, report=b""
        )


def unpack(player_id: str, report: bytes) -> GameRecord:
    key, reveal_high, reveal_low, status, mode, counted, high, low, table_size = _FIXED.unpack_from(report)
    table_end = _FIXED.size + table_size
    challenge_end = table_end + 1 + report[table_end]
    seed_end = challenge_end + 2 + (report[challenge_end] << 8 | report[challenge_end + 1])
    return GameRecord(
        player_id + key.decode(),
        player_id,
        STATUSES[status],
        MODES[mode],
        counted,
        high << 32 | low,
        report[_FIXED.size : table_end].decode(),
        report[table_end + 1 : challenge_end].decode() or None,
        report[challenge_end + 2 : seed_end].decode(),
        report[seed_end:],
        (reveal_high << 32 | reveal_low) or None,
        report,
    )
