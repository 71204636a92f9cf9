from datetime import datetime
from typing import Annotated, Literal, get_args

from msgspec import Struct
from msgspec.structs import asdict

from poker_squares.api.wire.common import (
    Body,
    Paging,
    ShownTableId,
    Skipped,
    Slug,
    TableId,
    Title,
    Total,
    about,
    known,
    moment,
)
from poker_squares.api.wire.games import Deal
from poker_squares.play.challenges import ChallengeStatus, status_of
from poker_squares.play.view import deal_of
from poker_squares.rules.deal import ALGORITHM
from poker_squares.store import challenges as stored
from poker_squares.store.ids import ChallengeBoard, GameId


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


class ChallengeChanges(Body):
    """A field that is null or left out stays as it is. The times must stay in order."""

    name: Title | None = None
    closes_at: datetime | None = None
    final_at: datetime | None = None
    reveals_at: datetime | None = None


class ChallengeQuery(Paging):
    status: Annotated[ChallengeStatus, about("`closed` is the archive.")] = "open"
    order: Annotated[
        Literal["opened", "closed"], about("The latest to open first, or the latest to close.")
    ] = "opened"


class Challenge(Struct):
    """One deal for everyone, and one attempt each."""

    id: str
    name: str
    table: ShownTableId
    status: Annotated[str, about(known(get_args(ChallengeStatus)))]
    opens_at: Annotated[datetime, about("From then it is `open`: attempts start.")]
    closes_at: Annotated[datetime, about("From then it is `finishing`: started attempts still count.")]
    final_at: Annotated[datetime, about("From then it is `closed`: the board is final.")]
    reveals_at: Annotated[datetime, about("From then the seed and the games are public.")]
    verified_only: Annotated[bool, about("Whether guests are kept out.")]
    deal: Deal
    leaderboard: Annotated[str, about("The id of its board.")]
    game_id: Annotated[str | None, about("The attempt of the player whose token was sent, if any.")]


class ChallengeList(Struct):
    challenges: list[Challenge]
    total: Total
    offset: Skipped


def times_in(body: NewChallenge | ChallengeChanges) -> dict[str, datetime]:
    return {field: value for field, value in asdict(body).items() if isinstance(value, datetime)}


def challenge(source: stored.Challenge, now: int, game_id: GameId | None = None) -> Challenge:
    return Challenge(
        str(source.id),
        source.name,
        source.table,
        status_of(source, now),
        moment(source.opens_at),
        moment(source.closes_at),
        moment(source.final_at),
        moment(source.reveals_at),
        source.verified_only,
        Deal(ALGORITHM, deal_of(source.seed).commitment, source.seed if source.is_revealed else None),
        str(ChallengeBoard(source.id)),
        str(game_id) if game_id else None,
    )
