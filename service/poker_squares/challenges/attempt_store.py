"""Attempts at challenges in Redis: starting one, and finding a player's."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from poker_squares.challenges.store import ChallengeRecord
from poker_squares.core import keys
from poker_squares.core.ids import ChallengeId, Credentials, GameId
from poker_squares.core.job_queue import Job
from poker_squares.core.scanning import fields_of
from poker_squares.core.store import Store
from poker_squares.games.record import GameRecord, unpack_game
from poker_squares.games.store import GameChange, GameStart, run_start_script


class AttemptRecord(NamedTuple):
    game: GameRecord
    is_void: bool
    network: str | None
    mistakes: float | None = None
    foresight: float | None = None


class NewAttempt(NamedTuple):
    who: Credentials
    start: GameStart
    challenge: ChallengeRecord
    network: str | None  # A keyed hash of the caller's IP address, from `addresses.network_of`.
    deadline: int  # After this the challenge may have changed, so the attempt is not stored.


async def save_new_attempt(store: Store, job: Job, attempt: NewAttempt, reveals_at: int | None) -> GameChange:
    """Stores the player's attempt at a challenge, or returns the one that they have already started.

    `job` is the caller's job that will add the attempt to the challenge's lists, and the write must arrive
    before its deadline. `reveals_at` is when the challenge's seed is expected to become public. It is stored
    with the attempt, so that placements before that time need not read the challenge.
    """
    who, start, challenge, network, deadline = attempt
    arguments = {"challenge": str(challenge.id), "verified_only": challenge.verified_only, "network": network}
    deadline = min(deadline, await job.deadline())
    return await run_start_script(
        "start_attempt", store, who, start, reveals_at=reveals_at, deadline=deadline, **arguments
    )


async def load_attempt_ids(
    store: Store, player_id: str, challenge_ids: Sequence[ChallengeId]
) -> list[GameId | None]:
    """Returns the id of the player's game in each of `challenge_ids`, or None where they have no attempt."""
    if not challenge_ids:
        return []
    found = await store.redis.call("HMGET", keys.of_player(player_id, "attempts"), *map(str, challenge_ids))
    return [key and GameId(player_id, key.decode()) for key in found]


async def load_entered_ids(
    store: Store, player_id: str, offset: int, limit: int, *, only_hosted: bool = False
) -> tuple[int, list[ChallengeId]]:
    """Returns how many challenges the player hosts or has entered, and a page of their ids, newest first."""
    index = {"index": keys.of_player(player_id, "hosted" if only_hosted else "entered")}
    total, ids = await store.run("list_members", index, offset=offset, limit=limit)
    return total, [ChallengeId.parse(each.decode()) for each in ids]


async def load_attempts(store: Store, pairs: Sequence[tuple[str, ChallengeId]]) -> list[AttemptRecord]:
    """Returns the attempt for each pair of a player's id and a challenge, skipping pairs that have none."""
    commands = [store.command("read_attempt", player_id, challenge=str(each)) for player_id, each in pairs]
    replies = await store.redis.call_all(commands)
    return [
        unpack_attempt(player_id, reply)
        for (player_id, _), reply in zip(pairs, replies, strict=True)
        if reply
    ]


async def load_source(store: Store, player_id: str) -> str | None:
    """Returns a keyed hash of the IP address from which the player began an attempt that awaits analysis.

    Background work uses the hash to take turns between addresses. Returns None if the player has no such
    attempt, or if rate limits were off when it began.
    """
    page: dict[str, bytes] = await anext(fields_of(store, player_id, "unanalysed"), {})
    return next((source.decode() for source in page.values() if source), None)


def unpack_attempt(player_id: str, reply: Any) -> AttemptRecord:
    game, void_note, network, odds = reply
    figures = msgspec.json.decode(odds) if odds else ()
    return AttemptRecord(
        unpack_game(player_id, game), void_note is not None, network and network.decode(), *figures
    )
