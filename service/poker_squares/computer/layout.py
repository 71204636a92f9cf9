"""Which lines, sides and crossings make up each grid that the network values.

A side is the five rows, or the five columns. A crossing is an empty square, seen from one of its two lines.
The 25 grids that one card can make share nearly all their parts: each line either takes the card or does
not. Valuing them together costs 20 lines and not 250.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from poker_squares.computer.arrays import COLUMN_OF, ROW_OF, Array
from poker_squares.rules.grid import LINES, SIZE, SQUARES

Part = TypeVar("Part")


@dataclass(frozen=True, slots=True)
class Layout:
    # The numbers of the parts that another part is made of.
    side_lines: Array
    crossing_line: Array
    crossing_other: Array
    crossing_square: Array
    # Matrices of 0 and 1, which sum the parts on the right into the wholes on the left.
    sides_of_lines: Array
    grids_of_lines: Array
    grids_of_sides: Array
    grids_of_crossings: Array


def _members(wholes: Sequence[Sequence[Part]]) -> tuple[list[Part], Array]:
    parts = list(dict.fromkeys(part for whole in wholes for part in whole))
    return parts, np.array([[part in whole for part in parts] for whole in map(set, wholes)], np.float32)


def _layout(placements: Sequence[int | None]) -> Layout:
    """Lines 0 to 9 are as they stand, and 10 to 19 are the same lines with the card added."""
    lines, sides, crossings = [], [], []
    for placed in placements:
        taking = () if placed is None else (ROW_OF[placed], COLUMN_OF[placed])
        own = [line + len(LINES) * (line in taking) for line in range(len(LINES))]
        pairs = [(own[ROW_OF[at]], own[COLUMN_OF[at]], at) for at in range(SQUARES) if at != placed]
        lines.append(own)
        sides.append([tuple(own[:SIZE]), tuple(own[SIZE:])])
        crossings.append(pairs + [(column, row, at) for row, column, at in pairs])
    side_lines, grids_of_sides = _members(sides)
    crossing_parts, grids_of_crossings = _members(crossings)
    line, other, square = np.array(crossing_parts).T
    each_line = np.eye(np.max(lines) + 1, dtype=np.float32)
    return Layout(
        side_lines=np.array(side_lines),
        crossing_line=line,
        crossing_other=other,
        crossing_square=square,
        sides_of_lines=each_line[side_lines].sum(1),
        grids_of_lines=each_line[lines].sum(1),
        grids_of_sides=grids_of_sides,
        grids_of_crossings=grids_of_crossings,
    )


AS_IT_STANDS = _layout([None])
EVERY_PLACEMENT = _layout(range(SQUARES))
