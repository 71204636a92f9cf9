"""Reviews a finished game: splits its score into the expected score, luck and the cost of mistakes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from poker_squares.computer.arrays import EMPTY, grids_before, numbered
from poker_squares.computer.hint import hint_with
from poker_squares.computer.network import Weights, shipped
from poker_squares.computer.player import DECIMALS, forecasts
from poker_squares.rules.cards import RANKS, SUITS, Card
from poker_squares.rules.game import Game
from poker_squares.rules.grid import SQUARES
from poker_squares.rules.tables import Table


@dataclass(frozen=True, slots=True)
class ReviewedPlacement:
    """One of the player's placements, compared with the computer player's choice.

    `best` is the computer's square, or the player's own `square` if none was better. `loss` is the expected
    points given up by not choosing `best`. `expected_score` is the forecast of the final score after this
    placement.
    """

    turn: int
    card: Card
    square: int
    best: int
    loss: float
    expected_score: float


@dataclass(frozen=True, slots=True)
class Review:
    """The analysis of a finished game, in which `score` equals `expected_score + luck - mistakes`.

    `expected_score` is the forecast before the first card, and `mistakes` is the sum of the placements'
    losses. `computer_score` is what the computer player scores on the same deal.
    """

    score: int
    computer_score: int
    expected_score: float
    luck: float
    mistakes: float
    placements: tuple[ReviewedPlacement, ...]


def review(
    game: Game, between_turns: Callable[[], None] = lambda: None, *, weights: Weights | None = None
) -> Review:
    """Analyses a finished game by comparing each placement with the computer player's choice.

    The computer also plays the same deal itself. `between_turns` is called before each of the computer's
    turns, so that the caller can let other threads run. `weights` are needed only for a table that is not
    built in.
    """
    if not game.finished:
        raise ValueError(f"Only a finished game has a review; this one is at turn {game.turn}.")
    table = game.table
    weights = weights or shipped(table)
    placements = _reviewed_placements(game, weights)
    computer = Game(table, game.deal)
    for card in game.deal.cards:
        between_turns()
        computer, _ = computer.place(hint_with(weights, table, computer.grid, card)[0].square)

    expected, lost = expected_score(table, weights=weights), mistakes(each.loss for each in placements)
    luck = round(game.score - expected + lost, DECIMALS)
    return Review(game.score, computer.score, expected, luck, lost, placements)


def losses(game: Game, weights: Weights | None = None) -> list[float]:
    """Returns the expected points that each placement gave up, against the computer's choice.

    These are the losses of `review(game)`, at a fraction of the cost, and an unfinished game has them too.
    `weights` are needed only for a table that is not built in.
    """
    reviewed = _reviewed_placements(game, weights or shipped(game.table)) if game.turn else ()
    return [placement.loss for placement in reviewed]


def mistakes(each_loss: Iterable[float]) -> float:
    return round(sum(each_loss, 0.0), DECIMALS)


def expected_score(table: Table, *, weights: Weights | None = None) -> float:
    """Returns the computer player's forecast of its own final score, before any card is dealt.

    Suits are interchangeable, so it averages over the 13 first cards of one suit. `weights` are needed only
    for a table that is not built in.
    """
    firsts = numbered(rank + SUITS[0] for rank in RANKS)
    values = forecasts(table, weights or shipped(table), np.full((SQUARES, len(firsts)), EMPTY), firsts)
    return round(fmean(values.max(0)), DECIMALS)


def _reviewed_placements(game: Game, weights: Weights) -> tuple[ReviewedPlacement, ...]:
    """Compares each placement made so far with the computer's choice.

    The player's grid at every turn is already known, so all the turns are evaluated as one batch.
    """
    cards = numbered(game.deal.cards)[: game.turn]
    by_turn = forecasts(game.table, weights, grids_before(cards, game.squares), cards).T.tolist()
    placements = []
    for turn, (square, values) in enumerate(zip(game.squares, by_turn, strict=True)):
        loss = round(max(values) - values[square], DECIMALS)
        best = values.index(max(values)) if loss else square
        placements.append(ReviewedPlacement(turn, game.deal.cards[turn], square, best, loss, values[square]))
    return tuple(placements)
