"""Placing a card, and what the last card settles."""

from functools import partial

from poker_squares.metrics import FINISHED_GAMES, PLACEMENTS
from poker_squares.play import challenges
from poker_squares.play.games import owned
from poker_squares.play.node import Node
from poker_squares.play.view import Placed, game_of, view_of
from poker_squares.rules.tables import TABLES
from poker_squares.store import games as stored
from poker_squares.store.finishing import LAST_TURN, Result, finish
from poker_squares.store.games import Change
from poker_squares.store.ids import ChallengeBoard, Credentials, GameId, TableBoard
from poker_squares.store.record import GameRecord


async def commit(node: Node, who: Credentials, game_id: GameId, turn: int, square: int) -> Change:
    """Store a placement. It takes effect unless it is a repeat."""
    await owned(node, who, game_id)
    now = node.now()
    if turn == LAST_TURN:
        change = await finish(node.store, who, game_id, square, now, partial(_result, node, square, now))
    else:
        change = await stored.place(node.store, who, game_id, turn, square, now)
    if change.took_effect:
        PLACEMENTS.inc()
        if turn == LAST_TURN:
            table = change.game.table_id if change.game.table_id in TABLES else "other"
            FINISHED_GAMES.labels(table, change.game.mode.name).inc()
    return change


async def place(node: Node, who: Credentials, game_id: str, turn: int, square: int) -> Placed:
    change = await commit(node, who, GameId.parse(game_id), turn, square)
    return Placed(turn, await view_of(node, change.game, change.reveal_expected_at))


async def _result(node: Node, square: int, now: int, record: GameRecord) -> Result:
    """The score cannot go stale before it is written: the table is fixed, and only one square is left."""
    game = (await game_of(node, record)).place(square)[0]
    result = Result(game.score, game.table.wins(game.score))
    if record.mode.counts_on == "table":
        periods = node.calendar.periods_of(node.calendar.day_of(record.created_at))
        names = [None, *(period.name for period in periods if now < period.final_at)]
        return result._replace(boards=[TableBoard(record.table_id, name) for name in names])
    challenge = record.challenge_id and await challenges.read(node, record.challenge_id)
    if not challenge or challenges.status_of(challenge, now) == "closed":
        return result
    daily = (challenge.id.day - node.installation.first_date).days if challenge.id.day else None
    return result._replace(boards=[ChallengeBoard(challenge.id)], daily=daily)
