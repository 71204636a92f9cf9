"""The worker that runs background jobs on every node, renewing each job's lease while the job runs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from poker_squares.core import settling
from poker_squares.core.job_queue import Backlog, Job, Postponed, Queue, QueueId, due_times
from poker_squares.core.node import Node
from poker_squares.core.spare_cpu import SpareCpu
from poker_squares.refusals import Unavailable
from poker_squares.settings import Settings

_LOOK_EVERY = 1.0

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class JobKind:
    """Declares a queue of background jobs, and the function that runs each of them.

    A job may run twice, or resume after a pause of any length, so repeating one must be harmless.
    """

    queue_id: QueueId
    # Returns when the job is next due, or None if it is done. If it raises, it is tried again later.
    run: Callable[[Node, Job], Awaitable[int | Postponed | None]]
    at_once: int = 1  # How many of these jobs one node runs at a time.
    recurs: bool = False  # Whether the queue always has a job with the subject "".
    is_enabled: Callable[[Settings], bool] = lambda _: True
    yields_to_play: bool = False  # Whether a busy node leaves these jobs for later, or for another node.

    @property
    def name(self) -> str:
        return self.queue_id.name

    def queue(self, node: Node) -> Queue:
        return Queue(node.store, self.queue_id)


async def run_jobs(node: Node) -> None:
    """Takes jobs from every queue and runs them, until this task is cancelled."""
    node, kinds = node.in_background(), _job_kinds(node)
    await asyncio.gather(_poll_queues(node, kinds), *(_serve_queue(node, kind) for kind in kinds))


async def backlogs(node: Node) -> dict[str, Backlog]:
    kinds = _job_kinds(node)
    found = await asyncio.gather(*(_backlog_of(node, kind) for kind in kinds))
    return {kind.name: backlog for kind, backlog in zip(kinds, found, strict=True)}


async def keep_lease(job: Job) -> None:
    """Keeps renewing the lease of `job`, until this task is cancelled."""
    while True:
        await asyncio.sleep(_LOOK_EVERY)
        with suppress(Unavailable):
            await job.deadline()


def _job_kinds(node: Node) -> list[JobKind]:
    """Returns the kinds of background job that this node runs.

    They are the kinds that the features declare and the settings enable, and one more, which finishes the
    updates of derived data that a dead node left undone.
    """
    take_over = JobKind(settling.SETTLING, lambda node, job: settling.take_over(node.store, job), at_once=32)
    return [take_over, *(kind for kind in node.extensions.all(JobKind) if kind.is_enabled(node.settings))]


async def _backlog_of(node: Node, kind: JobKind) -> Backlog:
    """Returns the backlog of the queue for `kind`.

    If this node cannot read the queue or take jobs from it, that counts as one more failing job.
    """
    try:
        backlog = await kind.queue(node).backlog()
    except Unavailable:
        raise
    except Exception:  # The queue's own loop meets the same error, and logs it.
        return Backlog(jobs=0, age=0, failing=1)
    return backlog._replace(failing=backlog.failing + (kind.name in node.broken_queues))


async def _poll_queues(node: Node, kinds: Sequence[JobKind]) -> None:
    """Polls all the queues in one call a second, and wakes each that has a job due before the next poll."""
    recurs = {kind.name: kind.recurs for kind in kinds}
    while True:
        await asyncio.sleep(_LOOK_EVERY)
        try:
            times = await due_times(node.store, recurs)
            waking = {
                kind.name
                for kind, due in zip(kinds, times, strict=True)
                if due is not None and due <= kind.queue(node).now() + _LOOK_EVERY * 1000
            }
        except Unavailable:  # The connection has logged it.
            continue
        except Exception:  # Each queue's own loop then meets the error, and logs it.
            waking = set(recurs)
        for name in waking | node.broken_queues:
            node.jobs_waiting[name].set()


async def _serve_queue(node: Node, kind: JobKind) -> None:
    """Claims and starts the jobs of one queue, whenever the queue is woken or its next job comes due."""
    queue, waiting = kind.queue(node), node.jobs_waiting[kind.name]
    running: set[asyncio.Task[None]] = set()
    spare_cpu = SpareCpu()

    def ended(task: asyncio.Task[None]) -> None:
        running.discard(task)
        waiting.set()

    async def take(room: int) -> float | None:
        """Starts up to `room` jobs that are due, and returns the seconds until the next is due.

        Returns None if the queue is empty, or if the regular poll will come before that job.
        """
        if kind.yields_to_play:
            await spare_cpu.wait()
        jobs, next_due = await queue.claim(room, recurs=kind.recurs)
        for job in jobs:
            running.add(task := asyncio.create_task(_run_job(node, kind, job)))
            task.add_done_callback(ended)
        if next_due is None or (wait := (next_due - queue.now()) / 1000) > _LOOK_EVERY:
            return None
        return max(0.005, wait)

    try:
        while True:
            waiting.clear()
            pause = None
            try:
                if node.timekeeper.is_ready and (room := kind.at_once - len(running)):
                    pause = await take(room)
                node.broken_queues.discard(kind.name)
            except Unavailable:  # The connection has logged it.
                pass
            except Exception:
                if kind.name not in node.broken_queues:
                    log.exception("No job can be taken from a queue", extra={"queue": kind.name})
                node.broken_queues.add(kind.name)
            with suppress(TimeoutError):
                await asyncio.wait_for(waiting.wait(), pause)
    finally:
        for task in running:
            task.cancel()


async def _run_job(node: Node, kind: JobKind, job: Job) -> None:
    """Runs `job` while renewing its lease, and then records whether it succeeded."""
    renewing = asyncio.create_task(keep_lease(job))
    try:
        await job.end(await kind.run(node, job))
    except Unavailable:
        # The connection has logged it. There is no backoff, so that work resumes soon after an outage.
        job.fail(backs_off=False)
    except Exception:
        log.exception("A background job failed", extra={"queue": kind.name})
        job.fail(backs_off=True)
    finally:
        renewing.cancel()
