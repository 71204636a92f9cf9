"""Notices outages, so that they cost no live game's player a card.

While any round's clock is running, a background job reaches every shard of the store four times a second, and
records that it has. A longer gap in that heartbeat is an outage, whether it was the nodes or the store that
were down. One heartbeat serves all rounds, so its cost does not grow with their number.
"""

import asyncio
from contextlib import suppress

from poker_squares.challenges.store import CHALLENGES
from poker_squares.core import keys
from poker_squares.core.calendar import MINUTE_MS
from poker_squares.core.ids import ChallengeId
from poker_squares.core.job_queue import Job, Queue, QueueId
from poker_squares.core.node import Node
from poker_squares.core.scanning import members_of
from poker_squares.core.store import Store
from poker_squares.refusals import Unavailable

HEARTBEAT = QueueId("heartbeat")

# In milliseconds.
_BEAT_EVERY = 250
_LONGEST_GAP = 1000
# A round whose clock is running calls `clock_is_running` at least every two minutes. One that has not called
# it for this long has ended, and is taken off the list of running rounds.
_STALE_AFTER = 10 * MINUTE_MS


async def clock_is_running(store: Store, challenge_id: ChallengeId) -> int:
    """Keeps the heartbeat going for a round. Returns when the latest outage ended, by Redis's clock.

    The heartbeat stops while no clock runs, and that gap looks like an outage. So call this before a clock is
    set, and not after.
    """
    outage_ended_at, _ = await _beat(store, challenge_id)
    await Queue(store, HEARTBEAT).schedule("")
    return outage_ended_at


async def clock_has_stopped(store: Store, challenge_id: ChallengeId) -> None:
    await store.redis.call("ZREM", keys.SHARED["running"], str(challenge_id))


async def run_heartbeat(node: Node, _: Job) -> int | None:
    """Runs the heartbeat's job. Returns when it is next due, or None if no round's clock is running."""
    # A job that fails waits 8 s, and the end of an outage must be noticed sooner than that.
    with suppress(Unavailable):
        if not (await _beat(node.store))[1]:
            return None
    return node.store.clock.now() + _BEAT_EVERY


async def _beat(store: Store, challenge_id: ChallengeId | None = None) -> tuple[int, bool]:
    """Records a beat. Returns when the latest outage ended, and whether any round's clock is running.

    If this beat ends an outage, every running round's job is woken to give its turn a full clock.
    """
    replies = await store.redis.ask_every_shard(lambda spare_key: [("EXISTS", spare_key)])
    if any(reply != [0] for reply in replies):
        raise Unavailable
    now = store.clock.now()
    outage_ended_at, must_wake, is_running = await store.run(
        "heartbeat",
        now=now,
        longest_gap=_LONGEST_GAP,
        stale_before=now - _STALE_AFTER,
        challenge=challenge_id and str(challenge_id),
    )
    if must_wake:
        async for running in members_of(store, keys.SHARED["running"]):
            await asyncio.gather(*map(Queue(store, CHALLENGES).schedule, running))
    return outage_ended_at, bool(is_running)
