"""Skill: what a player would average over many games, estimated from their losses with the luck taken out."""

from collections.abc import Sequence
from itertools import zip_longest
from math import sqrt
from statistics import fmean
from typing import NamedTuple


class Estimate(NamedTuple):
    value: float
    error: float  # Its standard error.


def skill_from(expected_score: float, games: Sequence[Sequence[float]]) -> Estimate:
    """Returns `expected_score` less the sum, over the turns, of the mean loss at that turn.

    `games` has the losses of two or more games. One that is unfinished has fewer losses, and counts at the
    turns that it reached. Leaving it out would reward giving up after a blunder.
    """
    by_turn = [[loss for loss in turn if loss is not None] for turn in zip_longest(*games)]
    means = [fmean(turn) for turn in by_turn]
    # How far each game pulls the sum. If all are finished, the error is the usual one of a mean.
    pulls = [
        sum((loss - mean) / len(turn) for loss, mean, turn in zip(game, means, by_turn, strict=False))
        for game in games
    ]
    variance = sum(pull**2 for pull in pulls) * len(games) / (len(games) - 1)
    return Estimate(expected_score - sum(means), sqrt(variance))
