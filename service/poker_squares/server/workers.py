"""Several serving processes on one port, each replaced if it dies."""

import logging
import multiprocessing
import os
import shutil
import signal
import socket
import tempfile
import time
from collections.abc import Callable
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from poker_squares.server.config import GRACE_SECONDS
from poker_squares.server.errors import CannotStart
from poker_squares.server.logs import log_as_json
from poker_squares.server.node import run_node
from poker_squares.settings import Settings

log = logging.getLogger(__name__)

_METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"


def run_workers(settings: Settings, listeners: list[socket.socket], on_serving: Callable[[], object]) -> None:
    """Returns only by an exception, which is how a signal arrives here."""
    try:
        metrics = os.environ[_METRICS_FOLDER] = tempfile.mkdtemp(prefix="poker-squares-metrics-")
    except OSError:
        raise CannotStart("--workers: the workers add up their metrics in /tmp. Make it writable.") from None
    from prometheus_client.multiprocess import mark_process_dead

    workers: list[BaseProcess] = []
    try:
        starting = [_start(settings, listener, workers) for listener in listeners]
        if not all(map(_serves, starting)):
            raise CannotStart("A worker did not start. Its error is in the log above.")
        on_serving()
        slots = dict(zip(workers, listeners, strict=True))
        while True:
            wait([worker.sentinel for worker in workers])
            for dead in [worker for worker in workers if not worker.is_alive()]:
                time.sleep(0.5)  # No tight loop on a worker that cannot start, and Ctrl-C gets here first.
                log.error(
                    "A worker ended. Replacing it.", extra={"worker": dead.pid, "status": dead.exitcode}
                )
                mark_process_dead(dead.pid, metrics)  # type: ignore[no-untyped-call]
                workers.remove(dead)
                _serves(_start(settings, slots[dead], workers))
                slots[workers[-1]] = slots.pop(dead)
    finally:
        for listener in listeners:
            listener.close()
        _stop(workers)
        shutil.rmtree(metrics, ignore_errors=True)


def _start(settings: Settings, listener: socket.socket, workers: list[BaseProcess]) -> Connection:
    # A forked worker would inherit the pipe whose closing ends the embedded Redis.
    context = multiprocessing.get_context("spawn")
    news, report = context.Pipe(duplex=False)
    worker = context.Process(target=_work, args=(settings, listener, report))
    with report:
        worker.start()
    workers.append(worker)
    return news


def _serves(news: Connection) -> bool:
    with news:
        try:
            return bool(news.recv())
        except EOFError:
            return False


def _stop(workers: list[BaseProcess]) -> None:
    for worker in workers:
        worker.terminate()
    deadline = time.monotonic() + GRACE_SECONDS + 2
    for worker in workers:
        worker.join(max(0, deadline - time.monotonic()))
        worker.kill()
        worker.join()


def _work(settings: Settings, listener: socket.socket, report: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Until it serves, Ctrl-C comes through the parent.
    log_as_json()
    run_node(settings, listener, lambda: report.send(True))
    if (parent := multiprocessing.parent_process()) and not parent.is_alive():
        shutil.rmtree(os.environ[_METRICS_FOLDER], ignore_errors=True)
