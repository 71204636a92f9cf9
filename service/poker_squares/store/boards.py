"""Reading boards. Only a game's last card writes to one."""

from collections.abc import AsyncIterator, Iterable
from datetime import datetime

import msgspec

from poker_squares.store.pipeline import Pipeline

_EXPORT_PAGE = 250


class Entry(msgspec.Struct, array_like=True, frozen=True, gc=False):
    rank: int
    player_id: str
    name: str
    external_id: str  # Empty for a guest.
    banned: bool
    score: int
    game_id: str
    achieved_at: datetime


class Page(msgspec.Struct, array_like=True, frozen=True):
    total: int
    offset: int
    entries: list[Entry]


# A page comes as one MessagePack value, which decodes in one call. Not strict, so that seconds become times.
_decode = msgspec.msgpack.Decoder(Page, strict=False).decode


async def page(redis: Pipeline, board_id: str, offset: int, limit: int) -> Page:
    return _decode(await redis.run("board_page", board_id, offset, limit))


async def around(redis: Pipeline, board_id: str, player_id: str, limit: int) -> Page:
    return _decode(await redis.run("board_around", board_id, player_id, limit))


async def among(redis: Pipeline, board_id: str, player_ids: Iterable[str]) -> Page:
    """Those of the players who are on the board, in its order."""
    found = _decode(await redis.run("board_players", board_id, *set(player_ids)))
    found.entries.sort(key=lambda entry: (entry.rank, entry.achieved_at, entry.player_id))
    return found


async def distribution(redis: Pipeline, board_id: str, width: int) -> list[int]:
    """How many entries fall in each band of points, from 0 up to the top score."""
    counts: list[int] = await redis.run("board_distribution", board_id, width)
    return counts


async def every_entry(redis: Pipeline, board_id: str) -> AsyncIterator[list[Entry]]:
    entries = (await page(redis, board_id, 0, _EXPORT_PAGE)).entries
    while entries:
        yield entries
        last = entries[-1]
        after = (last.player_id, last.score, round(last.achieved_at.timestamp() * 1000))
        entries = _decode(await redis.run("board_after", board_id, *after, _EXPORT_PAGE)).entries
