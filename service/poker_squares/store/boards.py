"""Reading boards. Only a game's last card writes to one."""

from collections.abc import AsyncIterator, Iterable
from datetime import datetime

import msgspec

from poker_squares.store.calls import Store
from poker_squares.store.ids import BoardId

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


async def page(store: Store, board_id: BoardId, offset: int, limit: int) -> Page:
    return _decode(await store.run("board_page", board=str(board_id), offset=offset, limit=limit))


async def around(store: Store, board_id: BoardId, player_id: str, limit: int) -> Page:
    return _decode(await store.run("board_around", board=str(board_id), player_id=player_id, limit=limit))


async def among(store: Store, board_id: BoardId, player_ids: Iterable[str]) -> Page:
    """Those of the players who are on the board, in its order."""
    found = _decode(await store.run("board_players", board=str(board_id), player_ids=set(player_ids)))
    found.entries.sort(key=lambda entry: (entry.rank, entry.achieved_at, entry.player_id))
    return found


async def distribution(store: Store, board_id: BoardId, width: int) -> list[int]:
    """How many entries fall in each band of points, from 0 up to the top score."""
    counts: list[int] = await store.run("board_distribution", board=str(board_id), width=width)
    return counts


async def every_entry(store: Store, board_id: BoardId) -> AsyncIterator[list[Entry]]:
    entries = (await page(store, board_id, 0, _EXPORT_PAGE)).entries
    while entries:
        yield entries
        last = entries[-1]
        after = {
            "player_id": last.player_id,
            "points": last.score,
            "achieved_at": round(last.achieved_at.timestamp() * 1000),
        }
        entries = _decode(
            await store.run("board_after", board=str(board_id), limit=_EXPORT_PAGE, **after)
        ).entries
