from litestar.params import FromPath

from poker_squares.api.access import OPERATOR, PUBLIC
from poker_squares.api.call import Call
from poker_squares.api.route import delete, get, post
from poker_squares.api.wire import series as wire
from poker_squares.api.wire.common import Paging
from poker_squares.play import series


@get("/v1/series", PUBLIC, {200: "The operator's series and then the months of dailies, each newest first."})
async def list_series(request: Call, query: Paging) -> wire.SeriesList:
    """List series."""
    total, found = await series.page(request.node, query.offset, query.limit)
    return wire.SeriesList([wire.series(each) for each in found], total, query.offset)


@get("/v1/series/{series_id:str}", PUBLIC, {200: "The series. A month has its dated id."})
async def get_series(request: Call, series_id: FromPath[str]) -> wire.Series:
    """Read a series. This route also takes `daily-american-this-month`, and likewise for each table."""
    return wire.series(await series.find(request.node, series_id))


@post("/v1/admin/series", OPERATOR, {201: "The series."}, errors=["series_exists"])
async def create_series(request: Call, data: wire.NewSeries) -> wire.Series:
    """Create a series. Results that are already in are counted in the background."""
    return wire.series(await series.create(request.node, data.id, data.name, data.challenges, data.best_of))


@delete(
    "/v1/admin/series/{series_id:str}", OPERATOR, {204: "It is gone, with its board. Its challenges stay."}
)
async def delete_series(request: Call, series_id: FromPath[str]) -> None:
    """Delete a series. Its id can then be used again."""
    await series.delete(request.node, series_id)
