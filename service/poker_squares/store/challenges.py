"""The operator's challenges in Redis. Dailies are derived from the date, and never stored."""

from collections.abc import AsyncIterator, Sequence
from functools import partial
from hashlib import sha1
from itertools import count
from typing import Literal, TypeAlias

import msgspec

from poker_squares.store.calls import Store
from poker_squares.store.ids import ChallengeId
from poker_squares.store.keys import SHARED
from poker_squares.store.pipeline import Command
from poker_squares.store.settling import Intent, agree, intending, put_member
from poker_squares.store.work import Job

Order: TypeAlias = Literal["opens_at", "final_at"]

_PAGE = 100
_INDEXES: dict[Order, str] = {
    "opens_at": SHARED["challenges_by_opening"],
    "final_at": SHARED["challenges_by_final"],
}
# A format 1 node cannot change a record that has any other field, so the rest are kept beside it.
_FORMAT_1 = (
    "id",
    "name",
    "table",
    "opens_at",
    "closes_at",
    "final_at",
    "reveals_at",
    "verified_only",
    "seed",
)


def _revision(stored: bytes) -> str:
    """A digest and not a count, which a format 1 node would leave as it was."""
    return sha1(stored, usedforsecurity=False).hexdigest()


class Challenge(msgspec.Struct, frozen=True):
    id: ChallengeId
    name: str
    table: str
    opens_at: int
    closes_at: int
    final_at: int
    reveals_at: int
    verified_only: bool
    seed: str
    is_revealed: bool = False  # Stored before the seed is first shown, and never undone.
    cut_short_at: int = 0  # By the store's clock, the latest that `final_at` can have come forward.
    revision: str = _revision(b"")  # Of what this was read from.

    def __repr__(self) -> str:
        return f"Challenge(id={self.id})"  # Never the seed.


class ChallengeListing(Intent):
    challenge_id: str

    async def settle(self, store: Store, job: Job) -> None:
        def write(challenge: Challenge | None, deadline: int) -> list[Command]:
            return [
                put_member(store, index, self.challenge_id, getattr(challenge, order, None), deadline)
                for order, index in _INDEXES.items()
            ]

        read_it = partial(read, store, ChallengeId(self.challenge_id))
        await agree(store, job, await read_it(), write, read_it)


async def read(store: Store, challenge_id: ChallengeId) -> Challenge | None:
    return next(iter(await _read_all(store, [str(challenge_id)])), None)


async def save(store: Store, challenge: Challenge, deadline: int) -> bool:
    """False if what is stored under its id is no longer the revision that it was read from."""
    listing = ChallengeListing(str(challenge.id))
    async with intending(store, listing) as job:
        is_saved = await _write(store, challenge, deadline)
        await listing.settle(store, job)
    return is_saved


async def mark_revealed(store: Store, challenge: Challenge) -> bool:
    """False if it has changed since it was read."""
    return await _write(store, msgspec.structs.replace(challenge, is_revealed=True), store.clock.deadline())


async def count_closed(store: Store, now: int) -> int:
    closed: int = await store.redis.call("ZCOUNT", _INDEXES["final_at"], "-inf", now)
    return closed


async def latest_first(store: Store, order: Order) -> AsyncIterator[Challenge]:
    for offset in count(0, _PAGE):
        ids = await store.redis.call("ZRANGE", _INDEXES[order], offset, offset + _PAGE - 1, "REV")
        for challenge in await _read_all(store, [each.decode() for each in ids]) if ids else []:
            yield challenge
        if len(ids) < _PAGE:
            return


async def _read_all(store: Store, ids: Sequence[str]) -> list[Challenge]:
    records, extras = await store.run("read_challenges", ids=ids)
    return [_decode(record, extra) for record, extra in zip(records, extras, strict=True) if record]


def _decode(record: bytes, extras: bytes | None) -> Challenge:
    fields = msgspec.json.decode(extras or b"{}") | msgspec.json.decode(record)
    read_as = {"id": ChallengeId(fields["id"]), "revision": _revision(record + (extras or b""))}
    return msgspec.convert(fields | read_as, Challenge)


async def _write(store: Store, challenge: Challenge, deadline: int) -> bool:
    extras = msgspec.structs.asdict(challenge) | {"id": str(challenge.id)}
    revision, record = extras.pop("revision"), {field: extras.pop(field) for field in _FORMAT_1}
    encoded = {"record": msgspec.json.encode(record).decode(), "extras": msgspec.json.encode(extras).decode()}
    return bool(
        await store.run("save_challenge", id=record["id"], revision=revision, deadline=deadline, **encoded)
    )
