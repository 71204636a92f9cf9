"""A player's moves in a live game. A card can be placed only once it has been called (shown to all).

Each move is also recorded in the state that the game's players share, since it may end the turn.
"""

from collections.abc import Callable

from poker_squares.core.callers import Caller
from poker_squares.core.ids import Credentials, GameId
from poker_squares.core.node import Node
from poker_squares.games import placing
from poker_squares.games.moves import Moves
from poker_squares.games.operations import view_of
from poker_squares.games.view import GameView, Placed, Reveal, game_of
from poker_squares.games.watching import Watch
from poker_squares.live import calling
from poker_squares.live.seats import SeatWatch, come_back, coming_back_if_late, require_called
from poker_squares.rules.modes import LIVE


class SeatMoves(Moves):
    mode = LIVE

    async def place(self, node: Node, who: Credentials, game_id: GameId, turn: int, square: int) -> Placed:
        seat = await require_called(node, who, game_id, turn)
        async with coming_back_if_late(node, seat.record):
            record = (await placing.commit(node, who, game_id, turn, square)).game
        game = await game_of(node, record)
        called = max(seat.reveal.called, await calling.report_move(node, record, game.score))
        if record.status != "active":
            return Placed(turn, await view_of(node, record))
        return Placed(turn, GameView(record, game, Reveal(called=called)))

    async def read(self, node: Node, caller: Caller, game_id: GameId) -> GameView:
        view = await super().read(node, caller, game_id)
        await come_back(node, caller, view.record)
        return view

    async def abandon(self, node: Node, who: Credentials, game_id: GameId, turn: int | None) -> GameView:
        view = await super().abandon(node, who, game_id, turn)
        await calling.report_move(node, view.record, view.game.score)
        return view

    def watch(self, node: Node, caller: Caller, game_id: GameId, wake: Callable[[], None]) -> Watch:
        return SeatWatch(node, caller, game_id, wake)
