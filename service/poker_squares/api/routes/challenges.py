from litestar import Response, get, post
from litestar.params import FromPath

from poker_squares.api.call import Call
from poker_squares.api.wire import challenges as wire
from poker_squares.api.wire import games as wire_games
from poker_squares.api.wire.common import Body
from poker_squares.play import challenges, games


@get("/v1/challenges")
async def list_challenges(request: Call) -> wire.ChallengeList:
    node, query, now = request.node, request.query(wire.ChallengeQuery), request.node.now()
    total, found = await challenges.page(node, query.status, now, query.offset, query.limit)
    attempts = await challenges.attempts(node, request.caller, found)
    listed = [wire.challenge(each, now, game_id) for each, game_id in zip(found, attempts, strict=True)]
    return wire.ChallengeList(listed, total, query.offset)


@get("/v1/challenges/{challenge_id:str}")
async def get_challenge(request: Call, challenge_id: FromPath[str]) -> wire.Challenge:
    found = await challenges.find(request.node, challenge_id)
    [game_id] = await challenges.attempts(request.node, request.caller, [found])
    return wire.challenge(found, request.node.now(), game_id)


@post("/v1/challenges/{challenge_id:str}/games")
async def enter_challenge(request: Call, challenge_id: FromPath[str]) -> Response[wire_games.Game]:
    who, _ = request.player, await request.read(Body)
    is_new, view = await games.enter(request.node, who, challenge_id)
    return Response(wire_games.game(view), status_code=201 if is_new else 200)


ROUTES = [list_challenges, get_challenge, enter_challenge]
