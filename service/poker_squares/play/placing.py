"""Placing a card, and what the last card settles."""

from poker_squares.metrics import FINISHED_GAMES, PLACEMENTS
from poker_squares.play import challenges
from poker_squares.play.games import owned
from poker_squares.play.node import Node
from poker_squares.play.view import Placed, view_of
from poker_squares.rules.grid import SQUARES
from poker_squares.store import games as stored
from poker_squares.store.games import Change, Result
from poker_squares.store.ids import BoardId, ChallengeBoard, Credentials, GameId, TableBoard

_LAST_TURN = SQUARES - 1


async def commit(node: Node, who: Credentials, game_id: GameId, turn: int, square: int) -> Change:
    """Store a placement. It takes effect unless it is a repeat."""
    await owned(node, who, game_id)
    now = node.now()
    if turn == _LAST_TURN and (result := await _result(node, who, game_id, square, now)):
        change = await stored.finish(node.store, who, game_id, turn, square, now, result)
    else:
        change = await stored.place(node.store, who, game_id, turn, square, now)
    if change.took_effect:
        PLACEMENTS.inc()
        if turn == _LAST_TURN:
            FINISHED_GAMES.labels(change.game.table_id, change.game.mode.name).inc()
    return change


async def place(node: Node, who: Credentials, game_id: str, turn: int, square: int) -> Placed:
    return Placed(turn, view_of(node, (await commit(node, who, GameId.parse(game_id), turn, square)).game))


async def _result(node: Node, who: Credentials, game_id: GameId, square: int, now: int) -> Result | None:
    """None if this cannot be the last card, which leaves the store to say why.

    The score cannot go stale before it is written: the table is fixed, and only one square is left.
    """
    record, game, _ = view_of(node, await stored.read(node.store, game_id, who))
    if game.turn != _LAST_TURN or square in game.squares:
        return None
    score = game.place(square)[0].score
    boards: list[BoardId] = []
    daily = None
    if record.mode.counts_on == "table":
        periods = node.calendar.periods_of(node.calendar.day_of(record.created_at))
        names = [None, *(period.name for period in periods if now < period.final_at)]
        boards = [TableBoard(record.table_id, name) for name in names]
    elif record.challenge_id and now < (await challenges.read(node, record.challenge_id)).final_at:
        boards = [ChallengeBoard(record.challenge_id)]
        if record.challenge_id.day:
            daily = (record.challenge_id.day - node.installation.first_date).days
    return Result(score, game.table.wins(score), boards, daily)
