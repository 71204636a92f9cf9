from collections.abc import Iterable
from datetime import datetime
from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from poker_squares.api.wire.common import DEFAULT_LIMIT, Limit, Offset, moment
from poker_squares.play.boards import BUCKET_WIDTH, Board
from poker_squares.store import boards as stored


class LeaderboardQuery(Struct):
    limit: Limit | None = None
    offset: Offset = 0
    around: str | None = None
    players: str | None = None
    format: Literal["json", "csv"] = "json"


class LeaderboardSocketQuery(Struct):
    limit: Limit = DEFAULT_LIMIT


class Entrant(Struct, gc=False):
    id: str
    name: str
    verified: bool
    external_id: str | UnsetType | None = UNSET
    banned: bool | UnsetType = UNSET


class Entry(Struct, gc=False):
    """A player's best counted score. Equal scores share a rank, and are listed earliest first."""

    rank: int
    player: Entrant
    score: int
    game_id: str
    achieved_at: datetime


class Standing(Entry):
    """An entry, with the size of its board."""

    total: int


class Leaderboard(Struct):
    id: str
    table: str
    starts_at: datetime | None
    ends_at: datetime | None
    final_at: datetime | None
    total: int
    offset: int
    entries: list[Entry]


class Bucket(Struct):
    min: int
    max: int
    count: int


class Distribution(Struct):
    total: int
    buckets: list[Bucket]


def entries(found: Iterable[stored.Entry], for_operator: bool) -> list[Entry]:
    return [
        Entry(
            e.rank,
            Entrant(e.player_id, e.name, e.external_id != "", e.external_id or None, e.banned)
            if for_operator
            else Entrant(e.player_id, e.name, e.external_id != ""),
            e.score,
            e.game_id,
            e.achieved_at,
        )
        for e in found
    ]


def standing(total: int, found: stored.Entry, for_operator: bool) -> Standing:
    [entry] = entries([found], for_operator)
    return Standing(entry.rank, entry.player, entry.score, entry.game_id, entry.achieved_at, total)


def leaderboard(board: Board, page: stored.Page, for_operator: bool = False) -> Leaderboard:
    starts_at, ends_at, final_at = [None if at is None else moment(at) for at in board[2:]]
    listed = entries(page.entries, for_operator)
    return Leaderboard(board.id, board.table, starts_at, ends_at, final_at, page.total, page.offset, listed)


def distribution(counts: list[int]) -> Distribution:
    width = BUCKET_WIDTH
    return Distribution(
        sum(counts), [Bucket(i * width, (i + 1) * width - 1, n) for i, n in enumerate(counts)]
    )
