"""Three imperfect players to measure: poker-squares measure american --player examples/players.py:sorter"""

import random
from typing import Any

from poker_squares.computer.hint import hint
from poker_squares.rules.grid import row_and_col
from poker_squares.rules.tables import TABLES

chance = random.Random(1)


def noisy(game: dict[str, Any]) -> tuple[int, int]:
    """The computer player, misjudging each square by about 4 points."""
    grid = tuple(card for row in game["grid"] for card in row)
    choices = hint(TABLES[game["table"]], grid, game["next_card"])
    return row_and_col(max(choices, key=lambda each: chance.gauss(each.expected_score, 4)).square)


def sorter(game: dict[str, Any]) -> tuple[int, int]:
    """Keeps a column for each suit, and within it takes the row with most cards of the same rank."""
    (rank, suit), grid = game["next_card"], game["grid"]

    def appeal(square: tuple[int, int]) -> tuple[bool, bool, int, int]:
        row, col = square
        ranks = [card[0] for card in grid[row] if card]
        return col == "CDHS".index(suit), col == 4, ranks.count(rank), -len(ranks)

    return max(empty_squares(game), key=appeal)


def careless(game: dict[str, Any]) -> tuple[int, int]:
    """The sorter, but one card in ten goes anywhere."""
    return chance.choice(empty_squares(game)) if chance.random() < 0.1 else sorter(game)


def empty_squares(game: dict[str, Any]) -> list[tuple[int, int]]:
    return [(row, col) for row in range(5) for col in range(5) if not game["grid"][row][col]]
