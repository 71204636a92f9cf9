"""A real Redis. POKER_SQUARES_TEST_REDIS_SERVER names another binary, such as Valkey's."""

import fcntl
import os
from functools import cache
from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.processes import Process, free_port
from tests.support.waiting import DEADLINE, wait_until

DURABLE = ("--appendonly", "yes", "--appendfsync", "always")


@cache
def redis_binary():
    if chosen := os.environ.get("POKER_SQUARES_TEST_REDIS_SERVER"):
        return chosen
    from poker_squares.redis.embedded import find_server

    # On a new machine, one worker installs Redis while the others wait for it.
    with Path(__file__).open() as turn:
        fcntl.flock(turn, fcntl.LOCK_EX)
        return str(find_server())


class Store:
    """What one Redis and a cluster share. Each has a `url`, a `client`, `servers` and `primaries`."""

    def on_each_shard(self, prefix):
        """A key for each."""
        return [prefix]

    def shard_of(self, player):
        return self.owner(f"{{{player.id}}}")

    def guest_on_each_shard(self, api):
        """Makes guests until every primary holds one, and maps each primary to its guest."""
        guests = {}
        while len(guests) < len(self.primaries):
            guest = api.guest()
            guests[self.shard_of(guest)] = guest
        return guests

    def contents(self):
        """Every key with its whole value, to compare or search."""
        read = {
            b"string": self.client.get,
            b"hash": self.client.hgetall,
            b"set": lambda key: sorted(self.client.smembers(key)),
            b"list": lambda key: self.client.lrange(key, 0, -1),
            b"zset": lambda key: self.client.zrange(key, 0, -1, withscores=True),
        }
        kinds = {key: self.client.type(key) for key in self.client.keys("*")}
        return {key: read[kind](key) for key, kind in kinds.items() if kind != b"none"}

    def settled(self):
        """The contents, once no settling is under way. No request waits for the end of its own job."""
        wait_until(lambda: not self.client.exists("ps:{work}:settling"), "settling")
        return self.contents()

    def at_rest(self, clock):
        """The contents, once background work has done all that the time on this clock asks of it."""

        def is_done():
            dues = dict(self.client.zrange("ps:{work}:challenges", 0, -1, withscores=True))
            # A job that is under way has a lease, which ends on a fraction of a millisecond.
            are_later = all(due.is_integer() and due > clock.now.timestamp() * 1000 for due in dues.values())
            is_analysing = any(self.client.exists(f"ps:{{work}}:{queue}") for queue in ("foresight", "skill"))
            return b"" in dues and are_later and not is_analysing

        wait_until(is_done, "background work to end")
        return self.settled()

    def checkpoint(self):
        """A function that loses every job, and everything written since now, as a failover can."""

        def dumps():
            return {key: self.client.dump(key) for key in self.client.keys("*") if b"{work}" not in key}

        # Background work may write between two keys' dumps.
        saved = wait_until(lambda: (first := dumps()) == dumps() and first, "the store to hold still")

        def roll_back():
            # A cluster has no transaction, and a node must never find it empty.
            with self.client.pipeline() as commands:
                for key in set(self.client.keys("*")) - saved.keys():
                    commands.delete(key)
                for key, dump in saved.items():
                    commands.restore(key, 0, dump, replace=True)
                commands.execute()

        return roll_back

    def skip(self, seconds):
        """Expires what would expire in that time, since Redis has a clock of its own."""
        for key in self.client.keys("*"):
            if (left := self.client.pttl(key)) > 0:
                self.client.pexpire(key, left - seconds * 1000)


class RedisServer(Process, Store):
    """`config` is command-line words. With `*DURABLE`, the data is still there after another `start()`."""

    def __init__(self, *config):
        super().__init__()
        self.config = config
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis(
            "127.0.0.1", self.port, protocol=2, retry=Retry(NoBackoff(), 0), socket_timeout=DEADLINE
        )

    @property
    def servers(self):
        """One Redis stands in the tests as a cluster of one shard."""
        return [self]

    primaries = servers

    def owner(self, key):
        return self

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", self.port, "--save", "", *self.config]
        self.spawn([redis_binary(), *map(str, options)])
        self.wait_until(lambda: "ready to accept connections" in self.log.lower(), "Redis to start")
        return self

    def close(self):
        self.client.close()
        super().close()
