from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poker_squares.rules.deal import Deal, deal
from poker_squares.rules.game import Game, IllegalPlacement
from poker_squares.rules.hands import Hand
from poker_squares.rules.tables import AMERICAN, ENGLISH, TABLES, Table
from tests.support import model

STRONG = """
    AH AD JS JC JH
    9H 7D 9S 9C 7H
    8H 8D 8S 8C 4D
    QH TD TS TC 4C
    6H 5D 6S 5C 2D
"""
PERFECT = """
    TC TD TH TS 2C
    JC JD JH JS 3C
    QC QD QH QS 4C
    KC KD KH KS 5C
    AC AD AH AS 6C
"""


@pytest.mark.parametrize(
    ("grid", "table", "score"),
    [(STRONG, AMERICAN, 197), (STRONG, ENGLISH, 66), (PERFECT, AMERICAN, 725), (PERFECT, ENGLISH, 230)],
    ids=["strong-american", "strong-english", "perfect-american", "perfect-english"],
)
def test_a_known_grid_gets_its_known_score(grid, table, score):
    assert Game.replay(table, Deal("", "", tuple(grid.split())), range(25)).score == score


SHIPPED = st.sampled_from([(table, model.POINTS[table.id]) for table in TABLES.values()])
RANDOM = st.fixed_dictionaries(dict.fromkeys(model.HANDS, st.integers(-128, 127))).map(
    lambda points: (Table("own", "Own", {Hand(hand): each for hand, each in points.items()}, 0), points)
)


@given(SHIPPED | RANDOM, st.text(min_size=1), st.permutations(range(25)))
def test_a_random_game_follows_the_plain_model_at_every_turn(table_and_points, seed, squares):
    (table, points), cards, dealt = table_and_points, model.cards_of(seed), deal(seed)
    game = Game(table, dealt)
    lines, scored_by_turn = [], []

    for turn, square in enumerate(squares):
        assert (game.turn, game.next_card, game.finished) == (turn, cards[turn], False)
        game, scored = game.place(square)
        scored_by_turn.append(scored)

        grid = model.grid_of(cards, squares[: turn + 1])
        earlier, lines = lines, model.lines_of(grid, points)
        assert list(game.grid) == [card for row in grid for card in row]
        assert [asdict(line) for line in game.lines] == lines
        assert [asdict(line) for line in scored] == [line for line in lines if line not in earlier]
        assert game.score == sum(line["points"] for line in lines)
        assert Game.replay(table, dealt, squares[: turn + 1]) == game

    assert (game.finished, game.next_card, len(game.lines)) == (True, None, 10)
    assert [game.scored_at(turn) for turn in range(25)] == scored_by_turn


def test_placing_leaves_the_earlier_game_as_it_was():
    game = Game(AMERICAN, deal("42"))
    game.place(12)
    assert (game.turn, set(game.grid)) == (0, {None})


@pytest.mark.parametrize("square", [7, -1, 25])
def test_a_card_goes_only_on_an_empty_square_of_the_grid(square):
    game, _ = Game(AMERICAN, deal("42")).place(7)
    with pytest.raises(IllegalPlacement):
        game.place(square)


def test_a_finished_game_takes_no_card():
    with pytest.raises(IllegalPlacement):
        Game.replay(AMERICAN, deal("42"), range(25)).place(0)


@pytest.mark.parametrize("squares", [[3, 3], [25]])
def test_a_replay_with_a_repeated_or_missing_square_is_refused(squares):
    with pytest.raises(IllegalPlacement):
        Game.replay(AMERICAN, deal("42"), squares)
