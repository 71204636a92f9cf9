"""Notes when each player last played, and that their games are to be read for skill when they next do."""

from collections.abc import AsyncIterator

from poker_squares.core.migration import Migration, Page
from poker_squares.migrations.paging import pages_of_players


async def note(migration: Migration) -> AsyncIterator[Page]:
    store = migration.store
    async for player_ids, page in pages_of_players(migration):
        deadline = await migration.job.deadline()
        await store.redis.call_all(
            [store.command("migrate_play", each, deadline=deadline) for each in player_ids]
        )
        yield page
