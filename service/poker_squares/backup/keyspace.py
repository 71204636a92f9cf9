"""Finds every key of the service, on every shard, and groups the keys that share a hash tag."""

import json
import logging
import re
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing
from typing import NamedTuple

from redis import exceptions
from redis.crc import REDIS_CLUSTER_HASH_SLOTS

from poker_squares.backup.connecting import patiently
from poker_squares.core.ids import ID_LENGTH
from poker_squares.core.wording import reason_of
from poker_squares.redis.address import RedisAddress
from poker_squares.redis.url import Server
from poker_squares.refusals import Unavailable

_KEYS_A_CALL = 1000
_tag_in = re.compile(r"[^{]*\{([^}]+)\}").match
# The stand-in id under which an account's sign-in links are kept is in hex, so it may have any digit.
_is_player_tag = re.compile(rf"[a-z0-9]{{{ID_LENGTH}}}").fullmatch

log = logging.getLogger(__name__)


class Slot(NamedTuple):
    """Keys that one script can read together. A key with no hash tag is its own tag, as it is to Redis."""

    tag: str
    keys: list[str]


class Keyspace:
    """The names of the keys that a scan found. They are kept on disk, so that memory stays flat."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.execute("CREATE TABLE found (is_player INTEGER, tag TEXT, key TEXT)")

    def add(self, keys: list[bytes]) -> None:
        rows = []
        for key in map(bytes.decode, keys):
            tag = tag_of(key)
            rows.append((bool(_is_player_tag(tag)) and key.startswith("ps:{"), tag, key))
        self._database.executemany("INSERT INTO found VALUES (?, ?, ?)", rows)

    def clear(self) -> None:
        self._database.execute("DELETE FROM found")

    def pages(self, size: int, *, of_players: bool) -> Iterator[list[Slot]]:
        """Yields the slots of players, or all the others, `size` at a time."""
        rows = self._database.execute(
            "SELECT tag, json_group_array(key) FROM found WHERE is_player = ? GROUP BY tag",
            [of_players],
        )
        while page := rows.fetchmany(size):
            # A scan may return a key twice.
            yield [Slot(tag, sorted(set(json.loads(keys)))) for tag, keys in page]


def tag_of(key: str) -> str:
    found = _tag_in(key)
    return found[1] if found else key


@asynccontextmanager
async def scanned(address: RedisAddress) -> AsyncIterator[Keyspace]:
    """Scans the store, and yields a `Keyspace` that has every key which was there throughout."""
    # With no name, the database is a temporary file that goes when it is closed or the process dies.
    with closing(sqlite3.connect("")) as database:
        keyspace = Keyspace(database)
        await patiently(lambda: _scan(address, keyspace))
        yield keyspace


async def _scan(address: RedisAddress, keyspace: Keyspace) -> None:
    """Raises `Unavailable` if a failover or a slot's move may have hidden a key from the scan."""
    keyspace.clear()
    servers = address.primaries
    try:
        before = await _layout(address, servers)
        for server in servers:
            # A cursor means nothing to another Redis process, so one connection makes a shard's whole scan.
            async with await address.connect(server) as connection:
                cursor = b"0"
                while True:
                    cursor, keys = await connection.ask(
                        "SCAN", cursor, "MATCH", "ps:*", "COUNT", _KEYS_A_CALL
                    )
                    keyspace.add(keys)
                    if cursor == b"0":
                        break
        if await _layout(address, servers) != before:
            raise exceptions.ClusterError("its slots have moved")
    except (exceptions.RedisError, OSError) as error:
        log.warning("Redis's keys cannot be listed", extra={"error": reason_of(error)})
        address.request_refresh()
        raise Unavailable from None


async def _layout(address: RedisAddress, servers: list[Server]) -> list[list[str]]:
    """Returns what each of a cluster's `servers` says of itself: its id, its epoch and its slots.

    The epoch rises when a server gains a slot, so it shows even a slot that has left and come back. Raises
    unless these servers have every slot between them, and none is moving.
    """
    if not address.is_cluster:
        return []
    layout, count = [], 0
    for server in servers:
        async with await address.connect(server) as connection:
            nodes = [
                line.split() for line in (await connection.ask("CLUSTER", "NODES")).decode().splitlines()
            ]
        [(node_id, epoch, slots)] = [(each[0], each[6], each[8:]) for each in nodes if "myself" in each[2]]
        if any(each.startswith("[") for each in slots):
            raise exceptions.ClusterError("a slot is moving")
        count += sum(int(each.split("-")[-1]) - int(each.split("-")[0]) + 1 for each in slots)
        layout.append([node_id, epoch, *slots])
    if count != REDIS_CLUSTER_HASH_SLOTS:
        raise exceptions.ClusterError("its primaries do not have every slot")
    return layout
