"""Scoring tables. Stored games are scored from these, so a table never changes: add a new one."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from poker_squares.rules.hands import Hand


@dataclass(frozen=True, slots=True)
class Grade:
    name: str
    at: int


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    id: str
    name: str
    points: Mapping[Hand, int]
    win_at: int
    grades: tuple[Grade, ...] = ()

    def wins(self, score: int) -> bool:
        return score >= self.win_at

    def grade(self, score: int) -> str | None:
        """The highest grade that the score reaches."""
        return next((grade.name for grade in reversed(self.grades) if score >= grade.at), None)

    def __reduce__(self) -> tuple[type["Table"], tuple[object, ...]]:
        """A table goes to a child process for training, and a mapping proxy cannot be pickled."""
        return Table, (self.id, self.name, dict(self.points), self.win_at, self.grades)


def _points(*best_first: int) -> Mapping[Hand, int]:
    return MappingProxyType(dict(zip(Hand, best_first, strict=True)))


# 200 and 70 are the traditional marks (Morehead and Mott-Smith). Many computer versions call 100 a win.
AMERICAN = Table(
    "american",
    "American",
    _points(100, 75, 50, 25, 20, 15, 10, 5, 2, 0),
    win_at=200,
    grades=(Grade("good", 51), Grade("excellent", 75), Grade("casual_win", 100)),
)
ENGLISH = Table("english", "English", _points(30, 30, 16, 10, 5, 12, 6, 3, 1, 0), win_at=70)

TABLES: Mapping[str, Table] = MappingProxyType({table.id: table for table in (AMERICAN, ENGLISH)})
