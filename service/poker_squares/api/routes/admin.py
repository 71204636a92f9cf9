from typing import Any

from litestar import Response, Router, delete, get, patch, post
from litestar.connection import ASGIConnection
from litestar.handlers import BaseRouteHandler
from litestar.params import FromPath

from poker_squares.api.call import Call
from poker_squares.api.wire import challenges as wire_challenges
from poker_squares.api.wire import players as wire
from poker_squares.api.wire.common import Body
from poker_squares.play import cups, players


@post("/players")
async def sign_in_player(request: Call) -> Response[wire.SignedIn]:
    body = await request.read(wire.NewVerifiedPlayer)
    is_new, profile, token = await players.sign_in(request.node, body.external_id, body.name)
    signed_in = wire.SignedIn(wire.player(profile, for_operator=True), token)
    return Response(signed_in, status_code=201 if is_new else 200)


@get("/players")
async def list_players(request: Call) -> wire.PlayerList:
    query = request.query(wire.PlayerQuery)
    total, found = await players.page(
        request.node, query.external_id, query.banned, query.offset, query.limit
    )
    return wire.PlayerList(
        [wire.player(profile, for_operator=True) for profile in found], total, query.offset
    )


@patch("/players/{player_id:str}")
async def moderate_player(request: Call, player_id: FromPath[str]) -> wire.Player:
    body = await request.read(wire.Moderation)
    return wire.player(
        await players.moderate(request.node, player_id, body.name, body.banned), for_operator=True
    )


@delete("/players/{player_id:str}")
async def erase_player(request: Call, player_id: FromPath[str]) -> None:
    await request.read(Body)
    await players.erase(request.node, player_id)


@post("/challenges")
async def create_challenge(request: Call) -> wire_challenges.Challenge:
    body = await request.read(wire_challenges.NewChallenge)
    times = wire_challenges.times_in(body)
    created = await cups.create(request.node, body.id, body.name, body.table, body.verified_only, times)
    return wire_challenges.challenge(created, request.node.now())


@patch("/challenges/{challenge_id:str}")
async def update_challenge(request: Call, challenge_id: FromPath[str]) -> wire_challenges.Challenge:
    body = await request.read(wire_challenges.ChallengeChanges)
    changed = await cups.change(request.node, challenge_id, body.name, wire_challenges.times_in(body))
    return wire_challenges.challenge(changed, request.node.now())


async def _operator_only(request: ASGIConnection[Any, Any, Any, Any], _: BaseRouteHandler) -> None:
    assert isinstance(request, Call)
    request.require_operator()


_HANDLERS = [sign_in_player, list_players, moderate_player, erase_player, create_challenge, update_challenge]
ROUTES = [Router("/v1/admin", route_handlers=_HANDLERS, guards=[_operator_only])]
