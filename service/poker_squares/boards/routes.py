"""The routes that read and export leaderboards."""

from litestar.params import FromPath
from litestar.response import Stream

from poker_squares.boards import operations, wire
from poker_squares.boards.export import COLUMNS, EXAMPLES, HOST_COLUMNS
from poker_squares.boards.kinds import Board, public_board_id
from poker_squares.core.ids import credentials_of
from poker_squares.http.access import PUBLIC, PUBLIC_OR_ANY_TOKEN, PUBLIC_OR_OPERATOR
from poker_squares.http.call import Call
from poker_squares.http.route import get
from poker_squares.http.spreadsheets import spreadsheet
from poker_squares.http.wire import DEFAULT_LIMIT
from poker_squares.players.store import authenticate
from poker_squares.refusals import Invalid


@get(
    "/v1/leaderboards/{board:str}",
    PUBLIC_OR_ANY_TOKEN,
    {200: "The entries, best first. A board that nobody is on has none."},
    errors=["unauthenticated", "forbidden"],
    files=EXAMPLES,
)
async def get_leaderboard(
    request: Call, board: FromPath[str], query: wire.LeaderboardQuery
) -> wire.Leaderboard | Stream:
    """Read a board. A page from the top, or one of three other views: `around`, `players` or `format=csv`.
    `format=xlsx` is the same export as a workbook. Only an export needs a token: the operator's, or that of
    the player who hosts the board's challenge, who gets no `external_id`."""
    node, is_export = request.node, query.format != "json"
    if (query.around is not None) + (query.players is not None) + is_export > 1:
        raise Invalid("`around`, `players` and `format` give different views. Ask for one at a time.")
    if query.around is not None and query.offset:
        raise Invalid("`around` chooses the offset itself. Leave out `offset`, or page on without `around`.")
    if is_export:
        found = await _find_exportable(request, board)
        name, entries = public_board_id(found.id).replace(":", "-"), operations.every_entry(node, found)
        columns = COLUMNS if request.is_operator else HOST_COLUMNS
        return await spreadsheet(name, query.format, columns, entries, headers_only=request.method == "HEAD")
    found = await operations.find_board(node, board)
    if query.around is not None:
        page = await operations.read_page_around(node, found, query.around, query.limit or DEFAULT_LIMIT)
    elif query.players is not None:
        friends = query.players.split(",")
        page = await operations.read_friends(
            node, found, friends, query.offset, query.limit or operations.MAX_FRIENDS
        )
    else:
        page = await operations.read_page(node, found, query.offset, query.limit or DEFAULT_LIMIT)
    return wire.to_leaderboard(found, page, request.visibility)


@get(
    "/v1/leaderboards/{board:str}/players/{player_id:str}",
    PUBLIC_OR_OPERATOR,
    {200: "Their entry, and the size of the board."},
    errors=["invalid_request"],
)
async def get_standing(request: Call, board: FromPath[str], player_id: FromPath[str]) -> wire.Standing:
    """Read a player's rank. A player who is not on the board is a 404."""
    total, entry = await operations.read_standing(
        request.node, await operations.find_board(request.node, board), player_id
    )
    return wire.to_standing(total, entry, request.visibility)


@get(
    "/v1/leaderboards/{board:str}/distribution",
    PUBLIC,
    {200: "The number of entries in each range of scores."},
    errors=["invalid_request"],
)
async def get_distribution(request: Call, board: FromPath[str]) -> wire.Distribution:
    """Read how a board's scores spread. For a chart."""
    return wire.to_distribution(
        await operations.read_distribution(request.node, await operations.find_board(request.node, board))
    )


async def _find_exportable(request: Call, typed: str) -> Board:
    """Returns the board if the caller is the operator or its challenge's host, and otherwise refuses."""
    if credentials_of(request.token or "") and not request.is_operator:
        await authenticate(request.node.store, request.player)
        board = await operations.find_board(request.node, typed)
        if board.host_id == request.player.player_id:
            return board
    request.require_operator()
    return await operations.find_board(request.node, typed)
