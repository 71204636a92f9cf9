"""Builds the AsyncAPI document. As AsyncAPI requires, `send` and `receive` are from the server's side."""

import re
from importlib.metadata import version

from poker_squares.api.contracts import examples, schemas, unions
from poker_squares.api.contracts.paths import PATH_PARAMETERS
from poker_squares.api.contracts.schemas import Json, ref
from poker_squares.boards.socket import board_socket
from poker_squares.boards.wire import LeaderboardSocketQuery
from poker_squares.games.socket import HELLO_SECONDS, game_socket
from poker_squares.http.conversation import HEARTBEAT_SECONDS, MAX_MESSAGES
from poker_squares.http.reading import MAX_BYTES
from poker_squares.live.socket import round_socket

_INTRODUCTION = f"""\
Each message is one JSON object, told apart by its `type`. Skip types and fields that you do not know. \
A client may send {MAX_MESSAGES} messages on a socket, of up to {MAX_BYTES // 1024} KiB each. The server \
is never silent for more than {HEARTBEAT_SECONDS:.0f} seconds. The HTTP routes are in `openapi.json`.

| close code | meaning |
|---|---|
| 1000 | The game is over, as the last message showed. |
| 1008 | The client flooded the socket with frames. |
| 1009 | A message was too large. |
| 1011 | The client answered no ping. |
| 1012, 1013 | The node is stopping, or cannot serve for now. Connect again. |
| 4400, 4401, 4403, 4404 | 4000 plus the HTTP status of the `error` just before. Retrying will not help. |
| 4408 | No `hello` came in time. |
| 4429 | The socket has had all its messages, or its address has too many sockets. Connect again later. |
"""
_GAME = f"""\
Send `hello` within {HELLO_SECONDS} seconds, and a `snapshot` comes back. Each later placement follows as \
`placed`, in order and once, however it was made. A new `snapshot` can come at any time, and replaces what \
you have. A refused or malformed `place` gets an `error` and leaves the socket open, unless the token or \
the game is gone."""
_LISTEN_ONLY = "Needs no `hello` and no token. Only listen: any message gets an `error`."

# Each row is an operation's id, its channel, the server's action, its union of messages and its summary.
_OPERATIONS = (
    ("receive_game_message", "game", "receive", "GameClientMessage", "What a client sends to play."),
    ("send_game_message", "game", "send", "GameServerMessage", "What players and watchers are sent."),
    ("send_leaderboard_message", "leaderboard", "send", "LeaderboardServerMessage", "The top of a board."),
    ("send_round_message", "round", "send", "RoundServerMessage", "A live challenge's calls and seats."),
)


def document() -> Json:
    query = {
        parameter["name"]: parameter["schema"] | {"description": parameter["description"]}
        for parameter in schemas.query_parameters(LeaderboardSocketQuery)
    }
    binding = {"ws": {"method": "GET", "query": {"type": "object", "properties": query}}}
    return {
        "asyncapi": "3.0.0",
        "info": {
            "title": "Poker Squares sockets",
            "version": version("poker-squares"),
            "description": _INTRODUCTION,
        },
        "defaultContentType": "application/json",
        "servers": {"plain": _server("ws"), "tls": _server("wss")},
        "channels": {
            "game": _channel("game", game_socket.paths, _GAME),
            "leaderboard": _channel("leaderboard", board_socket.paths, _LISTEN_ONLY) | {"bindings": binding},
            "round": _channel("round", round_socket.paths, _LISTEN_ONLY),
        },
        "operations": {
            name: {
                "action": action,
                "summary": summary,
                "description": f"The schema `{union}` is the union of these messages.",
                "channel": {"$ref": f"#/channels/{channel}"},
                "messages": [{"$ref": f"#/channels/{channel}/messages/{tag}"} for tag in unions.tags(union)],
            }
            for name, channel, action, union, summary in _OPERATIONS
        },
        "components": {
            "messages": {tag: _message(tag, shape) for tag, shape in unions.MESSAGES.items()},
            "schemas": schemas.components(unions.MESSAGES.values())
            | {name: _union(name) for name in unions.UNIONS},
        },
    }


def _server(protocol: str) -> Json:
    return {
        "protocol": protocol,
        "host": "{host}",
        "pathname": "{root_path}",
        "variables": {
            "host": {"default": "127.0.0.1:8000", "description": "The same host and port as for HTTP."},
            "root_path": {"default": "", "description": "The server's --root-path.", "examples": ["/poker"]},
        },
    }


def _channel(name: str, paths: set[str], description: str) -> Json:
    [address] = [path.replace(":str}", "}") for path in paths]
    tags = [tag for _, channel, _, union, _ in _OPERATIONS if channel == name for tag in unions.tags(union)]
    return {
        "address": address,
        "description": description,
        "parameters": {
            each: {"description": PATH_PARAMETERS[each][0], "examples": [PATH_PARAMETERS[each][1]]}
            for each in re.findall(r"{(\w+)}", address)
        },
        "messages": {tag: {"$ref": f"#/components/messages/{tag}"} for tag in tags},
    }


def _message(tag: str, shape: type) -> Json:
    example = {"payload": examples.as_json(examples.BY_TYPE[shape])}
    return {"name": tag, "summary": shape.__doc__, "payload": ref(shape), "examples": [example]}


def _union(name: str) -> Json:
    tagged = {"type": "object", "required": ["type"], "properties": {"type": {"type": "string"}}}
    return tagged | {"discriminator": "type"} | unions.one_of(name)
