"""A stored game with all that the rules derive from it, and whether its seed may be shown."""

from functools import lru_cache
from typing import NamedTuple

from poker_squares.play import dailies
from poker_squares.play.node import Node
from poker_squares.rules.deal import deal
from poker_squares.rules.game import Game
from poker_squares.rules.grid import Line
from poker_squares.rules.tables import TABLES
from poker_squares.store.record import GameRecord

# A deal takes 53 hashes, and each of a game's 25 requests needs it. A full cache is about 5 MB.
deal_of = lru_cache(maxsize=8192)(deal)


class View(NamedTuple):
    record: GameRecord
    game: Game
    revealed: bool


class Placed(NamedTuple):
    """The placement of one turn, and the game to show with it."""

    turn: int
    view: View

    @property
    def scored(self) -> tuple[Line, ...]:
        return self.view.game.scored_at(self.turn)


def view_of(node: Node, record: GameRecord) -> View:
    game = Game.replay(TABLES[record.table_id], deal_of(record.seed), record.squares)
    return View(record, game, is_revealed(node, record))


def is_revealed(node: Node, record: GameRecord) -> bool:
    if record.mode.seed_shown != "at the reveal":
        return record.mode.seed_shown == "at once" or record.status != "active"
    day = record.challenge_id and record.challenge_id.day
    return node.now() >= (dailies.reveals_at(node, day) if day else record.reveals_at or 0)
