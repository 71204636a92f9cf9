"""A player's latest finished games on one table, each split into luck and mistakes."""

from typing import NamedTuple

from poker_squares.core.ids import Credentials
from poker_squares.core.node import Node
from poker_squares.games.finishing import LAST_TURN
from poker_squares.games.record import GameRecord
from poker_squares.games.store import load_numbered_games
from poker_squares.players.operations import read_own_player
from poker_squares.skill.figures import GameFigures, TableFigures
from poker_squares.skill.store import load_figures
from poker_squares.tables.operations import find_table


class FinishedGame(NamedTuple):
    record: GameRecord
    figures: GameFigures
    is_in_skill: bool


class TableProgress(NamedTuple):
    table_id: str
    figures: TableFigures
    games: list[FinishedGame]  # The first to be finished first, without any that retention has deleted.


async def read_progress(node: Node, who: Credentials, table: str | None) -> TableProgress:
    own_table = (await read_own_player(node, who)).table_id
    table_id = own_table if table is None else (await find_table(node, table)).table.id
    figures = (await load_figures(node.store, who.player_id)).by_table.get(table_id) or TableFigures(0, [])
    records = await load_numbered_games(node.store, who.player_id, [game.serial for game in figures.finished])
    in_skill = {game.serial for game in figures.in_skill}
    games = [
        FinishedGame(records[game.serial], game, game.serial in in_skill)
        for game in reversed(figures.finished)
        if game.serial in records
    ]
    return TableProgress(table_id, figures, sorted(games, key=lambda game: game.record.placed_at(LAST_TURN)))
