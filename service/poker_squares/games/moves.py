"""A player's moves, over REST or a socket: placing a card, and giving up."""

from collections.abc import Callable
from typing import ClassVar

from poker_squares.core.callers import Caller
from poker_squares.core.ids import Credentials, GameId
from poker_squares.core.node import Node
from poker_squares.games import placing
from poker_squares.games.hooks import GameHooks
from poker_squares.games.modes import handler_of
from poker_squares.games.operations import read_game, require_own_game, view_of
from poker_squares.games.store import save_abandonment
from poker_squares.games.view import GameView, Placed
from poker_squares.games.watching import Watch
from poker_squares.rules.modes import Mode


class Moves:
    """Carries out a player's moves in a game: placing a card, giving up, and playing over a socket.

    A mode whose moves differ has a `Mode.key_prefix`, and lists an instance of a subclass in its
    `Feature.extensions`. The prefix of a game's key then selects the class, because reading the game's mode
    first would cost each move a round trip to Redis.
    """

    mode: ClassVar[Mode]

    async def place(self, node: Node, who: Credentials, game_id: GameId, turn: int, square: int) -> Placed:
        """Places a card that came over REST. One that comes over a socket goes to `Watch.place` instead."""
        change = await placing.commit(node, who, game_id, turn, square)
        return Placed(turn, await view_of(node, change.game, change.reveal_expected_at))

    async def read(self, node: Node, caller: Caller, game_id: GameId) -> GameView:
        """Reads a game over REST, which for a client with no socket is how it keeps up with the game."""
        return await read_game(node, caller, str(game_id))

    async def abandon(self, node: Node, who: Credentials, game_id: GameId, turn: int | None) -> GameView:
        await require_own_game(node, who, game_id)
        view = await view_of(node, await save_abandonment(node.store, who, game_id, turn))
        handler_of(node, view.record.mode).after_end(node, view.record)
        for hooks in node.extensions.all(GameHooks):
            hooks.game_abandoned(node, view.record)
        return view

    def watch(self, node: Node, caller: Caller, game_id: GameId, wake: Callable[[], None]) -> Watch:
        """Returns the `Watch` through which a WebSocket follows the game and places its cards.

        The watch calls `wake` whenever it may have updates to send.
        """
        return Watch(node, caller, game_id, wake)


_DEFAULT_MOVES = Moves()


def moves_for(node: Node, game_id: GameId) -> Moves:
    for moves in node.extensions.all(Moves):
        if game_id.key.startswith(moves.mode.key_prefix):
            return moves
    return _DEFAULT_MOVES
