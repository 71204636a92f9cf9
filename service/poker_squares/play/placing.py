"""Placing a card, and what the last card settles."""

from poker_squares.metrics import FINISHED_GAMES, PLACEMENTS
from poker_squares.play import calendar, challenges, dailies
from poker_squares.play.games import require_owner
from poker_squares.play.node import Node
from poker_squares.play.view import Placed, view_of
from poker_squares.rules.grid import SQUARES
from poker_squares.store import games as stored
from poker_squares.store.games import Result
from poker_squares.store.ids import Credentials
from poker_squares.store.record import GameRecord

_LAST_TURN = SQUARES - 1


async def commit(
    node: Node, who: Credentials, game_id: str, turn: int, square: int
) -> tuple[bool, GameRecord]:
    """Store a placement. Returns whether it is new and not a repeat, and the game as it now is."""
    await require_owner(node, who, game_id)
    now = node.now()
    result = await _result(node, who, game_id, square, now) if turn == _LAST_TURN else None
    channel = node.hub.channel(who.player_id)
    is_new, record = await stored.place(node.redis, who, game_id, turn, square, now, channel, result)
    if is_new:
        PLACEMENTS.inc()
        if result:
            FINISHED_GAMES.labels(record.table_id, record.mode).inc()
    return is_new, record


async def place(node: Node, who: Credentials, game_id: str, turn: int, square: int) -> Placed:
    _, record = await commit(node, who, game_id, turn, square)
    view = view_of(node, record)
    return Placed(turn, view.game.scored_at(turn), view)


async def _result(node: Node, who: Credentials, game_id: str, square: int, now: int) -> Result | None:
    """None if this cannot be the last card, which leaves the store to say why.

    The score cannot go stale before it is written: the table is fixed, and only one square is left.
    """
    record, game, _ = view_of(node, await stored.read(node.redis, game_id, who))
    if game.turn != _LAST_TURN or square in game.squares:
        return None
    score = game.place(square)[0].score
    boards, daily = [], None
    if record.mode == "ranked":
        zone = node.settings.timezone
        periods = calendar.periods_of(calendar.day_of(record.created_at, zone), zone)
        boards = [record.table_id, *(f"{record.table_id}:{p.name}" for p in periods if now < p.final_at)]
    elif record.challenge_id and now < (await challenges.find(node, record.challenge_id)).final_at:
        boards = [challenges.BOARD_PREFIX + record.challenge_id]
        if record.challenge_id.startswith(dailies.PREFIX):
            daily = (dailies.date_of(record.challenge_id) - (await node.installation()).first_date).days
    return Result(score, game.table.wins(score), boards, daily)
