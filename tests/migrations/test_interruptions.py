"""A migration may be stopped anywhere, and whichever node goes on with it gets the same result."""

import asyncio
import json
import re
from itertools import count

import pytest
from redis import ResponseError

from poker_squares.core.clock import WRITE_WINDOW
from poker_squares.core.installation import KEY
from poker_squares.core.migration import Page, Step, keep_migrated
from poker_squares.migrations import STEPS
from poker_squares.refusals import Unavailable
from tests.migrations import old_stores
from tests.migrations.migrating import (
    LEASE_KEY,
    bare_node,
    end_lease,
    migrated_contents,
    run_migration,
    when_ready,
)
from tests.support.client import ok
from tests.support.proxy import Proxy
from tests.support.scripts import DIGESTS
from tests.support.waiting import DEADLINE, wait_until


@pytest.fixture(autouse=True)
def small_pages(monkeypatch):
    """The dumps have four players, so a step over them has a middle to resume from."""
    monkeypatch.setattr("poker_squares.migrations.paging.PLAYERS_A_PAGE", 2)


class CuttingProxy(Proxy):
    """Lets `commands_left` more commands through, even if that splits a batch, and then none ever again."""

    commands_left = None
    is_cut = False

    def before_request(self, link, data):
        if self.is_cut:
            raise ConnectionAbortedError
        if self.commands_left is None:
            return
        starts = [found.start() for found in re.finditer(rb"\*\d+\r\n\$", data)]
        if len(starts) > self.commands_left:
            link.ends[1].sendall(data[: starts[self.commands_left]])
            self.is_cut = True
            raise ConnectionAbortedError
        self.commands_left -= len(starts)


async def is_cut_short(server, clock, commands):
    """Migrates on a node that dies after so many commands. False if it finished first."""
    with CuttingProxy(server) as proxy:
        async with bare_node(proxy.url, clock) as node:
            proxy.commands_left = commands
            await run_migration(node, lambda: proxy.is_cut)
        return proxy.is_cut


@pytest.mark.parametrize(
    ("make", "stride"),
    [
        pytest.param(old_stores.halfway, 17, marks=pytest.mark.redis),
        *(pytest.param(make, 1, marks=pytest.mark.slow) for make in old_stores.EVERY_KIND),
    ],
)
async def test_a_migration_that_is_cut_after_any_command_ends_the_same(redis_server, clock, make, stride):
    store = make()
    store.keys.pop("ps:{tables}:weights", None)  # It is most of the dump, and no step reads it.
    store.write_to(redis_server, clock)
    expected, resumed_from = await migrated_contents(redis_server, clock), set()

    for commands in count(stride, stride):
        redis_server.client.flushall()
        store.write_to(redis_server, clock)
        if not await is_cut_short(redis_server, clock, commands):
            break
        if progress := json.loads(redis_server.client.get(KEY)).get("migration"):
            resumed_from.add((progress["step"], progress["cursor"]))
        end_lease(redis_server)
        assert await migrated_contents(redis_server, clock) == expected, f"cut after {commands} commands"
    if stride == 1:
        assert {step for step, _ in resumed_from} == {step.name for step in STEPS}
        assert any(cursor for _, cursor in resumed_from)
    assert len(resumed_from) > 1


async def test_a_step_resumes_from_its_cursor_and_only_once_its_last_write_is_too_late(redis_server, clock):
    old_stores.format_2().write_to(redis_server, clock)
    starts, deadlines = [], []

    async def first(migration):
        starts.append(("first", migration.cursor))
        yield Page(1)

    async def second(migration):
        starts.append(("second", migration.cursor))
        if not migration.cursor:
            yield Page(1, "page 2")
            deadlines.append(await migration.job.deadline())
            raise Unavailable("The write timed out")

    async with bare_node(redis_server.url, clock) as node, asyncio.timeout(DEADLINE):
        node.start_task(keep_migrated(node, [Step("first", first), Step("second", second)]))
        # A lease ends on a fraction of a millisecond, so a whole one is the time of the next try.
        while not deadlines or (due := redis_server.client.zscore(LEASE_KEY, "") or 0) % 1:
            await asyncio.sleep(0.01)
        assert deadlines[0] < due < deadlines[0] + 2 * WRITE_WINDOW
        end_lease(redis_server)
        while not node.timekeeper.is_ready:
            await asyncio.sleep(0.01)
    assert starts == [("first", ""), ("second", ""), ("second", "page 2")]


class HoldingProxy(Proxy):
    """Keeps back the first call of a script, with all that follows it on its connection."""

    def __init__(self, store, script):
        super().__init__(store)
        self._digest, self.held = DIGESTS[script], None

    def before_request(self, link, data):
        if not self.held and self._digest in data:
            link.is_silent, self.held = True, link


@pytest.mark.slow
def test_another_node_takes_over_from_a_killed_one_whose_last_write_then_does_nothing(
    start_redis, clock, cleanup, start_service
):
    server = start_redis()
    store = old_stores.format_1().write_to(server, clock)
    proxy = cleanup.enter_context(HoldingProxy(server, "put_name"))
    first = start_service(redis_url=proxy.url)
    held = wait_until(lambda: proxy.held and proxy.held.swallowed, "the first node to index names")
    first.kill()

    api = when_ready(start_service(redis_url=server.url))
    ok(store.client(api, "verified").patch("/v1/me", {"name": "Grace"}))
    connection = server.client.connection_pool.make_connection()
    cleanup.callback(connection.disconnect)
    connection.send_packed_command([held])
    with pytest.raises(ResponseError, match="REFUSED late"):
        connection.read_response()

    def found(name):
        return [each["id"] for each in ok(api.operator.get(f"/v1/admin/players?name={name}"))["players"]]

    assert [found(name) for name in ("zo", "ada", "grace")] == [
        [store.ids["guest"]],
        [],
        [store.ids["verified"]],
    ]
