"""The operator's routes that find, ban and erase players, and that inspect and void attempts."""

from litestar.params import FromPath
from litestar.response import Stream

from poker_squares.challenges.answers import to_challenges
from poker_squares.challenges.operations import challenges_entered_by, find_challenge
from poker_squares.challenges.wire import ChallengeList, OwnChallengeQuery
from poker_squares.games.operations import list_games
from poker_squares.games.wire import GameList, GameQuery, to_game
from poker_squares.http.access import OPERATOR
from poker_squares.http.call import Call
from poker_squares.http.route import delete, get, patch
from poker_squares.http.spreadsheets import spreadsheet
from poker_squares.moderation import attempt_export, examples, operations, player_export, wire
from poker_squares.moderation.player_search import PlayerFilter, search_players
from poker_squares.players.operations import checked_player_id, read_player
from poker_squares.players.store import delete_player, sign_out
from poker_squares.players.wire import Player, to_player
from poker_squares.refusals import Invalid


@get("/v1/admin/players", OPERATOR, {200: "The players, newest first."}, files=player_export.EXAMPLES)
async def list_players(request: Call, query: wire.PlayerQuery) -> wire.PlayerList | Stream:
    """List or export players. Guests and verified players alike."""
    wanted = PlayerFilter(query.external_id, query.name, query.contains, query.banned)
    if query.format != "json":
        if any(each is not None for each in wanted):
            raise Invalid(
                "An export has every player. Leave out `external_id`, `name`, `contains` and `banned`."
            )
        players, headers_only = player_export.every_player(request.node), request.method == "HEAD"
        return await spreadsheet(
            "players", query.format, player_export.COLUMNS, players, headers_only=headers_only
        )
    total, found = await search_players(request.node, wanted, query.offset, query.limit)
    return wire.PlayerList([to_player(each, request.visibility) for each in found], total, query.offset)


@patch("/v1/admin/players/{player_id:str}", OPERATOR, {200: "The player, changed."}, example=examples.BANNED)
async def moderate_player(request: Call, player_id: FromPath[str], data: wire.Moderation) -> Player:
    """Rename, ban or unban a player. A banned player is on no board and can only read. Their entries come
    back when the ban is lifted."""
    profile = await operations.moderate_player(
        request.node, player_id, data.name, data.banned, data.name_locked
    )
    return to_player(profile, request.visibility)


@delete(
    "/v1/admin/players/{player_id:str}",
    OPERATOR,
    {204: "The player is gone, with their tokens, games and entries."},
)
async def erase_player(request: Call, player_id: FromPath[str]) -> None:
    """Erase a player. Works on any player, and cannot be undone."""
    await delete_player(request.node.store, checked_player_id(player_id))


@delete("/v1/admin/players/{player_id:str}/tokens", OPERATOR, {204: "None of their tokens or links works."})
async def sign_out_player(request: Call, player_id: FromPath[str]) -> None:
    """Sign a player out everywhere. A guest then has no way back."""
    await sign_out(request.node.store, checked_player_id(player_id))


@get("/v1/admin/players/{player_id:str}/games", OPERATOR, {200: "Their games, newest first."})
async def list_player_games(request: Call, player_id: FromPath[str], query: GameQuery) -> GameList:
    """List a player's games."""
    whose = checked_player_id(player_id)
    total, views = await list_games(request.node, whose, query.status, query.live, query.offset, query.limit)
    return GameList([to_game(view) for view in views], total, query.offset)


@get(
    "/v1/admin/players/{player_id:str}/challenges",
    OPERATOR,
    {200: "Those that they host or have entered, newest first."},
)
async def list_player_challenges(
    request: Call, player_id: FromPath[str], query: OwnChallengeQuery
) -> ChallengeList:
    """List a player's challenges. Each `game_id` is their attempt."""
    node = request.node
    await read_player(node, player_id)
    total, found = await challenges_entered_by(
        node, player_id, query.offset, query.limit, only_hosted=query.hosted
    )
    return ChallengeList(await to_challenges(node, found, node.now(), player_id), total, query.offset)


@get(
    "/v1/admin/challenges/{challenge_id:str}/attempts",
    OPERATOR,
    {200: "Its attempts."},
    files=attempt_export.EXAMPLES,
)
async def list_attempts(
    request: Call, challenge_id: FromPath[str], query: wire.AttemptQuery
) -> wire.AttemptList | Stream:
    """List or export a challenge's attempts. Unfinished and abandoned ones are among them."""
    node, challenge = request.node, (await find_challenge(request.node, challenge_id)).id
    if query.format != "json":
        pages = operations.every_attempt(node, challenge, query.network, query.order)
        return await spreadsheet(
            f"{challenge}-attempts",
            query.format,
            attempt_export.COLUMNS,
            ([wire.to_attempt(each) for each in page] async for page in pages),
            headers_only=request.method == "HEAD",
        )
    total, found = await operations.list_attempts(
        node, challenge, query.network, query.order, query.offset, query.limit
    )
    return wire.AttemptList([wire.to_attempt(each) for each in found], total, query.offset)


@get("/v1/admin/games/{game_id:str}", OPERATOR, {200: "The attempt."})
async def get_attempt(request: Call, game_id: FromPath[str]) -> wire.Attempt:
    """Read the evidence about an attempt. Any other game has none."""
    return wire.to_attempt(await operations.read_attempt(request.node, game_id))


@patch("/v1/admin/games/{game_id:str}", OPERATOR, {200: "The attempt, changed."})
async def void_attempt(request: Call, game_id: FromPath[str], data: wire.AttemptChanges) -> wire.Attempt:
    """Void an attempt, or undo that. One that is still under way will not count when it ends."""
    return wire.to_attempt(await operations.void_attempt(request.node, game_id, data.void))
