"""The request bodies, queries and answers of the game API."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

from poker_squares.games.record import STATUSES, Status
from poker_squares.games.view import GameView, Placed
from poker_squares.http.wire import (
    Body,
    Paging,
    ShownTableId,
    Skipped,
    TableId,
    Total,
    about,
    open_set,
    to_datetime,
)
from poker_squares.rules import grid
from poker_squares.rules.deal import ALGORITHM, MAX_SEED_LENGTH
from poker_squares.rules.hands import Hand
from poker_squares.rules.modes import MODES

Card = Annotated[str, Meta(pattern="^[2-9TJQKA][CDHS]$", description="Rank, then suit: `TD`, `AS`.")]
Turn = Annotated[int, Meta(ge=0, le=24, description="How many cards were down before this one.")]
SeenTurn = Annotated[
    int, Meta(ge=0, le=25, description="The game's `turn` as you last saw it. At any other, nothing changes.")
]
Index = Annotated[int, Meta(ge=0, le=4, description="Counted from 0.")]
Seed = Annotated[str, about("Trimmed, with its case kept.", minLength=1, maxLength=MAX_SEED_LENGTH)]
Row = Annotated[Sequence[Card | None], about("Null is an empty square.", minItems=5, maxItems=5)]


class NewGame(Body):
    """By default, a ranked game on the player's own `table`."""

    table: TableId | None = None
    seed: Annotated[
        Seed | int | None, about("Your own deal, for practice. `42` is the same as its text.")
    ] = None
    practice: Annotated[bool | None, about("Allow hints, show the seed and count on no board.")] = None


class NewPlacement(Body):
    """Where the next card goes. `turn` is the game's `turn` as you last saw it."""

    turn: Turn
    row: Index
    col: Index


class Abandonment(Body):
    turn: SeenTurn | None = None


class TableChoice(Body):
    table: TableId


class GameQuery(Paging):
    status: Annotated[Status | None, about("Only games with this status.")] = None
    live: Annotated[bool, about("Include seats at live games.")] = False


class Line(Struct, gc=False):
    """A full row or column."""

    kind: grid.LineKind
    index: Index
    hand: Annotated[str, about(open_set(Hand))]
    points: int


class Deal(Struct, gc=False):
    """What lets anyone check that the cards were fixed before the first was placed."""

    algorithm: Annotated[str, about(open_set([ALGORITHM]))]
    commitment: Annotated[str, about("The SHA-256 of the seed, in lower-case hex.")]
    seed: Annotated[str | None, about("Null until it can no longer help anyone to a counted score.")]


class Game(Struct):
    """All that is needed to draw a game."""

    id: str
    player_id: str
    mode: Annotated[str, about(open_set(mode.name for mode in MODES.values()))]
    challenge_id: Annotated[
        str | None,
        about(
            "Null unless this is an attempt at a challenge. For an unlisted one it is also null, except to "
            "the operator, the host and the players who have entered."
        ),
    ]
    table: ShownTableId
    status: Annotated[str, about(open_set(STATUSES))]
    turn: Annotated[int, about("How many cards are down.", minimum=0, maximum=25)]
    next_card: Annotated[
        Card | None,
        about("The card to place. Null unless the game is active, and at a live game until it is called."),
    ]
    cards_left: Annotated[int, about("Includes `next_card`.", minimum=0, maximum=25)]
    grid: Annotated[Sequence[Row], about("Read it as `grid[row][col]`.", minItems=5, maxItems=5)]
    lines: Annotated[list[Line], about("The full lines: rows, then columns.", maxItems=10)]
    score: Annotated[int, about("The points of the full lines so far.")]
    won: Annotated[bool | None, about("Whether it reached the table's `win_at`. Null until finished.")]
    grade: Annotated[
        str | None, about("The name of the highest of the table's `grades` that it finished on.")
    ]
    counted: Annotated[bool | None, about("Whether it went to a board. Null until finished.")]
    deal: Deal
    created_at: datetime
    finished_at: datetime | None


class GameList(Struct):
    games: list[Game]
    total: Total
    offset: Skipped


class Placement(Struct, gc=False):
    turn: Turn
    card: Card
    row: Index
    col: Index
    placed_at: datetime


class PlacementList(Struct):
    placements: Annotated[list[Placement], about("In order of turn.", maxItems=25)]
    missed: Annotated[list[int], about("In a live game, the turns whose cards were placed for the player.")]


class PlacementResult(Struct):
    placement: Placement
    scored: Annotated[list[Line], about("The lines that this card filled.", maxItems=2)]
    game: Game


P = TypeVar("P", bound=PlacementResult)


class TableChange(Struct):
    applies: Annotated[Literal["now", "next_game"], about("`now` if this game has the table too.")]
    game: Game


def to_game(view: GameView) -> Game:
    record, (table, deal, squares, cards, full_lines, score) = view.record, view.game
    turn, finished = len(squares), record.status == "finished"
    return Game(
        id=str(record.id),
        player_id=record.id.player_id,
        mode=record.mode.name,
        challenge_id=view.challenge_id.text if view.challenge_id else None,
        table=table.id,
        status=record.status,
        turn=turn,
        next_card=view.next_card,
        cards_left=grid.SQUARES - turn,
        grid=(cards[:5], cards[5:10], cards[10:15], cards[15:20], cards[20:]),
        lines=to_lines(full_lines),
        score=score,
        won=table.wins(score) if finished else None,
        grade=table.grade(score) if finished else None,
        counted=record.counted if finished else None,
        deal=Deal(ALGORITHM, deal.commitment, deal.seed if view.revealed else None),
        created_at=to_datetime(record.created_at),
        finished_at=to_datetime(record.placed_at(turn - 1)) if finished else None,
    )


def to_placement_result(shape: type[P], source: Placed) -> P:
    """Converts a placement to `shape`, which is the type of either the REST answer or the socket message."""
    return shape(to_placement(source.view, source.turn), to_lines(source.scored), to_game(source.view))


def to_lines(full: Iterable[grid.Line]) -> list[Line]:
    return [Line(line.kind, line.index, line.hand, line.points) for line in full]


def to_placement(view: GameView, turn: int) -> Placement:
    row, col = grid.row_and_col(view.game.squares[turn])
    return Placement(turn, view.game.deal.cards[turn], row, col, to_datetime(view.record.placed_at(turn)))
