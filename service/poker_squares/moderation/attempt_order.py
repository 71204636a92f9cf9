"""Puts a challenge's attempts in the order that the operator asks for.

Two orders have an index. The others, and any export, read every attempt first, a page at a time.
"""

import math
from collections.abc import AsyncIterator, Sequence
from itertools import count
from typing import Literal, TypeAlias

from poker_squares.challenges.attempt_store import AttemptRecord, load_attempts
from poker_squares.core import keys
from poker_squares.core.ids import ChallengeId
from poker_squares.core.node import Node
from poker_squares.core.scanning import members_of
from poker_squares.core.store import Store
from poker_squares.games.view import game_of

AttemptOrder: TypeAlias = Literal["newest", "foresight", "score", "mistakes"]

_INDEXES = {"newest": "by_start", "foresight": "by_foresight"}
_PAGE = 100


async def page_of_players(
    node: Node, challenge_id: ChallengeId, network: str | None, order: AttemptOrder, offset: int, limit: int
) -> tuple[int, list[str]]:
    """Returns how many players have an attempt, from `network` if it is given, and a page of their ids."""
    if network is None and order in _INDEXES:
        index = {"index": keys.of_challenge(str(challenge_id))[_INDEXES[order]]}
        total, page = await node.store.run("list_members", index, offset=offset, limit=limit)
        return total, [each.decode() for each in page]
    ids = await players_in_order(node, challenge_id, network, order)
    return len(ids), ids[offset : offset + limit]


async def players_in_order(
    node: Node, challenge_id: ChallengeId, network: str | None, order: AttemptOrder
) -> list[str]:
    """Returns the id of every player who has an attempt, from `network` if it is given."""
    ranks: dict[str, float] = {}
    async for ids in _entrants(node.store, challenge_id, network):
        for attempt in await load_attempts(node.store, [(each, challenge_id) for each in ids]):
            ranks[attempt.game.id.player_id] = await _rank(node, attempt, order)
    return sorted(ranks, key=lambda each: (ranks[each], each), reverse=True)


async def _rank(node: Node, attempt: AttemptRecord, order: AttemptOrder) -> float:
    """Returns a number that is highest for the first attempt. One that lacks the figure comes last."""
    match order:
        case "newest":
            return attempt.game.created_at
        case "score":
            return (await game_of(node, attempt.game)).score
        case "foresight":
            return -math.inf if attempt.foresight is None else attempt.foresight
        case "mistakes":
            return -math.inf if attempt.mistakes is None else -attempt.mistakes


async def _entrants(
    store: Store, challenge_id: ChallengeId, network: str | None
) -> AsyncIterator[Sequence[str]]:
    slot = keys.of_challenge(str(challenge_id))
    if network is None:
        async for members in members_of(store, slot["by_start"]):
            yield list(members)
        return
    score = int(network, 16)
    for offset in count(0, _PAGE):
        ids = await store.redis.call(
            "ZRANGE", slot["by_network"], score, score, "BYSCORE", "LIMIT", offset, _PAGE
        )
        yield [each.decode() for each in ids]
        if len(ids) < _PAGE:
            return
