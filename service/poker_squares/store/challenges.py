"""The operator's challenges in Redis. Dailies are derived from the date, and never stored."""

from collections.abc import AsyncIterator
from itertools import count
from typing import Literal

import msgspec

from poker_squares.store.calls import Store
from poker_squares.store.ids import ChallengeId
from poker_squares.store.keys import SHARED

_PAGE = 100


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

    def __repr__(self) -> str:
        return f"Challenge(id={self.id})"  # Never the seed.


def _decode(raw: bytes) -> Challenge:
    fields = msgspec.json.decode(raw)
    return msgspec.convert(fields | {"id": ChallengeId(fields["id"])}, Challenge)


def _encode(challenge: Challenge) -> str:
    return msgspec.json.encode(msgspec.structs.asdict(challenge) | {"id": str(challenge.id)}).decode()


async def read(store: Store, challenge_id: ChallengeId) -> Challenge | None:
    raw = await store.redis.call("HGET", SHARED["challenges"], str(challenge_id))
    return None if raw is None else _decode(raw)


async def save(store: Store, challenge: Challenge, replacing: Challenge | None) -> bool:
    """False if what is stored under its id is not `replacing`."""
    before = replacing and _encode(replacing)
    return bool(
        await store.run("save_challenge", id=str(challenge.id), before=before, record=_encode(challenge))
    )


async def count_closed(store: Store, now: int) -> int:
    closed: int = await store.redis.call("ZCOUNT", SHARED["challenges_by_final"], "-inf", now)
    return closed


async def latest_first(store: Store, by: Literal["opens_at", "final_at"]) -> AsyncIterator[Challenge]:
    index = SHARED["challenges_by_opening" if by == "opens_at" else "challenges_by_final"]
    for offset in count(0, _PAGE):
        ids = await store.redis.call("ZRANGE", index, offset, offset + _PAGE - 1, "REV")
        for raw in await store.redis.call("HMGET", SHARED["challenges"], *ids) if ids else []:
            yield _decode(raw)
        if len(ids) < _PAGE:
            return
