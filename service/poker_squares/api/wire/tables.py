from msgspec import Struct

from poker_squares.rules import tables as rules


class Grade(Struct):
    name: str
    at: int


class Table(Struct):
    """The points for each hand, and the marks that a score is held against. A table never changes."""

    id: str
    name: str
    points: dict[str, int]
    win_at: int
    grades: list[Grade]


class TableList(Struct):
    tables: list[Table]


def table(source: rules.Table) -> Table:
    points = {hand.value: points for hand, points in source.points.items()}
    return Table(source.id, source.name, points, source.win_at, [Grade(g.name, g.at) for g in source.grades])
