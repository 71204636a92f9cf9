"""Turns a client's IP address into the name that rate limits count it under, or into a keyed hash."""

import ipaddress
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from typing import TypeVar

from poker_squares.core.ids import ChallengeId
from poker_squares.core.limits import Allowance
from poker_squares.core.node import Node

K = TypeVar("K")


@lru_cache(maxsize=4096)
def counted_address(address: str) -> str:
    """Returns the name under which an IP address is counted against limits.

    An IPv6 address is reduced to its /64 prefix, because one household has that whole range.
    """
    with suppress(ValueError):
        ipv6 = ipaddress.IPv6Address(address)
        return str(ipv6.ipv4_mapped or ipv6.packed[:8].hex())
    return address


@lru_cache(maxsize=1024)
def is_trusted_proxy(networks: tuple[str, ...], address: str) -> bool:
    with suppress(ValueError):
        return any(ipaddress.ip_address(address) in ipaddress.ip_network(each) for each in networks)
    return False


def limited_address(node: Node, address: str) -> str | None:
    """Returns the name under which `address` is counted against limits, or None if rate limits are off."""
    return counted_address(address) if node.settings.rate_limits else None


def source_of(node: Node, address: str) -> str | None:
    """Returns a keyed hash of the IP `address`, called its "source", or None if rate limits are off.

    An attempt keeps its source until it has been analysed, and a player keeps that of their latest game for a
    day, so that `FairShare` can share the analysis of games between addresses.
    """
    name = limited_address(node, address)
    return name and node.installation.sign(f"source {name}")[:6].hex()


def allowance_of_guests(node: Node, address: str) -> Allowance | None:
    """Returns the limits on how many guests the IP `address` may create, or None if rate limits are off."""
    settings = node.settings
    limits = settings.guests_a_minute, settings.guests_a_day
    return Allowance("guests", counted_address(address), *limits) if settings.rate_limits else None


def allowance_of_games(node: Node, address: str) -> Allowance | None:
    """Returns the limits on new games that all guests at `address` share, or None if rate limits are off.

    An attempt at a challenge, a seat in a live game and a new challenge each count as one game.
    """
    settings = node.settings
    limits = settings.guest_games_a_minute, settings.guest_games_a_day
    return Allowance("guest-games", counted_address(address), *limits) if settings.rate_limits else None


def network_of(node: Node, challenge_id: ChallengeId, address: str) -> str | None:
    """Returns a keyed hash of the IP `address`, so that moderators can see which attempts share one.

    An address always gets the same hash within a challenge, and an unrelated one in the next challenge. The
    result is None if `address` is empty.
    """
    text = f"network {challenge_id} {counted_address(address)}"
    return node.installation.sign(text)[:6].hex() if address else None


def count_down(counts: Counter[K], key: K) -> int:
    """Subtracts one from `counts[key]`, and returns what is left.

    A key that reaches 0 is deleted, or the counter would keep every address that it has ever seen.
    """
    counts[key] -= 1
    return counts[key] or counts.pop(key)
