"""Holds back background work while play keeps this process busy.

A child process at the lowest priority already yields to play. But the rest of a job runs on the event loop,
where the operating system cannot tell it from a placement.
"""

import asyncio
from time import monotonic, thread_time

# The share of a core above which the event loop is busy. A process is sized to stay below it at the peak.
_BUSY = 0.5
# Seconds: how long the event loop is watched, and for how long a finding that it is not busy then holds.
_SAMPLE, _VALID_FOR = 0.1, 1.0


class SpareCpu:
    def __init__(self) -> None:
        self._spare_until = 0.0

    async def wait(self) -> None:
        """Returns once the event loop is less than half busy. The caller's own work must have paused."""
        while (started := monotonic()) >= self._spare_until:
            used_before = thread_time()
            await asyncio.sleep(_SAMPLE)
            if thread_time() - used_before < _BUSY * (monotonic() - started):
                self._spare_until = monotonic() + _VALID_FOR
