"""The last turns, against a search that shares nothing with the player but the scoring of a hand."""

import random
from fractions import Fraction
from functools import cache

import pytest

from poker_squares.computer.hint import hint
from poker_squares.rules.cards import DECK
from poker_squares.rules.hands import hand_of
from poker_squares.rules.tables import AMERICAN
from tests.computer.grids import each_table, grid_of, played_by_hints, scattered

LINES = [range(start, start + 5) for start in range(0, 25, 5)] + [range(start, 25, 5) for start in range(5)]


def searched(table, grid, card):
    """Each empty square with its exact expected score: best first, then by row and column."""

    @cache
    def points(cards):
        return table.points[hand_of(cards)]

    def placing(grid, card):
        return {at: worth((*grid[:at], card, *grid[at + 1 :])) for at in range(25) if grid[at] is None}

    @cache
    def worth(grid):
        if None not in grid:
            return sum(points(tuple([grid[at] for at in line])) for line in LINES)
        unseen = [card for card in DECK if card not in grid]
        return Fraction(sum(max(placing(grid, card).values()) for card in unseen), len(unseen))

    return sorted(placing(grid, card).items(), key=lambda pair: (-pair[1], pair[0]))


def assert_exact(table, grid, card):
    choices, expected = hint(table, grid, card), searched(table, grid, card)
    assert [choice.square for choice in choices] == [square for square, _ in expected]
    assert [choice.expected_score for choice in choices] == pytest.approx(
        [float(value) for _, value in expected], abs=1e-6
    )


@each_table
@pytest.mark.parametrize("empty", [1, 2, 3])
def test_the_last_turns_of_its_own_games_are_exact(table, empty):
    for number in range(8):
        game = played_by_hints(table, f"endgame-{number}", 25 - empty)
        assert_exact(table, game.grid, game.next_card)


@each_table
@pytest.mark.parametrize("empty", [1, 2, 3])
def test_the_last_turns_of_scattered_grids_are_exact(table, empty):
    chance = random.Random(empty)
    for _ in range(8):
        assert_exact(table, *scattered(chance, 25 - empty))


def test_the_search_is_exact_with_four_squares_empty():
    grid = grid_of("""
        AS KS QS .. ..
        AH 2H 3H 4H ..
        7C 7D 9C 9D 9H
        5C 6D 8S .. 4D
        2C 3C JC QC KD
    """)
    assert_exact(AMERICAN, grid, "JS")


@each_table
def test_squares_of_equal_value_are_listed_by_row_and_then_column(table):
    # The two open rows hold the same ranks, and so do the two open columns.
    grid = grid_of("""
        2C 3D 9H .. KS
        .. 3S 9C 2D KH
        4S KD 7D 4C 7H
        QD 6H 5C QS 3C
        8D JC 4H 8S TS
    """)
    first, second = hint(table, grid, "QC")
    assert first.expected_score == second.expected_score > 0
    assert (first.square, second.square) == (3, 5)
