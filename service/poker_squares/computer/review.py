"""A finished game, split into what was expected, what the cards gave and what the placements cost."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from statistics import fmean

from poker_squares.computer.hint import hint
from poker_squares.computer.player import DECIMALS
from poker_squares.rules.cards import RANKS, SUITS, Card
from poker_squares.rules.game import Game
from poker_squares.rules.grid import EMPTY_GRID
from poker_squares.rules.tables import Table


@dataclass(frozen=True, slots=True)
class ReviewedPlacement:
    """`expected_score` is the forecast after this placement. `best` is `square` when none was better."""

    turn: int
    card: Card
    square: int
    best: int
    loss: float
    expected_score: float


@dataclass(frozen=True, slots=True)
class Review:
    """`score` is `expected_score + luck - mistakes`."""

    score: int
    computer_score: int
    expected_score: float
    luck: float
    mistakes: float
    placements: tuple[ReviewedPlacement, ...]


def review(game: Game, between_turns: Callable[[], None] = lambda: None) -> Review:
    if not game.finished:
        raise ValueError(f"Only a finished game has a review; this one is at turn {game.turn}.")
    table = game.table
    player = computer = Game(table, game.deal)
    placements = []
    for turn, (card, square) in enumerate(zip(game.deal.cards, game.squares, strict=True)):
        choices = hint(table, player.grid, card)
        made = next(choice for choice in choices if choice.square == square)
        loss = round(choices[0].expected_score - made.expected_score, DECIMALS)
        best = choices[0] if loss else made
        placements.append(ReviewedPlacement(turn, card, square, best.square, loss, made.expected_score))
        player, _ = player.place(square)
        computer, _ = computer.place(hint(table, computer.grid, card)[0].square)
        between_turns()

    expected = expected_score(table)
    mistakes = round(sum(placement.loss for placement in placements), DECIMALS)
    luck = round(game.score - expected + mistakes, DECIMALS)
    return Review(game.score, computer.score, expected, luck, mistakes, tuple(placements))


@cache
def expected_score(table: Table) -> float:
    """The computer player's forecast of its own score before any card is dealt. Suits are all alike."""
    firsts = [hint(table, EMPTY_GRID, rank + SUITS[0])[0].expected_score for rank in RANKS]
    return round(fmean(firsts), DECIMALS)
