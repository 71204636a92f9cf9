"""Hints and reviews: who may have them, and computing them without holding up other players."""

import time
from functools import partial

from poker_squares.computer.hint import Choice, hint_with
from poker_squares.computer.network import Weights
from poker_squares.computer.review import Review, review
from poker_squares.core.addresses import limited_address
from poker_squares.core.callers import OPERATOR, Caller, as_player, if_player
from poker_squares.core.compute_queue import ComputeQueue
from poker_squares.core.ids import Credentials, GameId
from poker_squares.core.node import Node, per_node
from poker_squares.core.request_queue import request_queues
from poker_squares.games.advice.store import load_for_hint, spend_advice
from poker_squares.games.operations import read_game, require_own_game
from poker_squares.games.view import game_of
from poker_squares.refusals import Refusal
from poker_squares.rules.cards import Card
from poker_squares.rules.game import Game
from poker_squares.tables.operations import weights_for

ADVICE_A_MINUTE = 120


def _yield_to_event_loop() -> None:
    """Sleeps briefly between the turns of a review, so that the event loop's thread can take the GIL.

    Otherwise the event loop would get only half of the interpreter's time while a review is computed.
    """
    time.sleep(0.002)


class Adviser:
    """Computes hints and reviews for one node, on threads of their own.

    An IP address may have only so many requests under way at once. A request counts towards that while it
    reads its game, but not while it waits for a thread, so that advice does not hold up the address's other
    requests.
    """

    def __init__(self, node: Node) -> None:
        self._node = node
        self._queues = request_queues(node)
        self._limit = node.limit(ADVICE_A_MINUTE)
        # Two queues, so that a hint never waits behind reviews, each of which is fifty times the work.
        self._hints = ComputeQueue(256, "computer_busy")
        self._reviews = ComputeQueue(16, "computer_busy")

    async def hint(self, who: Credentials, game_id: str, address: str) -> tuple[Card, list[Choice]]:
        game, weights = await self._queues.run(address, partial(self._read_for_hint, who, game_id))
        card = game.deal.cards[game.turn]
        work = partial(hint_with, weights, game.table, game.grid, card)
        return card, await self._hints.run(who.player_id, limited_address(self._node, address), work)

    async def review(self, caller: Caller, game_id: str, address: str) -> Review:
        player_id = OPERATOR.value if caller is OPERATOR else as_player(caller).player_id
        game, weights = await self._queues.run(address, partial(self._read_for_review, caller, game_id))
        work = partial(review, game, between_turns=_yield_to_event_loop, weights=weights)
        limited = None if caller is OPERATOR else limited_address(self._node, address)
        return await self._reviews.run(player_id, limited, work)

    async def _read_for_hint(self, who: Credentials, game_id: str) -> tuple[Game, Weights]:
        own = await require_own_game(self._node, who, GameId.parse(game_id))
        self._hints.check_room()
        game = await game_of(self._node, await load_for_hint(self._node.store, who, own, self._limit))
        return game, await weights_for(self._node, game.table)

    async def _read_for_review(self, caller: Caller, game_id: str) -> tuple[Game, Weights]:
        game = (await read_game(self._node, caller, game_id)).game
        if not game.finished:
            raise Refusal("game_not_finished", "Only a game with all 25 cards down has a review.")
        weights = await weights_for(self._node, game.table)
        self._reviews.check_room()
        if who := if_player(caller):
            await spend_advice(self._node.store, who, self._limit)
        return game, weights


adviser_of = per_node(Adviser)
