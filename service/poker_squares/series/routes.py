"""The routes that read series and players' results in them, and those that create, edit and delete one."""

import asyncio

from litestar.params import FromPath

from poker_squares.core.ids import ChallengeId
from poker_squares.http.access import OPERATOR, PUBLIC_OR_OPERATOR
from poker_squares.http.call import Call
from poker_squares.http.route import delete, get, patch, post
from poker_squares.http.wire import Paging
from poker_squares.series import operations, results, wire
from poker_squares.series.store import SeriesRecord


@get(
    "/v1/series",
    PUBLIC_OR_OPERATOR,
    {200: "The operator's series, newest first, and then the months and weeks of dailies, latest first."},
)
async def list_series(request: Call, query: Paging) -> wire.SeriesList:
    """List series."""
    total, found = await operations.list_series(request.node, query.offset, query.limit)
    shown = await asyncio.gather(*(_to_series(request, each) for each in found))
    return wire.SeriesList(shown, total, query.offset)


@get("/v1/series/{series_id:str}", PUBLIC_OR_OPERATOR, {200: "The series. A week or month has its dated id."})
async def get_series(request: Call, series_id: FromPath[str]) -> wire.Series:
    """Read a series. This route also takes `daily-american-this-week` and `-this-month`, for each table."""
    return await _to_series(request, await operations.find_series(request.node, series_id))


@get(
    "/v1/series/{series_id:str}/challenges", PUBLIC_OR_OPERATOR, {200: "Its challenges, in order of opening."}
)
async def list_series_challenges(
    request: Call, series_id: FromPath[str], query: Paging
) -> wire.SeriesChallengeList:
    """List a series' challenges. Dailies that are yet to come are among them. Only the operator is sent those
    that are unlisted."""
    node = request.node
    found = await results.challenges_of(node, await operations.find_series(node, series_id))
    shown = [each for each in found if results.is_shown(each, request.visibility)]
    page = [wire.to_series_challenge(each, node.now()) for each in shown[query.offset :][: query.limit]]
    return wire.SeriesChallengeList(page, len(shown), query.offset)


@get(
    "/v1/series/{series_id:str}/players/{player_id:str}",
    PUBLIC_OR_OPERATOR,
    {200: "One result for each of the series' challenges, in order of opening."},
)
async def list_series_results(
    request: Call, series_id: FromPath[str], player_id: FromPath[str], query: Paging
) -> wire.SeriesResultList:
    """List a player's results in a series. The scores that count add up to their total on its board. An
    unlisted challenge is named only to the operator: anyone else gets it last, and only if it has a score."""
    node = request.node
    series = await operations.find_series(node, series_id)
    found = await results.read_results(node, request.visibility, series, player_id)
    page = [wire.to_series_result(each, node.now()) for each in found[query.offset :][: query.limit]]
    return wire.SeriesResultList(page, len(found), query.offset)


@post("/v1/admin/series", OPERATOR, {201: "The series."}, errors=["series_exists"])
async def create_series(request: Call, data: wire.NewSeries) -> wire.Series:
    """Create a series. Results that are already in are counted in the background."""
    created = await operations.create_series(request.node, data.id, data.name, data.challenges, data.best_of)
    return await _to_series(request, created)


@patch("/v1/admin/series/{series_id:str}", OPERATOR, {200: "The series."})
async def update_series(request: Call, series_id: FromPath[str], data: wire.SeriesChanges) -> wire.Series:
    """Change a series. After a change of `challenges` or `best_of`, the totals follow in the background."""
    changed = await operations.update_series(
        request.node, series_id, data.name, data.challenges, data.best_of
    )
    return await _to_series(request, changed)


@delete(
    "/v1/admin/series/{series_id:str}", OPERATOR, {204: "It is gone, with its board. Its challenges stay."}
)
async def delete_series(request: Call, series_id: FromPath[str]) -> None:
    """Delete a series. Its id can then be used again."""
    await operations.delete_series(request.node, series_id)


async def _to_series(request: Call, series: SeriesRecord) -> wire.Series:
    found = await results.cups_and_outer_dailies(request.node, series)
    cups = {str(each.id) for each in found if results.is_shown(each, request.visibility)}
    shown = [each for each in series.challenges if each in cups or ChallengeId.parse(each).day]
    return wire.to_series(series, shown, results.status_of_series(found, request.node.now()))
