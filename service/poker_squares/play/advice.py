"""Hints and reviews: who may have them, and computing them without holding up other players."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from poker_squares.computer.hint import Choice, hint
from poker_squares.computer.review import Review, review
from poker_squares.play import games
from poker_squares.play.callers import OPERATOR, Caller, as_player
from poker_squares.play.node import Node
from poker_squares.refusals import Refusal, refusal
from poker_squares.rules.cards import Card
from poker_squares.store import games as stored
from poker_squares.store.ids import Credentials

ADVICE_A_MINUTE = 120

T = TypeVar("T")


class _Lane:
    """One thread, with a queue short enough to clear in a few seconds."""

    def __init__(self, node: Node, longest: int) -> None:
        self._node = node
        self._thread = ThreadPoolExecutor(1, "computer")
        self._places = asyncio.Semaphore(longest)

    async def run(self, who: Credentials | None, work: Callable[[], T]) -> T:
        if self._places.locked():
            raise Refusal("unavailable", "The computer player is busy. Ask again in a moment.", retry_after=1)
        async with self._places:
            if who:
                await stored.spend_advice(self._node.redis, who, self._node.limit(ADVICE_A_MINUTE))
            return await asyncio.wrap_future(self._thread.submit(work))


class Adviser:
    def __init__(self, node: Node) -> None:
        self._node = node
        # Two lanes, so that a hint never queues behind reviews, each of which is fifty times the work.
        self._hints = _Lane(node, 256)
        self._reviews = _Lane(node, 16)

    async def hint(self, who: Credentials, game_id: str) -> tuple[Card, list[Choice]]:
        await games.require_owner(self._node, who, game_id)
        record, game, _ = await games.read(self._node, who, game_id)
        if record.mode != "practice":
            raise Refusal(
                "hints_not_allowed", 'Hints are for practice games. Start one with {"practice": true}.'
            )
        card = game.next_card
        if card is None or record.status != "active":
            raise refusal("game_over")
        return card, await self._hints.run(who, lambda: hint(game.table, game.grid, card))

    async def review(self, caller: Caller, game_id: str) -> Review:
        who = None if caller is OPERATOR else as_player(caller)
        game = (await games.read(self._node, caller, game_id)).game
        if not game.finished:
            raise Refusal("game_not_finished", "Only a game with all 25 cards down has a review.")
        return await self._reviews.run(who, lambda: review(game))
