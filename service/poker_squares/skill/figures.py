"""The figures that are kept from the analysis of a player's latest games, and the skill that they give."""

from msgspec import Struct

from poker_squares.computer.skill import Estimate, skill_from
from poker_squares.players.store import TableSkill
from poker_squares.rules.grid import SQUARES

GAMES_IN_SKILL = 20
FINISHED_FOR_SKILL = 3
FINISHED_FOR_BOARD = 10
GAMES_CHARTED = 100
# Losses are kept as whole hundredths of a point, most of which take one or two bytes.
HUNDREDTHS = 100
MILLIONTHS = 1_000_000


class GameFigures(Struct, array_like=True):
    """The analysis of one game. It names no card, and outlives the game as a player's stats do."""

    serial: int  # The game's number in its player's history.
    hundredths_lost: list[int]  # At each turn that has been analysed.
    millionths_lost: int  # In all, as exactly as a review has it, and in half the bytes of a float.
    score: int
    turns_counted: int = 0  # How many of the turns count for skill: none if it is void, or still under way.

    @property
    def mistakes(self) -> float:
        return self.millionths_lost / MILLIONTHS

    @property
    def losses(self) -> list[float]:
        return [each / HUNDREDTHS for each in self.hundredths_lost[: self.turns_counted]]

    @property
    def is_finished(self) -> bool:
        return self.turns_counted == SQUARES


class TableFigures(Struct, array_like=True):
    """A player's figures on one table, the latest game to start first.

    Games go by their start, or a player could leave their best ones open and finish them all together.
    """

    expected_score: float
    games: list[GameFigures]
    is_changed: bool = False  # Whether the player's profile and the board have yet to show the present skill.

    @property
    def counted(self) -> list[GameFigures]:
        return [game for game in self.games if game.turns_counted]

    @property
    def in_skill(self) -> list[GameFigures]:
        return self.counted[:GAMES_IN_SKILL]

    @property
    def finished(self) -> list[GameFigures]:
        return [game for game in self.games if game.is_finished][:GAMES_CHARTED]

    def skill(self) -> TableSkill | None:
        if not (latest := self._estimate(self.in_skill)):
            return None
        before = self._estimate(self.counted[GAMES_IN_SKILL : 2 * GAMES_IN_SKILL])
        change = round(latest.value - before.value, 2) if before else None
        return TableSkill(round(latest.value, 2), round(latest.error, 2), len(self.in_skill), change)

    def find(self, serial: int) -> GameFigures | None:
        return next((game for game in self.games if game.serial == serial), None)

    def put(self, new: GameFigures) -> None:
        others = (game for game in self.games if game.serial != new.serial)
        self.games = sorted([new, *others], key=lambda game: -game.serial)

    def count(self, serial: int, turns: int) -> None:
        """Sets how many turns of a game count for skill."""
        if (game := self.find(serial)) and game.turns_counted != turns:
            game.turns_counted, self.is_changed = turns, True

    def is_too_old(self, serial: int, is_finished: bool) -> bool:
        """Returns whether later games leave this one no part in skill, its change or the progress."""

        def later(games: list[GameFigures]) -> int:
            return sum(game.serial > serial for game in games)

        return later(self.counted) >= 2 * GAMES_IN_SKILL and (
            not is_finished or later(self.finished) >= GAMES_CHARTED
        )

    def drop_old_games(self) -> None:
        """Drops all but the games that skill, its change and the progress use, and the latest uncounted ones.

        An uncounted game is kept because it may count later. At most 160 games are left in all.
        """
        uncounted = [game for game in self.games if not game.turns_counted]
        kept = (*self.counted[: 2 * GAMES_IN_SKILL], *self.finished, *uncounted[:GAMES_IN_SKILL])
        serials = {game.serial for game in kept}
        self.games = [game for game in self.games if game.serial in serials]

    def _estimate(self, games: list[GameFigures]) -> Estimate | None:
        if sum(game.is_finished for game in games) < FINISHED_FOR_SKILL:
            return None
        return skill_from(self.expected_score, [game.losses for game in games])
