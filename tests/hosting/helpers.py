"""What the tests of the running service share."""

import json
import socket
import subprocess
from contextlib import suppress

import psutil

from tests.support.service import COMMAND, environment
from tests.support.waiting import DEADLINE, wait_until


def refusal_to_start(*flags, env=None, **variables):
    """The one line with which `serve` must stop."""
    result = subprocess.run(
        [*COMMAND, "serve", "--port", "0", *map(str, flags)],
        env=environment(**variables) | (env or {}),
        capture_output=True,
        text=True,
        timeout=DEADLINE,
    )
    assert (result.returncode, result.stdout) == (1, ""), result.stderr
    [line] = result.stderr.splitlines()
    return line


def closed_port(cleanup):
    """A port that refuses connections, and that nothing else can take meanwhile."""
    holder = cleanup.enter_context(socket.socket())
    holder.bind(("127.0.0.1", 0))
    return holder.getsockname()[1]


def logged(service, level):
    lines = [json.loads(line) for line in service.log.splitlines() if line.startswith("{")]
    return [line["message"] for line in lines if line["level"] == level]


def descendants(service):
    return psutil.Process(service.pid).children(recursive=True)


def embedded_redis_of(service):
    [redis] = [child for child in descendants(service) if child.name() in ("redis-server", "valkey-server")]
    return redis


def workers_of(service):
    def is_worker(child):
        with suppress(psutil.NoSuchProcess):
            return "--multiprocessing-fork" in child.cmdline()

    return list(filter(is_worker, descendants(service)))


def wait_until_gone(processes):
    def runs(process):
        with suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    assert processes
    wait_until(lambda: not any(map(runs, processes)), f"{processes} to end", deadline=10)


def play_over_a_socket(player):
    game = player.start()
    with player.join(game) as live:
        live.expect("snapshot")
        for turn in range(25):
            live.place(turn, turn)
            game = live.expect("placed")["game"]
        assert live.close_code() == 1000
    return game
