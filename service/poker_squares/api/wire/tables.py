from typing import Annotated

from msgspec import Struct

from poker_squares.api.wire.common import ShownTableId, about, known
from poker_squares.rules import tables as rules
from poker_squares.rules.hands import Hand


class Grade(Struct):
    """A step on the way to a win."""

    name: str
    at: Annotated[int, about("The lowest score that earns it.")]


class Table(Struct):
    """The points for each hand, and the marks that a score is held against. A table never changes."""

    id: ShownTableId
    name: str
    points: Annotated[dict[str, int], about(f"Points by hand. {known(Hand)}")]
    win_at: Annotated[int, about("The lowest score that wins.")]
    grades: Annotated[list[Grade], about("Lowest first. A table may have none.")]


class TableList(Struct):
    tables: list[Table]


def table(source: rules.Table) -> Table:
    points = {hand.value: points for hand, points in source.points.items()}
    return Table(source.id, source.name, points, source.win_at, [Grade(g.name, g.at) for g in source.grades])
