"""A connection to the store for a command, which unlike a node's also reaches a store that is not served."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from importlib.resources import files
from typing import NamedTuple, TypeVar

import msgspec
from redis import exceptions

from poker_squares.api.app import create_node
from poker_squares.backup.errors import BackupError
from poker_squares.core.clock import StoreClock
from poker_squares.core.installation import KEY
from poker_squares.core.node import Node
from poker_squares.core.scripts import SOURCES, build_script
from poker_squares.core.store import Store
from poker_squares.core.wording import reason_of
from poker_squares.redis.address import RedisAddress
from poker_squares.redis.pipeline import Command, Pipeline
from poker_squares.refusals import Unavailable
from poker_squares.settings import Settings

T = TypeVar("T")

# These are not in a `lua` folder, because a node would then load them and ask for their rights.
SCRIPTS = {
    name: build_script((files(__package__) / "scripts" / f"{name}.lua").read_text("utf-8"))
    for name in ("read_keys", "read_whole_player", "read_old_games", "restore_seat")
}

# About half a minute in all, which outlasts a failover.
_TRIES, _PAUSE_SECONDS = 30, 1.0


class Connected(NamedTuple):
    address: RedisAddress
    node: Node  # It has every feature, and neither serves nor runs jobs.

    @property
    def store(self) -> Store:
        return self.node.store


@asynccontextmanager
async def connect(settings: Settings) -> AsyncIterator[Connected]:
    try:
        node, address = create_node(settings), RedisAddress(str(settings.redis_url))
    except ValueError as error:
        raise BackupError(f"--redis-url: {error}") from None
    async with Pipeline(
        address,
        settings.wait_replicas,
        accept_data_loss=settings.accept_data_loss,
        scripts=[*SOURCES.values(), *(script.source for script in SCRIPTS.values())],
        home_key=KEY,
    ) as redis:
        node.store = Store(redis, StoreClock(), node.extensions, wake=lambda _: None)
        await _require_rights(address)
        asked_at = time.monotonic()
        seconds, microseconds = await redis.call("TIME")
        node.store.clock.observe(int(seconds) * 1000 + int(microseconds) // 1000, asked_at)
        yield Connected(address, node)


def script_command(name: str, given: Sequence[str], **arguments: object) -> Command:
    """Returns the command that runs one of `SCRIPTS`. The keys that it names come first in `given`."""
    return "EVALSHA", SCRIPTS[name].digest, len(given), *given, msgspec.msgpack.encode(arguments)


async def patiently(work: Callable[[], Awaitable[T]]) -> T:
    """Returns the result of `work`, and starts it again while the store is briefly unavailable."""
    for _ in range(_TRIES - 1):
        try:
            return await work()
        except Unavailable:
            await asyncio.sleep(_PAUSE_SECONDS)
    return await work()


async def _require_rights(address: RedisAddress) -> None:
    """Raises unless every shard answers, and allows the commands that the service itself never sends."""
    missing: set[str] = set()
    try:
        await address.wait_for_primaries()
        for server in address.primaries:
            key = address.spare_key(server)
            trials: dict[str, Command] = {
                "+scan": ("SCAN", 0, "COUNT", 1),
                "+type": ("TYPE", key),
                "+hlen": ("HLEN", key),
            }
            if address.is_cluster:
                trials["'+cluster|nodes'"] = ("CLUSTER", "NODES")
            async with await address.connect(server) as connection:
                replies = zip(trials, await connection.ask_all(*trials.values()), strict=True)
            missing |= {rule for rule, reply in replies if isinstance(reply, exceptions.NoPermissionError)}
    except (exceptions.RedisError, OSError) as error:
        raise BackupError(f"Redis at {address} cannot be used: {reason_of(error)}.") from None
    if missing:
        raise BackupError(
            f"The user at {address} lacks rights that backups need. "
            f"Add with ACL SETUSER: {' '.join(sorted(missing))}"
        )
