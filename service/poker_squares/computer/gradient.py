"""Backpropagation through `network.forward`."""

import numpy as np

from poker_squares.computer.arrays import Array
from poker_squares.computer.features import Features
from poker_squares.computer.network import Weights, forward, pool


class Slopes:
    """Gathers the slope of each matrix, on the way back through a network."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self.found: Weights = {}

    def note(self, name: str, slope: Array, inputs: Array) -> None:
        self.found[name] = (slope @ inputs.swapaxes(1, 2)).sum(0)

    def back(self, name: str, slope: Array, inputs: Array) -> Array:
        """As `note`, and gives the slope of the inputs."""
        self.note(name, slope, inputs)
        transposed = self._weights[name].T
        earlier: Array = transposed * slope if transposed.shape[1] == 1 else transposed @ slope
        return earlier


def gradient(weights: Weights, features: Features, targets: Array) -> Weights:
    """Of half the mean squared error of the forecasts."""
    layout, layers = features.layout, forward(weights, features)
    slopes = Slopes(weights)
    note, back = slopes.note, slopes.back

    error = ((layers.to_come - targets) / targets.size)[:, None]
    grids = back("from_grid", error, layers.grids) * (layers.grids > 0)
    pooled = back("from_pooled", error, layers.pooled) + back("grid", grids, layers.pooled)
    side_units, crossing_units = len(weights["side"]), len(weights["crossing"])

    sides = pool(layout.grids_of_sides.T, pooled[:, :side_units]) * (layers.sides > 0)
    note("side", sides, features.sides)

    crossings = pool(layout.grids_of_crossings.T / 8, pooled[:, side_units : side_units + crossing_units])
    crossings *= layers.crossings > 0
    note("crossing", crossings, features.crossings)

    each_line = np.eye(len(layers.lines), dtype=np.float32)
    lines = back("from_lines", pool(layout.grids_of_lines.T, error), layers.lines)
    lines += pool(layout.sides_of_lines.T, back("side_lines", sides, layers.side_sums))
    lines += back("crossing_line", pool(each_line[:, layout.crossing_line], crossings), layers.lines)
    lines += back("crossing_other", pool(each_line[:, layout.crossing_other], crossings), layers.lines)
    lines *= layers.lines > 0
    note("line", lines, features.lines)
    return slopes.found
