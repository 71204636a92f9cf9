from datetime import datetime

from msgspec import UNSET, Struct, UnsetType

from poker_squares.api.wire.common import Body, Paging, TableId, moment
from poker_squares.play.players import Profile
from poker_squares.store.players import Tally


class NewGuest(Body):
    name: str | None = None


class NewVerifiedPlayer(Body):
    external_id: str
    name: str | None = None


class PlayerChanges(Body):
    name: str | None = None
    table: TableId | None = None


class Moderation(Body):
    name: str | None = None
    banned: bool | None = None


class PlayerQuery(Paging):
    external_id: str | None = None
    banned: bool | None = None


class Stats(Struct):
    """A player's ranked games on one table."""

    started: int
    finished: int
    won: int
    best: int | None
    average: float | None


class Streak(Struct):
    """Consecutive dailies counted, on any table."""

    current: int
    longest: int


class Player(Struct):
    id: str
    name: str
    verified: bool
    table: str
    created_at: datetime
    stats: dict[str, Stats]
    streak: Streak
    external_id: str | UnsetType | None = UNSET
    banned: bool | UnsetType = UNSET


class PlayerList(Struct):
    players: list[Player]
    total: int
    offset: int


class Token(Struct):
    token: str


class SignedIn(Struct):
    player: Player
    token: str


def player(profile: Profile, for_operator: bool = False) -> Player:
    record, streak = profile
    return Player(
        record.id,
        record.name,
        record.external_id is not None,
        record.table_id,
        moment(record.created_at),
        {table_id: _stats(tally) for table_id, tally in record.tallies.items()},
        Streak(streak.current, streak.longest),
        record.external_id if for_operator else UNSET,
        record.banned if for_operator else UNSET,
    )


def _stats(tally: Tally) -> Stats:
    if not tally.finished:
        return Stats(tally.started, 0, 0, None, None)
    return Stats(tally.started, tally.finished, tally.won, tally.best, tally.points / tally.finished)
