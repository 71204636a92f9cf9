"""Creates and edits the challenges that are stored: the operator's ("cups") and players' own."""

import secrets
from collections.abc import Callable, Mapping, Set
from datetime import UTC, datetime
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from poker_squares.challenges import dailies, operations
from poker_squares.challenges.hooks import ChallengeHooks
from poker_squares.challenges.mode import attempt_handler_of
from poker_squares.challenges.store import NEVER, ChallengeRecord, save_challenge
from poker_squares.challenges.unplayed import hold_if_unplayed
from poker_squares.core.calendar import HOUR_MS
from poker_squares.core.clock import SKEW, WRITE_WINDOW
from poker_squares.core.ids import FRIENDS_PREFIX, ChallengeId
from poker_squares.core.node import Node
from poker_squares.core.text import MAX_TITLE_LENGTH, clean_description, clean_name, clean_slug
from poker_squares.refusals import Invalid, Refusal, Unavailable
from poker_squares.tables.operations import playable_table_id

_TRIES = 5
_TIMES = ("opens_at", "closes_at", "final_at", "reveals_at")
_LATER_TIMES = {"closes_at", "final_at", "reveals_at"}


async def create(node: Node, typed_id: str, typed: Mapping[str, Any]) -> ChallengeRecord:
    challenge_id = ChallengeId(clean_slug(typed_id))
    if challenge_id.is_friend_challenge:
        raise Invalid(
            f"`id` has the form of a player's own challenge. Do not start it with {FRIENDS_PREFIX}."
        )
    challenge = build_challenge(node, challenge_id, await clean_fields(node, typed))
    if not await save(node, challenge, node.store.clock.deadline()):
        raise Refusal(
            "challenge_exists", f"{challenge_id} is taken. Change it with PATCH, or choose another id."
        )
    return await operations.read_challenge(node, challenge.id)


async def save(node: Node, challenge: ChallengeRecord, deadline: int) -> bool:
    """Saves a new or edited challenge, with whatever its mode adds. Returns whether it was saved."""
    completed = await attempt_handler_of(node, challenge.mode).before_save(node, challenge)
    return await save_challenge(node.store, completed, deadline)


async def clean_fields(node: Node, typed: Mapping[str, Any]) -> dict[str, Any]:
    """Validates the challenge fields that a request sent, and converts them to their stored form."""
    fields: dict[str, Any] = {
        name: _milliseconds(name, value) if name in _TIMES else value for name, value in typed.items()
    }
    if "name" in fields:
        fields["name"] = clean_name(fields["name"], MAX_TITLE_LENGTH)
    if "description" in fields:
        fields["description"] = clean_description(fields["description"])
    if "table" in fields:
        fields["table"] = await playable_table_id(node, fields["table"])
    return fields


def build_challenge(node: Node, challenge_id: ChallengeId, fields: Mapping[str, Any]) -> ChallengeRecord:
    """Builds a new, unsaved challenge from `fields`, with a random seed and defaults for missing times."""
    final_at = fields.get("final_at", fields["closes_at"] + HOUR_MS)
    defaults = {"opens_at": node.now(), "final_at": final_at, "reveals_at": final_at + dailies.REVEAL_DELAY}
    return _with_checked_times(
        node, ChallengeRecord(id=challenge_id, seed=secrets.token_hex(16), **defaults | dict(fields))
    )


async def change(node: Node, challenge_id: str, typed: Mapping[str, Any]) -> ChallengeRecord:
    return await _set_fields(node, challenge_id, await clean_fields(node, typed))


async def _set_fields(node: Node, challenge_id: str, changes: Mapping[str, Any]) -> ChallengeRecord:
    found = await operations.find_challenge(node, challenge_id)
    for hooks in node.extensions.all(ChallengeHooks):
        await hooks.check_change(node, found, changes)
    return await revise(node, challenge_id, lambda before, _: replace(before, **changes))


async def delete(node: Node, challenge_id: str) -> None:
    deleted = await _set_fields(node, challenge_id, {"is_deleted": True})
    await attempt_handler_of(node, deleted.mode).after_delete(node, deleted)


async def close(node: Node, challenge_id: str) -> ChallengeRecord:
    """Stops new attempts now, by moving `closes_at` to the present.

    `final_at` and `reveals_at` are brought forward by the same amount. Returns the saved challenge.
    """

    def closed(before: ChallengeRecord, now: int) -> ChallengeRecord:
        early = max(0, before.closes_at - now)
        times = {field: getattr(before, field) - early for field in _TIMES[1:]}
        return replace(before, opens_at=min(before.opens_at, times["closes_at"] - 1), **times)

    return await revise(node, challenge_id, closed, also_editable={"opens_at"})


async def revise(
    node: Node,
    challenge_id: str,
    edit: Callable[[ChallengeRecord, int], ChallengeRecord],
    *,
    also_editable: Set[str] = frozenset(),
) -> ChallengeRecord:
    """Applies `edit` to a stored challenge, saves the result if the change is allowed, and returns it.

    `edit` takes the challenge and the current time, and returns the changed challenge. It is called again on
    a fresh read if someone else saves the challenge first. `also_editable` names fields that this edit
    may change after the challenge has opened, besides those that any edit may.
    """
    for _ in range(_TRIES):
        before = await operations.find_challenge(node, challenge_id)
        if before.id.day:
            raise Invalid(
                "A daily follows the calendar and cannot be changed. Create a challenge of your own."
            )
        now, clock = node.now(), node.store.clock
        after, needs_hold = edit(before, now), False
        changed = {
            field for field in before.__struct_fields__ if getattr(before, field) != getattr(after, field)
        }
        changed -= _always_editable(before)
        # The write gets a deadline, because a change that reached Redis late could reopen a closed challenge,
        # or alter a deal that is being played.
        if not changed - _LATER_TIMES - also_editable:
            fixed_at = _deadline_for_times(node, before, after, changed, now)
        elif now < before.opens_at:
            fixed_at = before.opens_at
        else:
            fixed_at, needs_hold = _deadline_while_unplayed(before, after, now), True
        after = _with_checked_times(node, after)
        if needs_hold:
            held = await hold_if_unplayed(node.store, before)
            after, now = replace(after, revision=held.revision, held_until=0), node.now()
            fixed_at = min(fixed_at, now + held.held_until - SKEW - clock.now())
        deadline = min(clock.deadline(), clock.now() + fixed_at - now)
        is_cut_short = after.closed_at < min(before.closed_at, now + WRITE_WINDOW)
        if is_cut_short:
            after = replace(after, cut_short_at=deadline)
        if await save(node, after, deadline):
            if is_cut_short and after.final_at <= now:  # The response will show the challenge as closed.
                await operations.wait_for_last_cards(node, after)
            return await operations.read_challenge_if_any(node, after.id) or after
    raise Unavailable("The challenge kept changing")


def _always_editable(challenge: ChallengeRecord) -> set[str]:
    """Returns the fields that can change at any time. A player's own challenge is never listed."""
    return {"name"} if challenge.id.is_friend_challenge else {"name", "description", "listed"}


def _deadline_for_times(
    node: Node, before: ChallengeRecord, after: ChallengeRecord, changed: set[str], now: int
) -> int:
    """Returns the deadline for an edit that at most moves a challenge's later times, or `NEVER`.

    `changed` names the fields that differ, apart from those that may change at any time. Raises a refusal if
    the edit is already too late at `now`.
    """
    times_fixed_at = attempt_handler_of(node, before.mode).times_fixed_at(before)
    if operations.status_of(before, now) == "closed":
        if changed - {"reveals_at"} or after.reveals_at > before.reveals_at:
            detail = f"{before.id} is closed and its board is final. Of its times, only `reveals_at` can move"
            raise Refusal("challenge_closed", f"{detail}, and only forward.")
        return NEVER
    if times_fixed_at and changed:
        if now >= times_fixed_at:
            raise Refusal("challenge_started", f"{before.id} has started, so its times cannot change.")
        return times_fixed_at
    return before.final_at if after.final_at > before.final_at else NEVER


def _deadline_while_unplayed(before: ChallengeRecord, after: ChallengeRecord, now: int) -> int:
    """Returns the deadline for an edit of an opened challenge that is allowed only while it is unplayed."""
    if after.is_deleted:
        return NEVER
    if before.id.is_friend_challenge:
        raise Refusal("challenge_started", "A player's own challenge takes only a name and later times.")
    if operations.status_of(before, now) != "open":
        detail = f"{before.id} takes no more attempts, so its table, opening and terms of entry are fixed."
        raise Refusal("challenge_started", detail)
    return before.closes_at


def _milliseconds(field: str, moment: datetime) -> int:
    if moment.tzinfo is None:
        raise Invalid(f"`{field}` has no UTC offset. End it with Z, or with one such as +01:00.")
    if not 2000 <= moment.year <= 2999:
        raise Invalid(f"`{field}` is in the year {moment.year}. Use one from 2000 to 2999.")
    return round(moment.timestamp() * 1000)


def _with_checked_times(node: Node, challenge: ChallengeRecord) -> ChallengeRecord:
    """Returns `challenge` with its derived times set. Raises `Invalid` if its times are out of order."""
    challenge = attempt_handler_of(node, challenge.mode).with_derived_times(challenge)
    for (first, earlier), (second, later) in pairwise((field, getattr(challenge, field)) for field in _TIMES):
        if later < earlier or (later == earlier and first == "opens_at"):
            raise Invalid(
                f"`{second}` ({_iso_time(later)}) must come after `{first}` ({_iso_time(earlier)}). "
                f"The order is {', '.join(_TIMES)}; send every time that has to move."
            )
    return challenge


def _iso_time(moment: int) -> str:
    return datetime.fromtimestamp(moment // 1000, UTC).isoformat()
