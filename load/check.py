"""A fast server is worth nothing if it plays wrongly, so every game is replayed from its seed."""

from collections.abc import Sequence
from itertools import chain

from load.clients.connection import LoadError
from load.clients.player import View
from poker_squares.rules.deal import deal
from poker_squares.rules.game import Game
from poker_squares.rules.tables import TABLES


class WrongGame(LoadError):
    pass


def check_game(squares: Sequence[int], views: Sequence[View]) -> None:
    """`views` is the game as the server showed it at the start and after each of the 25 placements."""
    first, last = views[0], views[-1]
    if last.status != "finished" or last.deal.seed is None:
        raise WrongGame(
            f"Game {last.id} is {last.status}, with the seed {last.deal.seed}, after its last card."
        )
    game = Game(TABLES[first.table], deal(last.deal.seed))
    if game.deal.commitment != first.deal.commitment:
        raise WrongGame(f"Game {last.id} ended with a seed that does not match its commitment.")
    for turn, view in enumerate(views):
        if turn:
            game, _ = game.place(squares[turn - 1])
        for part, shown, right in (
            ("turn", view.turn, game.turn),
            ("next card", view.next_card, game.next_card),
            ("score", view.score, game.score),
            ("grid", tuple(chain(*view.grid)), game.grid),
        ):
            if shown != right:
                raise WrongGame(f"Game {last.id} showed the {part} {shown} at turn {turn}, not {right}.")
