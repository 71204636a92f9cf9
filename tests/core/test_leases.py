"""Only the latest run of a job decides when it is next due."""

import pytest

from poker_squares.core.job_queue import Queue, QueueId
from tests.migrations.migrating import bare_node

pytestmark = pytest.mark.redis


async def test_a_run_cannot_put_off_a_job_that_was_woken_and_taken_again_at_the_same_time(
    redis_server, clock
):
    async with bare_node(redis_server.url, clock) as node:
        queue = Queue(node.store, QueueId("test", uses_play_time=True))
        runs = []
        for _ in range(2):
            await queue.schedule("a job")
            runs += (await queue.claim(1))[0]
        stale, latest = runs

        assert not await stale.end(queue.now() + 3_600_000)
        assert await latest.end(queue.now() + 10_000)
        assert await queue.claim(1) == ([], queue.now() + 10_000)
