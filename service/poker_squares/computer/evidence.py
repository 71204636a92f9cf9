"""An attempt's two figures, for a moderator."""

from poker_squares.computer.foresight.odds import attempt_odds
from poker_squares.computer.network import Weights
from poker_squares.computer.review import mistakes
from poker_squares.rules.game import Game
from poker_squares.rules.tables import TABLES


def figures_of(game: Game, placed_unaided: int, weights: Weights | None) -> tuple[float, float]:
    """Its mistakes, and the odds that its player knew the cards, from those placed before the reveal.

    On a table that is not shipped, only `weights` can tell the mistakes. Without them those are 0.
    """
    shown = game.deal.cards[: placed_unaided + 1]
    lost = mistakes(game, weights=weights) if game.turn and (weights or game.table.id in TABLES) else 0.0
    return lost, attempt_odds(game.table, shown, game.squares[:placed_unaided])
