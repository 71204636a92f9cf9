"""Each table's board of skill, whose id is `skill:` and the table's id."""

from poker_squares.boards.kinds import Board, BoardKind
from poker_squares.boards.operations import read_table_board
from poker_squares.core.node import Node
from poker_squares.refusals import Refusal
from poker_squares.tables.operations import scoring_table

_PREFIX = "skill"


def skill_board_id(table_id: str) -> str:
    return f"{_PREFIX}:{table_id}"


async def _read(node: Node, name: str) -> Board:
    # A store of format 2 may have a table with the id "skill", whose boards are like skill:2026-12.
    if node.calendar.named(name, node.today()):
        try:
            return await read_table_board(node, f"{_PREFIX}:{name}")
        except Refusal as refused:
            if refused.code != "not_found":
                raise
    table_id = (await scoring_table(node, name)).id
    return Board(skill_board_id(table_id), table_id, spans_games=True, ages_out=True)


SKILL_BOARDS = BoardKind(_PREFIX, _read, _read)
