"""The columns of a board's export, which its CSV file and its workbook share."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple, TypeAlias

from poker_squares.boards.store import BoardEntry

Cell: TypeAlias = str | int | bool | datetime | None


class Column(NamedTuple):
    name: str
    width: int  # In a workbook, in characters.
    of: Callable[[BoardEntry], Cell]


COLUMNS = (
    Column("rank", 8, lambda entry: entry.rank),
    Column("player_id", 20, lambda entry: entry.player_id),
    Column("name", 32, lambda entry: entry.name),
    Column("verified", 9, lambda entry: bool(entry.external_id)),
    Column("external_id", 24, lambda entry: entry.external_id),
    Column("score", 7, lambda entry: entry.score),
    Column("game_id", 36, lambda entry: str(entry.game_id)),
    Column("achieved_at", 20, lambda entry: entry.achieved_at),
)
# A challenge's host is a player, and accounts' ids are for the operator alone.
HOST_COLUMNS = tuple(column for column in COLUMNS if column.name != "external_id")


def names_of(columns: Sequence[Column]) -> list[str]:
    return [column.name for column in columns]
