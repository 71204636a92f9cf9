"""Settling every place of a player, as a ban, an unban, an erasure and the upgrade need."""

from collections.abc import AsyncIterator

from poker_squares.store import keys, links, series, settling
from poker_squares.store.calls import Store
from poker_squares.store.feed import Forgetting
from poker_squares.store.ids import ChallengeId
from poker_squares.store.places import (
    InAccount,
    InChallenge,
    InList,
    InNames,
    OnBoard,
    Place,
    Places,
    owner_of,
)
from poker_squares.store.scanning import fields_of, members_of
from poker_squares.store.settling import Intent
from poker_squares.store.work import WEIGHING, Job, Queue


class WholePlayer(Intent):
    """A page at a time. It also finishes an erasure."""

    player_id: str

    async def settle(self, store: Store, job: Job) -> None:
        profile = keys.of_player(self.player_id, "profile")
        name, erasing, account = await store.redis.call("HMGET", profile, "name", "erasing", "external_id")
        account, is_leaving = account and account.decode(), erasing or not name
        if not is_leaving:
            await self._catch_up(store, job)
        elif account and await owner_of(store, account) == self.player_id:
            await links.end_all(store, account)  # They hold the account's id and name.
        async for page in self._pages(store, account):
            await settling.settle(store, Places(self.player_id, page))
            await job.deadline()  # Keeps the lease.
        if is_leaving:
            await Forgetting(self.player_id).settle(store, job)
            await Queue(store, WEIGHING).cancel(self.player_id)
            await store.run("erase", self.player_id)

    async def _catch_up(self, store: Store, job: Job) -> None:
        async for attempts in fields_of(store, self.player_id, "attempts"):
            its_series = [
                each.terms for each in await series.including(store, map(ChallengeId.parse, attempts))
            ]
            deadline = await job.deadline()
            await store.run(
                "catch_up", self.player_id, challenges=list(attempts), series=its_series, deadline=deadline
            )
        if await anext(fields_of(store, self.player_id, "unweighed"), None):
            await Queue(store, WEIGHING).schedule(self.player_id, unless_waiting=True)

    async def _pages(self, store: Store, account: str | None) -> AsyncIterator[list[Place]]:
        async for boards in fields_of(store, self.player_id, "bests"):
            yield [OnBoard(board) for board in boards]
        async for challenges in members_of(store, keys.of_player(self.player_id, "entered")):
            yield [InChallenge(challenge) for challenge in challenges]
        serials = await store.redis.call_all(
            [("ZSCORE", keys.SHARED[key], self.player_id) for key in ("players", "upgrading")]
        )
        listed = [InList(int(serial)) for serial in set(serials) if serial]
        yield [InNames(), *listed, *([InAccount(account)] if account else [])]
