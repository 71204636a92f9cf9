"""The shape of a player's download."""

from datetime import date, datetime
from typing import Annotated

from msgspec import UNSET, Struct, UnsetType

from poker_squares.challenges.wire import Challenge
from poker_squares.games.wire import Game, Placement
from poker_squares.http.wire import ShownTableId, about
from poker_squares.players.wire import Player


class ExportedGame(Game):
    placements: Annotated[list[Placement], about("In order of turn.", maxItems=25)]
    missed: Annotated[list[int], about("In a live game, the turns whose cards were placed for the player.")]


class ExportedAttempt(Struct):
    """Only the operator's download has the last three fields, which are those of an `Attempt`."""

    challenge_id: str
    game_id: str
    void: bool
    network: str | UnsetType | None = UNSET
    mistakes: float | UnsetType | None = UNSET
    foresight: float | UnsetType | None = UNSET


class ExportedEntry(Struct):
    """A result on a board, or one that has left its board and still counts in a series."""

    board: str
    score: int
    game_id: str
    achieved_at: datetime


class ExportedFigures(Struct):
    """What is kept for skill from the analysis of one game."""

    table: ShownTableId
    game_id: Annotated[str | None, about("Null if retention has deleted the game.")]
    score: int
    losses: Annotated[list[float], about("Of each placement that counts, as in a review.", maxItems=25)]


class PlayerExport(Struct):
    """All that is stored about a player, but for their tokens, and seeds and cards that are still hidden."""

    exported_at: datetime
    player: Annotated[Player, about("With the fields that the operator sees, but `foresight` only for them.")]
    dailies: Annotated[list[date], about("The dates on which a daily counted.")]
    games: Annotated[list[ExportedGame], about("Oldest first, and then their seats at live games.")]
    attempts: list[ExportedAttempt]
    entries: list[ExportedEntry]
    challenges: Annotated[list[Challenge], about("Those that they host or have entered.")]
    figures: list[ExportedFigures]
