"""Lets the operator correct or delete a challenge that has opened, provided that nobody has an attempt.

An attempt is stored in its player's slot, so no one script can both check for attempts and change the
challenge. Instead the challenge is first put on hold, which stops new attempts. Those that were already on
their way are waited for, and only then are the attempts counted.
"""

import asyncio

from msgspec.structs import replace

from poker_squares.challenges.store import ChallengeRecord, load_challenge, save_record
from poker_squares.core import keys
from poker_squares.core.clock import SKEW, WRITE_WINDOW
from poker_squares.core.scanning import members_of
from poker_squares.core.settling import SETTLING
from poker_squares.core.store import Store
from poker_squares.refusals import Refusal, Unavailable

# An attempt that read the challenge before the hold is stored within this time, or not at all.
_WAIT_SECONDS = (WRITE_WINDOW + SKEW) / 1000
# Milliseconds: one write's time each to save the hold, to wait for attempts, and to save the change.
_HOLD = 3 * WRITE_WINDOW + 2 * SKEW


def check_not_held(challenge: ChallengeRecord, store_time: int) -> None:
    """Raises `Unavailable` if `challenge` is on hold. `store_time` must be from before it was read."""
    if store_time < challenge.held_until:
        raise Unavailable("The operator is changing this challenge")


async def hold_if_unplayed(store: Store, challenge: ChallengeRecord) -> ChallengeRecord:
    """Returns `challenge` on hold, once it is certain that nobody has an attempt. Otherwise raises a refusal.

    Nobody can start an attempt until its `held_until`, so a change that is saved by then affects no player.
    The hold ends by itself if this node dies.
    """
    await _check_unplayed(store, challenge)
    check_not_held(challenge, now := store.clock.now())
    wanted = replace(challenge, held_until=now + _HOLD)
    is_saved = await save_record(store, wanted, now + WRITE_WINDOW)
    held = await load_challenge(store, challenge.id)
    if not (is_saved and held and replace(held, revision=wanted.revision) == wanted):
        raise Unavailable("Someone else is changing this challenge")
    await asyncio.sleep(_WAIT_SECONDS)
    # An intent ends only after its attempt is listed, so in this order one of the two checks sees it.
    is_unsettled = await _is_named_in_an_intent(store, challenge)
    try:
        await _check_unplayed(store, challenge)
        if is_unsettled:
            raise Unavailable("A player may be starting an attempt")
    except Refusal:
        await save_record(store, replace(held, held_until=0), store.clock.deadline())
        raise
    return held


async def _check_unplayed(store: Store, challenge: ChallengeRecord) -> None:
    if await store.redis.call("EXISTS", keys.of_challenge(challenge.id.text)["by_start"]):
        raise Refusal(
            "challenge_started",
            f"Someone has an attempt at {challenge.id}, so it cannot be deleted, and its table, opening and "
            "terms of entry are fixed.",
        )


async def _is_named_in_an_intent(store: Store, challenge: ChallengeRecord) -> bool:
    """Returns whether an attempt may be stored but not yet listed, as it is when its node died in between."""
    async for intents in members_of(store, keys.of_queue(SETTLING.name)["queue"]):
        # An intent is JSON. One that names no player is about the challenge itself, and is no attempt.
        if any('"player_id":' in intent and f':"{challenge.id}"' in intent for intent in intents):
            return True
    return False
