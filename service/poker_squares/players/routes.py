"""The routes that create a guest, read and change a player, and manage their tokens."""

from litestar.params import FromPath

from poker_squares.http.access import PLAYER, PUBLIC, PUBLIC_OR_OPERATOR, UNBANNED_PLAYER
from poker_squares.http.call import Call
from poker_squares.http.route import delete, get, patch, post
from poker_squares.players import operations, wire
from poker_squares.players.store import add_token, delete_player, drop_token, sign_out
from poker_squares.settings import Settings


@post(
    "/v1/players",
    PUBLIC,
    {201: "The guest and their token."},
    errors=["guests_disabled", "rate_limited"],
    note=f"One address can make {Settings().guests_a_minute} guests a minute and "
    f"{Settings().guests_a_day:,} a day by default, or any number with the operator's token.",
)
async def create_guest(request: Call, data: wire.NewGuest) -> wire.SignedIn:
    """Become a guest. Keep the token: it is the only way back to this player."""
    profile, token = await operations.create_guest(
        request.node, data.name, request.address, request.is_operator
    )
    return wire.SignedIn(wire.to_player(profile, request.visibility), token)


@get("/v1/me", PLAYER, {200: "You."})
async def get_me(request: Call) -> wire.Player:
    """Read your player. Also tells whether a token works."""
    return wire.to_own_player(await operations.read_own_player(request.node, request.player))


@patch("/v1/me", UNBANNED_PLAYER, {200: "You, changed."}, errors=["name_locked", "table_retired"])
async def update_me(request: Call, data: wire.PlayerChanges) -> wire.Player:
    """Change your name or table. The name changes on every board at once. The table is for games that you
    start from now on."""
    return wire.to_player(await operations.update_player(request.node, request.player, data.name, data.table))


@delete("/v1/me", UNBANNED_PLAYER, {204: "The guest is gone, with their tokens, games and entries."})
async def delete_me(request: Call) -> None:
    """Erase yourself. For guests only, since a verified or banned player could shed an attempt or a ban
    this way."""
    await delete_player(request.node.store, request.player)


@post("/v1/me/tokens", UNBANNED_PLAYER, {201: "The new token."})
async def create_token(request: Call) -> wire.Token:
    """Get a token for another device. A player has up to 20 tokens. One more ends the oldest."""
    return wire.Token(await add_token(request.node.store, request.player, request.node.now()))


@delete("/v1/me/tokens", UNBANNED_PLAYER, {204: "Only the token of this request still works."})
async def revoke_other_tokens(request: Call) -> None:
    """Sign out everywhere else. For a lost device or a leaked token. Unused sign-in links end too."""
    await sign_out(request.node.store, request.player)


@delete("/v1/me/tokens/current", PLAYER, {204: "The token of this request no longer works."})
async def revoke_token(request: Call) -> None:
    """Sign out on this device. Your unused sign-in links end too, and your other devices stay signed in. A
    guest who has no other token cannot come back."""
    await drop_token(request.node.store, request.player)


@get("/v1/players/{player_id:str}", PUBLIC_OR_OPERATOR, {200: "The player."})
async def get_player(request: Call, player_id: FromPath[str]) -> wire.Player:
    """Read a player. The operator also gets `external_id` and `banned`."""
    return wire.to_player(await operations.read_player(request.node, player_id), request.visibility)
