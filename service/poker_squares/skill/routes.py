"""The route that reads a player's progress. Their skill itself is part of the player."""

from poker_squares.http.access import PLAYER
from poker_squares.http.call import Call
from poker_squares.http.route import get
from poker_squares.skill import wire
from poker_squares.skill.progress import read_progress


@get("/v1/me/progress", PLAYER, {200: "Your progress on the table."})
async def get_progress(request: Call, query: wire.ProgressQuery) -> wire.Progress:
    """Read your latest games, with their luck and mistakes. For a chart. A game is here a few seconds after
    it is finished."""
    return wire.to_progress(await read_progress(request.node, request.player, query.table))
