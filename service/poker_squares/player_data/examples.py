"""An example of a player's download, for the generated API reference."""

from poker_squares.http.examples import GAME_ID, NOON
from poker_squares.player_data import wire
from poker_squares.players.examples import VERIFIED

_attempt = wire.ExportedAttempt("daily-american-2030-06-12", GAME_ID, False)
_entry = wire.ExportedEntry("challenge:daily-american-2030-06-12", 112, GAME_ID, NOON)

EXAMPLES = [wire.PlayerExport(NOON, VERIFIED, [NOON.date()], [], [_attempt], [_entry], [], [])]
