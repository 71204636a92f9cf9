from poker_squares.api.contracts.examples import GAME_ID, PLAYER_ID
from poker_squares.api.contracts.operation import PUBLIC, PUBLIC_OR_OPERATOR, Operation
from poker_squares.api.export import COLUMNS
from poker_squares.api.wire.boards import LeaderboardQuery

_CSV = f"{','.join(COLUMNS)}\r\n1,{PLAYER_ID},Ada,false,,112,{GAME_ID},2030-06-12T12:00:00Z\r\n"

OPERATIONS = {
    "get_leaderboard": Operation(
        "Read a board",
        "A page from the top, or one of three other views: `around`, `players` or `format=csv`. "
        "Only the CSV needs a token, the operator's.",
        PUBLIC_OR_OPERATOR,
        {200: "The entries, best first. A board that nobody is on has none."},
        query=LeaderboardQuery,
        errors=("unauthenticated", "forbidden"),
        text={"text/csv": _CSV},
    ),
    "get_standing": Operation(
        "Read a player's rank",
        "A player who is not on the board is a 404.",
        PUBLIC_OR_OPERATOR,
        {200: "Their entry, and the size of the board."},
        errors=("invalid_request",),
    ),
    "get_distribution": Operation(
        "Read how a board's scores spread",
        "For a chart.",
        PUBLIC,
        {200: "The number of entries in each range of scores."},
        errors=("invalid_request",),
    ),
}
