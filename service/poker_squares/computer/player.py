"""The value of every square, for one game or for a batch that is at one turn."""

import numpy as np

from poker_squares.computer.arrays import EMPTY, Array, points_after
from poker_squares.computer.endgame import SEARCHED_SQUARES, exact_values
from poker_squares.computer.features import of_placements
from poker_squares.computer.network import Weights, forward
from poker_squares.rules.tables import Table

# Squares that are alike differ by about 1e-13, as their sums run in another order. Rounding makes them tie.
DECIMALS = 6


def forecasts(table: Table, weights: Weights, grids: Array, cards: Array) -> Array:
    """The expected final score with the card on each square, or minus infinity where the square is taken."""
    empty = grids == EMPTY
    if empty[:, 0].sum() > SEARCHED_SQUARES:
        # Points are never taken away, though the network may say so of a hopeless grid.
        to_come = forward(weights, of_placements(grids, cards)).to_come.clip(0)
        values = np.where(empty, points_after(table, grids, cards) + to_come, -np.inf)
    else:
        values = np.full(grids.shape, -np.inf)
        for game, card in enumerate(cards.tolist()):
            values[empty[:, game], game] = exact_values(table, grids[:, game], card)
    return values.round(DECIMALS)
