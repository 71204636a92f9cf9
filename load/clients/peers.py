"""Players of the peers, sending what each peer's own client library sends."""

import msgspec
from websockets.frames import Opcode

from load.clients.connection import LoadError
from load.clients.player import Player, View, WithGame
from load.clients.websocket import Socket


class _State(msgspec.Struct):
    G: WithGame


class _Sync(msgspec.Struct):
    state: _State


_event = msgspec.json.Decoder(list[msgspec.Raw]).decode
_state = msgspec.json.Decoder(_State).decode
_room_data = msgspec.msgpack.Decoder(WithGame).decode


class BoardgamePlayer(Player):
    """The lobby's REST routes, then Socket.IO, straight over a WebSocket to spare the server long polling."""

    _PING, _PONG, _CONNECT, _EVENT = b"2", b"3", b"40/squares,", b"42/squares,"

    async def start(self) -> View:
        created = await self.http.request("POST", "/games/squares/create", {"numPlayers": 1})
        self._match = msgspec.json.decode(created)["matchID"]
        seat = {"playerID": "0", "playerName": "Guest"}
        joined = await self.http.request("POST", f"/games/squares/{self._match}/join", seat)
        self._credentials = msgspec.json.decode(joined)["playerCredentials"]
        self.socket = await Socket.open(self.http.url, "/socket.io/?EIO=4&transport=websocket")
        await self.socket.receive()
        self.socket.send(self._CONNECT)
        await self.socket.receive()
        self._emit("sync", self._match, "0", self._credentials, 1)
        return msgspec.json.decode(await self._next(b'"sync"'), type=_Sync).state.G.game

    async def place(self, turn: int, row: int, col: int) -> View:
        wanted = {"turn": turn, "row": row, "col": col}
        move = {"type": "place", "args": [wanted], "playerID": "0", "credentials": self._credentials}
        self._emit("update", {"type": "MAKE_MOVE", "payload": move}, turn, self._match, "0")
        return _state(await self._next(b'"update"')).G.game

    def _emit(self, *event: object) -> None:
        self.socket.send(self._EVENT + msgspec.json.encode(event))

    async def _next(self, name: bytes) -> msgspec.Raw:
        while True:
            packet = await self.socket.receive()
            if packet == self._PING:
                self.socket.send(self._PONG)
            elif packet.startswith(b"[" + name, len(self._EVENT)):
                return _event(packet[len(self._EVENT) :])[2]


class ColyseusPlayer(Player):
    """The matchmaker's REST route, then a code byte and MessagePack in each binary message."""

    _JOIN_ROOM, _ROOM_DATA = b"\x0a", b"\x0d"
    _PLACE, _PLACED, _SNAPSHOT = map(msgspec.msgpack.encode, ("place", "placed", "snapshot"))

    async def start(self) -> View:
        reserved = await self.http.request("POST", "/matchmake/create/squares", {"player": "guest"})
        path = "/{processId}/{roomId}?sessionId={sessionId}".format_map(msgspec.json.decode(reserved))
        self.socket = await Socket.open(self.http.url, path)
        await self.socket.receive()
        self.socket.send(self._JOIN_ROOM, Opcode.BINARY)
        return await self._next(self._SNAPSHOT)

    async def place(self, turn: int, row: int, col: int) -> View:
        wanted = msgspec.msgpack.encode({"turn": turn, "row": row, "col": col})
        self.socket.send(self._ROOM_DATA + self._PLACE + wanted, Opcode.BINARY)
        return await self._next(self._PLACED)

    async def _next(self, kind: bytes) -> View:
        message = await self.socket.receive()
        if not message.startswith(self._ROOM_DATA + kind):
            raise LoadError(f"Colyseus answered {message!r}")
        return _room_data(message[1 + len(kind) :]).game
