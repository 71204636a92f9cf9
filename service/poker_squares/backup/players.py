"""Makes the lists, boards, series and accounts of a restored store agree with its players.

Each player is as they were at one moment of the backup, and the shared keys are as at another. A player may
also have been caught in the middle of a change, which their own keys show.
"""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping
from functools import partial
from itertools import count
from typing import TypeAlias

import msgspec

from poker_squares.backup.connecting import patiently
from poker_squares.boards.kinds import public_board_id
from poker_squares.boards.projections import BoardProjection
from poker_squares.challenges.deleting import delete_note
from poker_squares.challenges.projections import ChallengeProjection
from poker_squares.challenges.store import load_challenges
from poker_squares.core import keys, settling
from poker_squares.core.for_each import ID_PLACEHOLDER, ForEach
from poker_squares.core.ids import ChallengeId
from poker_squares.core.job_queue import Queue
from poker_squares.core.keys import SHARED
from poker_squares.core.migration import Migration
from poker_squares.core.projections import Projection
from poker_squares.core.scanning import fields_in, fields_of, members_after, members_of, pages_in_order
from poker_squares.core.store import Store
from poker_squares.games.finishing import FinishGame
from poker_squares.migrations.indexing import write_projections
from poker_squares.migrations.paging import batches, read_profiles
from poker_squares.moderation.store import ANALYSIS
from poker_squares.players.projections import NameProjection, PlayerListProjection, new_list_projection
from poker_squares.players.sign_in.accounts import AdoptGuest, ClaimAccount
from poker_squares.players.whole_player import DerivedData, SettlePlayer
from poker_squares.retention.store import notes_of
from poker_squares.series.store import BOARD_PREFIX, SeriesRecord, Terms, load_series_page
from poker_squares.skill.store import IDLE_GAMES, RATING

# The operator's series, by the id of each challenge that is in any.
SeriesByChallenge: TypeAlias = Mapping[str, list[SeriesRecord]]

_PAGE = 200
# A player who has the key named here has work for this queue.
_JOBS = {"unrated": RATING, "unanalysed": ANALYSIS}


async def drop_absent_from_list(store: Store) -> None:
    """Takes those who joined during the backup, and so are not in it, off the list of players."""
    latest = await store.redis.call("ZRANGE", SHARED["players"], -1, -1, "WITHSCORES")
    if latest and int(latest[1]) > int(await store.redis.call("GET", SHARED["last_player"]) or 0):
        await store.redis.call("SET", SHARED["last_player"], latest[1])
    async for page in pages_in_order(store, SHARED["players"], _PAGE):
        profiles = await read_profiles(store, page, "name")
        if absent := [player_id for player_id, [name] in profiles.items() if not name]:
            await store.redis.call("ZREM", SHARED["players"], *absent)


async def add_to_list(store: Store, player_ids: list[str]) -> None:
    """Lists any of the players who were still being created, or were erased after they had been read."""
    profiles = await read_profiles(store, player_ids, "name")
    serials = await store.redis.call_all([("ZSCORE", SHARED["players"], each) for each in player_ids])
    for (player_id, [name]), serial in zip(profiles.items(), serials, strict=True):
        if name and not serial:
            listing = await new_list_projection(store)
            await store.redis.call("ZADD", SHARED["players"], listing.serial, player_id)


async def pages_of_list(store: Store) -> AsyncIterator[list[str]]:
    after = "0"
    while True:
        page, after = await patiently(partial(members_after, store, SHARED["players"], after, _PAGE))
        if not page:
            return
        yield page


async def drop_false_accounts(store: Store) -> None:
    """Frees each account that went to its player after the player was read, or to one who is not here."""
    async for page in fields_in(store, SHARED["accounts"]):
        owners = {account: owner.decode() for account, owner in page.items()}
        profiles = await read_profiles(store, list(owners.values()), "external_id", "adopting")
        for account, owner in owners.items():
            external_id, adopting = profiles[owner]
            if account not in (external_id and external_id.decode(), adopting and _account_in(adopting)):
                await store.redis.call("HDEL", SHARED["accounts"], account)


async def drop_jobs_of_absent(store: Store) -> None:
    """Cancels the jobs of players who were erased after the queues were read, since those hold their ids."""
    for queue in (Queue(store, each) for each in (RATING, IDLE_GAMES, ANALYSIS)):
        async for page in members_of(store, queue.keys["queue"]):
            for player_id, [name] in (await read_profiles(store, list(page), "name")).items():
                if not name:
                    await queue.cancel(player_id)


async def load_every_series(store: Store) -> SeriesByChallenge:
    by_challenge = defaultdict(list)
    for offset in count(0, _PAGE):
        if not (page := (await load_series_page(store, offset, _PAGE))[1]):
            break
        for series in page:
            for challenge_id in series.challenges:
                by_challenge[challenge_id].append(series)
    return dict(by_challenge)


async def rebuild(player_ids: list[str], series: SeriesByChallenge, migration: Migration) -> None:
    """Writes all that is derived from these players, and finishes the changes that they were caught in."""
    store = migration.store
    scores = await store.redis.call_all([("ZSCORE", SHARED["players"], each) for each in player_ids])
    # One with no score was erased by an earlier try at this page.
    listings = {
        each: PlayerListProjection(int(score))
        for each, score in zip(player_ids, scores, strict=True)
        if score
    }
    found = await asyncio.gather(*(_projections_of(store, each) for each in listings))
    derived = dict(zip(listings, found, strict=True))
    await _recount_series(migration, derived, series)
    await write_projections(
        migration,
        [(each, one) for each in listings for one in (*derived[each], NameProjection(), listings[each])],
    )
    await _queue_jobs(migration, list(listings))
    await _finish_games(store, list(listings))
    await _forget_cancelled(store, list(listings))
    await _finish_accounts_and_erasures(store, listings)


async def _projections_of(store: Store, player_id: str) -> list[Projection]:
    return [
        projection
        for data in store.extensions.all(DerivedData)
        async for page in data.projections(store, player_id)
        for projection in page
    ]


async def _recount_series(
    migration: Migration, derived: dict[str, list[Projection]], series: SeriesByChallenge
) -> None:
    """Adds up the operator's series again, since any may have changed after a player was read.

    A total is in the player's own keys, and its board is added to their projections in `derived`. Series that
    follow the calendar need none of this, since a last card adds them up in the same script.
    """
    store, current = migration.store, {each.board: each.terms for its in series.values() for each in its}
    noted = await _who_have(store, list(derived), "notes") if series else []
    kept = dict(
        zip(noted, await asyncio.gather(*(_kept_results(store, each) for each in noted)), strict=True)
    )
    recounts: list[tuple[str, Terms]] = []
    for player_id, projections in derived.items():
        played = {each.challenge for each in projections if isinstance(each, ChallengeProjection)}
        boards = {each.board for each in projections if isinstance(each, BoardProjection)}
        due = {each.board for at in played.union(kept.get(player_id, ())) for each in series.get(at, ())}
        for board in due.union(filter(_is_operators_series, boards)):
            # A deleted series has no challenges, so the player's total goes.
            recounts.append((player_id, current.get(board, Terms(board=board, challenges=(), best_of=None))))
        projections += [BoardProjection(board) for board in due - boards]
    for some in batches(recounts, _PAGE):
        deadline = await migration.job.deadline()
        await store.redis.call_all(
            [store.command("add_up_series", each, series=[terms], deadline=deadline) for each, terms in some]
        )


async def _kept_results(store: Store, player_id: str) -> list[str]:
    """Returns the challenges whose result retention has kept for a series, though the attempt may be gone."""
    return [str(challenge_id) async for kind, challenge_id in notes_of(store, player_id) if kind == "kept"]


def _is_operators_series(board: str) -> bool:
    return board.startswith(f"{BOARD_PREFIX}:") and board != public_board_id(board)


async def _queue_jobs(migration: Migration, player_ids: list[str]) -> None:
    """Queues the analysis of games that ended after the queues were read."""
    store = migration.store
    for part, queue in _JOBS.items():
        jobs = [(each, store.clock.now()) for each in await _who_have(store, player_ids, part)]
        into, deadline = {"set": keys.of_queue(queue.name)["queue"]}, await migration.job.deadline()
        await store.run("migrate_members", into, members=jobs, only_new=True, deadline=deadline)


async def _finish_games(store: Store, player_ids: list[str]) -> None:
    for player_id in await _who_have(store, player_ids, "raised"):
        async for game_keys in fields_of(store, player_id, "raised"):
            for game_key in game_keys:
                await settling.settle(store, FinishGame(player_id, game_key))


async def _forget_cancelled(store: Store, player_ids: list[str]) -> None:
    """Takes off a host's list each challenge that was cancelled after they were read, or is not here."""
    for player_id in await _who_have(store, player_ids, "hosted"):
        async for page in members_of(store, keys.of_player(player_id, "hosted")):
            hosted = list(map(ChallengeId, page))
            for gone in set(hosted) - {each.id for each in await load_challenges(store, hosted)}:
                await delete_note(store, player_id, "host", gone)


async def _finish_accounts_and_erasures(store: Store, listings: dict[str, PlayerListProjection]) -> None:
    profiles = await read_profiles(store, list(listings), "erasing", "claiming", "adopting", "external_id")
    verified = {}
    for player_id, (erasing, claiming, adopting, account) in profiles.items():
        if erasing:
            await settling.settle(store, SettlePlayer(player_id))
        elif claiming:
            await settling.settle(store, ClaimAccount(player_id, account.decode(), listings[player_id]))
        elif adopting:
            await settling.settle(store, AdoptGuest(player_id, _account_in(adopting)))
        elif account:
            verified[player_id] = account.decode()
    terms = {"deadline": store.clock.deadline()}
    claims = [
        store.command("claim_account", account=its, player=each, **terms) for each, its in verified.items()
    ]
    for player_id, is_theirs in zip(verified, await store.redis.call_all(claims), strict=True):
        # An account passes to another player only by an erasure, which came after this player was read.
        if not is_theirs:
            await store.run("mark_erasing", player_id, by_operator=True, deadline=store.clock.deadline())
            await settling.settle(store, SettlePlayer(player_id))


async def _who_have(store: Store, player_ids: list[str], part: str) -> list[str]:
    found = await store.redis.call_all(ForEach(player_ids, ("EXISTS", keys.of_player(ID_PLACEHOLDER, part))))
    return [player_id for player_id, exists in zip(player_ids, found, strict=True) if exists]


def _account_in(adopting: bytes) -> str:
    account: str = msgspec.json.decode(adopting)["account"]
    return account
