"""The computer player on an operator's tables, where points may be negative."""

import pickle
import random
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from poker_squares.computer.hint import hint, hint_with
from poker_squares.computer.network import decoded, encoded, shipped
from poker_squares.computer.review import expected_score, losses, mistakes, review
from poker_squares.computer.training import measuring, trainer
from poker_squares.rules.deal import deal
from poker_squares.rules.game import Game
from poker_squares.rules.hands import Hand
from poker_squares.rules.tables import AMERICAN
from tests.computer.grids import each_table, own_table, scattered
from tests.computer.test_commands import mean_score, run
from tests.computer.test_endgame import searched

LOSING = own_table(-20, -60, -5, -90, -30, 0, -128, -1, -70, -40)


@cache
def losing_weights():
    return decoded(encoded(trainer.train(LOSING, 640, seed=1)))


@pytest.mark.slow
def test_a_short_run_learns_a_table_on_which_every_score_is_negative():
    played = measuring.play(LOSING, losing_weights(), "check", 32)
    careless = measuring.play(LOSING, losing_weights(), "check", 32, choose=measuring.at_random())
    assert careless.scores.mean() < -330 < -250 < played.scores.mean()
    assert expected_score(LOSING, weights=losing_weights()) == pytest.approx(played.scores.mean(), abs=50)
    assert measuring.differing_games(LOSING, played, "check", 2, losing_weights()) == 0


def test_a_review_adds_up_with_negative_scores():
    batch = measuring.play(LOSING, losing_weights(), "check", 1, choose=measuring.at_random())
    game = Game.replay(LOSING, deal("check-0"), batch.squares[:, 0].tolist())
    reviewed = review(game, weights=losing_weights())
    assert reviewed.placements[-1].expected_score == game.score < 0
    assert reviewed.luck == pytest.approx(batch.luck[0], abs=1e-4)
    assert reviewed.mistakes == mistakes(losses(game, losing_weights())) > 0


@pytest.mark.parametrize("seed", range(12))
def test_the_last_turns_are_exact_on_random_tables_that_share_an_id(seed):
    chance = random.Random(seed)
    table = own_table(*chance.choices(range(-128, 128) if seed % 2 else [-128, 127], k=10))
    grid, card = scattered(chance, 22 + seed % 3)
    choices = hint_with(shipped(AMERICAN), table, grid, card)
    expected = {square: float(value) for square, value in searched(table, grid, card)}
    assert {each.square: each.expected_score for each in choices} == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("shift", [-128, 27])
def test_adding_a_number_to_every_hand_moves_each_forecast_by_ten_times_it(shift):
    shifted = own_table(*(AMERICAN.points[hand] + shift for hand in reversed(Hand)))
    assert trainer.unit_of(shifted) == trainer.unit_of(AMERICAN)
    chance = random.Random(shift)
    for placed in range(25):
        grid, card = scattered(chance, placed)
        moved = {
            c.square: c.expected_score - 10 * shift for c in hint_with(shipped(AMERICAN), shifted, grid, card)
        }
        assert moved == pytest.approx(
            {c.square: c.expected_score for c in hint(AMERICAN, grid, card)}, abs=2e-6
        )


@pytest.mark.parametrize(("sign", "bound"), [(1, 10), (-1, -10)])
def test_no_forecast_is_beyond_what_the_table_can_score(sign, bound):
    table = own_table(0, -1, 1, 0, 0, 0, 0, 0, 0, 0)
    wild = {name: matrix * sign if "from_" in name else matrix for name, matrix in shipped(AMERICAN).items()}
    assert expected_score(table, weights=wild) == bound


@each_table
def test_the_shipped_tables_are_learned_in_full_houses(table):
    assert trainer.unit_of(table) == table.points[Hand.FULL_HOUSE]


def test_training_for_the_service_can_be_sent_to_a_process_and_depends_only_on_the_points(monkeypatch):
    monkeypatch.setattr(trainer, "QUICK_GAMES", 8)
    work, table = pickle.loads(pickle.dumps((trainer.quickly_trained, replace(AMERICAN, id="copy"))))
    theirs, ours = decoded(work(table)), trainer.train(AMERICAN, 8, seed=1)
    assert theirs.keys() == ours.keys()
    assert all(np.array_equal(theirs[name], ours[name]) for name in ours)


@pytest.mark.parametrize("name", ["own", "foresight-american"])
def test_a_table_with_no_weights_is_refused_by_name(name):
    with pytest.raises(ValueError, match=f"No weights are shipped for the table {name}"):
        hint(replace(LOSING, id=name), *scattered(random.Random(1), 3))


def test_train_and_measure_take_points_as_people_type_them(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "QUICK_GAMES", 8)
    points, path = "-9,-8,-7,-6,-5,-4,-3,-2,-1,0", tmp_path / "weights.npz"
    assert run("train", points, path, "--games", 8).exit_code == 0
    from_file = run("measure", points, "--games", 5, "--weights", path, "--compare", 1)
    assert "differently in 0 of" in from_file.output
    assert "games won" not in from_file.output
    pasted = points.replace(",", ", ").replace("-", "\N{MINUS SIGN}")
    assert -90 <= mean_score(from_file) == mean_score(run("measure", pasted, "--games", 5)) < -50


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("french", "is not american, english, or ten whole numbers"),
        ("1,2,3", "ten whole numbers"),
        ("0,1,2,3,4,5,6,7,8,9.5", "ten whole numbers"),
        ("0,1,2,3,4,5,6,7,8,128", "from -128 to 127"),
        ("3,3,3,3,3,3,3,3,3,3", "Every hand has the same points"),
    ],
)
def test_other_tables_are_refused_with_the_cause(typed, cause):
    result = run("measure", typed)
    assert result.exit_code == 2
    assert cause in result.output
