"""What the generator needs of a player, whichever server and protocol they play on."""

import random
from abc import ABC, abstractmethod

import msgspec

from load.clients.http import Http
from load.clients.websocket import Socket
from poker_squares.rules.grid import SQUARES


class DealView(msgspec.Struct):
    commitment: str
    seed: str | None


class View(msgspec.Struct):
    """The parts of a game that are checked."""

    id: str
    table: str
    status: str
    turn: int
    next_card: str | None
    grid: list[list[str | None]]
    score: int
    deal: DealView


class WithGame(msgspec.Struct):
    game: View


class Player(ABC):
    socket: Socket

    def __init__(self, url: str) -> None:
        self.http = Http(url)
        self.id = ""

    async def sign_up(self) -> None:  # noqa: B027
        """The peers have no accounts."""

    def choose_squares(self) -> list[int]:
        return random.sample(range(SQUARES), SQUARES)

    @abstractmethod
    async def start(self) -> View: ...

    @abstractmethod
    async def place(self, turn: int, row: int, col: int) -> View: ...

    async def leave(self) -> None:
        await self.socket.close()

    def disconnect(self) -> None:
        self.http.close()
        if hasattr(self, "socket"):
            self.socket.drop()
