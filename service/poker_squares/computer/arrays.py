"""Cards, grids and hands as numpy arrays.

A card is its place in `DECK`. The last axis of every array runs over games, so that one numpy call
serves a whole batch, and a hint is a batch of one.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement, permutations
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from poker_squares.rules.cards import DECK, RANKS, SUITS, Card
from poker_squares.rules.grid import LINES, SIZE, SQUARES
from poker_squares.rules.hands import hand_of
from poker_squares.rules.tables import Table

Array: TypeAlias = NDArray[Any]

EMPTY = len(DECK)
LINE_SQUARES = np.array([range(SQUARES)[squares] for _, _, squares in LINES])
ROW_OF, COLUMN_OF = np.arange(SQUARES) // SIZE, SIZE + np.arange(SQUARES) % SIZE

_NUMBERS: dict[Card | None, int] = {card: number for number, card in enumerate((*DECK, None))}


def numbered(cards: Iterable[Card | None]) -> Array:
    return np.array([_NUMBERS[card] for card in cards])


def points(table: Table, cards: Iterable[Array]) -> Array:
    """The points of lines, from five arrays of cards that broadcast together."""
    ranks: Any = 0
    suits: Any = -1
    for card in cards:
        ranks = ranks * len(RANKS) + (card >> 2)
        suits = suits & (1 << (card & 3))
    found: Array = _points_by_ranks(table).take(2 * ranks + (suits != 0))
    return found


@cache
def _points_by_ranks(table: Table) -> Array:
    """Indexed by five ranks in any order, then by whether they share a suit."""
    hands = list(combinations_with_replacement(range(len(RANKS)), SIZE))
    scores = np.zeros((len(hands), 2), np.int16)
    for number, hand in enumerate(hands):
        if len(set(hand)) > 1:
            mixed = [RANKS[rank] + SUITS[place % len(SUITS)] for place, rank in enumerate(hand)]
            scores[number] = table.points[hand_of(mixed)]
        if len(set(hand)) == SIZE:
            scores[number, 1] = table.points[hand_of(RANKS[rank] + SUITS[0] for rank in hand)]
    by_ranks = np.zeros((len(RANKS),) * SIZE + (2,), np.int16)
    for order in permutations(np.array(hands).T):
        by_ranks[order] = scores
    return by_ranks.ravel()


def points_after(table: Table, grids: Array, cards: Array) -> Array:
    """For each empty square, the points of all the full lines once the card is on it."""
    lines = grids[LINE_SQUARES.T]
    gaps = lines == EMPTY
    missing = gaps.sum(0)
    filled = points(table, np.where(gaps, cards, lines))
    gained = filled * (missing == 1)
    after: Array = (filled * (missing == 0)).sum(0) + gained[ROW_OF] + gained[COLUMN_OF]
    return after


def keep_freed_memory() -> None:
    """Halves the time of a long run of batches on Linux.

    glibc hands large freed blocks back to the kernel, so each batch would fault its pages in afresh.
    Freeing one larger block, of up to 32 MiB, raises its threshold to that size (see mallopt(3)).
    """
    np.empty(31 << 20, np.uint8)
