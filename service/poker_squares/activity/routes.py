"""The route that reads the counts of players and games."""

from poker_squares.activity import operations, wire
from poker_squares.http.access import OPERATOR
from poker_squares.http.call import Call
from poker_squares.http.route import get


@get("/v1/admin/activity", OPERATOR, {200: "The periods, the latest first, back to the first with any play."})
async def list_activity(request: Call, query: wire.ActivityQuery) -> wire.Activity:
    """Count players and games by day, week or month. Erasing a player changes no count."""
    total, periods = await operations.list_periods(request.node, query.by, query.offset, query.limit)
    return wire.Activity(periods, total, query.offset)
