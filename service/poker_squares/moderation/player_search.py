"""Finding players for the operator: by account, by the start or any part of a name, or by a ban."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from poker_squares.core import keys
from poker_squares.core.node import Node
from poker_squares.core.scanning import newest_members
from poker_squares.core.store import Store
from poker_squares.core.text import clean_external_id
from poker_squares.moderation.name_matching import plain_letters
from poker_squares.players.operations import Profile, profile_of
from poker_squares.players.projections import fold_name, is_banned_in_list, owner_of
from poker_squares.players.store import PlayerRecord, load_player_page, load_players, load_players_by_name
from poker_squares.rules.typed import trimmed

# No index covers the middle of a name, so a search for a part reads the names of this many newest players.
MOST_NAMES_SEARCHED = 200_000

_PAGE = 100
_NAMES_A_PAGE = 1000


class PlayerFilter(NamedTuple):
    external_id: str | None
    prefix: str | None
    part: str | None
    banned: bool | None


async def search_players(
    node: Node, wanted: PlayerFilter, offset: int, limit: int
) -> tuple[int, list[Profile]]:
    store, banned = node.store, wanted.banned
    prefix, part = trimmed(wanted.prefix or ""), trimmed(wanted.part or "")
    is_match = _name_test(prefix, part)
    if wanted.external_id is not None or (prefix and not part and banned is not None):
        matching = [
            record
            for record in await _candidates(store, wanted.external_id, prefix)
            if banned in (None, record.banned) and is_match(fold_name(record.name))
        ]
        total, records = len(matching), matching[offset : offset + limit]
    elif part:
        ids = await _newest_matching(store, is_match, banned)
        total, records = len(ids), await load_players(store, ids[offset : offset + limit])
    elif prefix:
        total, records = await load_players_by_name(store, prefix, offset, limit)
    else:
        total, records = await load_player_page(store, banned, offset, limit)
    return total, [await profile_of(node, record) for record in records]


def _name_test(prefix: str, part: str) -> Callable[[str], bool]:
    """Returns a test of whether a name, as `fold_name` gives it, starts with `prefix` and contains `part`."""
    start = fold_name(prefix)
    # A part such as "???" has no letters, and is looked for as it stands.
    reduced = plain_letters if plain_letters(part) else fold_name
    inside = reduced(part)
    return lambda name: name.startswith(start) and inside in reduced(name)


async def _newest_matching(store: Store, is_match: Callable[[str], bool], banned: bool | None) -> list[str]:
    found: list[str] = []
    searched = 0
    async for ids in newest_members(store, keys.SHARED["players"], _NAMES_A_PAGE):
        names = await store.redis.call("HMGET", keys.SHARED["names_by_player"], *ids)
        matching = [each for each, name in zip(ids, names, strict=True) if name and is_match(name.decode())]
        if banned is not None:
            bans = await is_banned_in_list(store, matching)
            matching = [each for each, ban in zip(matching, bans, strict=True) if ban == banned]
        found += matching
        if (searched := searched + len(ids)) >= MOST_NAMES_SEARCHED:
            break
    return found


async def _candidates(store: Store, external_id: str | None, prefix: str) -> list[PlayerRecord]:
    """Returns the player of the account `external_id`, or else all whose names start with `prefix`.

    The caller applies its other filters to these, because no index covers a combination of filters.
    """
    if external_id is not None:
        owner = await owner_of(store, clean_external_id(external_id))
        return await load_players(store, [owner] if owner else [])
    found: list[PlayerRecord] = []
    for offset in count(0, _PAGE):
        total, records = await load_players_by_name(store, prefix, offset, _PAGE)
        found += records
        if offset + _PAGE >= total:
            break
    return found
