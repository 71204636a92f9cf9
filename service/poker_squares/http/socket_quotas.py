"""Limits how many WebSockets one address may open on a process, and how many bytes they are sent."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from weakref import WeakValueDictionary

from poker_squares.core.addresses import count_down, counted_address
from poker_squares.core.node import per_node
from poker_squares.open_files import file_shares
from poker_squares.refusals import Refusal
from poker_squares.settings import Settings, variable
from poker_squares.throttled_log import ThrottledLog

BYTES_A_SECOND = 2_000_000
# How many seconds' worth of bytes may be sent ahead of the steady rate, for routine and for urgent updates.
# Sending one card to 200 seats of a live game at one address takes two seconds' worth.
_ROUTINE_LEAD, _URGENT_LEAD = 0.5, 10
_WAKE_EVERY = 0.5


class SendBudget:
    """Limits the bytes a second that are sent to a group of WebSockets, by delaying their updates.

    A delayed socket sends only the newest state once it may send again, so no messages pile up.
    """

    def __init__(self) -> None:
        # The time by which the steady rate will have covered all the bytes sent so far.
        self._covered_at = 0.0
        self._waiting: dict[Callable[[], None], None] = {}  # A dict serves as an ordered set of callbacks.

    def spend(self, size: int) -> None:
        self._covered_at = max(self._covered_at, time.monotonic()) + size / BYTES_A_SECOND

    def allows(self, wake: Callable[[], None], *, is_urgent: bool) -> bool:
        """Returns whether an update may be sent now.

        If not, `wake` is called when it is worth asking again.
        """
        ahead = self._covered_at - time.monotonic()
        if is_urgent and ahead <= _URGENT_LEAD:
            return True
        if ahead <= _ROUTINE_LEAD and not self._waiting:
            return True
        if not self._waiting:
            asyncio.get_running_loop().call_later(_WAKE_EVERY, self._wake_all)
        self._waiting[wake] = None
        return False

    def _wake_all(self) -> None:
        waiting, self._waiting = self._waiting, {}
        for wake in waiting:
            wake()


class SocketQuotas:
    def __init__(self, settings: Settings) -> None:
        self._shares = file_shares(settings)
        self._has_budgets = settings.rate_limits
        self._total = 0
        self._counts: Counter[str] = Counter()
        self._budgets: WeakValueDictionary[tuple[str, str], SendBudget] = WeakValueDictionary()
        self._log = ThrottledLog(__name__, seconds=60)

    def admit(self, address: str, kind: str) -> SendBudget | None:
        """Counts a new WebSocket from the IP `address`. Refuses it if the address or process has too many.

        Returns the budget of bytes that the address's sockets of this `kind` share, or None if rate limits
        are off. Each kind has its own budget, so that updates to boards never delay a game's cards.
        """
        name = counted_address(address)
        if self._total >= self._shares.sockets:
            self._log.warn(
                "Sockets are refused near the limit on open files. Raise `ulimit -n`, or add workers",
                sockets=self._total,
            )
            raise Refusal("unavailable", "This node has too many sockets. Try again.")
        if self._counts[name] >= (most := self._shares.sockets_an_address):
            self._log.warn(
                "An address has too many sockets, and its new ones are refused. If it is your proxy, add it "
                f"to {variable('trusted_proxies')}. For a large site, raise {variable('sockets_an_address')}",
                address=address,
            )
            raise Refusal("rate_limited", f"This address has {most:,} sockets open, the most. Close some.")
        self._total += 1
        self._counts[name] += 1
        return self._budgets.setdefault((name, kind), SendBudget()) if self._has_budgets else None

    def release(self, address: str) -> None:
        self._total -= 1
        count_down(self._counts, counted_address(address))


socket_quotas = per_node(lambda node: SocketQuotas(node.settings))
