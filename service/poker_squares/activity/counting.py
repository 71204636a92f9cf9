"""Counting play as it happens.

Each placement's script returns when its player last played, which says whether they are new, returning or
already counted in a period. So the counts need no set of players. They are written on the connection for
background work, and no request waits for them.
"""

import asyncio
from collections import Counter
from datetime import date

from poker_squares.core.calendar import Period
from poker_squares.core.node import Node, per_node
from poker_squares.core.store import unawaited
from poker_squares.games.finishing import LAST_TURN
from poker_squares.games.hooks import GameHooks
from poker_squares.games.record import GameRecord

# Games that start or finish within this time are counted together, so a busy node makes one call for many.
_GATHER_SECONDS = 0.05

# How many games have started or finished since the last such call, by day and by the count's name.
_unsent_games = per_node(lambda _: Counter[tuple[date, str]]())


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
        counts = dict.fromkeys(fields, 1)
        _add(node, now=now, counts=counts, played_before=played_before, counted_before=counted_before)


def _count_game(node: Node, at: int, count: str) -> None:
    if not (unsent := _unsent_games(node)):
        node.start_task(_send_games(node, at))
    unsent[node.calendar.day_of(at), count] += 1


async def _send_games(node: Node, since: int) -> None:
    await asyncio.sleep(_GATHER_SECONDS)
    unsent, counts = _unsent_games(node), Counter[str]()
    for (day, count), games in unsent.items():
        counts.update({field_of(period, count): games for period in node.calendar.periods_of(day)})
    unsent.clear()
    _add(node, now=since, counts=counts)


def _add(node: Node, **arguments: object) -> None:
    unawaited(node.in_background().store.run("count_activity", **arguments))
