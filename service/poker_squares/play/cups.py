"""Creating and changing the operator's timed challenges."""

import secrets
from collections.abc import Callable
from datetime import UTC, datetime
from itertools import pairwise

from msgspec.structs import replace

from poker_squares.play import challenges, dailies, tables
from poker_squares.play.calendar import HOUR_MS
from poker_squares.play.node import Node
from poker_squares.play.text import MAX_TITLE_LENGTH, clean_name, clean_slug
from poker_squares.refusals import Invalid, Refusal, Unavailable
from poker_squares.store import challenges as stored
from poker_squares.store.challenges import Challenge
from poker_squares.store.clock import WRITE_WINDOW
from poker_squares.store.ids import ChallengeId

_TRIES = 5
_TIMES = ("opens_at", "closes_at", "final_at", "reveals_at")


async def create(
    node: Node, typed_id: str, name: str, table: str, verified_only: bool, times: dict[str, datetime]
) -> Challenge:
    """`times` has `closes_at`, and any of the other three."""
    challenge_id = clean_slug(typed_id)
    at = _milliseconds(times)
    at.setdefault("opens_at", node.now())
    at.setdefault("final_at", at["closes_at"] + HOUR_MS)
    at.setdefault("reveals_at", at["final_at"] + dailies.REVEAL_DELAY)
    challenge = Challenge(
        ChallengeId(challenge_id),
        clean_name(name, MAX_TITLE_LENGTH),
        await tables.to_play(node, table),
        verified_only=verified_only,
        seed=secrets.token_hex(16),
        **at,  # type: ignore[arg-type]
    )
    _check_order(challenge)
    if not await stored.save(node.store, challenge, node.store.clock.deadline()):
        raise Refusal(
            "challenge_exists", f"{challenge_id} exists. Change it with PATCH, or choose another id."
        )
    return await challenges.read(node, challenge.id)


async def change(node: Node, challenge_id: str, name: str | None, times: dict[str, datetime]) -> Challenge:
    changes: dict[str, object] = dict(_milliseconds(times))
    if name is not None:
        changes["name"] = clean_name(name, MAX_TITLE_LENGTH)
    return await revise(node, challenge_id, lambda before: replace(before, **changes))


async def revise(node: Node, challenge_id: str, revised: Callable[[Challenge], Challenge]) -> Challenge:
    """`revised` is asked again if another change comes between the read and the write."""
    for _ in range(_TRIES):
        before = await challenges.find(node, challenge_id)
        if before.id.day:
            raise Invalid(
                "A daily follows the calendar and cannot be changed. Create a challenge of your own."
            )
        after, now, clock = revised(before), node.now(), node.store.clock
        deadline = clock.deadline()
        if challenges.status_of(before, now) == "closed":
            _check_only_reveal_comes_forward(before, after)
        elif after.final_at > before.final_at:  # An extension that came late would reopen a final board.
            deadline = min(deadline, clock.now() + before.final_at - now)
        elif after.final_at < min(before.final_at, now + WRITE_WINDOW):
            after = replace(after, cut_short_at=deadline)
        _check_order(after)
        if await stored.save(node.store, after, deadline):
            if after.cut_short_at != before.cut_short_at and after.final_at <= now:
                await challenges.wait_out_finishes(
                    node, after
                )  # So that the board is final, as the answer says.
            return await challenges.read(node, after.id)
    raise Unavailable("The challenge kept changing")


def _check_only_reveal_comes_forward(before: Challenge, after: Challenge) -> None:
    if after.reveals_at > before.reveals_at or replace(after, reveals_at=before.reveals_at) != before:
        raise Refusal(
            "challenge_closed",
            f"{before.id} is closed and its board is final. Only `reveals_at` can be brought forward.",
        )


def _milliseconds(times: dict[str, datetime]) -> dict[str, int]:
    for field, moment in times.items():
        if moment.tzinfo is None:
            raise Invalid(f"`{field}` has no UTC offset. End it with Z, or with one such as +01:00.")
        if not 2000 <= moment.year <= 2999:
            raise Invalid(f"`{field}` is in the year {moment.year}. Use one from 2000 to 2999.")
    return {field: round(moment.timestamp() * 1000) for field, moment in times.items()}


def _check_order(challenge: Challenge) -> None:
    for (first, earlier), (second, later) in pairwise((field, getattr(challenge, field)) for field in _TIMES):
        if later < earlier or (later == earlier and first == "opens_at"):
            raise Invalid(
                f"`{second}` ({_shown(later)}) must come after `{first}` ({_shown(earlier)}). "
                f"The order is {', '.join(_TIMES)}; send every time that has to move."
            )


def _shown(moment: int) -> str:
    return datetime.fromtimestamp(moment // 1000, UTC).isoformat()
