from litestar import delete, get, patch, post
from litestar.params import FromPath

from poker_squares.api.call import Call
from poker_squares.api.wire import players as wire
from poker_squares.api.wire.common import Body
from poker_squares.play import players


@post("/v1/players")
async def create_guest(request: Call) -> wire.SignedIn:
    body = await request.read(wire.NewGuest)
    address = request.client.host if request.client else ""
    profile, token = await players.create_guest(request.node, body.name, address, request.is_operator)
    return wire.SignedIn(wire.player(profile, request.is_operator), token)


@get("/v1/players/{player_id:str}")
async def get_player(request: Call, player_id: FromPath[str]) -> wire.Player:
    return wire.player(await players.read(request.node, player_id), request.is_operator)


@get("/v1/me")
async def get_me(request: Call) -> wire.Player:
    return wire.player(await players.read_own(request.node, request.player))


@patch("/v1/me")
async def update_me(request: Call) -> wire.Player:
    who, body = request.player, await request.read(wire.PlayerChanges)
    return wire.player(await players.update(request.node, who, body.name, body.table))


@delete("/v1/me")
async def delete_me(request: Call) -> None:
    who, _ = request.player, await request.read(Body)
    await players.erase_own(request.node, who)


@post("/v1/me/tokens")
async def create_token(request: Call) -> wire.Token:
    who, _ = request.player, await request.read(Body)
    return wire.Token(await players.add_token(request.node, who))


@delete("/v1/me/tokens")
async def revoke_other_tokens(request: Call) -> None:
    who, _ = request.player, await request.read(Body)
    await players.drop_other_tokens(request.node, who)


ROUTES = [create_guest, get_player, get_me, update_me, delete_me, create_token, revoke_other_tokens]
