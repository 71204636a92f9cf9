from msgspec import Struct

from poker_squares.api.wire.games import Card, Index, Turn
from poker_squares.computer import hint as hints
from poker_squares.computer import review as reviews
from poker_squares.rules.grid import row_and_col


class Square(Struct):
    row: Index
    col: Index


class HintedSquare(Square):
    expected_score: float


class Hint(Struct):
    card: Card
    squares: list[HintedSquare]


class ReviewedPlacement(Struct):
    turn: Turn
    card: Card
    row: Index
    col: Index
    best: Square
    loss: float
    expected_score: float


class Review(Struct):
    score: int
    computer_score: int
    expected_score: float
    luck: float
    mistakes: float
    placements: list[ReviewedPlacement]


def hint(card: str, choices: list[hints.Choice]) -> Hint:
    return Hint(
        card, [HintedSquare(*row_and_col(choice.square), choice.expected_score) for choice in choices]
    )


def review(source: reviews.Review) -> Review:
    placements = [
        ReviewedPlacement(
            p.turn, p.card, *row_and_col(p.square), Square(*row_and_col(p.best)), p.loss, p.expected_score
        )
        for p in source.placements
    ]
    return Review(
        source.score, source.computer_score, source.expected_score, source.luck, source.mistakes, placements
    )
