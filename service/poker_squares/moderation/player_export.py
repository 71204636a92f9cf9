"""Every player as a row of a spreadsheet, for the operator."""

from collections.abc import AsyncIterator

from poker_squares.core import keys
from poker_squares.core.callers import OPERATOR_VISIBILITY
from poker_squares.core.node import Node
from poker_squares.core.scanning import pages_in_order
from poker_squares.http.examples import PLAYER_ID
from poker_squares.http.spreadsheets import Column, examples_of
from poker_squares.players.operations import profile_of
from poker_squares.players.store import load_players
from poker_squares.players.wire import Player, to_player
from poker_squares.rules.tables import TABLES

_PAGE = 100


def _table_columns(table: str) -> list[Column[Player]]:
    def rounded(value: float | None) -> float | None:
        return None if value is None else round(value, 2)

    return [
        Column(f"{table}_games", 16, lambda player: player.stats[table].finished),
        Column(f"{table}_best", 16, lambda player: player.stats[table].best),
        Column(f"{table}_average", 18, lambda player: rounded(player.stats[table].average)),
        Column(f"{table}_skill", 16, lambda player: skill.value if (skill := player.skill[table]) else None),
        Column(
            f"{table}_change", 18, lambda player: skill.change if (skill := player.skill[table]) else None
        ),
    ]


COLUMNS: list[Column[Player]] = [
    Column("player_id", 20, lambda player: player.id),
    Column("name", 32, lambda player: player.name),
    Column("verified", 9, lambda player: player.verified),
    Column("external_id", 24, lambda player: player.external_id or None),
    Column("banned", 9, lambda player: bool(player.banned)),
    Column("created_at", 20, lambda player: player.created_at),
    Column("last_played_at", 20, lambda player: player.last_played_at or None),
    Column("streak", 8, lambda player: player.streak.current),
    *(column for table in TABLES for column in _table_columns(table)),
]
EXAMPLES = examples_of(
    COLUMNS,
    f"{PLAYER_ID},Ada,false,,false,2030-06-10T09:00:00Z,2030-06-12T12:00:00Z,2,3,112,87.0,96.42,,0,,,,",
)


async def every_player(node: Node) -> AsyncIterator[list[Player]]:
    async for ids in pages_in_order(node.store, keys.SHARED["players"], _PAGE):
        records = [each for each in await load_players(node.store, ids) if not each.is_erasing]
        yield [to_player(await profile_of(node, record), OPERATOR_VISIBILITY) for record in records]
