"""The request bodies and answers of the scoring table API."""

from typing import Annotated

from msgspec import Meta, Struct

from poker_squares.core.text import MAX_NAME_LENGTH
from poker_squares.http.wire import Body, ShownTableId, Slug, about, open_set
from poker_squares.rules.hands import Hand
from poker_squares.tables.store import TableState

Points = Annotated[int, Meta(ge=-128, le=127)]
Mark = Annotated[int, Meta(ge=-1280, le=1270, description="A score.")]
Label = Annotated[str, about("For players to read.", minLength=1, maxLength=MAX_NAME_LENGTH)]


class Grade(Struct):
    """A step on the way to a win."""

    name: str
    at: Annotated[int, about("The lowest score that earns it.")]


class Table(Struct):
    """The points for each hand, and the marks that a score is held against. Those never change."""

    id: ShownTableId
    name: str
    points: Annotated[dict[str, int], about(f"Points by hand. {open_set(Hand)}")]
    win_at: Annotated[int, about("The lowest score that wins.")]
    grades: Annotated[list[Grade], about("Lowest first. A table may have none.")]
    retired: Annotated[bool, about("Whether it starts no new game or challenge.")]
    computer: Annotated[str, about(f"Hints and reviews wait for it. {open_set(['training', 'ready'])}")]


class TableQuery(Struct):
    retired: Annotated[bool, about("The retired tables, in place of those in use.")] = False


class TableList(Struct):
    tables: list[Table]


class NewGrade(Body):
    name: Label
    at: Mark


class NewTable(Body):
    """`id` cannot be `challenge` or `series`."""

    id: Slug
    name: Label
    points: Annotated[
        dict[str, Points], about(f"Not all equal. A hand left out scores 0: {', '.join(Hand)}.")
    ]
    win_at: Mark
    grades: Annotated[list[NewGrade], Meta(max_length=10)] | None = None


class TableChanges(Body):
    """A field that is null or left out stays as it is."""

    name: Label | None = None
    retired: bool | None = None


def to_table(state: TableState) -> Table:
    source, computer = state.table, "ready" if state.is_trained else "training"
    points = {hand.value: points for hand, points in source.points.items()}
    grades = [Grade(grade.name, grade.at) for grade in source.grades]
    return Table(source.id, source.name, points, source.win_at, grades, state.is_retired, computer)
