from litestar import Response
from litestar.params import FromPath

from poker_squares.api.access import ANYONE, UNBANNED_PLAYER
from poker_squares.api.call import Call
from poker_squares.api.route import get, post
from poker_squares.api.routes.games import GAME_LIMIT
from poker_squares.api.wire import challenges as wire
from poker_squares.api.wire import examples
from poker_squares.api.wire import games as wire_games
from poker_squares.play import challenges, games
from poker_squares.store.challenges import Order


@get("/v1/challenges", ANYONE, {200: "The challenges with this status, the latest to open first."})
async def list_challenges(request: Call, query: wire.ChallengeQuery) -> wire.ChallengeList:
    """List challenges. With a player's token, each `game_id` is their attempt."""
    node, now = request.node, request.node.now()
    order: Order = "final_at" if query.order == "closed" else "opens_at"
    total, found = await challenges.page(node, query.status, order, now, query.offset, query.limit)
    attempts = await challenges.attempts(node, request.caller, found)
    listed = [wire.challenge(each, now, game_id) for each, game_id in zip(found, attempts, strict=True)]
    return wire.ChallengeList(listed, total, query.offset)


@get("/v1/challenges/{challenge_id:str}", ANYONE, {200: "The challenge. A daily has its dated id."})
async def get_challenge(request: Call, challenge_id: FromPath[str]) -> wire.Challenge:
    """Read a challenge. This route also takes `daily-american-today` and `daily-american-yesterday`, and
    likewise for each table. With a player's token, `game_id` is their attempt."""
    found = await challenges.find(request.node, challenge_id)
    [game_id] = await challenges.attempts(request.node, request.caller, [found])
    return wire.challenge(found, request.node.now(), game_id)


@post(
    "/v1/challenges/{challenge_id:str}/games",
    UNBANNED_PLAYER,
    {201: "Your new attempt.", 200: "The attempt that you started before, as it is now."},
    errors=["verified_only", "challenge_not_open", "challenge_full", "table_retired", "rate_limited"],
    note=GAME_LIMIT,
    example=examples.ATTEMPT,
)
async def enter_challenge(request: Call, challenge_id: FromPath[str]) -> Response[wire_games.Game]:
    """Start or resume your attempt. You have one attempt, and starting spends it. Safe to send again. A
    daily needs its dated id, so that a retry across midnight cannot start the next one."""
    is_new, view = await games.enter(request.node, request.player, challenge_id, request.address)
    return Response(wire_games.game(view), status_code=201 if is_new else 200)
