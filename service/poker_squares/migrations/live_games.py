"""Gives format 2's challenges what this format has besides: join codes, and each host's list of their own."""

from collections.abc import AsyncIterator

from poker_squares.challenges.store import (
    FRIENDS_GROUP,
    index_groups,
    index_key,
    load_challenges,
    save_record,
)
from poker_squares.core.ids import ChallengeId
from poker_squares.core.migration import Migration, Page
from poker_squares.core.scanning import members_of
from poker_squares.live.join_codes import with_join_code


async def add_codes_and_hosts(migration: Migration) -> AsyncIterator[Page]:
    store = migration.store
    for group in (FRIENDS_GROUP, *index_groups(unlisted=True, every_mode=True)):
        async for ids in members_of(store, index_key("closed_at", group)):
            found = await load_challenges(store, [ChallengeId(each) for each in ids])
            deadline = await migration.job.deadline()
            await store.redis.call_all(
                [
                    store.command("migrate_host", each.host_id, challenge=str(each.id), deadline=deadline)
                    for each in found
                    if each.host_id
                ]
            )
            for each in found:
                if each.seconds_per_card and not each.join_code and store.play_now() < each.closes_at:
                    await save_record(
                        store, await with_join_code(store, each), await migration.job.deadline()
                    )
            yield Page(len(ids))
