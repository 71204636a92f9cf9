"""Cards, grids and hands as numpy arrays.

A card is its place in `DECK`. The last axis of every array runs over games, so that one numpy call
serves a whole batch, and a hint is a batch of one.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement, permutations
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from poker_squares.rules.cards import DECK, RANKS, SUITS, Card
from poker_squares.rules.grid import LINES, SIZE, SQUARES
from poker_squares.rules.hands import Hand, hand_of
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
    found: Array = _points_by_ranks(tuple(table.points[hand] for hand in Hand)).take(2 * ranks + (suits != 0))
    return found


# By the points and not the table, which may be read afresh for each request. An entry takes 1.5 MB.
@lru_cache(8)
def _points_by_ranks(by_hand: tuple[int, ...]) -> Array:
    return np.array(by_hand, np.int16)[_hands_by_ranks()]


@cache
def _hands_by_ranks() -> Array:
    """Places in `Hand`, indexed by five ranks in any order, then by whether they share a suit."""
    place_of = {hand: place for place, hand in enumerate(Hand)}
    hands = list(combinations_with_replacement(range(len(RANKS)), SIZE))
    places = np.full((len(hands), 2), place_of[Hand.HIGH_CARD], np.uint8)
    for number, hand in enumerate(hands):
        if len(set(hand)) > 1:
            mixed = [RANKS[rank] + SUITS[place % len(SUITS)] for place, rank in enumerate(hand)]
            places[number] = place_of[hand_of(mixed)]
        if len(set(hand)) == SIZE:
            places[number, 1] = place_of[hand_of(RANKS[rank] + SUITS[0] for rank in hand)]
    by_ranks = np.zeros((len(RANKS),) * SIZE + (2,), np.uint8)
    for order in permutations(np.array(hands).T):
        by_ranks[order] = places
    return by_ranks.ravel()


def points_after(table: Table, grids: Array, cards: Array) -> Array:
    """For each empty square, the grid's points once the card is on it, with unfinished lines as high cards.

    The network forecasts only the rest, so adding one number to all of a table's points changes nothing.
    """
    lines = grids[LINE_SQUARES.T]
    gaps = lines == EMPTY
    missing = gaps.sum(0)
    high_card = table.points[Hand.HIGH_CARD]
    filled = points(table, np.where(gaps, cards, lines)) - high_card
    gained = filled * (missing == 1)
    banked = len(LINES) * high_card + (filled * (missing == 0)).sum(0)
    after: Array = banked + gained[ROW_OF] + gained[COLUMN_OF]
    return after


def unfinished_after(grids: Array) -> Array:
    """For each empty square, how many lines are unfinished once a card is on it."""
    missing = (grids[LINE_SQUARES] == EMPTY).sum(1)
    unfinished: Array = (missing > 0).sum(0) - (missing == 1)[ROW_OF] - (missing == 1)[COLUMN_OF]
    return unfinished


def keep_freed_memory() -> None:
    """Halves the time of a long run of batches on Linux.

    glibc hands large freed blocks back to the kernel, so each batch would fault its pages in afresh.
    Freeing one larger block, of up to 32 MiB, raises its threshold to that size (see mallopt(3)).
    """
    np.empty(31 << 20, np.uint8)


def shuffled(games: int, random: np.random.Generator) -> Array:
    """Deals from numpy's generator. Training uses no others, so no measured deal is ever learned."""
    return random.permuted(np.tile(np.arange(EMPTY), (games, 1)), axis=1).T[:SQUARES]


def grids_before(cards: Array, squares: Sequence[int]) -> Array:
    """The grid that each of one game's cards came to, with turns in place of games."""
    grids = np.full((SQUARES, len(cards)), EMPTY)
    for turn, square in enumerate(squares):
        grids[square, turn + 1 :] = cards[turn]
    return grids
