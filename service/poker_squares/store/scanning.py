"""Going through what may be long, in calls that are each short."""

from collections.abc import AsyncIterator

from poker_squares.store import keys
from poker_squares.store.calls import Store

_PLAYERS_A_PAGE = 50


def fields_of(store: Store, player_id: str, part: str) -> AsyncIterator[dict[str, bytes]]:
    """Pages of one of a player's hashes."""
    return _scan(store, "HSCAN", keys.of_player(player_id, part))


def members_of(store: Store, key: str) -> AsyncIterator[dict[str, bytes]]:
    """Pages of a sorted set, with the scores, in no order."""
    return _scan(store, "ZSCAN", key)


async def _scan(store: Store, command: str, key: str) -> AsyncIterator[dict[str, bytes]]:
    cursor = b"0"
    while True:
        cursor, found = await store.redis.call(command, key, cursor, "COUNT", 100)
        if found:
            yield dict(zip(map(bytes.decode, found[::2]), found[1::2], strict=True))
        if cursor == b"0":
            return


async def walk(store: Store, name: str, index: str = "players") -> AsyncIterator[str]:
    """Each player in turn. A walk that is cut short goes on near there, when any node uses its name."""
    after = await store.redis.call("HGET", keys.SHARED["sweep"], name) or b"0"
    while True:
        page = await store.redis.call(
            "ZRANGE",
            keys.SHARED[index],
            b"(" + after,
            "+inf",
            "BYSCORE",
            "LIMIT",
            0,
            _PLAYERS_A_PAGE,
            "WITHSCORES",
        )
        for player_id in page[::2]:
            yield player_id.decode()
        after = page[-1] if page else b"0"
        await store.run("save_walk", walk=name, after=after.decode())
        if not page:
            return
