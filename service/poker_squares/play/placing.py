"""Placing a card, and what the last card settles."""

from poker_squares.metrics import FINISHED_GAMES, PLACEMENTS
from poker_squares.play import challenges
from poker_squares.play.games import owned
from poker_squares.play.node import Node
from poker_squares.play.view import Placed, game_of, view_of
from poker_squares.rules.grid import SQUARES
from poker_squares.store import games as stored
from poker_squares.store.games import Change, Result
from poker_squares.store.ids import BoardId, ChallengeBoard, Credentials, GameId, TableBoard
from poker_squares.store.record import GameRecord

_LAST_TURN = SQUARES - 1


async def commit(node: Node, who: Credentials, game_id: GameId, turn: int, square: int) -> Change:
    """Store a placement. It takes effect unless it is a repeat."""
    await owned(node, who, game_id)
    if turn == _LAST_TURN:
        change = await _finish(node, who, await stored.read(node.store, game_id, who), square)
    else:
        change = await stored.place(node.store, who, game_id, turn, square, node.now())
    if change.took_effect:
        PLACEMENTS.inc()
        if turn == _LAST_TURN:
            FINISHED_GAMES.labels(change.game.table_id, change.game.mode.name).inc()
    return change


async def place(node: Node, who: Credentials, game_id: str, turn: int, square: int) -> Placed:
    change = await commit(node, who, GameId.parse(game_id), turn, square)
    return Placed(turn, await view_of(node, change.game, change.reveal_expected_at))


async def _finish(node: Node, who: Credentials, record: GameRecord, square: int) -> Change:
    now = node.now()
    if record.turn == _LAST_TURN and square not in record.squares:
        result = await _result(node, record, square, now)
        change = await stored.finish(node.store, who, record.id, _LAST_TURN, square, now, result)
    else:  # A repeat, or the store will say what is wrong.
        change = await stored.place(node.store, who, record.id, _LAST_TURN, square, now)
    if change.game.counted and not change.took_effect:  # The first try may have died before it settled.
        await stored.settle_entries(node.store, record.id, _boards(node, change.game, record.created_at))
    return change


async def _result(node: Node, record: GameRecord, square: int, now: int) -> Result:
    """The score cannot go stale before it is written: the table is fixed, and only one square is left."""
    deadline, game = node.store.clock.deadline(), game_of(record).place(square)[0]
    challenge = record.challenge_id and await challenges.read(node, record.challenge_id)
    if challenge and challenges.status_of(challenge, now) == "closed":
        return Result(game.score, game.table.wins(game.score), [], None, deadline)
    day = challenge and challenge.id.day
    daily = (day - node.installation.first_date).days if day else None
    return Result(game.score, game.table.wins(game.score), _boards(node, record, now), daily, deadline)


def _boards(node: Node, record: GameRecord, finished_at: int) -> list[BoardId]:
    if record.mode.counts_on != "table":
        return [ChallengeBoard(record.challenge_id)] if record.challenge_id else []
    periods = node.calendar.periods_of(node.calendar.day_of(record.created_at))
    names = [None, *(period.name for period in periods if finished_at < period.final_at)]
    return [TableBoard(record.table_id, name) for name in names]
