"""Plays one ranked game over the game socket: python bot.py http://127.0.0.1:8000

It needs only `pip install websockets`. Put your own strategy in `choose`.
"""

import asyncio
import json
import random
import sys
from contextlib import suppress
from urllib.request import Request, urlopen

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

WORTH_ANOTHER_TRY = ("unavailable", "rate_limited", "timeout", "wrong_turn")


def post(url, body, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    with urlopen(Request(url, json.dumps(body).encode(), headers), timeout=10) as response:
        return json.load(response)


def choose(game):
    """A column for each suit, to make flushes, and a row where the card has others of its rank."""
    rank, suit = game["next_card"]
    grid = game["grid"]

    def worth(square):
        row, col = square
        column = 10 if col == "CDHS".index(suit) else 5 if col == 4 else 0
        return column + sum(2 if card[0] == rank else -0.5 for card in grid[row] if card)

    return max(((row, col) for row in range(5) for col in range(5) if not grid[row][col]), key=worth)


async def play_on(socket, token, choose):
    """The game once it is over, or None when a new socket is needed."""
    await socket.send(json.dumps({"type": "hello", "token": token}))
    while True:
        message = json.loads(await socket.recv())
        if message["type"] in ("snapshot", "placed"):
            game = message["game"]
            if game["status"] != "active":
                return game
            row, col = choose(game)
            await socket.send(json.dumps({"type": "place", "turn": game["turn"], "row": row, "col": col}))
        elif message["type"] == "error":
            if message["code"] not in WORTH_ANOTHER_TRY:
                raise SystemExit(message["detail"])
            return None  # The next socket's snapshot tells whether the card went down.


async def play(server, token, game_id, choose=choose):
    game = None
    # As an iterator, `connect` keeps trying while the server is away.
    async for socket in connect(f"{server.replace('http', 'ws', 1)}/v1/games/{game_id}/socket"):
        async with socket:
            with suppress(ConnectionClosed):
                game = await play_on(socket, token, choose)
        if game:
            break
        await asyncio.sleep(random.uniform(0.5, 1.5))
    return game


def main(server="http://127.0.0.1:8000"):
    server = server.rstrip("/")
    token = post(f"{server}/v1/players", {"name": "Example bot"})["token"]
    game_id = post(f"{server}/v1/games", {"table": "american"}, token)["id"]
    game = asyncio.run(play(server, token, game_id))
    for row in game["grid"]:
        print(*row)
    print(f"Game {game_id} scored {game['score']}")


if __name__ == "__main__":
    main(*sys.argv[1:])
