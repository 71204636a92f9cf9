"""Storing a placement in a game of any mode, and scoring the game at its last card."""

from functools import partial

from poker_squares.core.ids import Credentials, GameId
from poker_squares.core.node import Node
from poker_squares.games import finishing
from poker_squares.games.finishing import LAST_TURN, Result
from poker_squares.games.hooks import QUARTER_HOUR, GameHooks
from poker_squares.games.modes import handler_of
from poker_squares.games.operations import require_own_game
from poker_squares.games.record import GameRecord
from poker_squares.games.store import GameChange, save_placement
from poker_squares.games.view import game_of
from poker_squares.metrics import FINISHED_GAMES, PLACEMENTS
from poker_squares.rules.tables import TABLES


async def commit(node: Node, who: Credentials, game_id: GameId, turn: int, square: int) -> GameChange:
    """Stores the card of `turn` on `square`. Repeating a placement that is already stored changes nothing.

    The caller must check any rule that only one mode has, such as that a live game's card has been called.
    """
    await require_own_game(node, who, game_id)
    now = node.now()
    if turn == LAST_TURN:
        change = await finish(node, who, game_id, square, now)
    else:
        change = await save_placement(node.store, who, game_id, turn, square, now)
    if change.took_effect:
        PLACEMENTS.inc()
        if now // QUARTER_HOUR > change.played_before // QUARTER_HOUR:
            for hooks in node.extensions.all(GameHooks):
                hooks.player_active(node, who.player_id, now, change.played_before or None)
    return change


async def finish(node: Node, who: Credentials | str, game_id: GameId, square: int, now: int) -> GameChange:
    change = await finishing.finish(
        node.store, who, game_id, square, now, partial(_result, node, square, now)
    )
    if change.took_effect:
        game = change.game
        FINISHED_GAMES.labels(game.table_id if game.table_id in TABLES else "other", game.mode.name).inc()
        handler_of(node, game.mode).after_end(node, game)
        for hooks in node.extensions.all(GameHooks):
            hooks.game_finished(node, game)
    return change


async def _result(node: Node, square: int, now: int, record: GameRecord) -> Result:
    """Works out the game's score, and the boards that it counts on, once its last card goes on `square`.

    The score cannot go stale before it is stored, because the scoring table can no longer change and only one
    square is left.
    """
    game = (await game_of(node, record)).place(square)[0]
    result = Result(game.score, game.table.wins(game.score))
    return await handler_of(node, record.mode).counted(node, record, result, now)
