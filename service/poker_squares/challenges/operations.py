"""Finding and listing challenges of every kind, working out their status, and revealing their seeds."""

import asyncio
from collections.abc import Sequence
from heapq import merge
from itertools import islice, takewhile
from operator import attrgetter
from typing import Literal, TypeAlias

from poker_squares.challenges import dailies
from poker_squares.challenges.attempt_store import load_entered_ids
from poker_squares.challenges.store import (
    ChallengeRecord,
    Order,
    count_closed,
    load_challenge,
    load_latest_first,
    mark_revealed,
)
from poker_squares.core.calendar import DAY
from poker_squares.core.clock import SKEW, WRITE_WINDOW
from poker_squares.core.ids import ChallengeId
from poker_squares.core.node import Node
from poker_squares.refusals import Refusal, quoted
from poker_squares.rules.tables import TABLES

ChallengeStatus: TypeAlias = Literal["upcoming", "open", "finishing", "closed"]


_REVEAL_TRIES = 3


def status_of(challenge: ChallengeRecord, now: int) -> ChallengeStatus:
    if challenge.is_revealed:  # A revealed challenge is closed, even if this node's clock is behind.
        return "closed"
    if now < challenge.opens_at:
        return "upcoming"
    if now < challenge.closes_at:
        return "open"
    return "finishing" if now < challenge.closed_at else "closed"


async def find_challenge(node: Node, typed: str) -> ChallengeRecord:
    try:
        return await read_challenge(node, dailies.resolve(typed.lower(), node.today()))
    except ValueError:
        raise _no_such_challenge(typed) from None


async def read_challenge(node: Node, challenge_id: ChallengeId) -> ChallengeRecord:
    if not (challenge := await read_challenge_if_any(node, challenge_id)):
        raise _no_such_challenge(str(challenge_id))
    return challenge


async def read_challenge_if_any(node: Node, challenge_id: ChallengeId) -> ChallengeRecord | None:
    if challenge_id.day:
        challenge = dailies.find(node, challenge_id)
    else:
        challenge = await load_challenge(node.store, challenge_id)
    return challenge and await reveal_if_due(node, challenge)


async def reveal_if_due(node: Node, challenge: ChallengeRecord) -> ChallengeRecord:
    """Marks a stored challenge as revealed if its reveal time has come, and returns the current record.

    The mark is saved before the seed is shown to anyone, so that an edit which is still on its way to Redis
    cannot reopen a challenge whose cards are known.
    """
    for _ in range(_REVEAL_TRIES):
        if (
            challenge.is_revealed
            or challenge.id.day
            or node.now() < max(challenge.reveals_at, challenge.closed_at)
        ):
            return challenge
        await wait_for_last_cards(node, challenge)
        await mark_revealed(node.store, challenge)
        challenge = await load_challenge(node.store, challenge.id) or challenge
    return challenge


async def wait_for_last_cards(node: Node, closed: ChallengeRecord) -> None:
    """Sleeps until games that were finished just before the challenge `closed` ended have been stored.

    Such a write may still be on its way to Redis. One that takes longer than this wait misses its deadline
    and does nothing, so the challenge's board gains no entry afterwards.
    """
    since = min(node.now() - closed.final_at, node.store.clock.now() - closed.cut_short_at)
    await asyncio.sleep((WRITE_WINDOW + SKEW - max(since, 0)) / 1000)


async def challenges_entered_by(
    node: Node, player_id: str, offset: int, limit: int, *, only_hosted: bool
) -> tuple[int, list[ChallengeRecord]]:
    """Returns how many challenges the player hosts or has entered, and one page of them, newest first."""
    total, ids = await load_entered_ids(node.store, player_id, offset, limit, only_hosted=only_hosted)
    found = await asyncio.gather(*(read_challenge_if_any(node, each) for each in ids))
    return total, [challenge for challenge in found if challenge]


async def list_challenges(
    node: Node,
    status: ChallengeStatus,
    groups: Sequence[str],
    order: Order,
    now: int,
    offset: int,
    limit: int,
) -> tuple[int, list[ChallengeRecord]]:
    """Returns how many challenges have `status` at the time `now`, and one page of them.

    `order` names the time field to sort by, latest first. Dailies are always included. `groups` selects the
    other challenges to include, and comes from `store.index_groups`.
    """
    if status == "closed":
        total, found = await _list_closed(node, groups, order, now, offset, limit)
        return total, await asyncio.gather(*(reveal_if_due(node, each) for each in found))
    every_daily = dailies.latest_first(node, node.today() + DAY)
    unclosed = list(takewhile(lambda daily: daily.final_at > now, every_daily))
    async for challenge in load_latest_first(node.store, groups, "closed_at"):
        if challenge.closed_at <= now:
            break
        unclosed.append(challenge)
    found = sorted((c for c in unclosed if status_of(c, now) == status), key=attrgetter(order), reverse=True)
    return len(found), found[offset : offset + limit]


async def _list_closed(
    node: Node, groups: Sequence[str], order: Order, now: int, offset: int, limit: int
) -> tuple[int, list[ChallengeRecord]]:
    """Returns how many challenges are closed, and one page of them, with dailies and stored ones merged."""
    last_closed = node.today()
    while node.calendar.day(last_closed).final_at > now:
        last_closed -= DAY
    days = max(0, (last_closed - node.installation.first_date).days + 1)
    total = days * len(TABLES) + await count_closed(node.store, groups, now)
    if offset >= total:
        return total, []
    stored: list[ChallengeRecord] = []
    async for challenge in load_latest_first(node.store, groups, order):
        if challenge.closed_at <= now:
            stored.append(challenge)
        if len(stored) == offset + limit:
            break
    # These days' dailies come before the page wherever the stored challenges fall, so they are skipped
    # without being built. There may be years of them.
    days_skipped = max(0, offset - len(stored)) // len(TABLES)
    offset -= days_skipped * len(TABLES)
    closed_dailies = dailies.latest_first(node, last_closed - days_skipped * DAY)
    merged = merge(closed_dailies, stored, key=attrgetter(order), reverse=True)
    return total, list(islice(merged, offset, offset + limit))


def _no_such_challenge(typed: str) -> Refusal:
    return Refusal(
        "not_found",
        f"There is no challenge {quoted(typed)}. GET /v1/challenges lists them. Dailies, such as "
        "daily-american-today, run from the day that this installation began up to tomorrow.",
    )
