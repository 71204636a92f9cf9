"""The request bodies, queries and answers of the challenge API."""

from datetime import datetime
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import asdict

from poker_squares.challenges.boards import challenge_board_id
from poker_squares.challenges.friend_challenges import LONGEST_DAYS
from poker_squares.challenges.operations import ChallengeStatus, status_of
from poker_squares.challenges.store import ChallengeRecord
from poker_squares.core.ids import GameId
from poker_squares.core.text import MAX_DESCRIPTION_LENGTH
from poker_squares.games.view import deal_of
from poker_squares.games.wire import Deal
from poker_squares.http.wire import (
    Body,
    Paging,
    ShownTableId,
    Skipped,
    Slug,
    TableId,
    Title,
    Total,
    about,
    open_set,
    to_datetime,
)
from poker_squares.refusals import Invalid
from poker_squares.rules.deal import ALGORITHM

Description = Annotated[str, about("Plain text, for players to read.", maxLength=MAX_DESCRIPTION_LENGTH)]
Status = Annotated[str, about(open_set(get_args(ChallengeStatus)))]


class NewLive(Body):
    """Each card is called to everyone at once, from `closes_at`. The last card sets the two later times."""

    seconds_per_card: Annotated[int, Meta(ge=3, le=120)]


class NewChallenge(Body):
    """Times need a UTC offset, and run in the order `opens_at`, `closes_at`, `final_at`, `reveals_at`."""

    id: Slug
    name: Title
    table: TableId
    closes_at: datetime
    opens_at: Annotated[datetime | None, about("By default, now.")] = None
    final_at: Annotated[datetime | None, about("By default, an hour after `closes_at`.")] = None
    reveals_at: Annotated[datetime | None, about("By default, a minute after `final_at`.")] = None
    verified_only: Annotated[bool, about("Keep guests out. By default, false.")] = False
    description: Description | None = None
    listed: Annotated[bool, about("Whether anyone but you finds it in the list. By default, true.")] = True
    live: NewLive | None = None


class NewOwnChallenge(Body):
    """By default it is on your own `table`."""

    table: TableId | None = None
    name: Title | None = None
    closes_at: Annotated[datetime | None, about(f"By default in a day, and at most in {LONGEST_DAYS}.")] = (
        None
    )
    live: NewLive | None = None


class ChallengeChanges(Body):
    """A field that is null or left out stays as it is. The times must stay in order."""

    name: Title | None = None
    closes_at: datetime | None = None
    final_at: datetime | None = None
    reveals_at: datetime | None = None
    opens_at: datetime | None = None
    table: TableId | None = None
    verified_only: bool | None = None
    description: Annotated[Description | None, about("A space takes it away.")] = None
    listed: bool | None = None
    live: Annotated[NewLive | bool | None, about("`false` makes it an ordinary challenge.")] = None


class ChallengeQuery(Paging):
    status: Annotated[ChallengeStatus, about("`closed` is the archive.")] = "open"
    order: Annotated[
        Literal["opened", "closed"], about("The latest to open first, or the latest to close.")
    ] = "opened"
    live: Annotated[bool, about("Include live challenges.")] = False


class OwnChallengeQuery(Paging):
    hosted: Annotated[bool, about("Only those that the player hosts.")] = False


class Live(Struct):
    seconds_per_card: int


class Challenge(Struct):
    """One deal for everyone, and one attempt each."""

    id: str
    name: str
    table: ShownTableId
    status: Status
    opens_at: Annotated[datetime, about("From then it is `open`: attempts start.")]
    closes_at: Annotated[datetime, about("From then it is `finishing`: started attempts still count.")]
    final_at: Annotated[datetime, about("From then it is `closed`: the board is final.")]
    reveals_at: Annotated[datetime, about("From then the seed and the games are public.")]
    verified_only: Annotated[bool, about("Whether guests are kept out.")]
    deal: Deal
    leaderboard: Annotated[str, about("The id of its board.")]
    game_id: Annotated[str | None, about("The attempt of the player whose token was sent, if any.")]
    description: Annotated[str, about("Plain text, which may be empty.")]
    listed: bool
    host_id: Annotated[str | None, about("The player whose own it is, unless they are erased.")]
    live: Annotated[Live | None, about("While it is not closed, its last two times are estimates.")]
    join_code: Annotated[str | None, about("Six characters that find a live challenge while it is `open`.")]
    rematch_id: Annotated[str | None, about("The live challenge that was made to follow this one.")]
    series: Annotated[list[str], about("The ids of the series in which it counts.")]


class ChallengeList(Struct):
    challenges: list[Challenge]
    total: Total
    offset: Skipped


def sent_fields(body: NewChallenge | NewOwnChallenge | ChallengeChanges) -> dict[str, Any]:
    """Returns the fields of `body` that are not null, apart from `id`, named as in a `ChallengeRecord`."""
    fields = {name: value for name, value in asdict(body).items() if value is not None and name != "id"}
    if (live := fields.pop("live", None)) is True:
        raise Invalid('`live` needs a pace. Send it as {"seconds_per_card": 15}.')
    return fields if live is None else fields | {"seconds_per_card": live.seconds_per_card if live else None}


def to_challenge(
    source: ChallengeRecord, now: int, series: list[str], game_id: GameId | None = None
) -> Challenge:
    status = status_of(source, now)
    return Challenge(
        str(source.id),
        source.name,
        source.table,
        status,
        to_datetime(source.opens_at),
        to_datetime(source.closes_at),
        to_datetime(source.final_at),
        to_datetime(source.reveals_at),
        source.verified_only,
        Deal(ALGORITHM, deal_of(source.seed).commitment, source.seed if source.is_revealed else None),
        challenge_board_id(source.id),
        str(game_id) if game_id else None,
        source.description,
        source.listed,
        source.host_id,
        Live(source.seconds_per_card) if source.seconds_per_card else None,
        source.join_code if source.seconds_per_card and status == "open" else None,
        source.rematch_id,
        series,
    )
