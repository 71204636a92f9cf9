"""Takes a backup, which only reads the store."""

from dataclasses import replace
from typing import IO

from poker_squares.backup.archive import Header, Writer
from poker_squares.backup.connecting import connect, patiently
from poker_squares.backup.errors import BackupError
from poker_squares.backup.keyspace import Keyspace, Slot, scanned, tag_of
from poker_squares.backup.order import OF_SHARED, When, when_to_read
from poker_squares.backup.progress import Stages, Totals
from poker_squares.backup.reading import copy_slots, read_players
from poker_squares.core import installation, keys
from poker_squares.core.health import count_players
from poker_squares.core.installation import Installation
from poker_squares.core.store import Store
from poker_squares.settings import Settings

_SLOTS_A_BATCH = 50


async def back_up(settings: Settings, file: IO[bytes], stages: Stages) -> tuple[Header, Totals]:
    # A store that lacks a replica or an append-only file is the one that most needs a backup.
    async with connect(replace(settings, wait_replicas=0, accept_data_loss=True)) as connected:
        store, totals = connected.store, Totals()
        header = await _read_header(store)
        writer = Writer(file, header)

        stages.begin("Listing the keys")
        async with scanned(connected.address) as keyspace:
            await _copy_shared(store, keyspace, When.FIRST, writer)
            stage = stages.begin("Saving players", header.players)
            for slots in keyspace.pages(_SLOTS_A_BATCH, of_players=True):
                async for batch in read_players(store, slots):
                    writer.add(batch)
                    totals.add(batch)
                    stages.advance(stage, batch.players)

        # A player may have entered a challenge that was made after the first scan.
        stages.begin("Saving challenges and lists")
        async with scanned(connected.address) as keyspace:
            await _copy_shared(store, keyspace, When.LAST, writer)

        if await patiently(lambda: store.redis.call("GET", installation.KEY)) != header.installation:
            raise BackupError("The store was migrated or replaced during the backup. Take it again.")
        writer.finish()
    return header, totals


async def _read_header(store: Store) -> Header:
    began_at = store.clock.now()
    await installation.require_not_lost(store.redis)
    if not (stored := await store.redis.call("GET", installation.KEY)):
        raise BackupError("Nothing has been served from this store. Check --redis-url or --data-dir.")
    record = Installation.decode(stored)
    if record.migration:
        raise BackupError("This store is being migrated. Let a node finish that, and then back it up.")
    return Header(record.format, stored, began_at, await count_players(store.redis))


async def _copy_shared(store: Store, keyspace: Keyspace, when: When, writer: Writer) -> None:
    for page in keyspace.pages(_SLOTS_A_BATCH, of_players=False):
        slots = [
            Slot(slot.tag, [key for key in _with_newer_keys(slot) if when_to_read(key) is when])
            for slot in page
        ]
        await copy_slots(store, [slot for slot in slots if slot.keys], writer)


def _with_newer_keys(slot: Slot) -> list[str]:
    """Returns the keys that the scan found in `slot`, and any that the slot can have gained since."""
    if slot.tag.startswith("challenge:"):
        known = list(keys.of_challenge(slot.tag.removeprefix("challenge:")).values())
    else:
        known = [keys.SHARED[name] for name in OF_SHARED if tag_of(keys.SHARED[name]) == slot.tag]
    return list(dict.fromkeys([*known, *slot.keys]))
