"""Working out what is derived from a page of format 1's players, and writing it to the shared keys.

Settling does the same for one player, but takes some twenty round trips to guard against other writers.
There are none during a migration, so here a whole page shares each round trip.
"""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from operator import itemgetter
from typing import Any, TypeVar

from poker_squares.boards.projections import BoardProjection
from poker_squares.challenges.projections import NO_ODDS, ChallengeProjection
from poker_squares.core import keys
from poker_squares.core.for_each import ID_PLACEHOLDER, ForEach
from poker_squares.core.ids import ChallengeId
from poker_squares.core.migration import Migration
from poker_squares.core.projections import Projection, ProjectionWriter, SettleProjections
from poker_squares.core.scanning import fields_of, members_of
from poker_squares.core.store import Store
from poker_squares.migrations.paging import batches
from poker_squares.moderation.store import ANALYSIS
from poker_squares.players.projections import NameProjection
from poker_squares.series.store import SeriesRecord, series_including

K = TypeVar("K")
V = TypeVar("V")

# A series can have 366 results for one player, and adding them up takes longer than other writes.
_TOTALS_A_BATCH = 250


async def index(migration: Migration, player_ids: list[str]) -> None:
    """Lists the players' names and attempts, adds up their series, and makes every board agree with them.

    Boards are rewritten because format 1 left them wrong if a node died during a ban or an unban.
    """

    async def second_half() -> None:
        # Calls that are made together share a batch. One turn of the event loop lets the first half's batch
        # leave, and from then on Redis works for one half while this process prepares the other's calls.
        await asyncio.sleep(0)
        await _index_together(migration, player_ids[1::2])

    # Both must end before an error is raised, or one would go on writing after the lease had been given up.
    halves = (_index_together(migration, player_ids[::2]), second_half())
    for error in await asyncio.gather(*halves, return_exceptions=True):
        if error:
            raise error


async def _index_together(migration: Migration, player_ids: list[str]) -> None:
    await _list_attempts(migration, player_ids)
    await _add_up_series(migration, player_ids)
    boards = await _names_in(migration.store, player_ids, "bests")
    challenges = await _names_in(migration.store, player_ids, "entered")
    projections: list[tuple[str, Projection]] = [
        *((player_id, NameProjection()) for player_id in player_ids),
        *((player_id, BoardProjection(board)) for player_id, board in boards),
        *((player_id, ChallengeProjection(challenge)) for player_id, challenge in challenges),
    ]
    # In this order each player's projections are read by one call.
    await write_projections(migration, sorted(projections, key=itemgetter(0)))


async def _list_attempts(migration: Migration, player_ids: list[str]) -> None:
    """Adds each attempt to its player's list of challenges, and queues those that await analysis."""
    store, queue = migration.store, keys.of_queue(ANALYSIS.name)["queue"]
    for batch in batches(await _names_in(store, player_ids, "attempts")):
        attempts, deadline = _grouped(batch), await migration.job.deadline()
        unanalysed = await store.redis.call_all(
            [
                store.command("migrate_attempts", player_id, challenges=challenges, deadline=deadline)
                for player_id, challenges in attempts.items()
            ]
        )
        now = store.clock.now()
        jobs = [(player_id, now) for player_id, has_any in zip(attempts, unanalysed, strict=True) if has_any]
        deadline = await migration.job.deadline()
        await store.run("migrate_members", {"set": queue}, members=jobs, only_new=True, deadline=deadline)


async def _add_up_series(migration: Migration, player_ids: list[str]) -> None:
    store = migration.store
    # These are the two places in which `result_in` of lua/lib/series.lua looks for a result.
    results = {
        (player_id, name.removeprefix(prefix))
        for part, prefix in (("bests", "challenge:"), ("notes", "kept:"))
        for player_id, name in await _names_in(store, player_ids, part)
        if name.startswith(prefix)
    }
    players_at = _grouped((challenge, player_id) for player_id, challenge in results)
    found: set[SeriesRecord] = set()
    for challenges in batches(list(players_at)):
        including = await series_including(store, map(ChallengeId.parse, challenges))
        # Weeks would add a third to the time that nobody is served, so `weeks.py` leaves them to jobs.
        found.update(each for each in including if not each.is_week)
    totals = []
    for each in found:
        # The script is told only of the challenges that the player has a result in, which saves it looking.
        played = _grouped((player_id, at) for at in each.challenges for player_id in players_at.get(at, ()))
        terms = each.terms
        totals += [(player_id, terms | {"challenges": its}) for player_id, its in played.items()]
    for batch in batches(totals, _TOTALS_A_BATCH):
        deadline = await migration.job.deadline()
        await store.redis.call_all(
            [
                store.command("add_up_series", player_id, series=its, deadline=deadline)
                for player_id, its in _grouped(batch).items()
            ]
        )


async def write_projections(migration: Migration, projections: list[tuple[str, Projection]]) -> None:
    """Writes the projections. Most only put a player in sorted sets, so those share one call a set."""
    store, truths = migration.store, list[Any]()
    for batch in batches(projections):
        reading = [SettleProjections(*each).read(store) for each in _grouped(batch).items()]
        truths += chain(*await store.redis.call_all(reading))
    members: list[tuple[str, tuple[str, float | None]]] = []
    others = []
    for (player_id, projection), truth in zip(projections, truths, strict=True):
        if scores := _scores(projection, truth):
            members += [(key, (player_id, score)) for key, score in scores]
        else:
            others.append((player_id, projection, truth))
    for some in batches(sorted(members, key=itemgetter(0))):
        deadline = await migration.job.deadline()
        await store.redis.call_all(
            [
                store.command("migrate_members", {"set": key}, members=its, deadline=deadline)
                for key, its in _grouped(some).items()
            ]
        )
    for rest in batches(others):
        deadline = await migration.job.deadline()
        await store.redis.call_all(
            [
                command
                for player_id, projection, truth in rest
                for command in projection.write(ProjectionWriter(store, player_id, deadline), truth)
            ]
        )


def _scores(projection: Projection, truth: Any) -> list[tuple[str, float | None]]:
    """Returns the score that the projection needs in each sorted set, or nothing if it does other work."""
    match projection, truth:
        case BoardProjection(board=board), standing:
            return [(keys.of_board(board), standing)]
        case ChallengeProjection(challenge=challenge), [created_at, None, None]:  # No network and no odds.
            lists = keys.of_challenge(challenge)
            return [(lists["by_start"], created_at), (lists["by_foresight"], NO_ODDS)]
    return []


async def _names_in(store: Store, player_ids: list[str], part: str) -> list[tuple[str, str]]:
    """Returns a (player id, name) pair for each field or member of the players' key called `part`."""
    is_set = part == "entered"
    scanning = ("ZSCAN" if is_set else "HSCAN", keys.of_player(ID_PLACEHOLDER, part), 0, "COUNT", 100)
    first_pages = await store.redis.call_all(ForEach(player_ids, scanning))
    pairs = []
    for player_id, (cursor, found) in zip(player_ids, first_pages, strict=True):
        if cursor == b"0":
            pairs += [(player_id, name.decode()) for name in found[::2]]
            continue
        key = keys.of_player(player_id, part)
        pages = members_of(store, key) if is_set else fields_of(store, player_id, part)
        pairs += [(player_id, name) for name in {name async for page in pages for name in page}]
    return pairs


def _grouped(pairs: Iterable[tuple[K, V]]) -> dict[K, list[V]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups
