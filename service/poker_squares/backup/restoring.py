"""Restores a backup into a store that has no players.

From the first write to the last, the installation's record is replaced by a mark, on which no node serves. A
restore that finds the mark clears what the last one wrote, and starts again.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from itertools import chain

import msgspec

from poker_squares.backup import challenges, events, players
from poker_squares.backup.archive import Batch, Hash, Header, Key, Reader, String
from poker_squares.backup.connecting import Connected, connect, patiently
from poker_squares.backup.errors import BackupError, UnusableFile
from poker_squares.backup.keyspace import scanned
from poker_squares.backup.progress import Stages, Totals
from poker_squares.core import installation
from poker_squares.core.clock import SKEW, WRITE_WINDOW
from poker_squares.core.ids import new_id
from poker_squares.core.installation import FORMAT, BeingRestored, Installation, RestoreMark, Zone
from poker_squares.core.job_queue import Queue, QueueId
from poker_squares.core.keys import SHARED
from poker_squares.core.migration import Migration, Step
from poker_squares.core.store import Store
from poker_squares.core.timekeeper import READ_EVERY
from poker_squares.migrations import STEPS
from poker_squares.migrations.paging import batches
from poker_squares.redis.pipeline import Command
from poker_squares.settings import Settings

# By then a running node has seen the mark, and a write that it had begun has landed or is too late.
_SECONDS_FOR_NODES = READ_EVERY + (WRITE_WINDOW + SKEW) / 1000
# What a store must not have, with its name for the operator.
_CONTENTS = {"players": "players", "challenges": "cups", "series": "series", "tables": "scoring tables"}
_SLOTS_A_PAGE = 200
_ENTRIES_A_COMMAND = 500
_QUEUE, _JOB = QueueId("migration"), "restore"


async def restore(settings: Settings, reader: Reader, stages: Stages) -> Totals:
    async with connect(settings) as connected:
        return await _Restore(connected, reader.header, stages).run(reader)


class _Restore:
    def __init__(self, connected: Connected, header: Header, stages: Stages) -> None:
        self._address, self._node, self._store = connected.address, connected.node, connected.store
        self._header, self._stages = header, stages
        self._record = Installation.decode(header.installation)
        self._mark = msgspec.json.encode(RestoreMark(FORMAT, new_id()))

    async def run(self, reader: Reader) -> Totals:
        self._stages.begin("Preparing the store")
        was_interrupted = await self._put_mark()
        await self._clear()
        try:
            totals = await self._load(reader)
        except UnusableFile:
            await self._clear()
            # A store that was waiting for a restore goes on waiting, and is not served as a new one.
            if not was_interrupted:
                await self._store.redis.call("UNLINK", installation.KEY)
            raise
        await self._make_whole(totals)
        record = msgspec.structs.replace(self._record, format=FORMAT)
        await installation.replace_record(self._store, self._mark, record)
        return totals

    async def _put_mark(self) -> bool:
        """Shuts the nodes out, or refuses the store. Returns whether it holds an unfinished restore."""
        store, was_interrupted = self._store, False
        try:
            await installation.read_record(store.redis.call)
            await _require_unused(store)
        except BeingRestored:
            was_interrupted = True
        if not (before := await store.redis.call("SET", installation.KEY, self._mark, "GET")):
            return was_interrupted  # A node that is running would have written a record.
        await asyncio.sleep(_SECONDS_FOR_NODES)
        if not was_interrupted:
            try:
                await _require_unused(store)
            except BackupError:
                await store.redis.call("SET", installation.KEY, before)
                raise
        return was_interrupted

    async def _clear(self) -> None:
        async with scanned(self._address) as keyspace:
            for page in chain(*(keyspace.pages(_SLOTS_A_PAGE, of_players=each) for each in (True, False))):
                unlinking = [("UNLINK", key) for slot in page for key in slot.keys if key != installation.KEY]
                await self._do(partial(self._store.redis.call_all, unlinking))

    async def _load(self, reader: Reader) -> Totals:
        stage, totals = self._stages.begin("Loading players", self._header.players), Totals()
        for batch in reader.batches():
            await self._do(partial(_write, self._store, batch))
            totals.add(batch)
            self._stages.advance(stage, batch.players)
        return totals

    async def _make_whole(self, totals: Totals) -> None:
        """Migrates what was loaded, and makes everything that is shared agree with the players."""
        self._stages.begin("Listing players")
        # This comes first because the migration finds the players through the list.
        await self._do(partial(players.drop_absent_from_list, self._store))
        async with scanned(self._address) as keyspace:
            for page in keyspace.pages(_SLOTS_A_PAGE, of_players=True):
                await self._do(partial(players.add_to_list, self._store, [slot.tag for slot in page]))

        if self._header.store_format < FORMAT:
            self._stages.begin(f"Migrating from format {self._header.store_format}")
            zones = msgspec.json.encode([Zone(self._node.settings.timezone.key)])
            await self._do(lambda: self._store.redis.call("SET", SHARED["zones"], zones, "NX"))
            for step in STEPS:
                await self._do_under_lease(partial(_migrate, step))

        stage = self._stages.begin("Rebuilding boards", totals.players)
        await self._do(partial(players.drop_false_accounts, self._store))
        await self._do(partial(players.drop_jobs_of_absent, self._store))
        series = await patiently(partial(players.load_every_series, self._store))
        async for player_ids in players.pages_of_list(self._store):
            await self._do_under_lease(partial(players.rebuild, player_ids, series))
            self._stages.advance(stage, len(player_ids))

        self._stages.begin("Checking challenges and events")
        async for ids in challenges.pages_of_ids(self._address, self._store):
            await self._do_under_lease(partial(challenges.rebuild, self._node, ids, self._header.began_at))
        await self._do(partial(events.drop_partial, self._store))
        await self._do(lambda: Queue(self._store, _QUEUE).cancel(_JOB))

    async def _do(self, work: Callable[[], Awaitable[object]]) -> None:
        """Does a piece of work that is safe to repeat, unless another restore has taken the store over."""

        async def if_still_ours() -> None:
            if await self._store.redis.call("GET", installation.KEY) != self._mark:
                raise BackupError("Another restore has taken this store over, or it has been emptied.")
            await work()

        await patiently(if_still_ours)

    async def _do_under_lease(self, work: Callable[[Migration], Awaitable[object]]) -> None:
        """Does work that takes its writes' deadlines from a job, as a migration's steps do."""
        store, record, queue = self._store, self._record, Queue(self._store, _QUEUE)
        await self._do(
            lambda: work(Migration(store, queue.begin(_JOB), record.format, record.first_date, ""))
        )


async def _require_unused(store: Store) -> None:
    found = await store.redis.call_all([("EXISTS", SHARED[name]) for name in _CONTENTS])
    if contents := [word for word, exists in zip(_CONTENTS.values(), found, strict=True) if exists]:
        raise BackupError(
            f"This store has {contents[0]}, which a restore would replace. Nothing was changed. "
            "Restore into a new --data-dir, or an empty Redis or database."
        )


async def _migrate(step: Step, migration: Migration) -> None:
    async for _ in step.run(migration):
        pass


async def _write(store: Store, batch: Batch) -> None:
    now = store.clock.now()
    kept = [key for key in batch.keys if key.expires_at is None or key.expires_at > now]
    await store.redis.call_all([command for key in kept for command in _commands_for(key)])
    # The commands of one call may run in any order, and a key must exist before it can expire.
    await store.redis.call_all(
        [("PEXPIRE", key.name, key.expires_at - now) for key in kept if key.expires_at]
    )


def _commands_for(key: Key) -> Iterator[Command]:
    if isinstance(key, String):
        yield "SET", key.name, key.value
    elif isinstance(key, Hash):
        for fields in batches(list(key.value.items()), _ENTRIES_A_COMMAND):
            yield "HSET", key.name, *chain.from_iterable(fields)
    else:
        scored = [(b"%r" % score, member) for member, score in key.value.items()]
        for members in batches(scored, _ENTRIES_A_COMMAND):
            yield "ZADD", key.name, *chain.from_iterable(members)
