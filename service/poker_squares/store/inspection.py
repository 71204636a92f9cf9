"""A look at Redis before serving: whether it will do, and whether it can lose data."""

import asyncio
from typing import Any

from redis import exceptions
from redis.asyncio.connection import AbstractConnection

from poker_squares.store import installation
from poker_squares.store.address import RedisAddress
from poker_squares.store.embedded import OLDEST_REDIS

_DEADLINE = 3


class UnusableRedis(Exception):
    """One line, about something that waiting will not mend."""


async def inspect_redis(address: RedisAddress, wait_replicas: int) -> list[str]:
    """Warnings for the operator. A Redis that is merely away is one of them, since it may come back."""
    try:
        async with asyncio.timeout(_DEADLINE):
            connection = await address.connect()
            try:
                return await _inspect(connection, address, wait_replicas)
            finally:
                await connection.disconnect(nowait=True)
    except exceptions.AuthenticationError:
        raise UnusableRedis(
            f"Redis at {address} refused the user or password. Give them as redis://user:password@host, "
            "with any punctuation percent-encoded."
        ) from None
    except installation.NewerFormat as error:
        raise UnusableRedis(str(error)) from None
    except exceptions.NoPermissionError as error:
        raise UnusableRedis(f"The user at {address} lacks a right that the service needs: {error}") from None
    except exceptions.ResponseError as error:
        raise UnusableRedis(f"Redis at {address} cannot be used: {error}") from None
    except (exceptions.RedisError, OSError) as error:
        reason = str(error).rstrip(".") or "no answer in time"
        return [f"Redis at {address} cannot be reached ({reason}). Requests get a 503 until it can."]


async def _inspect(connection: AbstractConnection, address: RedisAddress, wait_replicas: int) -> list[str]:
    report = await _ask_if_allowed(connection, "INFO") or b""
    info = dict(line.split(":", 1) for line in report.decode(errors="replace").splitlines() if ":" in line)
    _require_usable(info, address)
    await connection.send_command("GET", installation.KEY)
    if record := await connection.read_response():
        installation.Installation.decode(record)
    fsync = await _ask_if_allowed(connection, "CONFIG", "GET", "appendfsync")
    return _risks(info, fsync[1].decode() if fsync else None, wait_replicas)


async def _ask_if_allowed(connection: AbstractConnection, *command: str) -> Any:
    """Managed services hide CONFIG, and an ACL user may have neither that nor INFO."""
    await connection.send_command(*command)
    try:
        return await connection.read_response()
    except exceptions.ResponseError:
        return None


def _require_usable(info: dict[str, str], address: RedisAddress) -> None:
    version = info.get("redis_version")
    if version and int(version.partition(".")[0]) < OLDEST_REDIS:
        raise UnusableRedis(
            f"Redis at {address} is version {version}. Use {OLDEST_REDIS}.0 or later, or Valkey."
        )
    if info.get("cluster_enabled") == "1":
        raise UnusableRedis(
            f"Redis at {address} is in cluster mode. Use one primary, with or without Sentinel."
        )
    if "sentinel_masters" in info:
        raise UnusableRedis(f"{address} is a Sentinel. Give it as redis+sentinel://host:port/<name>.")


def _risks(info: dict[str, str], fsync: str | None, wait_replicas: int) -> list[str]:
    risks = []
    if info.get("aof_enabled") == "0":
        risks.append("Redis has `appendonly no`, so its restart loses games. Set `appendonly yes`.")
    elif fsync is None or not info:
        risks.append(
            "Redis does not show its settings. "
            "Check that it has `appendonly yes`, `appendfsync always` and `noeviction`."
        )
    elif fsync != "always":
        risks.append(f"Redis has `appendfsync {fsync}`, so a power cut loses placements. Set it to `always`.")
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        risks.append(f"Redis has `maxmemory-policy {policy}`, so it drops data when full. Set `noeviction`.")
    if info.get("role") == "slave":
        risks.append("Redis is a replica, so writes get a 503. Give the primary's URL, or its Sentinels'.")
    elif (replicas := int(info.get("connected_slaves", wait_replicas))) < wait_replicas:
        risks.append(
            f"Redis has {replicas} of the {wait_replicas} replicas to wait for, so requests get a 503."
        )
    return risks
