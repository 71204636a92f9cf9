import random

import pytest

from poker_squares.computer.hint import hint
from poker_squares.computer.review import losses, mistakes, review
from poker_squares.rules.deal import deal
from poker_squares.rules.game import Game
from poker_squares.rules.tables import AMERICAN
from tests.computer.grids import each_table, played_by_hints


@each_table
def test_a_game_that_follows_the_hints_has_no_mistakes(table):
    game = played_by_hints(table, "review")
    reviewed = review(game)
    assert (reviewed.score, reviewed.computer_score, reviewed.mistakes) == (game.score, game.score, 0)
    assert [placement.best for placement in reviewed.placements] == list(game.squares)


@each_table
def test_a_careless_game_is_split_into_what_was_expected_luck_and_mistakes(table):
    game = Game.replay(table, deal("review"), random.Random(1).sample(range(25), 25))
    reviewed = review(game)
    assert reviewed.computer_score == played_by_hints(table, "review").score
    assert reviewed.expected_score + reviewed.luck - reviewed.mistakes == pytest.approx(game.score)
    assert reviewed.mistakes == pytest.approx(sum(placement.loss for placement in reviewed.placements))
    assert reviewed.mistakes > reviewed.expected_score / 2
    assert reviewed.placements[-1].expected_score == game.score
    for turn, placement in enumerate(reviewed.placements):
        before = Game.replay(table, game.deal, game.squares[:turn])
        values = {c.square: c.expected_score for c in hint(table, before.grid, before.next_card)}
        assert (placement.card, placement.square) == (before.next_card, game.squares[turn])
        assert values[placement.best] == max(values.values())
        assert placement.loss == pytest.approx(values[placement.best] - values[placement.square], abs=1e-6)


def test_a_square_as_good_as_the_first_hint_is_called_best():
    first = review(Game.replay(AMERICAN, deal("review"), reversed(range(25)))).placements[0]
    assert (first.square, first.best, first.loss) == (24, 24, 0)


def test_an_unfinished_game_has_no_review():
    with pytest.raises(ValueError, match="at turn 24"):
        review(Game.replay(AMERICAN, deal("review"), range(24)))


@each_table
def test_mistakes_alone_are_the_reviews_as_far_as_the_game_got(table):
    game = Game.replay(table, deal("review"), random.Random(2).sample(range(25), 25))
    reviewed = review(game)
    assert mistakes(losses(game)) == reviewed.mistakes
    for turn in (0, 1, 12, 21, 22, 24):
        so_far = sum(placement.loss for placement in reviewed.placements[:turn])
        assert mistakes(losses(Game.replay(table, game.deal, game.squares[:turn]))) == pytest.approx(
            so_far, abs=1e-5
        )
