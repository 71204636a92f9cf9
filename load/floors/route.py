"""Bare Litestar routes that make one Redis call, on the service's call path. The arguments are the Redis URL
and the port."""

import sys

import msgspec
from litestar import Litestar, MediaType, get, post
from litestar.params import FromPath

from load.floors import recording
from load.floors.serve import serve
from poker_squares.store.address import RedisAddress
from poker_squares.store.pipeline import Pipeline


class Wanted(msgspec.Struct):
    turn: int
    row: int
    col: int


def create_app(redis: Pipeline) -> Litestar:
    @post("/v1/players", media_type=MediaType.JSON)
    async def sign_up() -> bytes:
        return recording.GUEST

    @post("/v1/games", media_type=MediaType.JSON)
    async def start() -> bytes:
        await redis.call("INCR", "games")
        return recording.NEW_GAME

    @post("/v1/games/{game_id:str}/placements", media_type=MediaType.JSON, status_code=200)
    async def place(game_id: FromPath[str], data: Wanted) -> bytes:
        await redis.call("SET", game_id, data.turn)
        return recording.PLACED[data.turn]

    @get("/v1/leaderboards/{board:str}", media_type=MediaType.JSON)
    async def page(board: FromPath[str]) -> bytes:
        await redis.call("GET", board)
        return recording.PAGE

    return Litestar([sign_up, start, place, page], lifespan=[redis], openapi_config=None, logging_config=None)


if __name__ == "__main__":
    serve(create_app(Pipeline(RedisAddress(sys.argv[1]))), sys.argv[2], lifespan=True)
