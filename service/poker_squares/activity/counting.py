"""Counting play as it happens.

Each placement's script returns when its player last played, which says whether they are new, returning or
already counted in a period. So the counts need no set of players. They are written on the connection for
background work, and no request waits for them.
"""

from poker_squares.core.calendar import Period
from poker_squares.core.node import Node
from poker_squares.core.store import unawaited
from poker_squares.games.finishing import LAST_TURN
from poker_squares.games.hooks import GameHooks
from poker_squares.games.record import GameRecord


def field_of(period: Period, count: str) -> str:
    return f"{period.name}:{count}"


class ActivityHooks(GameHooks):
    def game_started(self, node: Node, game: GameRecord) -> None:
        _count_game(node, game.created_at, "games")

    def game_finished(self, node: Node, game: GameRecord) -> None:
        _count_game(node, game.placed_at(LAST_TURN), "finished")

    def player_active(self, node: Node, player_id: str, now: int, played_before: int | None) -> None:
        calendar, fields, counted_before = node.calendar, [], []
        today = calendar.day_of(now)
        for period_of in (calendar.day, calendar.week, calendar.month):
            period = period_of(today)
            if played_before is None:
                fields += [field_of(period, "players"), field_of(period, "new_players")]
            elif played_before < period.starts_at:
                fields.append(field_of(period, "players"))
                if period_of(calendar.day_of(played_before)).ends_at == period.starts_at:
                    fields.append(field_of(period, "returning_players"))
            else:
                counted_before.append(field_of(period, "players"))
        _add(node, now=now, fields=fields, played_before=played_before, counted_before=counted_before)


def _count_game(node: Node, at: int, count: str) -> None:
    periods = node.calendar.periods_of(node.calendar.day_of(at))
    _add(node, now=at, fields=[field_of(period, count) for period in periods])


def _add(node: Node, **arguments: object) -> None:
    unawaited(node.in_background().store.run("count_activity", **arguments))
