"""Clients' addresses, as limits count them."""

import ipaddress
from contextlib import suppress


def subscriber(address: str) -> str:
    """One household has a whole IPv6 /64, so that counts as one address."""
    with suppress(ValueError):
        ipv6 = ipaddress.IPv6Address(address)
        return str(ipv6.ipv4_mapped or ipv6.packed[:8].hex())
    return address
