"""Defines a leaderboard ("board"), and how a feature adds a kind of board to those of the scoring tables."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple

from poker_squares.core.node import Node


class Board(NamedTuple):
    id: str  # The id as it is stored. `public_board_id` gives the form that the API shows.
    table: str
    starts_at: int | None = None
    ends_at: int | None = None
    final_at: int | None = None
    spans_games: bool = False  # Whether an entry's score comes from several games, as a total does.
    host_id: str | None = None  # The player who made its challenge, and who may export it.
    ages_out: bool = False  # Whether retention removes an entry once its game is old.


@dataclass(frozen=True)
class BoardKind:
    """Lets a feature supply the boards whose ids are `<prefix>:<name>`, such as `series:summer`.

    Both functions look a board up by its name, and raise a refusal if there is no such board.
    """

    prefix: str  # One of `core.ids.BOARD_PREFIXES`.
    # Looks up a name that a caller typed, which may be an alias. Returns None if the name is malformed.
    find: Callable[[Node, str], Awaitable[Board | None]]
    # Looks up the name part of a stored board id.
    read: Callable[[Node, str], Awaitable[Board]]


def kind_of(node: Node, board_id: str) -> BoardKind | None:
    """Returns the kind of board that the prefix of `board_id` names, or None for a scoring table's board."""
    prefix, _, name = board_id.partition(":")
    return next((kind for kind in node.extensions.all(BoardKind) if name and kind.prefix == prefix), None)


def table_board_id(table_id: str, period: str | None = None) -> str:
    """Returns the id of a scoring table's board for `period`, or of its all-time board if that is None."""
    return table_id if period is None else f"{table_id}:{period}"


def public_board_id(board_id: str) -> str:
    """Returns a stored board id in the form that the API shows, without any `@` suffix.

    The suffix tells a board apart from an earlier, deleted board that had the same name.
    """
    return board_id.partition("@")[0]
