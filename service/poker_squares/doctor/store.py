"""Puts the store through the start's own checks, and then shows its state."""

import asyncio
from dataclasses import replace

from poker_squares.core.wording import counted
from poker_squares.doctor import embedded
from poker_squares.doctor.contents import check_contents
from poker_squares.doctor.report import Report
from poker_squares.doctor.shards import read_shard, show_shards
from poker_squares.redis.embedded import EmbeddedRedisError, installed_server
from poker_squares.redis.unusable import UnusableStore
from poker_squares.refusals import Unavailable
from poker_squares.server.errors import CannotStart
from poker_squares.server.inspection import Finding, UnusableRedis, inspect_redis
from poker_squares.server.serve import redis_address
from poker_squares.settings import Settings, variable


def check_store(report: Report, settings: Settings) -> None:
    try:
        if settings.redis_url:
            asyncio.run(_check_redis(report, settings, settings.redis_url))
        else:
            _check_embedded(report, settings)
    except (CannotStart, EmbeddedRedisError) as error:
        report.problem(str(error))


def _check_embedded(report: Report, settings: Settings) -> None:
    installed_server()  # This raises, as the start does, where there can be no embedded Redis.
    folder = settings.data_folder
    try:
        if not embedded.has_data(folder):
            report.warning(
                f"{folder} has no data yet. If the service keeps its games elsewhere, run this with its "
                f"{variable('redis_url')} or {variable('data_dir')}."
            )
            return
        report.fact("where", f"embedded, in {folder}")
        embedded.check_disk(report, folder)
        with embedded.readable_redis(folder) as (url, is_running):
            report.fact("state", "running" if is_running else "stopped, so a temporary copy is checked")
            asyncio.run(_check_redis(report, settings, url, is_stopped=not is_running))
    except OSError as error:
        report.problem(
            f"{folder} cannot be read: {error.strerror}. Check the path, and run this as the service's user."
        )


async def _check_redis(report: Report, settings: Settings, url: str, *, is_stopped: bool = False) -> None:
    address = redis_address(url)
    is_refused = False
    try:
        findings = await inspect_redis(
            address, settings.wait_replicas, accept_data_loss=settings.accept_data_loss
        )
    except UnusableRedis as error:
        findings, is_refused = [Finding(f"No node can start. {error}", is_problem=True)], True
    if settings.redis_url:
        cluster = f", a cluster of {counted(len(address.primaries), 'shard')}" if address.is_cluster else ""
        report.fact("where", f"{address}{cluster}{f', database {address.db}' if address.db else ''}")
    states = await asyncio.gather(*(read_shard(address, server) for server in address.primaries))
    if shards := [state for state in states if state]:
        show_shards(report, shards, address.replicas_to_wait_for(settings.wait_replicas))
    is_usable = bool(states) and all(states) and not is_refused
    if is_usable:
        report.fact("rights", "all that the service needs")
    for finding in findings:
        report.add(finding)
    if is_usable:
        try:
            await check_contents(report, replace(settings, redis_url=url), is_stopped=is_stopped)
        except UnusableStore as error:
            report.problem(str(error))
        except Unavailable:
            if not any(finding.is_problem for finding in findings):
                report.problem("Redis did not answer a read of the data. Look for the cause in its log.")
