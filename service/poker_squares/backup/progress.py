"""Counts what a backup or a restore has done, and shows that on a terminal."""

from dataclasses import dataclass

from rich.console import Console
from rich.progress import Progress, TaskID

from poker_squares.backup.archive import Batch
from poker_squares.core.wording import counted


@dataclass
class Totals:
    players: int = 0
    games: int = 0

    def add(self, batch: Batch) -> None:
        self.players += batch.players
        self.games += batch.games

    def __str__(self) -> str:
        return f"{counted(self.players, 'player')} and {counted(self.games, 'game')}"


class Stages(Progress):
    """One bar on standard error, for the stage that is under way. It shows nothing except on a terminal."""

    def __init__(self) -> None:
        console = Console(stderr=True)
        # Standard output may be the backup itself, so it is left alone.
        super().__init__(
            console=console,
            transient=True,
            disable=not console.is_terminal,
            redirect_stdout=False,
            refresh_per_second=2,
        )

    def begin(self, description: str, total: int | None = None) -> TaskID:
        for earlier in self.task_ids:
            self.remove_task(earlier)
        return self.add_task(description, total=total)
