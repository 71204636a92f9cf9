"""Measures a player's scores and the accuracy of the forecasts, on the deals `PREFIX-0`, `PREFIX-1`, ..."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from poker_squares.computer.arrays import EMPTY, Array, keep_freed_memory, numbered
from poker_squares.computer.hint import hint_with
from poker_squares.computer.network import Weights, shipped
from poker_squares.computer.player import forecasts
from poker_squares.rules.deal import Deal, deal
from poker_squares.rules.game import Game
from poker_squares.rules.grid import SQUARES
from poker_squares.rules.tables import TABLES, Table

GAMES_A_BATCH = 32
REPORTED_TURNS = (0, 5, 10, 15, 20)


class Played(NamedTuple):
    """The results of a set of games: the squares chosen, the forecasts, and each game's score and luck.

    `squares` and `forecasts` are indexed by turn and then game. A forecast is the final score that is
    expected just after that turn's placement.
    """

    squares: Array
    forecasts: Array
    scores: Array
    luck: Array


def play(
    table: Table,
    weights: Weights,
    prefix: str,
    games: int,
    *,
    choose: Callable[[Deal], bytes] | None = None,
    played: Callable[[int], None] = lambda _: None,
) -> Played:
    """Plays the deals `{prefix}-0`, `{prefix}-1` and so on, with the computer's choices by default.

    `choose` is another player, who gives the squares for a deal. `played` is called after each batch with the
    number of games in it, to report progress.
    """
    keep_freed_memory()
    expected = forecasts(table, weights, np.full((SQUARES, EMPTY), EMPTY), np.arange(EMPTY)).max(0).mean()
    batches = []
    for first in range(0, games, GAMES_A_BATCH):
        deals = [deal(f"{prefix}-{number}") for number in range(first, min(first + GAMES_A_BATCH, games))]
        each = np.arange(len(deals))
        grids = np.full((SQUARES, len(deals)), EMPTY)
        squares = np.array([list(choose(dealt)) for dealt in deals]).T if choose else np.empty_like(grids)
        made, best = np.empty((2, *grids.shape))
        for turn, cards in enumerate(np.array([numbered(dealt.cards) for dealt in deals]).T):
            values = forecasts(table, weights, grids, cards)
            if not choose:
                squares[turn] = values.argmax(0)
            made[turn], best[turn] = values[squares[turn], each], values.max(0)
            grids[squares[turn], each] = cards
        # `rules` computes the scores, so that a bug in the computer player cannot inflate its own results.
        orders = zip(deals, squares.T.tolist(), strict=True)
        scores = np.array([Game.replay(table, dealt, order).score for dealt, order in orders])
        batches.append(Played(squares, made, scores, scores - expected + (best - made).sum(0)))
        played(len(deals))
    return Played(*(np.concatenate(parts, -1) for parts in zip(*batches, strict=True)))


def at_random() -> Callable[[Deal], bytes]:
    random = np.random.default_rng(0)
    return lambda _: bytes(random.permutation(SQUARES).tolist())


def differing_games(
    table: Table, played: Played, prefix: str, games: int, weights: Weights | None = None
) -> int:
    """Replays the first `games` games one hint at a time, and counts those that differ from `played`.

    This checks that play in batches, which is what gets measured, matches the hints that players get.
    """
    differing = 0
    for number, squares in enumerate(played.squares.T[:games].tolist()):
        game = Game(table, deal(f"{prefix}-{number}"))
        for card in game.deal.cards:
            game, _ = game.place(hint_with(weights or shipped(table), table, game.grid, card)[0].square)
        differing += list(game.squares) != squares
    return differing


def strength(table: Table, played: Played) -> Iterator[str]:
    """Yields the lines of a report: the mean score, skill, luck and, on a built-in table, games won."""
    yield f"mean score {_mean(played.scores)}"
    yield f"skill      {_mean(played.scores - played.luck)}"
    if table.id in TABLES:
        yield f"games won  {np.mean([table.wins(score) for score in played.scores]):.2%}"
    yield f"mean luck  {_mean(played.luck)}"


def calibration(played: Played) -> Iterator[str]:
    """Yields the lines of a report that compares the forecasts at several turns with the final scores."""
    yield "turn  forecast  rms error  forecast/result in each fifth, by forecast"
    for turn in REPORTED_TURNS:
        forecast = played.forecasts[turn]
        error = np.sqrt(np.mean((forecast - played.scores) ** 2))
        fifths = np.array_split(forecast.argsort(kind="stable"), 5)
        means = "  ".join(
            f"{forecast[part].mean():6.2f}/{played.scores[part].mean():<6.2f}" for part in fifths
        )
        yield f"{turn:4}  {forecast.mean():8.2f}  {error:9.2f}  {means}"


def _mean(values: Array) -> str:
    return f"{values.mean():.3f} (standard error {values.std(ddof=1) / np.sqrt(len(values)):.3f})"
