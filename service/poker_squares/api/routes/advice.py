from litestar import get
from litestar.params import FromPath

from poker_squares.api.call import Call
from poker_squares.api.wire import advice as wire
from poker_squares.play.advice import Adviser


@get("/v1/games/{game_id:str}/hint")
async def get_hint(request: Call, game_id: FromPath[str]) -> wire.Hint:
    adviser: Adviser = request.app.state["adviser"]
    return wire.hint(*await adviser.hint(request.player, game_id))


@get("/v1/games/{game_id:str}/review")
async def get_review(request: Call, game_id: FromPath[str]) -> wire.Review:
    adviser: Adviser = request.app.state["adviser"]
    return wire.review(await adviser.review(request.caller, game_id))


ROUTES = [get_hint, get_review]
