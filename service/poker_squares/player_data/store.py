"""Reading a player's keys a page at a time, so that a download's memory does not grow with their games."""

from collections.abc import AsyncIterator

from poker_squares.core import keys
from poker_squares.core.ids import ChallengeId, Credentials
from poker_squares.core.scanning import fields_of, pages_in_order
from poker_squares.core.store import Store
from poker_squares.games.record import GameRecord, unpack_game

_PAGE = 25


async def spend_export(store: Store, who: Credentials, limit: int | None) -> None:
    await store.run("spend_export", who, limit=limit)


async def games_of(store: Store, player_id: str) -> AsyncIterator[list[GameRecord]]:
    for history in ("history", "seat_history"):
        async for game_keys in pages_in_order(store, keys.of_player(player_id, history), _PAGE):
            found = await store.redis.call("HMGET", keys.of_player(player_id, "games"), *game_keys)
            pairs = zip(game_keys, found, strict=True)
            yield [unpack_game(player_id, key.encode() + game) for key, game in pairs if game]


async def challenges_of(store: Store, player_id: str) -> AsyncIterator[list[ChallengeId]]:
    """Yields the ids of the challenges that the player hosts or has entered, oldest first."""
    entered, start = keys.of_player(player_id, "entered"), 0
    while page := await store.redis.call("ZRANGE", entered, start, start + _PAGE - 1):
        yield [ChallengeId.parse(each.decode()) for each in page]
        start += _PAGE


async def results_of(store: Store, player_id: str) -> AsyncIterator[dict[str, bytes]]:
    """Yields the player's packed result for each board, with those that are kept only for a series."""
    seen: set[str] = set()  # A scan may find a field twice.
    async for bests in fields_of(store, player_id, "bests"):
        yield {board: best for board, best in bests.items() if board not in seen}
        seen.update(bests)
    async for notes in fields_of(store, player_id, "notes"):
        kept = {
            f"challenge:{note[len('kept:') :]}": best
            for note, best in notes.items()
            if note.startswith("kept:")
        }
        yield {board: best for board, best in kept.items() if board not in seen}
        seen.update(kept)
