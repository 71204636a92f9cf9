import os
import re
from unittest import mock

import numpy as np
import pytest
from click.testing import CliRunner

from poker_squares.cli import main
from poker_squares.rules.tables import ENGLISH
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
