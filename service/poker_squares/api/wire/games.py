from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from poker_squares.api.wire.common import Body, Paging, TableId, moment
from poker_squares.play.view import View
from poker_squares.rules import grid as rules
from poker_squares.rules.deal import ALGORITHM
from poker_squares.rules.hands import Hand
from poker_squares.store.record import Status

Card = Annotated[str, Meta(pattern="^[2-9TJQKA][CDHS]$", description="Rank, then suit: `TD`, `AS`.")]
Turn = Annotated[int, Meta(ge=0, le=24, description="How many cards were down before this one.")]
Index = Annotated[int, Meta(ge=0, le=4, description="Counted from 0.")]


class NewGame(Body):
    table: TableId | None = None
    seed: str | int | None = None
    practice: bool | None = None


class NewPlacement(Body):
    turn: Turn
    row: Index
    col: Index


class TableChoice(Body):
    table: TableId


class GameQuery(Paging):
    status: Status | None = None


class Line(Struct, gc=False):
    """A full row or column."""

    kind: rules.LineKind
    index: Index
    hand: Hand
    points: int


class Deal(Struct, gc=False):
    algorithm: str
    commitment: str
    seed: str | None


class Game(Struct):
    id: str
    player_id: str
    mode: str
    challenge_id: str | None
    table: str
    status: str
    turn: int
    next_card: Card | None
    cards_left: int
    grid: Sequence[Sequence[Card | None]]
    lines: list[Line]
    score: int
    won: bool | None
    grade: str | None
    counted: bool | None
    deal: Deal
    created_at: datetime
    finished_at: datetime | None


class GameList(Struct):
    games: list[Game]
    total: int
    offset: int


class Placement(Struct, gc=False):
    turn: Turn
    card: Card
    row: Index
    col: Index
    placed_at: datetime


class PlacementList(Struct):
    placements: list[Placement]


class PlacementResult(Struct):
    placement: Placement
    scored: list[Line]
    game: Game


class TableChange(Struct):
    applies: Literal["now", "next_game"]
    game: Game


def game(view: View) -> Game:
    record, (table, deal, squares, grid, full_lines, score), revealed = view
    turn, finished = len(squares), record.status == "finished"
    return Game(
        id=record.id,
        player_id=record.player_id,
        mode=record.mode,
        challenge_id=record.challenge_id,
        table=table.id,
        status=record.status,
        turn=turn,
        next_card=deal.cards[turn] if record.status == "active" else None,
        cards_left=rules.SQUARES - turn,
        grid=(grid[:5], grid[5:10], grid[10:15], grid[15:20], grid[20:]),
        lines=lines(full_lines),
        score=score,
        won=table.wins(score) if finished else None,
        grade=table.grade(score) if finished else None,
        counted=record.counted if finished else None,
        deal=Deal(ALGORITHM, deal.commitment, deal.seed if revealed else None),
        created_at=moment(record.created_at),
        finished_at=moment(record.placed_at(turn - 1)) if finished else None,
    )


def lines(full: Iterable[rules.Line]) -> list[Line]:
    return [Line(line.kind, line.index, line.hand, line.points) for line in full]


def placement(view: View, turn: int) -> Placement:
    row, col = rules.row_and_col(view.game.squares[turn])
    return Placement(turn, view.game.deal.cards[turn], row, col, moment(view.record.placed_at(turn)))
