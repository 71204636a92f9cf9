"""Background work. Every node takes jobs from each queue, under a lease that it renews while it works."""

import asyncio
import logging
import os
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

import anyio.to_process

from poker_squares.play.node import Node
from poker_squares.refusals import Unavailable
from poker_squares.store.work import Backlog, Job, Queue

T = TypeVar("T")

_LOOK_EVERY = 1.0

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Work:
    """A kind of job. One may run twice, or after a pause of any length, so a repeat must be harmless."""

    name: str
    # Returns when the job is next due, or None if it is done. If it raises, it is due when its lease ends.
    run: Callable[[Node, Job], Awaitable[int | None]]
    at_once: int = 1  # On one node.
    # While this is true, the queue has a job with the subject "".
    recurs: Callable[[Node], bool] | None = None

    def queue(self, node: Node) -> Queue:
        return Queue(node.store, self.name)


async def keep_working(node: Node, kinds: Sequence[Work]) -> None:
    await asyncio.gather(*(_keep_taking(node.in_background(), kind) for kind in kinds))


async def backlogs(node: Node, kinds: Sequence[Work]) -> dict[str, Backlog]:
    found = await asyncio.gather(*(kind.queue(node).backlog() for kind in kinds))
    return {kind.name: backlog for kind, backlog in zip(kinds, found, strict=True)}


async def in_child(function: Callable[..., T], *arguments: Any) -> T:
    """For what needs much CPU: a process at the lowest priority. It ends with the node, or with its job."""
    return await anyio.to_process.run_sync(_at_low_priority, function, *arguments, cancellable=True)


def _at_low_priority(function: Callable[..., T], *arguments: Any) -> T:
    if hasattr(os, "nice"):
        os.nice(19)
    # However nice a process is, Linux counts its core as busy, and queues the node and Redis on the others.
    with suppress(AttributeError, OSError):  # Only Linux has this policy, and a sandbox may refuse it.
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    return function(*arguments)


async def _keep_taking(node: Node, kind: Work) -> None:
    queue, waiting = kind.queue(node), node.work_waiting[kind.name]
    running: set[asyncio.Task[None]] = set()

    def ended(task: asyncio.Task[None]) -> None:
        running.discard(task)
        waiting.set()

    try:
        while True:
            waiting.clear()
            pause = _LOOK_EVERY
            if room := kind.at_once - len(running):
                with suppress(Unavailable):  # The connection has logged it.
                    jobs, next_due = await queue.claim(room, recurs=bool(kind.recurs and kind.recurs(node)))
                    for job in jobs:
                        running.add(task := asyncio.create_task(_do(node, kind, job)))
                        task.add_done_callback(ended)
                    if next_due is not None:
                        pause = min(pause, max(0.005, (next_due - queue.now()) / 1000))
            with suppress(TimeoutError):
                await asyncio.wait_for(waiting.wait(), pause)
    finally:
        for task in running:
            task.cancel()


async def _do(node: Node, kind: Work, job: Job) -> None:
    renewing = asyncio.create_task(_keep_lease(job))
    try:
        with suppress(Unavailable):
            await job.end(await kind.run(node, job))
    except Exception:
        log.exception("A background job failed", extra={"queue": kind.name})
    finally:
        renewing.cancel()


async def _keep_lease(job: Job) -> None:
    while True:
        await asyncio.sleep(_LOOK_EVERY)
        with suppress(Unavailable):
            await job.deadline()
