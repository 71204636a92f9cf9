from litestar.params import FromPath

from poker_squares.api.access import OPERATOR
from poker_squares.api.call import Call
from poker_squares.api.route import delete, get, patch, post
from poker_squares.api.wire import challenges as wire_challenges
from poker_squares.api.wire import examples
from poker_squares.api.wire import players as wire
from poker_squares.play import cups, players


@get("/v1/admin/players", OPERATOR, {200: "The players, newest first."})
async def list_players(request: Call, query: wire.PlayerQuery) -> wire.PlayerList:
    """List players. Guests and verified players alike."""
    total, found = await players.page(
        request.node, query.external_id, query.banned, query.offset, query.limit
    )
    return wire.PlayerList([wire.player(each, request.sight) for each in found], total, query.offset)


@patch("/v1/admin/players/{player_id:str}", OPERATOR, {200: "The player, changed."}, example=examples.BANNED)
async def moderate_player(request: Call, player_id: FromPath[str], data: wire.Moderation) -> wire.Player:
    """Rename, ban or unban a player. A banned player is on no board and can only read. Their entries come
    back when the ban is lifted."""
    profile = await players.moderate(request.node, player_id, data.name, data.banned)
    return wire.player(profile, request.sight)


@delete(
    "/v1/admin/players/{player_id:str}",
    OPERATOR,
    {204: "The player is gone, with their tokens, games and entries."},
)
async def erase_player(request: Call, player_id: FromPath[str]) -> None:
    """Erase a player. Works on any player, and cannot be undone."""
    await players.erase(request.node, player_id)


@post("/v1/admin/challenges", OPERATOR, {201: "The challenge."}, errors=["challenge_exists"])
async def create_challenge(request: Call, data: wire_challenges.NewChallenge) -> wire_challenges.Challenge:
    """Create a challenge. The server draws its seed, which nobody sees before `reveals_at`, not even the
    operator."""
    times = wire_challenges.times_in(data)
    created = await cups.create(request.node, data.id, data.name, data.table, data.verified_only, times)
    return wire_challenges.challenge(created, request.node.now())


@patch(
    "/v1/admin/challenges/{challenge_id:str}",
    OPERATOR,
    {200: "The challenge, changed."},
    errors=["challenge_closed"],
)
async def update_challenge(
    request: Call, challenge_id: FromPath[str], data: wire_challenges.ChallengeChanges
) -> wire_challenges.Challenge:
    """Rename a challenge or move its times. Attempts under way follow the new times. Once it is closed, only
    `reveals_at` can move, and only forward. A daily cannot be changed."""
    changed = await cups.change(request.node, challenge_id, data.name, wire_challenges.times_in(data))
    return wire_challenges.challenge(changed, request.node.now())
