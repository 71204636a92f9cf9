"""An attempt's two figures, for a moderator."""

from poker_squares.computer.foresight.odds import attempt_odds
from poker_squares.computer.network import Weights
from poker_squares.computer.review import mistakes
from poker_squares.rules.game import Game


def figures_of(game: Game, placed_unaided: int, weights: Weights | None) -> tuple[float, float]:
    """Its mistakes and its odds. `weights` are needed for a table that is not shipped."""
    return mistakes(game, weights=weights) if game.turn else 0.0, odds_of(game, placed_unaided)


def odds_of(game: Game, placed_unaided: int) -> float:
    """That its player knew the cards, from those placed before the reveal."""
    return attempt_odds(game.table, game.deal.cards[: placed_unaided + 1], game.squares[:placed_unaided])
