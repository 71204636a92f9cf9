"""The network that forecasts the points still to come from a grid's unfinished lines."""

from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np

from poker_squares.computer.arrays import Array
from poker_squares.computer.features import Features
from poker_squares.rules.tables import TABLES, Table

Weights: TypeAlias = dict[str, Array]
Shapes: TypeAlias = dict[str, tuple[int, int]]


class Layers(NamedTuple):
    lines: Array
    side_sums: Array
    sides: Array
    crossings: Array
    pooled: Array
    grids: Array
    to_come: Array


def forward(weights: Weights, features: Features) -> Layers:
    layout = features.layout
    lines, side_sums, sides, crossings = lower_layers(weights, features)
    pooled = np.concatenate(
        [
            pool(layout.grids_of_sides, sides),
            pool(layout.grids_of_crossings / 8, crossings),
            features.turn.repeat(len(layout.grids_of_sides), 0),
        ],
        1,
    )
    grids = rectify(weights["grid"] @ pooled)
    to_come = weights["from_grid"] @ grids + weights["from_pooled"] @ pooled
    to_come += pool(layout.grids_of_lines, weights["from_lines"] @ lines)
    return Layers(lines, side_sums, sides, crossings, pooled, grids, to_come[:, 0])


def lower_layers(weights: Weights, features: Features) -> tuple[Array, Array, Array, Array]:
    """The lines, their sums by side, the sides and the crossings. The foresight network begins alike."""
    # Each product is a stack of small ones, which BLAS runs on the calling thread alone.
    layout = features.layout
    lines = line_units(weights, features)

    side_sums = pool(layout.sides_of_lines, lines)
    sides = weights["side"] @ features.sides
    sides += weights["side_lines"] @ side_sums
    rectify(sides)

    crossings = weights["crossing"] @ features.crossings
    crossings += (weights["crossing_line"] @ lines)[layout.crossing_line]
    crossings += (weights["crossing_other"] @ lines)[layout.crossing_other]
    rectify(crossings)
    crossings *= features.is_empty
    return lines, side_sums, sides, crossings


def lower_shapes(features: Features, lines: int, sides: int, crossings: int) -> Shapes:
    """Of the weights of `lower_layers`, with so many units in each."""
    return {
        "line": (lines, features.lines.shape[1]),
        "side": (sides, features.sides.shape[1]),
        "side_lines": (sides, lines),
        "crossing": (crossings, features.crossings.shape[1]),
        "crossing_line": (crossings, lines),
        "crossing_other": (crossings, lines),
    }


def random_weights(shapes: Shapes, random: np.random.Generator) -> Weights:
    return {name: random.normal(0, 0.07, shape).astype(np.float32) for name, shape in shapes.items()}


def line_units(weights: Weights, features: Features) -> Array:
    return rectify(weights["line"] @ features.lines)


def pool(members: Array, parts: Array) -> Array:
    sums: Array = members @ parts.reshape(len(parts), -1)
    return sums.reshape(-1, *parts.shape[1:])


def rectify(units: Array) -> Array:
    # A row of zeros, since numpy has no vectorised loop for the maximum of an array and a scalar.
    np.maximum(units, np.zeros(units.shape[1:], units.dtype), out=units)
    return units


def encoded(weights: Weights) -> bytes:
    """An `.npz` file."""
    file = BytesIO()
    np.savez(file, allow_pickle=False, **weights)
    return file.getvalue()


def decoded(npz: bytes) -> Weights:
    """In double precision, so that a batch and a single hint agree far below the rounding of a forecast."""
    with np.load(BytesIO(npz)) as stored:
        return {name: stored[name].astype(np.float64) for name in stored.files}


def save(weights: Weights, path: Path) -> None:
    path.write_bytes(encoded(weights))


def load(path: Path) -> Weights:
    return decoded(path.read_bytes())


def shipped(table: Table) -> Weights:
    if table.id not in TABLES:
        raise ValueError(f"No weights are shipped for the table {table.id}: train some, and pass them.")
    return packaged(table.id)


@cache
def packaged(name: str) -> Weights:
    return load(Path(__file__).with_name("weights") / f"{name}.npz")
