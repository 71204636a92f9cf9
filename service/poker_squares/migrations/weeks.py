"""Has each week of dailies so far added up, since no earlier format had weekly leagues."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime

from poker_squares.core.calendar import DAY
from poker_squares.core.job_queue import Queue
from poker_squares.core.migration import Migration, Page
from poker_squares.series.leagues import weeks_between
from poker_squares.series.store import SERIES, series_of

# Milliseconds. The jobs are spread out, so that an operator's new series need not wait for them all.
_BETWEEN_JOBS = 5000


async def queue_counts(migration: Migration) -> AsyncIterator[Page]:
    """Queues a job for each week, latest first. They run once the nodes serve, and so hold nobody up."""
    store = migration.store
    # The installation's own date is at most a day ahead of this one.
    today = datetime.fromtimestamp(store.play_now() / 1000, UTC).date()
    weeks = list(weeks_between(migration.first_date, today + DAY))
    for number, week in enumerate(weeks):
        await Queue(store, SERIES).schedule(series_of(week).board, number * _BETWEEN_JOBS)
    yield Page(len(weeks))
