"""Rate limits on how much one IP address may do in a minute and in a day, such as making guests.

The limits on a single player are not here: the scripts that act for the player count those.
"""

from typing import Literal, NamedTuple

from poker_squares.core import keys
from poker_squares.core.ids import digest
from poker_squares.core.store import Store

_REASONS = {
    "guests": "too_many_guests",
    "guest-games": "too_many_guest_games",
    "pictures": "too_many_pictures",
    "join-codes": "too_many_codes",
}


class Allowance(NamedTuple):
    """How many guests, games by guests, pictures or wrong join codes one address is allowed."""

    of: Literal["guests", "guest-games", "pictures", "join-codes"]
    address: str
    per_minute: int
    per_day: int | None = None


async def spend(store: Store, allowance: Allowance | None) -> None:
    """Counts one use of `allowance`, or raises a `rate_limited` refusal if it is used up.

    None is no limit.
    """
    await _run(store, allowance, is_spent=True)


async def check(store: Store, allowance: Allowance | None) -> None:
    """Raises a `rate_limited` refusal if `allowance` is used up, and counts nothing."""
    await _run(store, allowance, is_spent=False)


async def _run(store: Store, allowance: Allowance | None, *, is_spent: bool) -> None:
    if allowance:
        counts = keys.of_address(allowance.of, digest(allowance.address))
        limits = {"per_minute": allowance.per_minute, "per_day": allowance.per_day}
        await store.run("spend", counts, reason=_REASONS[allowance.of], is_spent=is_spent, **limits)
