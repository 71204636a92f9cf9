"""What the computer player makes of one card. It sees the table, the grid and the card, and no deal."""

from dataclasses import dataclass

from poker_squares.computer.arrays import numbered
from poker_squares.computer.network import Weights, shipped
from poker_squares.computer.player import forecasts
from poker_squares.rules.cards import Card
from poker_squares.rules.grid import Grid
from poker_squares.rules.tables import Table


@dataclass(frozen=True, slots=True)
class Choice:
    square: int
    expected_score: float


def hint(table: Table, grid: Grid, card: Card) -> list[Choice]:
    """Every empty square with its forecast of the final score: best first, then by row and column."""
    return hint_with(shipped(table), table, grid, card)


def hint_with(weights: Weights, table: Table, grid: Grid, card: Card) -> list[Choice]:
    """As `hint`, by weights that were trained for the table."""
    if card in grid or None not in grid:
        raise ValueError(f"{card} cannot be placed: it is on the grid already, or the grid is full.")
    values = forecasts(table, weights, numbered(grid)[:, None], numbered([card]))[:, 0].tolist()
    choices = [Choice(square, values[square]) for square, held in enumerate(grid) if held is None]
    return sorted(choices, key=lambda choice: -choice.expected_score)
