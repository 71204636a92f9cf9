"""Queues of background jobs, kept in Redis so that any node can run any job.

A job is a subject, such as a player's id, and the time at which it is due. A node takes a job under a lease,
by moving its due time a few seconds ahead. If the node dies, the job simply comes due again.
"""

import asyncio
import itertools
import secrets
from collections.abc import Awaitable, Mapping
from typing import Any, NamedTuple

from poker_squares.core import keys
from poker_squares.core.clock import SKEW, WRITE_WINDOW
from poker_squares.core.store import Store, unawaited
from poker_squares.refusals import Unavailable

LEASE = 8000  # Milliseconds.
# A sorted set's score holds a time in these parts of a millisecond exactly, until the year 2109.
_PARTS = 2048
# It starts at random, so that two nodes are unlikely to be in step.
_lease_numbers = itertools.count(secrets.randbelow(_PARTS))
# A lease is renewed when it has fewer milliseconds left than this, so that it outlasts any write's deadline.
_RENEW_WITH = WRITE_WINDOW + 3 * SKEW
# Milliseconds before a failed job runs again. The wait doubles with each failure, up to the longest.
_FIRST_RETRY, _LONGEST_RETRY = 8000, 15 * 60 * 1000


class QueueId(NamedTuple):
    name: str  # It is part of the queue's keys, so changing it needs a step in the migration.
    # Whether the queue's due times follow the clock given to `create_app`, if there is one.
    uses_play_time: bool = False


class Backlog(NamedTuple):
    jobs: int  # Due or under way.
    age: int  # Milliseconds since the oldest of them came due.
    failing: int  # Jobs whose last run failed, whether or not they are due again yet.


class Postponed(NamedTuple):
    """A job returns this to run again at the time `until`, without counting as a success or a failure."""

    until: int


class Queue:
    def __init__(self, store: Store, queue_id: QueueId) -> None:
        self.store = store
        self._name = queue_id.name
        self.keys = keys.of_queue(queue_id.name)
        self.now = store.play_now if queue_id.uses_play_time else store.clock.now

    def schedule(
        self, subject: str, delay: int = 0, *, unless_waiting: bool = False, unless_sooner: bool = False
    ) -> asyncio.Future[Any]:
        """Makes the job for `subject` due in `delay` milliseconds, replacing any due time that it had.

        `subject` is what the job works on, such as a player's id. If that job is running now, it will run
        again. With `unless_waiting`, a job that is already in the queue is left as it is. With
        `unless_sooner`, so is one that has not begun and is due sooner, which no caller can then put off.
        """
        unless = {"unless_waiting": unless_waiting, "unless_sooner": unless_sooner}
        stored = self.store.run("schedule_job", self.keys, subject=subject, due=self.now() + delay, **unless)
        if not delay:
            stored.add_done_callback(lambda _: self.store.wake(self._name))
        return stored

    async def cancel(self, subject: str) -> None:
        await self.store.run("schedule_job", self.keys, subject=subject)

    def new_lease(self) -> float:
        """Returns the end of a lease that starts now, with a different fraction of a millisecond each time.

        A node tells by this number whether it still holds its job. The fraction makes it differ from any due
        time that `schedule` can set, and from the lease of a later run that began at the same clock reading.
        """
        return self.now() + LEASE + (1 + next(_lease_numbers) % (_PARTS - 1)) / _PARTS

    def begin(self, subject: str) -> "Job":
        """Creates a job that is already leased to this node, so that others take it only if this one dies.

        The job is sent to Redis in the same batch as the caller's next read. `Job.deadline` waits until it
        has been stored.
        """
        lease = self.new_lease()
        stored = self.store.run("schedule_job", self.keys, subject=subject, due=lease)
        return Job(self, subject, lease, unawaited(stored))

    async def claim(self, count: int, *, recurs: bool = False) -> tuple[list["Job"], int | None]:
        """Leases up to `count` jobs that are due. Returns them, and the queue's next due time if it has one.

        `recurs` says that the queue should always hold a recurring job, whose subject is the empty string.
        That job is added first if it is missing.
        """
        now, lease = self.now(), self.new_lease()
        subjects, *next_due = await self.store.run(
            "claim_jobs", self.keys, now=now, lease=lease, count=count, recurs=recurs
        )
        return [Job(self, each.decode(), lease) for each in subjects], next(iter(next_due), None)

    async def backlog(self) -> Backlog:
        return Backlog(*await self.store.run("read_backlog", self.keys, now=self.now()))


async def due_times(store: Store, recurs: Mapping[str, bool]) -> list[int | None]:
    """Returns when each queue next has a job due, or None for an empty queue, in one call to Redis.

    `recurs` maps each queue's name to whether the queue should always hold a recurring job. The time is 0 for
    a queue that lacks that job or cannot be read.
    """
    queues = [keys.of_queue(name)["queue"] for name in recurs]
    times: list[int | None] = await store.run("read_due_times", queues, recurs=list(recurs.values()))
    return times


class Job:
    """A job that this node holds under a lease."""

    def __init__(
        self, queue: Queue, subject: str, lease: float, stored: Awaitable[Any] | None = None
    ) -> None:
        self._queue = queue
        self._stored = stored
        self.subject = subject
        self.lease = lease
        self._renewing = asyncio.Lock()

    async def deadline(self) -> int:
        """Returns a deadline for a write that must not happen once another node could have taken this job.

        The lease is renewed first if it is near its end. That raises `Unavailable` if the job has since been
        rescheduled or taken by another node.
        """
        if self._stored:
            await self._stored
        if self.lease - self._queue.now() < _RENEW_WITH:
            await self._renew()
        return self._queue.store.clock.deadline()

    def end(self, again_at: int | Postponed | None = None) -> asyncio.Future[Any]:
        """Gives up the lease, and removes the job or makes it due again at `again_at`.

        The result need not be awaited: if the call is lost, the job only runs once more.
        """
        if isinstance(again_at, Postponed):
            return unawaited(self._move(again_at.until, ends=True))
        return unawaited(self._move(again_at, ends=True, succeeded=True))

    def fail(self, *, backs_off: bool) -> None:
        """Records a failure and schedules a retry, whose wait doubles with each failure if `backs_off`.

        If this call to Redis is lost, the job comes due when its lease ends.
        """
        queue = self._queue
        waits = {"first": _FIRST_RETRY, "longest": _LONGEST_RETRY if backs_off else _FIRST_RETRY}
        held = {"subject": self.subject, "lease": self.lease}
        unawaited(queue.store.run("fail_job", queue.keys, now=queue.now(), **held, **waits))

    async def _renew(self) -> None:
        async with self._renewing:
            lease = self._queue.new_lease()
            if not await self._move(lease, ends=False):
                raise Unavailable("Another node has taken over this work")
            self.lease = lease

    def _move(self, due: float | None, **outcome: bool) -> asyncio.Future[Any]:
        """Sets the job's due time, or removes the job if `due` is None.

        Gives a false result if the lease is lost. `outcome` says whether this run ends, and in success.
        """
        queue = self._queue
        return queue.store.run(
            "move_job", queue.keys, subject=self.subject, lease=self.lease, due=due, **outcome
        )
