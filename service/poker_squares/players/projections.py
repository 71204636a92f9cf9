"""The list of players, the index of names and the map of accounts, each derived from players' profiles."""

import unicodedata

from poker_squares.core import keys
from poker_squares.core.projections import Projection, ProjectionWriter
from poker_squares.core.store import Store
from poker_squares.redis.pipeline import Command

# This must match BAND in core/lua/lib/index.lua.
_BAND = 2**40


class PlayerListProjection(Projection, tag="listing"):
    serial: int

    def write(self, writer: ProjectionWriter, banned: int | None) -> list[Command]:
        return [
            writer.put(keys.SHARED["players"], None if banned is None else self.serial),
            writer.put(
                keys.SHARED["players_by_ban"], None if banned is None else banned * _BAND + self.serial
            ),
        ]


class AccountProjection(Projection, tag="account"):
    """Removes an erased player's entry from the map of external account ids to player ids.

    It never adds to the map. `sign_in/accounts.py` does that.
    """

    account: str

    def write(self, writer: ProjectionWriter, is_theirs: int | None) -> list[Command]:
        return (
            []
            if is_theirs
            else [writer.store.command("release_account", account=self.account, player=writer.player_id)]
        )


class NameProjection(Projection, tag="name"):
    def write(self, writer: ProjectionWriter, name: bytes | None) -> list[Command]:
        key = name and fold_name(name.decode())
        return [writer.store.command("put_name", player=writer.player_id, name=key, deadline=writer.deadline)]


def fold_name(name: str) -> str:
    """Returns `name` case-folded and normalised, which is the form that searches by name compare."""
    return unicodedata.normalize("NFC", name.casefold())


async def is_banned_in_list(store: Store, player_ids: list[str]) -> list[bool]:
    """Returns whether the list of players has each of these as banned."""
    scores = await store.redis.call_all(
        [("ZSCORE", keys.SHARED["players_by_ban"], each) for each in player_ids]
    )
    return [float(score or 0) >= _BAND for score in scores]


async def owner_of(store: Store, account: str) -> str | None:
    found: bytes | None = await store.redis.call("HGET", keys.SHARED["accounts"], account)
    return found.decode() if found else None


async def new_list_projection(store: Store) -> PlayerListProjection:
    """Allocates a new player's serial number, and returns the projection for their entry in the list.

    The list is the sorted set of all players, which is ordered by serial number.
    """
    return PlayerListProjection(await store.redis.call("INCR", keys.SHARED["last_player"]))
