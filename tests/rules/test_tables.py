import pytest

from poker_squares.rules.tables import AMERICAN, ENGLISH, TABLES
from tests.support import model


def test_the_tables_give_the_traditional_points():
    assert {name: dict(table.points) for name, table in TABLES.items()} == model.POINTS


@pytest.mark.parametrize(("table", "mark"), [(AMERICAN, 200), (ENGLISH, 70)])
def test_a_game_is_won_from_the_mark(table, mark):
    assert not table.wins(mark - 1)
    assert table.wins(mark)


@pytest.mark.parametrize(
    ("score", "grade"),
    [
        (0, None),
        (50, None),
        (51, "good"),
        (74, "good"),
        (75, "excellent"),
        (99, "excellent"),
        (100, "casual_win"),
        (725, "casual_win"),
    ],
)
def test_the_grade_is_the_highest_that_a_score_reaches(score, grade):
    assert AMERICAN.grade(score) == grade


def test_the_english_table_has_no_grades():
    assert ENGLISH.grade(230) is None
