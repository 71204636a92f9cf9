"""Keeps the embedded Redis alive on a full disk.

With `appendfsync always`, Redis exits at a write that it cannot save. So while the disk is nearly full it is
set to refuse every write, and goes on serving reads.
"""

import logging
import shutil
from pathlib import Path

log = logging.getLogger(__name__)

# Writes stop when fewer bytes than this are free. It is well over what Redis writes between two checks of the
# disk.
RESERVE = 16 << 20
# The embedded Redis has no replica, so requiring one makes it refuse all writes. Keys still expire, which
# also writes to the file, and `everysec` lets that write fail without Redis exiting.
_WHEN_FULL = {"min-replicas-to-write": "1", "appendfsync": "everysec"}
_WITH_ROOM = {"appendfsync": "always", "min-replicas-to-write": "0"}


class Disk:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._is_full = False

    def redis_settings(self) -> dict[str, str]:
        """Returns the Redis settings to use now, which refuse writes if the disk is nearly full."""
        free = shutil.disk_usage(self._folder).free
        # Writes resume only at twice the reserve, or they would keep stopping and starting at the threshold.
        is_full = free < (2 * RESERVE if self._is_full else RESERVE)
        if is_full and not self._is_full:
            log.error(
                f"The disk that holds {self._folder} is full. Reads go on, and writes get a 503 "
                f"until {2 * RESERVE >> 20} MiB are free."
            )
        elif self._is_full and not is_full:
            log.warning(f"The disk that holds {self._folder} has room again.")
        self._is_full = is_full
        return _WHEN_FULL if is_full else _WITH_ROOM
