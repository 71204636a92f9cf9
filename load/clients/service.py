"""Players, watchers and board readers of this service."""

import msgspec

from load.clients.connection import LoadError
from load.clients.http import Http
from load.clients.player import Player, View, WithGame
from load.clients.websocket import Socket

PAGE_SIZE = 25


class _Message(msgspec.Struct):
    type: str
    game: View | None = None


class Named(msgspec.Struct):
    id: str


class _Guest(msgspec.Struct):
    player: Named
    token: str


class Entry(msgspec.Struct):
    rank: int
    score: int
    player: Named


class Page(msgspec.Struct):
    total: int
    entries: list[Entry]


_message = msgspec.json.Decoder(_Message).decode
_placed = msgspec.json.Decoder(WithGame).decode
_page = msgspec.json.Decoder(Page).decode


class RestPlayer(Player):
    game_id = ""

    async def sign_up(self) -> None:
        guest = msgspec.json.decode(await self.http.request("POST", "/v1/players", {}), type=_Guest)
        self.id, self.http.token = guest.player.id, guest.token

    async def start(self, *, practice: bool = False) -> View:
        answer = await self.http.request("POST", "/v1/games", {"practice": True} if practice else {})
        game = msgspec.json.decode(answer, type=View)
        self.game_id = game.id
        return game

    async def place(self, turn: int, row: int, col: int) -> View:
        body = {"turn": turn, "row": row, "col": col}
        return _placed(await self.http.request("POST", f"/v1/games/{self.game_id}/placements", body)).game

    async def leave(self) -> None:
        """There is no socket to close."""


class SocketPlayer(RestPlayer):
    async def start(self, *, practice: bool = False) -> View:
        await super().start(practice=practice)
        self.socket = await open_game(self.http.url, self.game_id, self.http.token)
        return await next_view(self.socket)

    async def place(self, turn: int, row: int, col: int) -> View:
        self.send_placement(turn, row, col)
        return await next_view(self.socket, after=turn)

    def send_placement(self, turn: int, row: int, col: int) -> None:
        self.socket.send(b'{"type":"place","turn":%d,"row":%d,"col":%d}' % (turn, row, col))

    async def leave(self) -> None:
        await self.socket.close()


async def open_game(url: str, game_id: str, token: str | None = None) -> Socket:
    socket = await Socket.open(url, f"/v1/games/{game_id}/socket")
    socket.send(msgspec.json.encode({"type": "hello", "token": token} if token else {"type": "hello"}))
    return socket


async def next_view(socket: Socket, after: int | None = None) -> View:
    """The next game shown. With `after`, snapshots of that turn are passed over: one may come at any time."""
    while True:
        text = await socket.receive()
        message = _message(text)
        game = message.game
        if game is not None and (game.turn != after or game.status != "active"):
            return game
        if message.type == "error":
            raise LoadError(f"A game socket answered {text.decode()}")


async def read_page(http: Http, query: str = "", board: str = "american") -> Page:
    page = _page(await http.request("GET", f"/v1/leaderboards/{board}?{query}"))
    scores = [entry.score for entry in page.entries]
    if scores != sorted(scores, reverse=True):
        raise LoadError(f"The board {board}?{query} is out of order: {scores}")
    return page
