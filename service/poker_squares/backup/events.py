"""Makes the restored feed of events agree with itself and with the players."""

import msgspec

from poker_squares.core.keys import SHARED
from poker_squares.core.scanning import fields_in, members_of
from poker_squares.core.store import Store
from poker_squares.migrations.paging import read_profiles

_BODIES, _IN_ORDER, _BY_PLAYER = SHARED["events"], SHARED["events_in_order"], SHARED["events_by_player"]


async def drop_partial(store: Store) -> None:
    """Drops the events that came or went while the feed was read, and those of players who are not here."""
    last = int(await store.redis.call("HGET", SHARED["feed"], "last") or 0)
    async for bodies in fields_in(store, _BODIES):
        numbers = await store.redis.call_all([("ZSCORE", _IN_ORDER, name) for name in bodies])
        subjects = [msgspec.json.decode(body).get("player_id") for body in bodies.values()]
        profiles = await read_profiles(store, list(filter(None, subjects)), "name")
        if dropped := [
            name
            for name, number, player_id in zip(bodies, numbers, subjects, strict=True)
            if not number or int(number) > last or (player_id and not profiles[player_id][0])
        ]:
            await store.redis.call("HDEL", _BODIES, *dropped)
    for index in (_IN_ORDER, _BY_PLAYER):
        async for names in members_of(store, index):
            found = await store.redis.call("HMGET", _BODIES, *names)
            if dropped := [name for name, body in zip(names, found, strict=True) if not body]:
                await store.redis.call("ZREM", index, *dropped)
