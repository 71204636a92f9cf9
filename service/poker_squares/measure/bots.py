"""Plays a bot author's own function with no server, as the Python library would call it."""

import pkgutil
import sys
from collections.abc import Callable
from operator import index
from pathlib import Path
from typing import Any

import click
import msgspec

from poker_squares.core.ids import GameId
from poker_squares.games.record import GameRecord
from poker_squares.games.view import GameView
from poker_squares.games.wire import to_game
from poker_squares.rules.deal import Deal
from poker_squares.rules.game import Game
from poker_squares.rules.grid import SIZE, square_at
from poker_squares.rules.modes import RANKED
from poker_squares.rules.tables import Table


def load_bot(typed: str, table: Table) -> Callable[[Deal], bytes]:
    """Returns what plays a deal with the function that `typed` names, and gives the squares that it chose."""
    choose = _function_named(typed)

    def play(deal: Deal) -> bytes:
        # As in a ranked game, the bot is shown the commitment and not the seed.
        game_id = GameId("bot", deal.commitment[:16])
        record = GameRecord(game_id, "active", RANKED, False, 0, table.id, None, deal.seed, b"")
        game = Game(table, deal)
        while not game.finished:
            answer = choose(msgspec.json.decode(msgspec.json.encode(to_game(GameView(record, game)))))
            if (square := _square_in(answer)) is None or square in game.squares:
                raise click.ClickException(
                    f"{typed} returned {answer!r} at turn {game.turn} of the deal {deal.seed}. It must "
                    "return the row and the column of an empty square, each from 0 to 4."
                )
            game, _ = game.place(square)
        return game.squares

    return play


def _function_named(typed: str) -> Callable[[Any], object]:
    module, _, name = typed.rpartition(":")
    if not (module and name):
        raise _bad(f"{typed!r} is not computer, random, or a function named like bot:choose.")
    path = Path(module.removesuffix(".py")).expanduser()
    sys.path.insert(0, str(path.parent.resolve()))
    try:
        function = pkgutil.resolve_name(f"{path.name}:{name}")
    except (ImportError, AttributeError, ValueError) as error:
        raise _bad(f"{typed} cannot be loaded: {error}.") from error
    if not callable(function):
        raise _bad(f"{typed} is not a function.")
    found: Callable[[Any], object] = function
    return found


def _square_in(answer: Any) -> int | None:
    try:
        row, col = map(index, answer)
    except (TypeError, ValueError):
        return None
    return square_at(row, col) if 0 <= row < SIZE and 0 <= col < SIZE else None


def _bad(message: str) -> click.BadParameter:
    return click.BadParameter(message, param_hint="--player")
