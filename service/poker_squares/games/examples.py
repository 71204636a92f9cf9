"""Examples of games, for the generated API reference."""

from poker_squares.core.ids import GameId
from poker_squares.games import messages, wire
from poker_squares.games.record import GameRecord, Status
from poker_squares.games.view import GameView
from poker_squares.http.examples import DEAL, GAME_ID, NOON, TOKEN
from poker_squares.rules.game import Game
from poker_squares.rules.modes import RANKED
from poker_squares.rules.tables import AMERICAN


def _view(turn: int, status: Status = "active") -> GameView:
    """Builds an example game with `turn` cards placed in reading order, one every four seconds."""
    placements = b"".join(bytes([n]) + (4000 * (n + 1)).to_bytes(5) for n in range(turn))
    started = round(NOON.timestamp() * 1000)
    record = GameRecord(
        GameId.parse(GAME_ID), status, RANKED, False, started, AMERICAN.id, None, DEAL.seed, placements
    )
    return GameView(record, Game.replay(AMERICAN, DEAL, record.squares))


NEW_GAME = wire.to_game(_view(0))
ABANDONED_GAME = wire.to_game(_view(5, "abandoned"))
_game = wire.to_game(_view(5))
_placements = [wire.to_placement(_view(5), turn) for turn in range(5)]

EXAMPLES = [
    wire.NewGame("american", practice=False),
    wire.NewPlacement(turn=0, row=0, col=0),
    wire.Abandonment(turn=0),
    wire.TableChoice("english"),
    _game,
    wire.GameList([_game], 1, 0),
    wire.PlacementList(_placements, missed=[]),
    wire.PlacementResult(_placements[-1], _game.lines, _game),
    wire.TableChange("next_game", _game),
    messages.HelloMessage(TOKEN),
    messages.PlaceMessage(turn=4, row=0, col=4),
    messages.SnapshotMessage(NEW_GAME),
    messages.PlacedMessage(_placements[-1], _game.lines, _game),
]
