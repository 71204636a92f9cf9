"""The two shipped tables and the operator's own, with the computer player for each."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from operator import attrgetter

from poker_squares.computer.network import Weights, decoded, shipped
from poker_squares.computer.training.trainer import quickly_trained
from poker_squares.core.child_process import run_in_child
from poker_squares.core.ids import BOARD_PREFIXES
from poker_squares.core.job_queue import Job
from poker_squares.core.node import Node, per_node
from poker_squares.core.text import clean_name, clean_slug, is_slug
from poker_squares.refusals import Invalid, Refusal, Unavailable, quoted, refusal
from poker_squares.rules.hands import Hand
from poker_squares.rules.tables import AMERICAN, TABLES, Grade, Table
from poker_squares.rules.typed import trimmed
from poker_squares.tables.store import (
    TableState,
    load_retired_tables,
    load_tables,
    load_weights,
    queue_training,
    save_new_table,
    save_table_changes,
    save_weights,
)

_RETRY_AFTER_SECONDS = 30
_TRAINING_TIMEOUT = 3600  # Seconds. It takes two minutes on a free core, and gets only spare CPU.
_BETWEEN_CHECKS = 60_000


@dataclass
class _Cache:
    """Holds the scoring tables and the computer player's weights that this node has already read."""

    by_id: dict[str, Table] = field(default_factory=lambda: dict(TABLES))
    weights: dict[str, Weights] = field(default_factory=dict)
    last_listed: list[TableState] = field(default_factory=list)


_cache = per_node(lambda _: _Cache())


async def find_table(node: Node, typed: str, code: str = "invalid_request") -> TableState:
    table_id = trimmed(typed).lower()
    if table_id in TABLES:
        return TableState(TABLES[table_id])
    found = await load_tables(node.store, table_id) if is_slug(table_id) else []
    if not found:
        ids = ", ".join(each.table.id for each in await tables_in_use(node))
        raise Refusal(code, f"There is no `table` {quoted(typed)}. Use one of: {ids}.")
    return found[0]


async def playable_table_id(node: Node, typed: str) -> str:
    """Returns the id of the scoring table that a caller `typed`. Refuses one that is unknown or retired."""
    found = await find_table(node, typed)
    if found.is_retired:
        raise refusal("table_retired")
    return found.table.id


async def table_or_default(node: Node, table_id: str) -> str:
    """Returns `table_id`, which is a player's chosen scoring table, or `american` if that one is retired."""
    return (
        table_id if table_id in TABLES or not (await find_table(node, table_id)).is_retired else AMERICAN.id
    )


async def scoring_table(node: Node, table_id: str) -> Table:
    """Returns the table with which to score a game, from this node's cache after the first read.

    A table's points, winning score and grades never change, so caching them is safe. Its name may be stale.
    """
    known = _cache(node).by_id
    if table_id not in known:
        known[table_id] = (await find_table(node, table_id, "not_found")).table
    return known[table_id]


async def tables_in_use(node: Node) -> list[TableState]:
    """Returns every scoring table that is not retired, the two shipped ones first.

    If Redis is unavailable, it uses the operator's tables as this node last read them.
    """
    with suppress(Unavailable):
        _cache(node).last_listed = await load_tables(node.store)
    return [*map(TableState, TABLES.values()), *_cache(node).last_listed]


async def retired_tables(node: Node) -> list[TableState]:
    await node.timekeeper.require_ready()  # The route does not, since it can list the others without Redis.
    return await load_retired_tables(node.store)


async def create_table(
    node: Node, typed_id: str, name: str, points: Mapping[str, int], win_at: int, grades: Sequence[Grade]
) -> TableState:
    table_id = clean_slug(typed_id)
    if table_id in BOARD_PREFIXES:
        raise Invalid(f"`id` cannot be {table_id}, with which other boards' ids begin.")
    ladder = sorted((Grade(clean_name(grade.name), grade.at) for grade in grades), key=attrgetter("at"))
    table = Table(table_id, clean_name(name), _points(points), win_at, tuple(ladder))
    if table_id in TABLES:
        raise refusal("table_exists")
    await save_new_table(node.store, table)
    return TableState(table, is_trained=False)


async def change_table(node: Node, typed: str, name: str | None, retired: bool | None) -> TableState:
    table_id = (await find_table(node, typed, "not_found")).table.id
    if table_id in TABLES:
        raise Invalid(f"{table_id} is shipped with the service, and cannot be changed.")
    await save_table_changes(node.store, table_id, name and clean_name(name), retired)
    return await find_table(node, table_id)


async def weights_for(node: Node, table: Table) -> Weights:
    if table.id in TABLES:
        return shipped(table)
    known = _cache(node).weights
    if table.id not in known:
        if not (encoded := await load_weights(node.store, table.id)):
            # Queue the training here too, because the check that runs every minute skips retired tables.
            await queue_training(node.store, table.id)
            detail = "The computer player is still learning this table, which takes about two minutes."
            raise Refusal("computer_not_ready", detail, retry_after=_RETRY_AFTER_SECONDS)
        known[table.id] = decoded(encoded)
    return known[table.id]


async def train_computer(node: Node, job: Job) -> int | None:
    """Runs the background job that trains the computer player for the scoring table in `job.subject`.

    The job with no subject instead looks for untrained tables every minute, in case their own jobs have been
    lost. Returns when the job should run again, or None if it is done.
    """
    if not job.subject:
        for each in await load_tables(node.store):
            if not each.is_trained:
                await queue_training(node.store, each.table.id)
        return node.store.clock.now() + _BETWEEN_CHECKS
    for found in await load_tables(node.store, job.subject):
        if not found.is_trained:
            weights = await run_in_child(quickly_trained, found.table, timeout=_TRAINING_TIMEOUT)
            await save_weights(node.store, job.subject, weights)
    return None


def _points(typed: Mapping[str, int]) -> dict[Hand, int]:
    points: dict[Hand, int] = {}
    for name, value in typed.items():
        try:
            hand = Hand("_".join(trimmed(name).lower().replace("-", " ").split()))
        except ValueError:
            raise Invalid(f"`points` has no hand {quoted(name)}. The hands are: {', '.join(Hand)}.") from None
        if points.setdefault(hand, value) != value:
            raise Invalid(f"`points` gives {hand} twice. Give each hand once.")
    points = {hand: points.get(hand, 0) for hand in Hand}
    if len(set(points.values())) == 1:
        raise Invalid("`points` are all equal, so every game would score the same. Make a hand differ.")
    return points
