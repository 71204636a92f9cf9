"""The routes that list, read, enter and close challenges, and that create friend challenges."""

from typing import Annotated

from litestar import Response
from litestar.params import FromPath

from poker_squares.challenges import attempts, examples, friend_challenges, operations, wire
from poker_squares.challenges.answers import with_callers_attempt, with_callers_attempts
from poker_squares.challenges.store import Order, index_groups
from poker_squares.games.routes import GAME_LIMIT, IDEMPOTENCY_KEY
from poker_squares.games.wire import Game, to_game
from poker_squares.http.access import ANYONE, PLAYER, PLAYER_OR_OPERATOR, UNBANNED_PLAYER
from poker_squares.http.call import Call
from poker_squares.http.route import get, post


@get("/v1/challenges", ANYONE, {200: "The challenges with this status, the latest to open first."})
async def list_challenges(request: Call, query: wire.ChallengeQuery) -> wire.ChallengeList:
    """List challenges. With a player's token, each `game_id` is their attempt. The operator also gets their
    unlisted ones."""
    node, now = request.node, request.node.now()
    order: Order = "closed_at" if query.order == "closed" else "opens_at"
    groups = index_groups(unlisted=request.is_operator, every_mode=query.live)
    total, found = await operations.list_challenges(
        node, query.status, groups, order, now, query.offset, query.limit
    )
    return wire.ChallengeList(await with_callers_attempts(request, found, now), total, query.offset)


@get("/v1/challenges/{challenge_id:str}", ANYONE, {200: "The challenge. A daily has its dated id."})
async def get_challenge(request: Call, challenge_id: FromPath[str]) -> wire.Challenge:
    """Read a challenge. This route also takes `daily-american-today` and `daily-american-yesterday`, and
    likewise for each table. With a player's token, `game_id` is their attempt."""
    found = await operations.find_challenge(request.node, challenge_id)
    return await with_callers_attempt(request, found)


@post(
    "/v1/challenges/{challenge_id:str}/games",
    UNBANNED_PLAYER,
    {201: "Your new attempt.", 200: "The attempt that you started before, as it is now."},
    errors=["verified_only", "challenge_not_open", "challenge_full", "table_retired", "rate_limited"],
    note=GAME_LIMIT,
    example=examples.ATTEMPT,
)
async def enter_challenge(request: Call, challenge_id: FromPath[str]) -> Response[Game]:
    """Start or resume your attempt. You have one attempt, and starting spends it. At a live challenge it is a
    seat. Safe to send again. A daily needs its dated id, so that a retry across midnight cannot start the
    next one."""
    is_new, view = await attempts.enter_challenge(request.node, request.player, challenge_id, request.address)
    return Response(to_game(view), status_code=201 if is_new else 200)


@post(
    "/v1/challenges",
    UNBANNED_PLAYER,
    {201: "Your challenge, which is open now."},
    errors=["table_retired", "rate_limited"],
    note=f"A player can make {friend_challenges.CHALLENGES_AN_HOUR} an hour.",
    example=examples.OWN_CHALLENGE,
)
async def host_challenge(
    request: Call, data: wire.NewOwnChallenge, key: Annotated[str | None, IDEMPOTENCY_KEY] = None
) -> wire.Challenge:
    """Challenge your friends. It is in no list, and its id cannot be guessed: send them that."""
    hosted = await friend_challenges.create(
        request.node, request.player, wire.sent_fields(data), key, request.address
    )
    return await with_callers_attempt(request, hosted)


@get("/v1/me/challenges", PLAYER, {200: "Those that you host or have entered, newest first."})
async def list_my_challenges(request: Call, query: wire.OwnChallengeQuery) -> wire.ChallengeList:
    """List your challenges. Dailies and live ones are among them."""
    total, found = await operations.challenges_entered_by(
        request.node, request.player.player_id, query.offset, query.limit, only_hosted=query.hosted
    )
    return wire.ChallengeList(
        await with_callers_attempts(request, found, request.node.now()), total, query.offset
    )


@post(
    "/v1/challenges/{challenge_id:str}/close",
    PLAYER_OR_OPERATOR,
    {200: "The challenge, with `closes_at` now and the later times keeping their gaps."},
    errors=["banned", "no_seats"],
)
async def close_challenge(request: Call, challenge_id: FromPath[str]) -> wire.Challenge:
    """Take no more attempts, or start a live game. For its host or the operator, and not for a daily. Safe
    to send again."""
    closed = await friend_challenges.close(request.node, request.caller, challenge_id)
    return await with_callers_attempt(request, closed)
