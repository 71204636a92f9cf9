"""From format 1, while its nodes may still be serving.

Those write and erase without the newer indexes, and nothing says when the last has gone. So every player is
settled again and again for a week. Then the format number is raised, which shuts such nodes out.
"""

import time

from poker_squares.store import installation, keys, settling
from poker_squares.store.calls import Store
from poker_squares.store.installation import FORMAT, Installation
from poker_squares.store.scanning import walk
from poker_squares.store.whole_player import WholePlayer

WEEK = 7 * 24 * 3600 * 1000
_SHORTEST_REST = 10_000
# Keeps the passes to a twentieth of the time.
_RESTS_A_PASS = 19


async def run_pass(store: Store) -> int | None:
    """When the next pass is due, or None after the last."""
    started = time.monotonic()
    known, now = Installation.decode(await store.redis.call("GET", installation.KEY)), store.clock.now()
    is_last = known.format == FORMAT or now >= await store.run("begin_upgrade", now=now) + WEEK
    if is_last:
        await installation.raise_format(store, known)
    async for player_id in walk(store, "upgrade"):
        # An erasure that a format 1 node has begun is that node's to finish, for as long as there may be one.
        if is_last or not await store.redis.call("HGET", keys.of_player(player_id, "profile"), "erasing"):
            await settling.settle(store, WholePlayer(player_id))
    # A format 1 node erases a player from the list, and leaves them in this copy of it.
    async for player_id in walk(store, "upgrade:erased", "upgrading"):
        if not await store.redis.call("ZSCORE", keys.SHARED["players"], player_id):
            await settling.settle(store, WholePlayer(player_id))
    if is_last:
        await store.redis.call("UNLINK", keys.SHARED["upgrading"])
        return None
    return store.clock.now() + max(_SHORTEST_REST, round((time.monotonic() - started) * 1000 * _RESTS_A_PASS))
