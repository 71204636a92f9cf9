"""The `serve` command: starts and checks Redis, runs the service, and cleans up when it stops."""

import asyncio
import logging
import os
import signal
import socket
import sys
from contextlib import ExitStack, suppress
from dataclasses import replace
from types import FrameType

from poker_squares.computer.threads import use_one_core
from poker_squares.redis.address import RedisAddress
from poker_squares.redis.embedded import EmbeddedRedisError, embedded_redis
from poker_squares.server.errors import CannotStart
from poker_squares.server.inspection import UnusableRedis, inspect_environment, inspect_redis
from poker_squares.server.listeners import listen
from poker_squares.server.logs import log_as_json
from poker_squares.settings import Settings, variable

log = logging.getLogger(__name__)

_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)


def serve(settings: Settings) -> None:
    for number in _STOP_SIGNALS:
        signal.signal(number, _stop)
    log_as_json()
    _prepare_process()
    findings = inspect_environment(settings, os.environ)
    with ExitStack() as stack:
        listeners = listen(settings.host, settings.port, settings.workers)
        for listener in listeners:
            stack.enter_context(listener)
        try:
            if settings.redis_url:
                address = redis_address(settings.redis_url)
                where = f"Games are kept in {address}"
            else:
                folder = settings.data_folder
                url = stack.enter_context(embedded_redis(folder))
                settings, address = replace(settings, redis_url=url), redis_address(url)
                where = f"Games are kept in {folder}"
            findings += asyncio.run(
                inspect_redis(address, settings.wait_replicas, accept_data_loss=settings.accept_data_loss)
            )
        except (EmbeddedRedisError, UnusableRedis) as error:
            raise CannotStart(str(error)) from None
        for finding in findings:
            log.warning(finding.message)

        # These load numpy, so they must come after `use_one_core`.
        from poker_squares.server.process import run_node
        from poker_squares.server.workers import run_workers

        def announce() -> None:
            print(_welcome(listeners[0], settings.root_path, where), flush=True)

        if settings.workers == 1:
            run_node(settings, listeners[0], announce)
        else:
            run_workers(settings, listeners, announce)


def _stop(number: int, frame: FrameType | None) -> None:
    # Shutting down has a deadline of its own, and a second signal must not cut it short.
    for each in _STOP_SIGNALS:
        signal.signal(each, signal.SIG_IGN)
    sys.exit(0)


def _prepare_process() -> None:
    """Limits numpy to one core, and raises the limit on open files as far as the system allows."""
    use_one_core()
    if sys.platform != "win32":
        import resource

        # Each socket is a file, and the usual soft limit is 1,024. macOS grants less than it claims.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (10_240, hard):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def redis_address(url: str) -> RedisAddress:
    """Parses the operator's Redis `url`, or raises `CannotStart` with a message that does not quote it."""
    try:
        return RedisAddress(url)
    except ValueError as error:
        raise CannotStart(f"--redis-url or {variable('redis_url')}: {error}") from None


def _welcome(listener: socket.socket, root_path: str, where: str) -> str:
    host, port = listener.getsockname()[:2]
    everywhere = {"0.0.0.0": "127.0.0.1", "::": "::1"}
    note = f" (listening on {host})" if host in everywhere else ""
    host = everywhere.get(host, host)
    url = f"http://{f'[{host}]' if ':' in host else host}:{port}{root_path}"
    return (
        f"Poker Squares is serving at {url}{note}\n"
        f"  Play in a browser:  {url}/\n"
        f"  Explore the API:    {url}/docs\n"
        f"  Make a player:      curl -X POST {url}/v1/players\n"
        f"{where}"
    )
