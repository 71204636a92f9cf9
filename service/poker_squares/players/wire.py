"""The request bodies and answers of the player API."""

from datetime import datetime
from typing import Annotated

from msgspec import UNSET, Struct, UnsetType

from poker_squares.core.callers import PUBLIC_VISIBILITY, Visibility
from poker_squares.core.text import MAX_EXTERNAL_ID_LENGTH, MAX_NAME_LENGTH
from poker_squares.http.wire import Body, TableId, about, to_datetime
from poker_squares.players.operations import Profile
from poker_squares.players.store import NamedPlayer, TableStats

Name = Annotated[
    str,
    about(
        "In any script, without control characters. It is trimmed, and need not be unique.",
        minLength=1,
        maxLength=MAX_NAME_LENGTH,
    ),
]
ExternalId = Annotated[
    str, about("An account's id in the operator's system.", minLength=1, maxLength=MAX_EXTERNAL_ID_LENGTH)
]
ShownName = Annotated[str, about("Chosen by the player: show it as text, never as HTML.")]
Verified = Annotated[bool, about("Signed in by the operator, and so not a guest.")]
ShownExternalId = Annotated[
    str | None, about("Sent only to the operator, and to the bot for its accounts. Null for a guest.")
]
Banned = Annotated[bool, about("Sent only to the operator.")]
Foresight = Annotated[
    float | None,
    about(
        "Sent only to the operator: the odds that they knew the cards, over their last ten attempts. In n "
        "attempts, an honest player's ever reaches N with a chance of at most n in N. Null until worked out."
    ),
]
Secret = Annotated[str, about("For `Authorization: Bearer`. It is shown only this once, so keep it.")]


class NewGuest(Body):
    """Without a name, the guest gets one like `Guest 4821`."""

    name: Name | None = None


class PlayerChanges(Body):
    """A field that is null or left out stays as it is."""

    name: Name | None = None
    table: TableId | None = None


class Stats(Struct):
    """A player's ranked games on one table."""

    started: int
    finished: int
    won: int
    best: Annotated[int | None, about("Null before the first finish.")]
    average: Annotated[float | None, about("Of finished games. Null before the first.")]


class Skill(Struct):
    """What a player would average on one table, judged from their placements with the luck taken out."""

    value: float
    error: Annotated[float, about("The standard error of `value`.")]
    games: Annotated[int, about("How many it is taken over: their latest 20 ranked games and attempts.")]
    change: Annotated[float | None, about("`value` less that of the 20 games before, if those give one.")]


class Streak(Struct):
    """Consecutive dailies counted, on any table."""

    current: Annotated[int, about("It stands until a daily is missed.")]
    longest: int


class Player(Struct):
    """A guest or a verified player, with their record."""

    id: str
    name: ShownName
    verified: Verified
    table: Annotated[str, about("The id of the table for their next game.")]
    created_at: datetime
    stats: Annotated[
        dict[str, Stats], about("By table id: both shipped tables, and any other that they have played.")
    ]
    streak: Streak
    skill: Annotated[
        dict[str, Skill | None],
        about("By table id. Null until three of the games are finished. It follows play by a few seconds."),
    ]
    external_id: ShownExternalId | UnsetType = UNSET
    banned: (
        Annotated[bool, about("Sent to the operator. `GET /v1/me` also has it while it is true.")] | UnsetType
    ) = UNSET
    name_locked: Annotated[bool, about("Sent only to the operator.")] | UnsetType = UNSET
    foresight: Foresight | UnsetType = UNSET
    last_played_at: (
        Annotated[datetime | None, about("Sent only to the operator: when they last placed a card, if ever.")]
        | UnsetType
    ) = UNSET


class Token(Struct):
    token: Secret


class SignedIn(Struct):
    player: Player
    token: Secret


class Entrant(Struct, gc=False):
    id: str
    name: ShownName
    verified: Verified
    external_id: ShownExternalId | UnsetType = UNSET
    banned: Banned | UnsetType = UNSET


def to_player(profile: Profile, visibility: Visibility = PUBLIC_VISIBILITY) -> Player:
    record, streak, table_id = profile
    skill = {table: Skill(*each) for table, each in record.skill_by_table.items()}
    played_at = to_datetime(record.played_at) if record.played_at else None
    return Player(
        record.id,
        record.name,
        record.external_id is not None,
        table_id,
        to_datetime(record.created_at),
        {table: _stats(tally) for table, tally in record.stats_by_table.items()},
        Streak(streak.current, streak.longest),
        dict.fromkeys(record.stats_by_table) | skill,
        record.external_id if visibility.covers(record.external_id) else UNSET,
        *((record.banned, record.name_locked, record.foresight, played_at) if visibility.is_operator else ()),
    )


def to_own_player(profile: Profile) -> Player:
    """Returns the player as they see themselves. Only they and the operator are told of a ban."""
    player = to_player(profile)
    player.banned = profile.record.banned or UNSET
    return player


def to_entrant(
    player_id: str, name: str, account: str | None, visibility: Visibility, banned: bool = False
) -> Entrant:
    if visibility is PUBLIC_VISIBILITY or not visibility.covers(account):
        return Entrant(player_id, name, account is not None)
    return Entrant(player_id, name, account is not None, account, banned if visibility.is_operator else UNSET)


def named_entrant(player: NamedPlayer, visibility: Visibility = PUBLIC_VISIBILITY) -> Entrant:
    return to_entrant(player.id, player.name, player.external_id, visibility, player.banned)


def _stats(tally: TableStats) -> Stats:
    if not tally.finished:
        return Stats(tally.started, 0, 0, None, None)
    return Stats(tally.started, tally.finished, tally.won, tally.best, tally.points / tally.finished)
