"""Hooks by which another feature, such as skill, hears of play in any mode."""

from poker_squares.core.calendar import MINUTE_MS
from poker_squares.core.node import Node
from poker_squares.games.record import GameRecord

# In every time zone, a day begins on a quarter of an hour.
QUARTER_HOUR = 15 * MINUTE_MS


class GameHooks:
    """A feature overrides the methods that it needs, and lists an instance in its `Feature.extensions`.

    They run before the request is answered, so they must not wait for Redis. A call is lost if the node dies
    just after the change is stored.
    """

    def game_started(self, node: Node, game: GameRecord) -> None:
        """Called for each new game, attempt and seat."""

    def player_active(self, node: Node, player_id: str, now: int, played_before: int | None) -> None:
        """Called at a player's first placement in each quarter of an hour.

        `played_before` is the time of their previous placement in any game, or None if this is their first.
        """

    def game_finished(self, node: Node, game: GameRecord) -> None:
        """Called once the last card is down."""

    def game_abandoned(self, node: Node, game: GameRecord) -> None:
        """Called when a player gives a game up, and again if they repeat that request."""
