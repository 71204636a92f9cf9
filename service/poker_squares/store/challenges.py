"""The operator's challenges in Redis. Dailies are derived from the date, and never stored."""

from collections.abc import AsyncIterator
from itertools import count
from typing import Literal

import msgspec

from poker_squares.store.pipeline import Pipeline

_PAGE = 100


class Challenge(msgspec.Struct, frozen=True):
    id: str
    name: str
    table: str
    opens_at: int
    closes_at: int
    final_at: int
    reveals_at: int
    verified_only: bool
    seed: str

    def __repr__(self) -> str:
        return f"Challenge(id={self.id!r})"  # Never the seed.


_decode = msgspec.json.Decoder(Challenge).decode


async def read(redis: Pipeline, challenge_id: str) -> Challenge | None:
    raw = await redis.run("read_challenge", challenge_id)
    return None if raw is None else _decode(raw)


async def save(redis: Pipeline, challenge: Challenge, replacing: Challenge | None) -> bool:
    """False if what is stored under its id is not `replacing`."""
    before = b"" if replacing is None else msgspec.json.encode(replacing)
    return bool(await redis.run("save_challenge", challenge.id, before, msgspec.json.encode(challenge)))


async def count_closed(redis: Pipeline, now: int) -> int:
    closed: int = (await redis.run("list_challenges", "final_at", now, 0, 1))[0]
    return closed


async def latest_first(redis: Pipeline, by: Literal["opens_at", "final_at"]) -> AsyncIterator[Challenge]:
    for offset in count(0, _PAGE):
        _, records = await redis.run("list_challenges", by, 0, offset, _PAGE)
        for raw in records:
            yield _decode(raw)
        if len(records) < _PAGE:
            return
