"""Learning a table's weights from self-play, by TD(lambda) on the grid after each placement."""

from collections.abc import Callable

import numpy as np

from poker_squares.computer.arrays import EMPTY, Array, keep_freed_memory, points_after
from poker_squares.computer.features import of_grids, of_placements
from poker_squares.computer.gradient import gradient
from poker_squares.computer.network import Weights, forward
from poker_squares.computer.optimiser import Optimiser
from poker_squares.rules.grid import SQUARES
from poker_squares.rules.hands import Hand
from poker_squares.rules.tables import Table

LINE_UNITS, SIDE_UNITS, CROSSING_UNITS, GRID_UNITS = 64, 48, 24, 32
GAMES_A_ROUND = 128
STEPS_A_ROUND = 12
LEARNING_RATE = 0.002
TRACE = 0.5
# Reviews must value the grids of weak players too, so some games place some of their cards at random.
CARELESS_GAMES = 0.125


def train(table: Table, games: int, seed: int, played: Callable[[int], None] = lambda _: None) -> Weights:
    """Deals come from numpy's generator and never from a game's seed, so no measured deal is learned."""
    keep_freed_memory()
    random = np.random.default_rng(seed)
    weights = _untrained(random)
    optimisers = {name: Optimiser(matrix) for name, matrix in weights.items()}
    # The network learns in units of a full house, so that one learning rate suits every table.
    unit = table.points[Hand.FULL_HOUSE]
    for done in range(0, games, GAMES_A_ROUND):
        count = min(GAMES_A_ROUND, games - done)
        rate = LEARNING_RATE * (1 - done / games)
        grids, to_come = _self_play(table, _in_points(weights, unit), count, random)
        for batch in np.array_split(random.permutation(len(to_come)), STEPS_A_ROUND):
            slopes = gradient(weights, of_grids(grids.take(batch, 1)), to_come[batch] / unit)
            for name, optimiser in optimisers.items():
                optimiser.step(slopes[name], rate)
        played(count)
    return _in_points(weights, unit)


def _untrained(random: np.random.Generator) -> Weights:
    features = of_grids(np.full((SQUARES, 1), EMPTY))
    pooled = SIDE_UNITS + CROSSING_UNITS + features.turn.shape[1]
    shapes = {
        "line": (LINE_UNITS, features.lines.shape[1]),
        "side": (SIDE_UNITS, features.sides.shape[1]),
        "side_lines": (SIDE_UNITS, LINE_UNITS),
        "crossing": (CROSSING_UNITS, features.crossings.shape[1]),
        "crossing_line": (CROSSING_UNITS, LINE_UNITS),
        "crossing_other": (CROSSING_UNITS, LINE_UNITS),
        "grid": (GRID_UNITS, pooled),
        "from_grid": (1, GRID_UNITS),
        "from_pooled": (1, pooled),
        "from_lines": (1, LINE_UNITS),
    }
    return {name: random.normal(0, 0.07, shape).astype(np.float32) for name, shape in shapes.items()}


def _in_points(weights: Weights, unit: int) -> Weights:
    return {name: matrix * unit if name.startswith("from_") else matrix for name, matrix in weights.items()}


def _self_play(
    table: Table, weights: Weights, count: int, random: np.random.Generator
) -> tuple[Array, Array]:
    """Every unfinished grid of some games, and the points to come that it should have forecast."""
    deals = random.permuted(np.tile(np.arange(EMPTY), (count, 1)), axis=1).T[:SQUARES]
    carelessness = random.random(count) * (random.random(count) < CARELESS_GAMES)
    careless = random.random((SQUARES, count)) < carelessness
    games = np.arange(count)
    grid = np.full((SQUARES, count), EMPTY)
    grids, banked, best = [], [], []
    for turn, cards in enumerate(deals):
        scores = points_after(table, grid, cards)
        to_come = forward(weights, of_placements(grid, cards)).to_come if turn < SQUARES - 1 else 0
        values = np.where(grid == EMPTY, scores + to_come, -np.inf)
        anywhere = np.where(grid == EMPTY, random.random(grid.shape), -1)
        squares = np.where(careless[turn], anywhere, values).argmax(0)
        grid[squares, games] = cards
        grids.append(grid.copy())
        banked.append(scores[squares, games])
        best.append(values.max(0))

    targets = np.empty((SQUARES - 1, count), np.float32)
    final = best[-1]
    for turn in reversed(range(SQUARES - 1)):
        # What follows a careless placement says nothing about good play, so the trace stops there.
        final = best[turn + 1] + TRACE * ~careless[turn + 1] * (final - best[turn + 1])
        targets[turn] = final - banked[turn]
    return np.concatenate(grids[:-1], 1), targets.ravel()
