from litestar import get
from litestar.params import FromPath
from litestar.response import Stream

from poker_squares.api.call import Call
from poker_squares.api.export import export
from poker_squares.api.wire import boards as wire
from poker_squares.api.wire.common import DEFAULT_LIMIT
from poker_squares.play import boards
from poker_squares.refusals import Invalid


@get("/v1/leaderboards/{board:str}")
async def get_leaderboard(request: Call, board: FromPath[str]) -> wire.Leaderboard | Stream:
    node, query = request.node, request.query(wire.LeaderboardQuery)
    is_export = query.format == "csv"
    if (query.around is not None) + (query.players is not None) + is_export > 1:
        raise Invalid("`around`, `players` and `format=csv` are different views. Ask for one at a time.")
    if query.around is not None and query.offset:
        raise Invalid("`around` chooses the offset itself. Leave out `offset`, or page on without `around`.")
    if is_export:
        request.require_operator()
    found = await boards.find(node, board)
    if is_export:
        return await export(found, boards.every_entry(node, found))
    if query.around is not None:
        page = await boards.around(node, found, query.around, query.limit or DEFAULT_LIMIT)
    elif query.players is not None:
        friends = query.players.split(",")
        page = await boards.friends(node, found, friends, query.offset, query.limit or boards.MAX_FRIENDS)
    else:
        page = await boards.page(node, found, query.offset, query.limit or DEFAULT_LIMIT)
    return wire.leaderboard(found, page, request.is_operator)


@get("/v1/leaderboards/{board:str}/players/{player_id:str}")
async def get_standing(request: Call, board: FromPath[str], player_id: FromPath[str]) -> wire.Standing:
    total, entry = await boards.standing(request.node, await boards.find(request.node, board), player_id)
    return wire.standing(total, entry, request.is_operator)


@get("/v1/leaderboards/{board:str}/distribution")
async def get_distribution(request: Call, board: FromPath[str]) -> wire.Distribution:
    return wire.distribution(await boards.distribution(request.node, await boards.find(request.node, board)))


ROUTES = [get_leaderboard, get_standing, get_distribution]
