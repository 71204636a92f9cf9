"""What the scripts publish about a game, as typed events."""

from collections.abc import Callable
from enum import Enum
from typing import TypeAlias

from poker_squares.store.hub import Hub
from poker_squares.store.ids import GameId
from poker_squares.store.record import GameRecord, unpack


class Doubt(Enum):
    """Something may have changed or gone, and only a read can tell."""

    EVERYTHING = "the game, and the listener's token"


Event: TypeAlias = GameRecord | Doubt


def listen(hub: Hub, game_id: GameId, listener: Callable[[Event], None]) -> Callable[[], None]:
    """Returns the way to stop."""
    key = game_id.key.encode()

    def hear(event: bytes) -> None:
        if not event:
            listener(Doubt.EVERYTHING)
        elif event.startswith(key):
            listener(unpack(game_id.player_id, event))

    hub.join(game_id.player_id, hear)
    return lambda: hub.leave(game_id.player_id, hear)
