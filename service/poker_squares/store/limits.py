"""Allowances that an address has for a minute. A player's own are spent inside their scripts."""

from typing import Literal, NamedTuple

from poker_squares.store import keys
from poker_squares.store.calls import Store
from poker_squares.store.ids import digest

_REASONS = {"guests": "too_many_guests", "guest-games": "too_many_guest_games"}


class Allowance(NamedTuple):
    of: Literal["guests", "guest-games"]
    address: str
    per_minute: int


async def spend(store: Store, allowance: Allowance | None) -> None:
    if allowance:
        count = {"count": keys.of_address(allowance.of, digest(allowance.address))}
        await store.run("spend", count, limit=allowance.per_minute, reason=_REASONS[allowance.of])
