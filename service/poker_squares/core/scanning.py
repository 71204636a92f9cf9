"""Iterates over large Redis keys a page at a time, so that no one call takes long."""

from collections.abc import AsyncIterator

from poker_squares.core import keys
from poker_squares.core.store import Store

_PLAYERS_A_PAGE = 50


def fields_of(store: Store, player_id: str, part: str) -> AsyncIterator[dict[str, bytes]]:
    """Yields the fields of the player's hash named `part`, a page at a time. A field may come twice."""
    return fields_in(store, keys.of_player(player_id, part))


def fields_in(store: Store, key: str) -> AsyncIterator[dict[str, bytes]]:
    """Yields the fields and values of the hash `key` in pages, unordered. A field may come twice."""
    return _scan(store, "HSCAN", key)


def members_of(store: Store, key: str) -> AsyncIterator[dict[str, bytes]]:
    """Yields the members and scores of the sorted set `key` in pages, unordered. A member may come twice."""
    return _scan(store, "ZSCAN", key)


async def _scan(store: Store, command: str, key: str) -> AsyncIterator[dict[str, bytes]]:
    """Yields the pages of an HSCAN or ZSCAN. Whatever is in `key` throughout comes at least once.

    A cursor is a position in one Redis process's hash table. After a restart, a failover or a move of the
    slot, it points into a table with another order, and the scan skips much of the key with no error. One
    such change cannot spoil two scans, so a key that takes more than one call is scanned twice.
    """
    # The hashes of the pages so far, so that the second scan of an unchanged key yields nothing again.
    seen: set[int] = set()
    cursor, calls, scans = b"0", 0, 0
    while scans < 2:
        cursor, found = await store.redis.call(command, key, cursor, "COUNT", 100)
        if found and (page := hash(tuple(found))) not in seen:
            seen.add(page)
            yield dict(zip(map(bytes.decode, found[::2]), found[1::2], strict=True))
        calls += 1
        if cursor == b"0":
            if calls == 1:
                return
            scans += 1


async def newest_members(store: Store, index: str, count: int) -> AsyncIterator[list[str]]:
    """Yields the members of a sorted set of serial numbers, `count` at a time, newest first."""
    before = "+inf"
    while page := await store.redis.call(
        "ZRANGE", index, before, "-inf", "BYSCORE", "REV", "LIMIT", 0, count, "WITHSCORES"
    ):
        yield [each.decode() for each in page[::2]]
        before = f"({page[-1].decode()}"


async def members_after(store: Store, index: str, serial: str, count: int) -> tuple[list[str], str]:
    """Returns a page of up to `count` members of the sorted set `index`, and the next page's cursor.

    Members are scored by a serial number, and the page starts after the number `serial`. The cursor is the
    `serial` to pass next, or "0" if this page is empty.
    """
    page = await store.redis.call(
        "ZRANGE", index, f"({serial}", "+inf", "BYSCORE", "LIMIT", 0, count, "WITHSCORES"
    )
    return [each.decode() for each in page[::2]], page[-1].decode() if page else "0"


async def pages_in_order(store: Store, index: str, count: int) -> AsyncIterator[list[str]]:
    """Yields the members of a sorted set of serial numbers, `count` at a time, oldest first."""
    page, after = await members_after(store, index, "0", count)
    while page:
        yield page
        page, after = await members_after(store, index, after, count)


async def walk_players(store: Store, name: str) -> AsyncIterator[str]:
    """Yields every player's id, saving its progress in Redis under `name` after each page.

    If the walk is interrupted, the next walk with that `name`, on any node, resumes from the saved page.
    """
    after = (await store.redis.call("HGET", keys.SHARED["sweep"], name) or b"0").decode()
    while True:
        page, after = await members_after(store, keys.SHARED["players"], after, _PLAYERS_A_PAGE)
        for player_id in page:
            yield player_id
        await store.run("save_walk", walk=name, after=after)
        if not page:
            return
