"""Friend challenges, which players create for themselves: creating one, and closing a challenge early."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from poker_squares.challenges import cups, operations
from poker_squares.challenges.deleting import delete_note
from poker_squares.challenges.mode import attempt_handler_of
from poker_squares.challenges.projections import ChallengeProjection
from poker_squares.challenges.store import ChallengeRecord, record_host
from poker_squares.core.addresses import allowance_of_games
from poker_squares.core.calendar import HOUR_MS
from poker_squares.core.callers import OPERATOR, Caller, as_player
from poker_squares.core.ids import FRIENDS_PREFIX, ChallengeId, Credentials, new_id
from poker_squares.core.node import Node
from poker_squares.core.projections import SettleProjections
from poker_squares.core.settling import intending
from poker_squares.games.store import Idempotency
from poker_squares.players.operations import read_own_player
from poker_squares.players.store import authenticate
from poker_squares.refusals import Invalid, Refusal

CHALLENGES_AN_HOUR = 10
LONGEST_DAYS = 30

_DAY_MS = 24 * HOUR_MS


async def create(
    node: Node, who: Credentials, typed: Mapping[str, Any], idempotency_key: str | None, address: str
) -> ChallengeRecord:
    """Creates a friend challenge that `who` hosts, from the fields that their request sent in `typed`.

    A repeat with the same `idempotency_key` returns the challenge that the first request made.
    """
    profile, now = await read_own_player(node, who), node.now()
    fields: dict[str, Any] = {"table": profile.table_id} | await cups.clean_fields(node, typed)
    if "closes_at" in fields and not now < fields["closes_at"] <= now + LONGEST_DAYS * _DAY_MS:
        raise Invalid(f"`closes_at` must be from now to {LONGEST_DAYS} days ahead.")
    draft = _draft(node, who, ChallengeId(FRIENDS_PREFIX + new_id()), fields)
    idempotency = (idempotency_key, repr(sorted(typed.items()))) if idempotency_key else None
    challenge_id, _ = await _save_hosted(node, who, draft, idempotency, address)
    return await operations.read_challenge(node, challenge_id)


async def create_with_id(
    node: Node, host: Credentials | None, challenge_id: ChallengeId, fields: Mapping[str, Any], address: str
) -> bool:
    """Creates a friend challenge from stored `fields`, unless its id is taken. Returns whether it did.

    With no `host`, it is the operator's.
    """
    draft = _draft(node, host, challenge_id, fields)
    if not host:
        return await cups.save(node, draft, node.store.clock.deadline())
    _, is_saved = await _save_hosted(node, host, draft, None, address)
    if not is_saved and (await operations.read_challenge(node, challenge_id)).host_id != host.player_id:
        await delete_note(node.store, host.player_id, "host", challenge_id)
    return is_saved


async def close(node: Node, caller: Caller, challenge_id: str) -> ChallengeRecord:
    challenge = await require_host(node, caller, challenge_id)
    handler = attempt_handler_of(node, challenge.mode)
    await handler.before_close(node, challenge)
    return await handler.after_close(node, await cups.close(node, challenge_id))


async def require_host(node: Node, caller: Caller, challenge_id: str) -> ChallengeRecord:
    """Returns the challenge if `caller` is its host or the operator, and otherwise raises a refusal."""
    if caller is OPERATOR:
        return await operations.find_challenge(node, challenge_id)
    await authenticate(node.store, who := as_player(caller), is_writing=True)
    challenge = await operations.find_challenge(node, challenge_id)
    if challenge.host_id != who.player_id:
        raise Refusal("forbidden", "Only the challenge's host or the operator can do this.")
    return challenge


def _draft(
    node: Node, host: Credentials | None, challenge_id: ChallengeId, fields: Mapping[str, Any]
) -> ChallengeRecord:
    defaults = {"closes_at": node.now() + _DAY_MS, "listed": False, "host_id": host and host.player_id}
    return cups.build_challenge(node, challenge_id, defaults | dict(fields))


async def _save_hosted(
    node: Node, who: Credentials, draft: ChallengeRecord, idempotency: Idempotency | None, address: str
) -> tuple[ChallengeId, bool]:
    """Saves a challenge that `who` hosts. Returns its id, and whether this call is the one that saved it."""
    store, limits = node.store, (node.limit(CHALLENGES_AN_HOUR), allowance_of_games(node, address))
    challenge_id = await record_host(store, who, draft.id, node.now(), *limits, idempotency)
    # The record names its host, who may be erased meanwhile, so settling afterwards removes the name if they
    # were. A repeated request finds the record already stored, and saves nothing.
    intent = SettleProjections(who.player_id, [ChallengeProjection(str(challenge_id))])
    async with intending(store, intent) as job:
        is_saved = await cups.save(node, replace(draft, id=challenge_id), await job.deadline())
        await intent.settle(store, job)
    return challenge_id, is_saved
