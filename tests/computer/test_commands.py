import os
import re
import sys
from pathlib import Path
from unittest import mock

import numpy as np
import pytest
from click.testing import CliRunner

from poker_squares.cli import main
from poker_squares.computer.review import review
from poker_squares.rules.deal import deal
from poker_squares.rules.game import Game
from poker_squares.rules.tables import ENGLISH
from poker_squares_sdk import schemas
from tests.computer.grids import played_by_hints


def run(*arguments):
    with mock.patch.dict(os.environ):
        return CliRunner().invoke(main, [str(argument) for argument in arguments])


def mean_score(result):
    assert result.exit_code == 0, result.output
    return float(re.search(r"mean score (\S+)", result.output)[1])


def test_measure_reports_the_games_that_hints_would_play():
    scores = np.array([played_by_hints(ENGLISH, f"check-{number}").score for number in range(6)])
    output = run("measure", "English", "--games", 6, "--seeds", "check", "--compare", 10).output
    assert f"mean score {scores.mean():.3f} (standard error {scores.std(ddof=1) / 6**0.5:.3f})" in output
    assert f"games won  {np.mean(scores >= 70):.2%}" in output
    assert "Hints place the cards differently in 0 of the first 6 games." in output
    assert re.findall(r"^ +(\d+) ", output, re.MULTILINE) == ["0", "5", "10", "15", "20"]


def test_measure_has_a_random_player():
    assert (
        mean_score(run("measure", "american", "--games", 32, "--seeds", "check", "--player", "random")) < 25
    )


def test_measure_plays_with_the_weights_that_train_wrote(tmp_path):
    path = tmp_path / "barely trained"
    assert run("train", "american", path, "--games", 1).exit_code == 0
    assert mean_score(run("measure", "american", "--games", 16, "--seeds", "check", "--weights", path)) < 60


def test_train_refuses_a_path_that_it_cannot_write_before_it_starts(tmp_path):
    result = run("train", "american", tmp_path / "missing" / "weights.npz")
    assert result.exit_code == 1
    assert "No such file or directory" in result.output


@pytest.mark.parametrize(
    "write",
    [
        lambda file: None,
        lambda file: file.write(b"not weights"),
        lambda file: np.save(file, np.zeros(3)),
        lambda file: np.savez(file, other=np.zeros(3)),
        lambda file: np.savez(file, line=np.array([{"a": "pickle"}])),
    ],
    ids=["empty", "text", "one array", "other arrays", "pickle"],
)
def test_measure_refuses_a_file_that_train_did_not_write(tmp_path, write):
    path = tmp_path / "weights.npz"
    with path.open("wb") as file:
        write(file)
    result = run("measure", "american", "--weights", path)
    assert result.exit_code == 2
    assert "is not a file from `train`" in result.output


BOTS = """
seen = []
def in_order(game):
    seen.append(game)
    return divmod(game["turn"], 5)
def stubborn(game):
    return 0, 0
def vague(game):
    return "middle"
"""


@pytest.fixture
def bots(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield tmp_path
    sys.modules.pop("my_bots", None)


@pytest.mark.parametrize("module", ["my_bots", " my_bots.py", "{folder}/my_bots.py"])
def test_measure_gives_a_bots_score_and_skill(bots, module):
    name = module.format(folder=bots) + ":in_order"
    output = run("measure", "english", "--games", 5, "--seeds", "check", "--player", name).output
    reviews = [review(Game.replay(ENGLISH, deal(f"check-{n}"), range(25))) for n in range(5)]
    for label, values in (
        ("mean score", np.array([each.score for each in reviews])),
        ("skill     ", np.array([each.expected_score - each.mistakes for each in reviews])),
    ):
        assert f"{label} {values.mean():.3f} (standard error {values.std(ddof=1) / 5**0.5:.3f})" in output
    first, second = sys.modules["my_bots"].seen[:2]
    assert set(first) == set(schemas.Game.__annotations__) and first["deal"]["seed"] is None
    assert second["grid"][0] == [first["next_card"], None, None, None, None]


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        ("my_bots", "is not computer, random, or a function named like bot:choose"),
        ("absent:choose", "No module named 'absent'"),
        ("my_bots:choose", "has no attribute 'choose'"),
        ("my_bots:seen", "is not a function"),
        ("my_bots:stubborn", "returned (0, 0) at turn 1 of the deal eval-0"),
        ("my_bots:vague", "returned 'middle' at turn 0"),
    ],
)
def test_measure_says_what_is_wrong_with_a_bot(bots, player, cause):
    result = run("measure", "american", "--games", 5, "--player", player)
    assert result.exit_code and cause in result.output


@pytest.mark.parametrize("player", ["bot.py:choose", "players.py:noisy", "players.py:careless"])
def test_the_examples_can_be_measured(bots, player):
    examples = Path(__file__).parents[2] / "examples"
    assert mean_score(run("measure", "american", "--games", 8, "--player", examples / player)) > 50
