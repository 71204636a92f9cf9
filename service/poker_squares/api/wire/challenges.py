from datetime import datetime

from msgspec import Struct
from msgspec.structs import asdict

from poker_squares.api.wire.common import Body, Paging, TableId, moment
from poker_squares.api.wire.games import Deal
from poker_squares.play.challenges import BOARD_PREFIX, ChallengeStatus, status_of
from poker_squares.play.view import deal_of
from poker_squares.rules.deal import ALGORITHM
from poker_squares.store import challenges as stored


class NewChallenge(Body):
    id: str
    name: str
    table: TableId
    closes_at: datetime
    opens_at: datetime | None = None
    final_at: datetime | None = None
    reveals_at: datetime | None = None
    verified_only: bool = False


class ChallengeChanges(Body):
    name: str | None = None
    closes_at: datetime | None = None
    final_at: datetime | None = None
    reveals_at: datetime | None = None


class ChallengeQuery(Paging):
    status: ChallengeStatus = "open"


class Challenge(Struct):
    """One deal for everyone, and one attempt each."""

    id: str
    name: str
    table: str
    status: str
    opens_at: datetime
    closes_at: datetime
    final_at: datetime
    reveals_at: datetime
    verified_only: bool
    deal: Deal
    leaderboard: str
    game_id: str | None


class ChallengeList(Struct):
    challenges: list[Challenge]
    total: int
    offset: int


def times_in(body: NewChallenge | ChallengeChanges) -> dict[str, datetime]:
    return {field: value for field, value in asdict(body).items() if isinstance(value, datetime)}


def challenge(source: stored.Challenge, now: int, game_id: str | None = None) -> Challenge:
    return Challenge(
        source.id,
        source.name,
        source.table,
        status_of(source, now),
        moment(source.opens_at),
        moment(source.closes_at),
        moment(source.final_at),
        moment(source.reveals_at),
        source.verified_only,
        Deal(ALGORITHM, deal_of(source.seed).commitment, source.seed if now >= source.reveals_at else None),
        BOARD_PREFIX + source.id,
        game_id,
    )
