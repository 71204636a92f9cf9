"""The route that reads the operator's event feed."""

from poker_squares.events.operations import read_events, read_newest_events
from poker_squares.events.wire import EventList, EventQuery, to_event
from poker_squares.http.access import OPERATOR_OR_BOT
from poker_squares.http.call import Call
from poker_squares.http.route import get
from poker_squares.refusals import Invalid


@get("/v1/admin/events", OPERATOR_OR_BOT, {200: "The events, and a cursor."}, errors=["cursor_expired"])
async def list_events(request: Call, query: EventQuery) -> EventList:
    """Follow the feed of events. A reader who follows `cursor` gets each once, from any node. The newest
    100,000 are kept, for a week at most."""
    node, visibility = request.node, request.visibility
    if query.order == "oldest":
        found, cursor = await read_events(node, visibility, query.after, query.limit, query.wait)
    elif query.wait:
        raise Invalid("No older event will ever come, so `order=newest` takes no `wait`.")
    else:
        found, cursor = await read_newest_events(node, visibility, query.after, query.limit)
    return EventList([to_event(each, request.visibility) for each in found], cursor)
