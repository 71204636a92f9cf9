"""The behaviour that differs between game modes, and the handlers of the ranked and practice modes."""

from typing import ClassVar

from poker_squares.boards.kinds import table_board_id
from poker_squares.core.callers import Caller
from poker_squares.core.node import Node, per_node
from poker_squares.games.finishing import Result
from poker_squares.games.record import GameRecord
from poker_squares.games.view import NO_REVEAL, GameView, Reveal
from poker_squares.rules.modes import PRACTICE, RANKED, Mode


class ModeHandler:
    """Defines what differs between game modes: who may see a game or its seed, and which boards it is on.

    A feature that adds a mode subclasses this, and lists an instance in its `Feature.extensions`.
    """

    mode: ClassVar[Mode]

    async def reveal(self, node: Node, record: GameRecord, expected_at: int) -> Reveal:
        """Returns how much of the game's deal may be shown so far, if the game is part of a challenge.

        `expected_at` is the `Reveal.expected_at` of an earlier call, or 0. A mode may use it to save a read.
        """
        return NO_REVEAL

    async def shown_to(self, node: Node, caller: Caller, view: GameView) -> GameView:
        """Returns `view` without anything that `caller` must not see, or refuses them the whole game."""
        return view

    async def counted(self, node: Node, record: GameRecord, result: Result, now: int) -> Result:
        """Returns `result` with the boards that the game counts on, if its last card is placed at `now`."""
        return result

    async def missed_turns(self, node: Node, record: GameRecord) -> list[int]:
        """Returns the turns whose cards were placed for the game's player, and not by them."""
        return []

    def after_end(self, node: Node, record: GameRecord) -> None:
        """Called when a game has been finished or given up."""


class PracticeHandler(ModeHandler):
    mode = PRACTICE


class RankedHandler(ModeHandler):
    mode = RANKED

    async def counted(self, node: Node, record: GameRecord, result: Result, now: int) -> Result:
        periods = node.calendar.periods_of(node.calendar.day_of(record.created_at))
        names = [None, *(period.name for period in periods if now < period.final_at)]
        return result._replace(boards=[table_board_id(record.table_id, name) for name in names])


_handlers = per_node(lambda node: {each.mode: each for each in node.extensions.all(ModeHandler)})


def handler_of(node: Node, mode: Mode) -> ModeHandler:
    return _handlers(node)[mode]
