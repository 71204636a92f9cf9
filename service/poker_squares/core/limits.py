"""Rate limits on how many guests, games and pictures one IP address may make in a minute and in a day.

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
}


class Allowance(NamedTuple):
    """How many new guests, games by guests or pictures one address is allowed in a minute and in a day."""

    of: Literal["guests", "guest-games", "pictures"]
    address: str
    per_minute: int
    per_day: int


async def spend(store: Store, allowance: Allowance | None) -> None:
    """Counts one use of `allowance`, or raises a `rate_limited` refusal if it is used up.

    None is no limit.
    """
    if allowance:
        counts = keys.of_address(allowance.of, digest(allowance.address))
        limits = {"per_minute": allowance.per_minute, "per_day": allowance.per_day}
        await store.run("spend", counts, reason=_REASONS[allowance.of], **limits)
