"""Brings a store in an older format up to this version's, by running the steps that it is given.

One node does the work, under the lease of a job, and any other takes over if that node dies. The first write
raises the format number, which shuts older versions out. The progress is saved after every page, in the
installation's record, and no node serves requests or runs jobs while the record has any.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from poker_squares.core import installation
from poker_squares.core.clock import SKEW
from poker_squares.core.installation import FORMAT, Installation, Progress
from poker_squares.core.job_queue import Job, Postponed, Queue, QueueId
from poker_squares.core.node import Node
from poker_squares.core.store import Store
from poker_squares.core.worker import keep_lease
from poker_squares.refusals import Unavailable

_QUEUE = QueueId("migration")
# All in seconds.
_TRY_EVERY = 0.5
_PAUSE_AFTER_FAULT = 10.0
_LOG_EVERY = 5.0

log = logging.getLogger(__name__)


class Migration(NamedTuple):
    """What a step is given: the store, the job whose lease it runs under, and where to resume."""

    store: Store
    # A write that would do harm after the migration must carry `await job.deadline()`. Otherwise a node
    # that was paused could make it long after another node has finished the work.
    job: Job
    from_format: int
    # The installation's. A step cannot read that record itself, since a restore writes it last of all.
    first_date: date
    cursor: str  # The last one that the step yielded before it was interrupted, or "" at its start.


class Page(NamedTuple):
    """What a step yields once it has written a page."""

    records: int
    cursor: str = ""


class Step(NamedTuple):
    """One part of a migration. It may be stopped anywhere, so repeating a page must be harmless."""

    name: str  # Stored with the progress, and shown in the log.
    run: Callable[[Migration], AsyncIterator[Page]]


async def keep_migrated(node: Node, steps: Sequence[Step]) -> None:
    """Migrates whenever the store needs it, since an old backup can be restored under a running node."""
    node, needed = node.in_background(), node.timekeeper.needs_migration
    while await needed.wait():
        log.info(f"The store needs migrating to format {FORMAT}. Requests get a 503 until that is done.")
        while needed.is_set():
            try:
                with suppress(Unavailable):  # The connection has logged it, or another node has taken over.
                    await _migrate_under_lease(node.store, steps)
                    await node.timekeeper.refresh()
            except Exception:
                log.exception("The migration failed, and will be tried again")
                await asyncio.sleep(_PAUSE_AFTER_FAULT)
            if needed.is_set():
                await asyncio.sleep(_TRY_EVERY)
        log.info(f"The store is in format {FORMAT}, and this node is serving.")


async def _migrate_under_lease(store: Store, steps: Sequence[Step]) -> None:
    """Migrates the store, unless another node holds the lease."""
    jobs, _ = await Queue(store, _QUEUE).claim(1, recurs=True)
    for job in jobs:
        renewing = asyncio.create_task(keep_lease(job))
        try:
            await _migrate(store, job, steps)
        except BaseException:
            # A write that timed out can land until its deadline. The next try waits for that, since it could
            # otherwise finish first, and the old write would then undo what a player had done since.
            job.end(Postponed(store.clock.deadline() + SKEW))
            raise
        finally:
            renewing.cancel()
        await job.end()


async def _migrate(store: Store, job: Job, steps: Sequence[Step]) -> None:
    stored = await store.redis.call("GET", installation.KEY)
    if not stored or not (record := Installation.decode(stored)).needs_migration:
        return

    async def save(progress: Progress | None) -> None:
        nonlocal stored
        await job.deadline()  # Raises if another node has taken over.
        changed = replace(record, format=FORMAT, migration=progress)
        stored = await installation.replace_record(store, stored, changed)

    names = [step.name for step in steps]
    progress = _starting_point(record, names)
    for step in steps[names.index(progress.step) :]:
        if step.name != progress.step:
            progress = Progress(progress.from_format, step.name)
        await save(progress)
        logged_at = _log_progress(progress, names)
        migration = Migration(store, job, progress.from_format, record.first_date, progress.cursor)
        async for page in step.run(migration):
            progress = replace(progress, cursor=page.cursor, done=progress.done + page.records)
            await save(progress)
            if time.monotonic() - logged_at >= _LOG_EVERY:
                logged_at = _log_progress(progress, names)
    await save(None)


def _starting_point(record: Installation, names: Sequence[str]) -> Progress:
    """Returns the progress from which to resume.

    A migration that another version began starts again, since that version's steps may differ.
    """
    begun = record.migration
    if begun and record.format == FORMAT and begun.step in names:
        return begun
    return Progress(begun.from_format if begun else record.format, names[0])


def _log_progress(progress: Progress, names: Sequence[str]) -> float:
    """Logs the step and its count of records, and returns the monotonic time at which it did."""
    step = f"step {names.index(progress.step) + 1} of {len(names)}"
    log.info(
        f"Migrating from format {progress.from_format}: {step}",
        extra={"step": progress.step, "done": progress.done},
    )
    return time.monotonic()
