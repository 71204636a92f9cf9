"""Going through a store in pages, each small enough for Redis to answer well within a call's deadline."""

from collections.abc import AsyncIterator, Iterator, Sequence
from typing import Any, TypeVar

from poker_squares.core import keys
from poker_squares.core.for_each import ID_PLACEHOLDER, ForEach
from poker_squares.core.migration import Migration, Page
from poker_squares.core.scanning import members_after
from poker_squares.core.store import Store

T = TypeVar("T")

PLAYERS_A_PAGE = 500
_ITEMS_A_BATCH = 1000


async def pages_of_players(
    migration: Migration, index: str = keys.SHARED["players"]
) -> AsyncIterator[tuple[list[str], Page]]:
    """Yields pages of players' ids from the step's cursor on, each with the `Page` that reports it done."""
    after = migration.cursor or "0"
    while True:
        player_ids, after = await members_after(migration.store, index, after, PLAYERS_A_PAGE)
        if not player_ids:
            return
        yield player_ids, Page(len(player_ids), after)


async def read_profiles(store: Store, player_ids: Sequence[str], *fields: str) -> dict[str, list[Any]]:
    """Returns the values of the named fields in each player's profile, by the player's id."""
    reading = ForEach(player_ids, ("HMGET", keys.of_player(ID_PLACEHOLDER, "profile"), *fields))
    return dict(zip(player_ids, await store.redis.call_all(reading), strict=True))


def batches(items: Sequence[T], size: int = _ITEMS_A_BATCH) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))
