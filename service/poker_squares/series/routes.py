"""The routes that list, read, create, edit and delete series."""

from collections.abc import Sequence

from litestar.params import FromPath

from poker_squares.http.access import OPERATOR, PUBLIC_OR_OPERATOR
from poker_squares.http.call import Call
from poker_squares.http.route import delete, get, patch, post
from poker_squares.http.wire import Paging
from poker_squares.series import operations, wire
from poker_squares.series.store import SeriesRecord


@get(
    "/v1/series",
    PUBLIC_OR_OPERATOR,
    {200: "The operator's series and then the months of dailies, each newest first."},
)
async def list_series(request: Call, query: Paging) -> wire.SeriesList:
    """List series."""
    total, found = await operations.list_series(request.node, query.offset, query.limit)
    return wire.SeriesList(await _without_hidden_challenges(request, found), total, query.offset)


@get("/v1/series/{series_id:str}", PUBLIC_OR_OPERATOR, {200: "The series. A month has its dated id."})
async def get_series(request: Call, series_id: FromPath[str]) -> wire.Series:
    """Read a series. This route also takes `daily-american-this-month`, and likewise for each table."""
    return (
        await _without_hidden_challenges(request, [await operations.find_series(request.node, series_id)])
    )[0]


@post("/v1/admin/series", OPERATOR, {201: "The series."}, errors=["series_exists"])
async def create_series(request: Call, data: wire.NewSeries) -> wire.Series:
    """Create a series. Results that are already in are counted in the background."""
    created = await operations.create_series(request.node, data.id, data.name, data.challenges, data.best_of)
    return (await _without_hidden_challenges(request, [created]))[0]


@patch("/v1/admin/series/{series_id:str}", OPERATOR, {200: "The series."})
async def update_series(request: Call, series_id: FromPath[str], data: wire.SeriesChanges) -> wire.Series:
    """Change a series. After a change of `challenges` or `best_of`, the totals follow in the background."""
    changed = await operations.update_series(
        request.node, series_id, data.name, data.challenges, data.best_of
    )
    return (await _without_hidden_challenges(request, [changed]))[0]


@delete(
    "/v1/admin/series/{series_id:str}", OPERATOR, {204: "It is gone, with its board. Its challenges stay."}
)
async def delete_series(request: Call, series_id: FromPath[str]) -> None:
    """Delete a series. Its id can then be used again."""
    await operations.delete_series(request.node, series_id)


async def _without_hidden_challenges(request: Call, found: Sequence[SeriesRecord]) -> list[wire.Series]:
    hidden = await operations.challenges_left_out(request.node, request.visibility, found)
    return [wire.to_series(each, hidden) for each in found]
