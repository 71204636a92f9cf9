"""Finding the board that an id names, and reading its pages, ranks and distribution of scores."""

import re
from collections.abc import AsyncIterator, Sequence

from poker_squares.boards import whole_board
from poker_squares.boards.kinds import Board, kind_of, public_board_id, table_board_id
from poker_squares.boards.store import (
    BoardEntry,
    BoardPage,
    ScoreCounts,
    load_distribution,
    load_entries_of,
    load_page,
    load_page_around,
)
from poker_squares.core.node import Node
from poker_squares.refusals import Invalid, Refusal, quoted
from poker_squares.rules.tables import TABLES
from poker_squares.tables.operations import scoring_table

BUCKET_WIDTH = 10
MAX_FRIENDS = 100

_BOARD_ID = re.compile(r"[a-z0-9_-]+(?::[a-z0-9_-]+)?")


async def find_board(node: Node, typed: str) -> Board:
    """Returns the board for an id that a caller typed, which may be an alias such as `american:today`."""
    if typed in TABLES:
        return Board(typed, typed)
    board_id = typed.strip().lower()
    # "skill" alone is let through, because a store of format 2 may have a table with that id.
    if not _BOARD_ID.fullmatch(board_id) or board_id in ("challenge", "series"):
        raise _no_such_id(typed)
    if not (kind := kind_of(node, board_id)):
        return await read_table_board(node, board_id)
    if not (board := await kind.find(node, board_id.partition(":")[2])):
        raise _no_such_id(typed)
    return board


async def read_board(node: Node, board_id: str) -> Board:
    """Returns the board for `board_id`, which is an id as it is stored and not one that a caller typed."""
    if kind := kind_of(node, board_id):
        return await kind.read(node, board_id.partition(":")[2])
    return await read_table_board(node, board_id)


async def read_table_board(node: Node, board_id: str) -> Board:
    table_id, _, period_name = board_id.partition(":")
    if not period_name:
        return Board(board_id, (await scoring_table(node, table_id)).id)
    period = node.calendar.named(period_name, node.today())
    if period is None:
        raise _no_such_id(board_id)
    table_id = (await scoring_table(node, table_id)).id
    return Board(
        table_board_id(table_id, period.name), table_id, period.starts_at, period.ends_at, period.final_at
    )


async def read_page(node: Node, board: Board, offset: int, limit: int) -> BoardPage:
    return await load_page(node.store, board.id, offset, limit)


async def read_page_around(node: Node, board: Board, player_id: str, limit: int) -> BoardPage:
    return await load_page_around(node.store, board.id, player_id.strip(), limit)


async def read_friends(
    node: Node, board: Board, player_ids: Sequence[str], offset: int, limit: int
) -> BoardPage:
    distinct = {player_id.strip() for player_id in player_ids} - {""}
    if len(distinct) > MAX_FRIENDS:
        raise Invalid(f"`players` has {len(distinct)} ids. Ask for at most {MAX_FRIENDS} at a time.")
    found = await load_entries_of(node.store, board.id, distinct)
    return BoardPage(found.total, offset, found.entries[offset : offset + limit])


async def read_standing(node: Node, board: Board, player_id: str) -> tuple[int, BoardEntry]:
    """Returns how many entries `board` has, and the player's entry. Raises a 404 if they are not on it."""
    found = await load_entries_of(node.store, board.id, [player_id])
    if not found.entries:
        raise Refusal(
            "not_found",
            f"This player is not on {public_board_id(board.id)}. A counted finish puts them there.",
        )
    return found.total, found.entries[0]


async def read_distribution(node: Node, board: Board) -> ScoreCounts:
    fits_width_to_scores = board.table not in TABLES or board.spans_games
    return await load_distribution(node.store, board.id, None if fits_width_to_scores else BUCKET_WIDTH)


def every_entry(node: Node, board: Board) -> AsyncIterator[list[BoardEntry]]:
    return whole_board.every_entry(node.store, board.id)


def _no_such_id(typed: str) -> Invalid:
    return Invalid(
        f"No board can have the id {quoted(typed)}. The forms are american, american:2026-12-25, "
        "american:2026-W52, american:2026-12, american:today, american:this-week, american:this-month, "
        "challenge:<id>, series:<id> and skill:american."
    )
