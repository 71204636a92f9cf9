"""Hints and reviews: who may have them, and computing them without holding up other players."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from poker_squares.computer.hint import Choice, hint
from poker_squares.computer.review import Review, review
from poker_squares.play import games
from poker_squares.play.callers import OPERATOR, Caller, as_player
from poker_squares.play.node import Node
from poker_squares.play.view import view_of
from poker_squares.refusals import Refusal
from poker_squares.rules.cards import Card
from poker_squares.store import games as stored
from poker_squares.store.ids import Credentials, GameId

ADVICE_A_MINUTE = 120

T = TypeVar("T")


def _rest() -> None:
    """Leaves the interpreter to the event loop, which would otherwise get only half of it during reviews."""
    time.sleep(0.002)


class _Lane:
    """One thread, with a queue short enough to clear in a few seconds."""

    def __init__(self, longest: int) -> None:
        self._thread = ThreadPoolExecutor(1, "computer")
        self._places = asyncio.Semaphore(longest)

    def place(self) -> asyncio.Semaphore:
        if self._places.locked():
            raise Refusal("unavailable", "The computer player is busy. Ask again in a moment.", retry_after=1)
        return self._places

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._thread.submit(work))


class Adviser:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._limit = node.limit(ADVICE_A_MINUTE)
        # Two lanes, so that a hint never queues behind reviews, each of which is fifty times the work.
        self._hints = _Lane(256)
        self._reviews = _Lane(16)

    async def hint(self, who: Credentials, game_id: str) -> tuple[Card, list[Choice]]:
        own = await games.owned(self._node, who, GameId.parse(game_id))
        async with self._hints.place():
            record = await stored.read_for_hint(self._node.store, who, own, self._limit)
            game = view_of(self._node, record).game
            card = game.deal.cards[game.turn]
            return card, await self._hints.run(lambda: hint(game.table, game.grid, card))

    async def review(self, caller: Caller, game_id: str) -> Review:
        who = None if caller is OPERATOR else as_player(caller)
        game = (await games.read(self._node, caller, game_id)).game
        if not game.finished:
            raise Refusal("game_not_finished", "Only a game with all 25 cards down has a review.")
        async with self._reviews.place():
            if who:
                await stored.spend_advice(self._node.store, who, self._limit)
            return await self._reviews.run(lambda: review(game, between_turns=_rest))
