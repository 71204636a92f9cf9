"""Creating and changing the operator's timed challenges."""

import re
import secrets
from datetime import UTC, datetime
from itertools import pairwise

from msgspec.structs import replace

from poker_squares.play import challenges, dailies
from poker_squares.play.calendar import HOUR_MS
from poker_squares.play.node import Node
from poker_squares.play.text import clean_name, table_named
from poker_squares.refusals import Invalid, Refusal, quoted
from poker_squares.store import challenges as stored
from poker_squares.store.challenges import Challenge
from poker_squares.store.ids import DAILY_PREFIX, ChallengeId

MAX_ID_LENGTH = 64
MAX_TITLE_LENGTH = 100

_SLUG = re.compile(rf"[a-z0-9][a-z0-9_-]{{0,{MAX_ID_LENGTH - 1}}}")
_TIMES = ("opens_at", "closes_at", "final_at", "reveals_at")


async def create(
    node: Node, typed_id: str, name: str, table: str, verified_only: bool, times: dict[str, datetime]
) -> Challenge:
    """`times` has `closes_at`, and any of the other three."""
    challenge_id = typed_id.strip().lower()
    if not _SLUG.fullmatch(challenge_id) or challenge_id.startswith(DAILY_PREFIX):
        raise Invalid(
            f"`id` {quoted(typed_id)} must be like weekend-cup: up to {MAX_ID_LENGTH} letters, digits, "
            f"hyphens and underscores, not starting with {DAILY_PREFIX!r}."
        )
    at = _milliseconds(times)
    at.setdefault("opens_at", node.now())
    at.setdefault("final_at", at["closes_at"] + HOUR_MS)
    at.setdefault("reveals_at", at["final_at"] + dailies.REVEAL_DELAY)
    challenge = Challenge(
        ChallengeId(challenge_id),
        clean_name(name, MAX_TITLE_LENGTH),
        table_named(table).id,
        verified_only=verified_only,
        seed=secrets.token_hex(16),
        **at,
    )
    _check_order(challenge)
    if not await stored.save(node.store, challenge, replacing=None):
        raise Refusal(
            "challenge_exists", f"{challenge_id} exists. Change it with PATCH, or choose another id."
        )
    return challenge


async def change(node: Node, challenge_id: str, name: str | None, times: dict[str, datetime]) -> Challenge:
    changes: dict[str, object] = dict(_milliseconds(times))
    if name is not None:
        changes["name"] = clean_name(name, MAX_TITLE_LENGTH)
    while True:  # Again only if another change came between the read and the write.
        before = await challenges.find(node, challenge_id)
        if before.id.day:
            raise Invalid(
                "A daily follows the calendar and cannot be changed. Create a challenge of your own."
            )
        if challenges.status_of(before, node.now()) == "closed":
            raise Refusal(
                "challenge_closed", f"{before.id} is closed and its board is final. Create another."
            )
        after = replace(before, **changes)
        _check_order(after)
        if await stored.save(node.store, after, replacing=before):
            return after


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
