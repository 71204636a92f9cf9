"""A quick check of the shipped weights, on deals that the published figures do not use."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest

from poker_squares.computer import network
from poker_squares.computer.review import expected_score, review
from poker_squares.computer.training import measuring
from poker_squares.rules.deal import deal
from poker_squares.rules.game import Game
from tests.computer.grids import each_table

GAMES = 512
REQUIRED = {"american": 125, "english": 53}


@cache
def played(table):
    return measuring.play(table, network.shipped(table), "check", GAMES)


def margin(values):
    return 3 * values.std() / np.sqrt(len(values))


@each_table
def test_the_shipped_player_is_strong(table):
    scores = played(table).scores
    assert scores.mean() > REQUIRED[table.id] - margin(scores)
    # Far more sensitive than the scores, as it holds no luck: any change of a feature moves it.
    assert REQUIRED[table.id] < expected_score(table) < REQUIRED[table.id] + 3


@each_table
def test_forecasts_are_true_and_sharpen_as_the_game_goes_on(table):
    errors = (played(table).forecasts - played(table).scores)[[0, 10, 20]]
    for error in errors:
        assert abs(error.mean()) < margin(error)
    assert errors[0].std() > errors[1].std() > errors[2].std()


@each_table
@pytest.mark.parametrize("at_random", [False, True])
def test_a_batch_agrees_with_hints_and_reviews(table, at_random):
    choose = measuring.at_random() if at_random else None
    batch = measuring.play(table, network.shipped(table), "check", 4, choose=choose)
    for number, squares in enumerate(batch.squares.T.tolist()):
        reviewed = review(Game.replay(table, deal(f"check-{number}"), squares))
        assert reviewed.luck == pytest.approx(batch.luck[number], abs=1e-4)
        assert (reviewed.mistakes > 0) == at_random
    assert (measuring.differing_games(table, batch, "check", 4) > 0) == at_random


def test_the_weights_are_small():
    files = list(Path(network.__file__).with_name("weights").iterdir())
    assert 0 < sum(file.stat().st_size for file in files) < 2_000_000
