"""The shared places that a player has a part in. `lua/read_truths.lua` says what each should hold."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any, TypeAlias

import msgspec

from poker_squares.store import keys, links, settling
from poker_squares.store.calls import Store
from poker_squares.store.pipeline import Command
from poker_squares.store.scanning import fields_of
from poker_squares.store.settling import Intent, agree, intending, put_member
from poker_squares.store.work import Job

# As in lua/lib/index.lua.
_BAND = 2**40


@dataclass(slots=True)
class Writing:
    store: Store
    player_id: str
    deadline: int

    def put(self, key: str, score: float | None) -> Command:
        return put_member(self.store, key, self.player_id, score, self.deadline)


class OnBoard(msgspec.Struct, tag="board"):
    board: str

    def write(self, to: Writing, standing: int | None) -> list[Command]:
        return [to.put(keys.of_board(self.board), standing)]


class InList(msgspec.Struct, tag="listing"):
    serial: int

    def write(self, to: Writing, banned: int | None) -> list[Command]:
        serial = None if banned is None else self.serial
        return [
            to.store.command("put_listed", player=to.player_id, serial=serial, deadline=to.deadline),
            to.put(keys.SHARED["players_by_ban"], None if banned is None else banned * _BAND + self.serial),
        ]


class InAccount(msgspec.Struct, tag="account"):
    """Settling only gives an account up. accounts.py claims it."""

    account: str

    def write(self, to: Writing, is_theirs: int | None) -> list[Command]:
        return (
            []
            if is_theirs
            else [to.store.command("release_account", account=self.account, player=to.player_id)]
        )


Place: TypeAlias = OnBoard | InList | InAccount


class Places(Intent):
    """It names each place, since an erasure may leave nothing else that does."""

    player_id: str
    places: list[Place]

    def read(self, store: Store) -> Command:
        return store.command("read_truths", self.player_id, places=self.places)

    async def settle(self, store: Store, job: Job, truths: list[Any] | None = None) -> None:
        def write(truths: list[Any], deadline: int) -> list[Command]:
            to = Writing(store, self.player_id, deadline)
            return [
                c for place, truth in zip(self.places, truths, strict=True) for c in place.write(to, truth)
            ]

        command = self.read(store)
        await agree(
            store, job, truths or await store.redis.call(*command), write, lambda: store.redis.call(*command)
        )


class WholePlayer(Intent):
    """Every place, a page at a time. It also finishes an erasure."""

    player_id: str

    async def settle(self, store: Store, job: Job) -> None:
        profile = keys.of_player(self.player_id, "profile")
        name, erasing, account = await store.redis.call("HMGET", profile, "name", "erasing", "external_id")
        if erasing and account and await owner_of(store, account.decode()) == self.player_id:
            await links.end_all(store, account.decode())  # They hold the account's id and name.
        async for page in self._pages(store, account):
            await settling.settle(store, Places(self.player_id, page))
            await job.deadline()  # Keeps the lease.
        if erasing or not name:
            await store.run("erase", self.player_id)

    async def _pages(self, store: Store, account: bytes | None) -> AsyncIterator[list[Place]]:
        async for bests in fields_of(store, self.player_id, "bests"):
            yield [OnBoard(board.decode()) for board in bests]
        serials = await store.redis.call_all(
            [("ZSCORE", keys.SHARED[key], self.player_id) for key in ("players", "upgrading")]
        )
        listed = [InList(int(serial)) for serial in set(serials) if serial]
        yield [*listed, *([InAccount(account.decode())] if account else [])]


async def change(store: Store, places: Places, command: Command) -> Any:
    """Runs a script that changes what the places should hold, and settles them. It needs a deadline."""
    async with intending(store, places) as job:
        await job.deadline()
        reply, truths = await store.redis.call_all([command, places.read(store)])
        await places.settle(store, job, truths)
    return reply


async def owner_of(store: Store, account: str) -> str | None:
    found: bytes | None = await store.redis.call("HGET", keys.SHARED["accounts"], account)
    return found.decode() if found else None


async def next_in_list(store: Store) -> InList:
    return InList(await store.redis.call("INCR", keys.SHARED["last_player"]))
