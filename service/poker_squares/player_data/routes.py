"""The routes that download all that is stored about a player."""

from litestar.params import FromPath
from litestar.response import Stream

from poker_squares.http.access import OPERATOR, PLAYER
from poker_squares.http.call import Call
from poker_squares.http.downloads import download
from poker_squares.http.route import get
from poker_squares.player_data.document import document_of
from poker_squares.player_data.store import spend_export
from poker_squares.player_data.wire import PlayerExport
from poker_squares.players.operations import Profile, read_own_player, read_player

EXPORTS_AN_HOUR = 5


@get(
    "/v1/me/export",
    PLAYER,
    {200: "Your data, as a download. One that breaks off is not valid JSON."},
    errors=["rate_limited"],
    note=f"A player can do this {EXPORTS_AN_HOUR} times an hour.",
)
async def export_me(request: Call) -> PlayerExport | Stream:
    """Download all that is stored about you."""
    node, who = request.node, request.player
    if request.method != "HEAD":
        await spend_export(node.store, who, node.limit(EXPORTS_AN_HOUR))
    return await _download(request, await read_own_player(node, who), with_evidence=False)


@get("/v1/admin/players/{player_id:str}/export", OPERATOR, {200: "Their data, as a download."})
async def export_player(request: Call, player_id: FromPath[str]) -> PlayerExport | Stream:
    """Download all that is stored about a player. Unlike their own download, it has the evidence."""
    return await _download(request, await read_player(request.node, player_id), with_evidence=True)


async def _download(request: Call, profile: Profile, *, with_evidence: bool) -> Stream:
    document = document_of(request.node, profile, with_evidence=with_evidence)
    name = f"poker-squares-{profile.record.id}.json"
    return await download(name, "application/json", document, request.method == "HEAD")
