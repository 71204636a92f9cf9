"""Clients' addresses, as limits count them and as moderators compare them."""

import ipaddress
from contextlib import suppress

from poker_squares.play.node import Node
from poker_squares.store.ids import ChallengeId


def subscriber(address: str) -> str:
    """One household has a whole IPv6 /64, so that counts as one address."""
    with suppress(ValueError):
        ipv6 = ipaddress.IPv6Address(address)
        return str(ipv6.ipv4_mapped or ipv6.packed[:8].hex())
    return address


def network_of(node: Node, challenge_id: ChallengeId, address: str) -> str | None:
    """The same for one subscriber within a challenge, and unrelated from one challenge to the next."""
    text = f"network {challenge_id} {subscriber(address)}"
    return node.installation.sign(text)[:6].hex() if address else None
