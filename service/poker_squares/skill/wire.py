"""The query and answer of a player's progress."""

from datetime import datetime
from typing import Annotated

from msgspec import Struct

from poker_squares.computer.player import DECIMALS
from poker_squares.games.finishing import LAST_TURN
from poker_squares.games.wire import Turn
from poker_squares.http.wire import ShownTableId, TableId, about, to_datetime
from poker_squares.skill.figures import FINISHED_FOR_BOARD, FINISHED_FOR_SKILL, GAMES_CHARTED, GAMES_IN_SKILL
from poker_squares.skill.progress import FinishedGame, TableProgress


class ProgressQuery(Struct):
    table: Annotated[TableId | None, about("By default, your own `table`.")] = None


class ProgressGame(Struct):
    """A finished game, with the `mistakes` and `luck` of its review."""

    game_id: str
    at: Annotated[datetime, about("When it was finished.")]
    challenge_id: Annotated[str | None, about("Null for a ranked game.")]
    score: int
    mistakes: float
    luck: float


class CostlyPlacement(Struct):
    game_id: str
    turn: Turn
    loss: Annotated[float, about("The expected points that it gave up.")]


class Progress(Struct):
    table: ShownTableId
    games: Annotated[
        list[ProgressGame],
        about("The latest that were finished and count for skill, oldest first.", maxItems=GAMES_CHARTED),
    ]
    finished: Annotated[
        int,
        about(
            f"How many of the latest {GAMES_IN_SKILL} games are finished. Skill needs {FINISHED_FOR_SKILL}, "
            f"and its board {FINISHED_FOR_BOARD}."
        ),
    ]
    costliest: Annotated[CostlyPlacement | None, about("The placement in those that lost the most, if any.")]


def to_progress(source: TableProgress) -> Progress:
    placements = [
        CostlyPlacement(str(game.record.id), turn, loss)
        for game in source.games
        if game.is_in_skill
        for turn, loss in enumerate(game.figures.losses)
        if loss
    ]
    return Progress(
        source.table_id,
        [_to_game(game, source.figures.expected_score) for game in source.games],
        sum(game.is_finished for game in source.figures.in_skill),
        max(placements, key=lambda placement: placement.loss, default=None),
    )


def _to_game(game: FinishedGame, expected_score: float) -> ProgressGame:
    record, score, mistakes = game.record, game.figures.score, game.figures.mistakes
    challenge_id = record.challenge_id.text if record.challenge_id else None
    luck = round(score - expected_score + mistakes, DECIMALS)
    at = to_datetime(record.placed_at(LAST_TURN))
    return ProgressGame(str(record.id), at, challenge_id, score, mistakes, luck)
