"""Each series' board, whose id is `series:` and the series' id."""

from poker_squares.boards.kinds import Board, BoardKind, public_board_id
from poker_squares.core.node import Node
from poker_squares.refusals import Refusal
from poker_squares.series.operations import find_series
from poker_squares.series.results import cups_and_outer_dailies
from poker_squares.series.store import BOARD_PREFIX, SeriesRecord


async def _find(node: Node, typed: str) -> Board:
    series = await find_series(node, typed)
    starts_at, ends_at, final_at = await _times_of(node, series)
    return Board(series.board, series.table, starts_at, ends_at, final_at, spans_games=True)


async def _read(node: Node, name: str) -> Board:
    board = await _find(node, public_board_id(name))
    if board.id != f"{BOARD_PREFIX}:{name}":
        raise Refusal("not_found", f"{public_board_id(board.id)} has been made again.")
    return board


async def _times_of(node: Node, series: SeriesRecord) -> tuple[int, int, int] | tuple[None, None, None]:
    """Returns the earliest `opens_at`, latest `closes_at` and latest `final_at` of the series' challenges.

    All three are None if none of its challenges exists any longer.
    """
    if not (challenges := await cups_and_outer_dailies(node, series)):
        return None, None, None
    opens, closes, finals = zip(*((c.opens_at, c.closes_at, c.final_at) for c in challenges), strict=True)
    return min(opens), max(closes), max(finals)


SERIES_BOARDS = BoardKind(BOARD_PREFIX, _find, _read)
