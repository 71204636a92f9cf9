"""Turns challenges into the API's answers, with the series that they count in and a player's attempts."""

from collections.abc import Sequence

from poker_squares.challenges import wire
from poker_squares.challenges.attempt_store import load_attempt_ids
from poker_squares.challenges.hooks import series_of
from poker_squares.challenges.store import ChallengeRecord
from poker_squares.core.callers import if_player
from poker_squares.core.node import Node
from poker_squares.http.call import Call
from poker_squares.players.store import authenticate


async def to_challenges(
    node: Node, found: Sequence[ChallengeRecord], now: int, player_id: str | None
) -> list[wire.Challenge]:
    """Returns the answer for each challenge as it is at `now`. `game_id` is the attempt of `player_id`."""
    ids = [each.id for each in found]
    game_ids = await load_attempt_ids(node.store, player_id, ids) if player_id else [None] * len(ids)
    series = await series_of(node, ids)
    return [
        wire.to_challenge(each, now, series.get(each.id, []), game_id)
        for each, game_id in zip(found, game_ids, strict=True)
    ]


async def with_callers_attempts(
    request: Call, found: Sequence[ChallengeRecord], now: int
) -> list[wire.Challenge]:
    if player := if_player(request.caller):
        await authenticate(request.node.store, player)
    return await to_challenges(request.node, found, now, player.player_id if player else None)


async def with_callers_attempt(request: Call, challenge: ChallengeRecord) -> wire.Challenge:
    """Returns the answer that shows `challenge`, with the id of the caller's own attempt if they have one."""
    return (await with_callers_attempts(request, [challenge], request.node.now()))[0]
