"""A look at every shard before serving: whether it will do, and whether it can lose data."""

import asyncio
from collections import defaultdict

from redis import exceptions

from poker_squares.store import installation, rights
from poker_squares.store.address import RedisAddress
from poker_squares.store.embedded import OLDEST_REDIS
from poker_squares.store.link import Link, fields_of, info_of, raise_first_error
from poker_squares.store.probes import INSPECT, WRITABLE
from poker_squares.store.url import Server

_SETTINGS = ("appendfsync", "cluster-require-full-coverage")


class UnusableRedis(Exception):
    """One line, about something that waiting will not mend."""


async def inspect_redis(address: RedisAddress, wait_replicas: int) -> list[str]:
    """Warnings for the operator. A Redis that is merely away is one of them, since it may come back."""
    async with address.following():
        try:
            await address.known()
        except (exceptions.RedisError, OSError) as error:
            # Only a cluster is asked for its slots.
            needed = _needs(address, wait_replicas, is_cluster="cluster|slots" in str(error))
            return [_judge(error, str(address), needed)]
        servers = address.primaries
        findings = await asyncio.gather(
            *(_inspect(address, server, wait_replicas) for server in servers), return_exceptions=True
        )
    shards_at_risk = defaultdict(list)
    for server, found in zip(servers, findings, strict=True):
        if isinstance(found, BaseException):
            where = str(server if address.is_cluster else address)
            found = [_judge(found, where, _needs(address, wait_replicas))]
        for risk in found:
            shards_at_risk[risk].append(str(server))
    if not address.is_cluster:
        return list(shards_at_risk)
    return [f"{risk} Shards: {', '.join(shards)}." for risk, shards in shards_at_risk.items()]


def _needs(address: RedisAddress, wait_replicas: int, *, is_cluster: bool = False) -> set[str]:
    return rights.needed_commands(
        is_cluster=is_cluster or address.is_cluster, has_db=address.db != 0, waits=wait_replicas > 0
    )


def _judge(error: BaseException, where: str, needed: set[str]) -> str:
    """A warning, if waiting may mend the error."""
    match error:
        case exceptions.AuthenticationError():
            refusal = (
                f"Redis at {where} refused the user or password. Give them as redis://user:password@host, "
                "with any punctuation percent-encoded."
            )
        case installation.NewerFormat():
            refusal = str(error)
        case exceptions.NoPermissionError():
            refusal = (
                f"The user at {where} lacks a right ({error}), without which its others cannot be checked. "
                f"Add with ACL SETUSER: {rights.as_rules(needed)}"
            )
        case exceptions.ResponseError() if not isinstance(error, exceptions.ClusterDownError):
            refusal = f"Redis at {where} cannot be used: {error}"
        case exceptions.RedisError() | OSError():
            reason = str(error).rstrip(".") or "no answer in time"
            return f"Redis at {where} cannot be reached ({reason}). Requests get a 503 until it can."
        case _:
            raise error
    raise UnusableRedis(refusal) from None


async def _inspect(address: RedisAddress, server: Server, wait_replicas: int) -> list[str]:
    async with await address.connect(server) as link:
        # Managed services hide CONFIG, and an ACL user may have neither that nor INFO.
        report, config, record = await link.ask_all(
            ("INFO",), ("CONFIG", "GET", *_SETTINGS), ("GET", installation.KEY)
        )
        info = info_of(report)
        _require_usable(info, server)
        if isinstance(record, bytes):
            installation.Installation.decode(record)
        refusal_of_writes = await _run_scripts(link, address, server, _needs(address, wait_replicas))
    settings = {} if isinstance(config, Exception) else fields_of(config)
    risks = _risks(info, {name.decode(): value.decode() for name, value in settings.items()}, wait_replicas)
    if refusal_of_writes and info.get("role") != "slave":
        risks.append(f"Redis takes no writes for now ({str(refusal_of_writes).rstrip('.')}).")
    return risks


async def _run_scripts(
    link: Link, address: RedisAddress, server: Server, needed: set[str]
) -> Exception | None:
    """Refuses a server on which the service's scripts would fail. Gives its refusal of writes, if any."""
    for _ in range(3):
        key = address.spare_key(server)
        *loaded, found, written = await link.ask_all(
            ("SCRIPT", "LOAD", INSPECT.source),
            ("SCRIPT", "LOAD", WRITABLE.source),
            INSPECT.command(key, *rights.checkable(needed)),
            WRITABLE.command(key),
        )
        if not isinstance(found, exceptions.AskError):
            break
        address.redirect(server, found)
    else:
        raise exceptions.ConnectionError("its slots are moving")
    bits, denied = raise_first_error([*loaded, found])[-1]
    if bits < 64:
        raise UnusableRedis(
            f"Redis at {server} is a {bits}-bit build, which garbles times. Use a 64-bit one."
        )
    if denied:
        rules = rights.as_rules({name.decode() for name in denied})
        raise UnusableRedis(
            f"The user at {server} lacks rights that are needed. Add with ACL SETUSER: {rules}"
        )
    return written if isinstance(written, Exception) else None


def _require_usable(info: dict[str, str], server: Server) -> None:
    version = info.get("redis_version")
    if version and int(version.partition(".")[0]) < OLDEST_REDIS:
        raise UnusableRedis(
            f"Redis at {server} is version {version}. Use {OLDEST_REDIS}.0 or later, or Valkey."
        )
    if "sentinel_masters" in info:
        raise UnusableRedis(f"{server} is a Sentinel. Give it as redis+sentinel://host:port/<name>.")


def _risks(info: dict[str, str], settings: dict[str, str], wait_replicas: int) -> list[str]:
    risks = []
    fsync = settings.get("appendfsync")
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
    if info.get("cluster_enabled") == "1" and settings.get("cluster-require-full-coverage") == "yes":
        risks.append(
            "Redis has `cluster-require-full-coverage yes`, so one shard down stops all. Set it to `no`."
        )
    if info.get("role") == "slave":
        risks.append("Redis is a replica, so writes get a 503. Give the primary's URL, or its Sentinels'.")
    elif (replicas := int(info.get("connected_slaves", wait_replicas))) < wait_replicas:
        risks.append(
            f"Redis has {replicas} of the {wait_replicas} replicas to wait for, so requests get a 503."
        )
    return risks
