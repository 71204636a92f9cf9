"""The operator's scoring tables, and the computer player's weights for each."""

from types import MappingProxyType
from typing import NamedTuple

import msgspec

from poker_squares.core.job_queue import Job, Queue, QueueId
from poker_squares.core.keys import SHARED
from poker_squares.core.scanning import fields_in
from poker_squares.core.settling import Intent, intending
from poker_squares.core.store import Store
from poker_squares.rules.hands import Hand
from poker_squares.rules.tables import Grade, Table

MOST_IN_USE = 50
TRAINING = QueueId("training")


class TableState(NamedTuple):
    table: Table
    is_retired: bool = False
    is_trained: bool = True


class _Record(msgspec.Struct):
    """Holds the stored fields of an operator's scoring table that never change after it is created."""

    points: dict[Hand, int]
    win_at: int
    grades: tuple[Grade, ...]


class QueueTraining(Intent, tag="train_table"):
    table_id: str

    async def settle(self, store: Store, job: Job) -> None:
        await queue_training(store, self.table_id)


async def queue_training(store: Store, table_id: str) -> None:
    await Queue(store, TRAINING).schedule(table_id, unless_waiting=True)


async def save_new_table(store: Store, table: Table) -> None:
    record = msgspec.json.encode(_Record(dict(table.points), table.win_at, table.grades)).decode()
    async with intending(store, training := QueueTraining(table.id)) as job:
        await _save(store, await job.deadline(), id=table.id, record=record, name=table.name, retired=False)
        await training.settle(store, job)


async def save_table_changes(store: Store, table_id: str, name: str | None, retired: bool | None) -> None:
    await _save(store, store.clock.deadline(), id=table_id, name=name, retired=retired)


async def load_tables(store: Store, table_id: str | None = None) -> list[TableState]:
    """Returns a list with just the operator's table `table_id`, which is empty if there is no such table.

    If `table_id` is None, it returns all of the operator's tables that are not retired, oldest first.
    """
    found = []
    for each, encoded, name, in_use, has_weights in await store.run("read_tables", id=table_id):
        record = msgspec.json.decode(encoded, type=_Record)
        table = Table(
            each.decode(), name.decode(), MappingProxyType(record.points), record.win_at, record.grades
        )
        found.append(TableState(table, not in_use, bool(has_weights)))
    return found


async def load_retired_tables(store: Store) -> list[TableState]:
    """Returns the operator's retired tables, in order of id."""
    ids = {table_id async for names in fields_in(store, SHARED["table_names"]) for table_id in names}
    return [
        each for table_id in sorted(ids) for each in await load_tables(store, table_id) if each.is_retired
    ]


async def load_weights(store: Store, table_id: str) -> bytes | None:
    weights: bytes | None = await store.redis.call("HGET", SHARED["weights"], table_id)
    return weights


async def save_weights(store: Store, table_id: str, weights: bytes) -> None:
    """Stores the computer player's trained `weights` for a scoring table, unless it already has some.

    Weights are never replaced, so that every node gives the same hint.
    """
    await store.redis.call("HSETNX", SHARED["weights"], table_id, weights)


async def _save(store: Store, deadline: int, **changes: object) -> None:
    await store.run("save_table", most=MOST_IN_USE, deadline=deadline, **changes)
