"""Checks every Redis shard before serving: whether the service can use it, and whether it can lose data."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from redis import exceptions

from poker_squares.core import installation
from poker_squares.core.wording import reason_of
from poker_squares.redis import data_loss
from poker_squares.redis.address import RedisAddress
from poker_squares.redis.connection import Connection, info_of, raise_first_error
from poker_squares.redis.embedded import OLDEST_REDIS
from poker_squares.redis.pipeline import Pipeline
from poker_squares.redis.probes import INSPECT, WRITABLE
from poker_squares.redis.unusable import UnusableStore
from poker_squares.redis.url import Server
from poker_squares.refusals import Unavailable
from poker_squares.server import rights
from poker_squares.settings import Settings, variable

_SETTINGS = ("appendfsync", "cluster-require-full-coverage")
_WAIT_REPLICAS = "POKER_SQUARES_WAIT_REPLICAS"


class UnusableRedis(Exception):
    """Raised for a problem with Redis that waiting will not fix. The message is one line for the operator."""


class Finding(NamedTuple):
    """Something for the operator to mend, in a `message` that says how.

    It is a problem if the service fails its players now, and otherwise a warning.
    """

    message: str
    is_problem: bool = False


def inspect_environment(settings: Settings, environment: Mapping[str, str]) -> list[Finding]:
    """Warns if a hosting platform seems to offer a Redis, and the `settings` name no store.

    REDIS_URL is never read as a setting, since on a developer's machine it may name another program's Redis.
    """
    if settings.redis_url or settings.data_dir or not environment.get("REDIS_URL"):
        return []
    return [
        Finding(
            "REDIS_URL is set but is not used, so games are kept on this machine's disk, which a hosting "
            f'platform wipes. To use that Redis, set {variable("redis_url")}="$REDIS_URL".'
        )
    ]


async def inspect_redis(
    address: RedisAddress, wait_replicas: int | None, *, accept_data_loss: bool = False
) -> list[Finding]:
    """Checks each shard's version, access rights and durability, and returns what the operator should mend.

    Raises `UnusableRedis` if a shard is set up so that the service cannot run on it safely. A shard that
    cannot be reached is only a finding, since it may come back. The last two arguments are the settings.
    """
    async with address.tracking_layout():
        try:
            await address.wait_for_primaries()
        except (exceptions.RedisError, OSError) as error:
            # Only a cluster is asked for its slots.
            needed = _needed_commands(address, wait_replicas, is_cluster="cluster|slots" in str(error))
            return [_finding_or_raise(error, str(address), needed)]
        servers = address.primaries
        findings = await asyncio.gather(
            *(_inspect(address, server, wait_replicas, accept_data_loss) for server in servers),
            return_exceptions=True,
        )
        if all(isinstance(found, list) for found in findings):
            await _require_installation(address)
    shards_at_risk = defaultdict(list)
    for server, found in zip(servers, findings, strict=True):
        if isinstance(found, BaseException):
            where = str(server if address.is_cluster else address)
            found = [_finding_or_raise(found, where, _needed_commands(address, wait_replicas))]
        for risk in found:
            shards_at_risk[risk].append(str(server))
    if not address.is_cluster:
        return list(shards_at_risk)
    return [
        risk._replace(message=f"{risk.message} Shards: {', '.join(shards)}.")
        for risk, shards in shards_at_risk.items()
    ]


async def _require_installation(address: RedisAddress) -> None:
    """Raises `UnusableRedis` if Redis holds this service's data, but not its secret or its time zone."""
    # The pipeline's own safeguards are off, since this only reads and Redis's settings have been checked
    # already.
    async with Pipeline(address, wait_replicas=0, accept_data_loss=True) as redis:
        try:
            with suppress(Unavailable):
                await installation.require_not_lost(redis)
        except UnusableStore as error:
            raise UnusableRedis(str(error)) from None


def _needed_commands(
    address: RedisAddress, wait_replicas: int | None, *, is_cluster: bool = False
) -> set[str]:
    return rights.needed_commands(
        is_cluster=is_cluster or address.is_cluster,
        has_db=address.db != 0,
        waits=address.replicas_to_wait_for(wait_replicas) > 0,
    )


def _finding_or_raise(error: BaseException, where: str, needed: set[str]) -> Finding:
    """Returns a finding for `error` if waiting may fix it, and otherwise raises `UnusableRedis`."""
    match error:
        case exceptions.AuthenticationError():
            refusal = (
                f"Redis at {where} refused the user or password. Give them as redis://user:password@host, "
                "with any punctuation percent-encoded."
            )
        case UnusableStore():
            refusal = str(error)
        case exceptions.NoPermissionError():
            refusal = (
                f"The user at {where} lacks a right ({error}), without which its others cannot be checked. "
                f"Add with ACL SETUSER: {rights.as_rules(needed)}"
            )
        case exceptions.ResponseError() if not isinstance(error, exceptions.ClusterDownError):
            refusal = f"Redis at {where} cannot be used: {error}"
        case exceptions.RedisError() | OSError():
            return Finding(
                f"Redis at {where} cannot be reached ({reason_of(error)}). Requests get a 503 until it can. "
                "Check the URL, and that Redis is running.",
                is_problem=True,
            )
        case _:
            raise error
    raise UnusableRedis(refusal) from None


async def _inspect(
    address: RedisAddress, server: Server, wait_replicas: int | None, accept_data_loss: bool
) -> list[Finding]:
    """Returns the findings about one `server`, or raises if the service cannot use it."""
    replicas = address.replicas_to_wait_for(wait_replicas)
    async with await address.connect(server) as connection:
        # Managed services hide CONFIG, and an ACL user may have neither that nor INFO.
        report, record = await connection.ask_all(("INFO",), ("GET", installation.KEY))
        info = info_of(report)
        _require_usable(info, server)
        if isinstance(record, bytes):
            installation.Installation.decode(record)
        denied, refusal_of_writes = await _run_scripts(
            connection, address, server, _needed_commands(address, wait_replicas)
        )
        is_replica = info.get("role") == "slave"
        if replicas and not is_replica:
            await _require_wait(connection, server)
        persistence = await data_loss.read_persistence(connection)
        settings = await data_loss.read_config(connection, *_SETTINGS)
    if persistence.losses and not accept_data_loss:
        raise UnusableRedis(f"At {server}, {data_loss.advice_on(persistence.losses)}")
    risks = [*persistence.losses, *_durability_risks(persistence, settings)]
    if address.is_cluster and settings.get("cluster-require-full-coverage") == "yes":
        risks.append(
            "Redis has `cluster-require-full-coverage yes`, so one shard down stops all. Set it to `no`."
        )
    if denied:
        risks.append(
            "The user may not run ASKING, so a slot's players get a 503 while it moves. "
            f"Add with ACL SETUSER: {rights.as_rules(denied)}"
        )
    findings = [*map(Finding, risks), *_replica_risks(info, wait_replicas, replicas)]
    if refusal_of_writes and not is_replica:
        message = (
            f"Redis takes no writes for now ({str(refusal_of_writes).rstrip('.')}). "
            "Check its `maxmemory`, the room on its disk, and its replicas."
        )
        findings.append(Finding(message, is_problem=True))
    return findings


async def _run_scripts(
    connection: Connection, address: RedisAddress, server: Server, needed: set[str]
) -> tuple[set[str], Exception | None]:
    """Probes `server`, and raises `UnusableRedis` if the service's scripts would fail there.

    Returns the optional commands that the Redis user may not run, and the error with which the server refuses
    writes, if it does.
    """
    for _ in range(3):
        key = address.spare_key(server)
        *loaded, found, written = await connection.ask_all(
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
    bits, *names, has_time = raise_first_error([*loaded, found])[-1]
    denied, unknown = ({name.decode() for name in each} for each in names)
    if bits < 64:
        raise UnusableRedis(
            f"Redis at {server} is a {bits}-bit build, which garbles times. Use a 64-bit one."
        )
    if denied - rights.OPTIONAL:
        raise UnusableRedis(
            f"The user at {server} lacks rights that are needed. "
            f"Add with ACL SETUSER: {rights.as_rules(denied)}"
        )
    if not has_time:
        raise UnusableRedis(
            f"Redis at {server} does not allow TIME in a script, which the service needs. "
            "ElastiCache Serverless is one such: use a Redis that has nodes of its own."
        )
    # WAIT is tried for real, since a proxy in front of Redis may be what refuses it.
    if missing := sorted(unknown - rights.OPTIONAL - {"wait"}):
        raise UnusableRedis(
            f"Redis at {server} does not have {', '.join(missing).upper()}, which the service needs. "
            "Look for `rename-command` in its settings."
        )
    return denied, written if isinstance(written, Exception) else None


async def _require_wait(connection: Connection, server: Server) -> None:
    [reply] = await connection.ask_all(("WAIT", 0, 1))
    if isinstance(reply, Exception):
        raise UnusableRedis(
            f"Redis at {server} does not allow WAIT, so nothing can wait for its replicas. Use another, "
            f"or set {_WAIT_REPLICAS}=0, with which a failover can lose answered writes."
        )


def _require_usable(info: dict[str, str], server: Server) -> None:
    version = info.get("redis_version")
    if version and int(version.partition(".")[0]) < OLDEST_REDIS:
        raise UnusableRedis(
            f"Redis at {server} is version {version}. Use {OLDEST_REDIS}.0 or later, or Valkey."
        )
    if "sentinel_masters" in info:
        raise UnusableRedis(f"{server} is a Sentinel. Give it as redis+sentinel://host:port/<name>.")


def _durability_risks(persistence: data_loss.Persistence, settings: dict[str, str]) -> list[str]:
    """Returns a warning if a power cut could lose writes, or if Redis hides the settings that would tell."""
    fsync = settings.get("appendfsync")
    if None in persistence:
        return [
            "Redis does not show its settings, so one that loses data cannot be refused. Give the user "
            "`+info`, or check that it has `appendonly yes`, `appendfsync always` and `noeviction`."
        ]
    if persistence.appendonly == "no" or fsync == "always":
        return []
    if fsync is None:
        return ["Redis does not show `appendfsync`. Unless it is `always`, a power cut loses placements."]
    return [f"Redis has `appendfsync {fsync}`, so a power cut loses placements. Set it to `always`."]


def _replica_risks(info: dict[str, str], chosen: int | None, waited_for: int) -> list[Finding]:
    """Returns a finding if the server is a replica, has too few replicas, or has one that is not waited for.

    `chosen` is the operator's setting, if any, and `waited_for` is how many replicas a write will wait for.
    """
    if info.get("role") == "slave":
        message = "Redis is a replica, so writes get a 503. Give the primary's URL, or its Sentinels'."
        return [Finding(message, is_problem=True)]
    connected = int(info.get("connected_slaves", waited_for))
    if connected < waited_for:
        message = (
            f"Redis has {connected} of the {waited_for} replicas to wait for, so requests get a 503. "
            f"Add one, or set {_WAIT_REPLICAS}={connected}, with which a failover can lose more."
        )
        return [Finding(message, is_problem=True)]
    if connected and not waited_for and chosen is None:
        message = (
            "Redis has a replica that nothing waits for, so a failover to it can lose answered writes. "
            f"Set {_WAIT_REPLICAS} to 1, or to 0 if it is never promoted."
        )
        return [Finding(message)]
    return []
