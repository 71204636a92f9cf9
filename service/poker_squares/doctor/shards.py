"""Shows each Redis primary's version, durability, memory and clock."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from redis import RedisError

from poker_squares.core.clock import SKEW, StoreClock
from poker_squares.core.timekeeper import clock_warning
from poker_squares.core.wording import counted
from poker_squares.doctor.report import Report, size
from poker_squares.redis.address import RedisAddress
from poker_squares.redis.connection import info_of
from poker_squares.redis.data_loss import read_config, read_persistence
from poker_squares.redis.url import Server

_NEARLY_FULL = 0.9
_HIDDEN = "not shown"


class ShardState(NamedTuple):
    server: Server
    info: dict[str, str]  # Empty if Redis forbids INFO.
    durability: str
    clock: StoreClock | None  # None if Redis forbids TIME.


async def read_shard(address: RedisAddress, server: Server) -> ShardState | None:
    """Returns the state of `server`, or None if it does not answer, which the start's checks report."""
    try:
        async with await address.connect(server) as connection:
            [info] = await connection.ask_all(("INFO",))
            appendonly, policy = await read_persistence(connection)
            fsync = (await read_config(connection, "appendfsync")).get("appendfsync")
            asked_at = time.monotonic()
            [reading] = await connection.ask_all(("TIME",))
            clock = None
            if isinstance(reading, list):
                clock = StoreClock()
                clock.observe(int(reading[0]) * 1000 + int(reading[1]) // 1000, asked_at)
    except (RedisError, OSError):
        return None
    settings = {"appendonly": appendonly, "appendfsync": fsync, "maxmemory-policy": policy}
    durability = ", ".join(f"{name} {value or _HIDDEN}" for name, value in settings.items())
    return ShardState(server, info_of(info), durability, clock)


def show_shards(report: Report, shards: list[ShardState], replicas_waited_for: int) -> None:
    report.fact("version", _distinct(_version(shard.info) for shard in shards))
    report.fact("durability", _distinct(shard.durability for shard in shards))
    replicas = _distinct(shard.info.get("connected_slaves", _HIDDEN) for shard in shards)
    if replicas != "0" or replicas_waited_for:
        report.fact("replicas", f"{replicas}, and a write waits for {replicas_waited_for}")
    for shard in shards:
        _check_memory(report, shard.info, f" at {shard.server}" if len(shards) > 1 else "")
    if clocks := [shard.clock for shard in shards if shard.clock]:
        _check_clocks(report, clocks)


def _distinct(texts: Iterable[str]) -> str:
    return " or ".join(dict.fromkeys(texts))


def _version(info: dict[str, str]) -> str:
    # Valkey also gives the version of Redis that it was forked from.
    if "valkey_version" in info:
        return f"Valkey {info['valkey_version']}"
    return f"Redis {info['redis_version']}" if "redis_version" in info else _HIDDEN


def _check_memory(report: Report, info: dict[str, str], where: str) -> None:
    if "used_memory" not in info:
        report.fact("memory", f"{_HIDDEN}{where}")
        return
    used, most = int(info["used_memory"]), int(info.get("maxmemory", 0))
    report.fact(
        "memory", f"{size(used)} of {size(most)}{where}" if most else f"{size(used)}{where}, no limit"
    )
    if most and used >= most * _NEARLY_FULL:
        report.warning(
            f"Redis{where} has used {used / most:.0%} of its `maxmemory`, at which it takes no new games. "
            "Raise it, or add a shard."
        )


def _check_clocks(report: Report, clocks: list[StoreClock]) -> None:
    times = [clock.now() for clock in clocks]
    text = f"this machine's is {abs(time.time() - times[0] / 1000):.1f} s from the store's"
    spread = max(times) - min(times)
    if len(clocks) > 1:
        text += f", and {counted(len(clocks), 'shard')} are within {spread / 1000:.1f} s of each other"
    report.fact("clocks", text)
    if warning := clock_warning(clocks[0]):
        report.warning(warning)
    if spread > SKEW:
        report.problem(
            f"The shards' clocks are over {SKEW / 1000} s apart, so writes may be refused as late, or be "
            "taken when they are. Have every Redis machine set its clock by NTP."
        )
