"""An example of a player's progress, for the generated API reference."""

from poker_squares.http.examples import GAME_ID, NOON
from poker_squares.skill import wire

_game = wire.ProgressGame(GAME_ID, NOON, None, 112, 22.5, 8.64)

EXAMPLES = [wire.Progress("american", [_game], 1, wire.CostlyPlacement(GAME_ID, 13, 9.25))]
