from litestar import get, post, put
from litestar.params import FromPath

from poker_squares.api.call import Call
from poker_squares.api.wire import games as wire
from poker_squares.api.wire.common import Body
from poker_squares.play import games, placing
from poker_squares.rules.grid import square_at


@post("/v1/games")
async def start_game(request: Call) -> wire.Game:
    who, body = request.player, await request.read(wire.NewGame)
    seed = None if body.seed is None else str(body.seed)
    key = request.header(b"idempotency-key")
    return wire.game(await games.start(request.node, who, body.table, seed, body.practice, key))


@get("/v1/me/games")
async def list_my_games(request: Call) -> wire.GameList:
    who, query = request.player, request.query(wire.GameQuery)
    total, views = await games.history(request.node, who, query.status, query.offset, query.limit)
    return wire.GameList([wire.game(view) for view in views], total, query.offset)


@get("/v1/games/{game_id:str}")
async def get_game(request: Call, game_id: FromPath[str]) -> wire.Game:
    return wire.game(await games.read(request.node, request.caller, game_id))


@post("/v1/games/{game_id:str}/placements", status_code=200)
async def place_card(request: Call, game_id: FromPath[str]) -> wire.PlacementResult:
    who, body = request.player, await request.read(wire.NewPlacement)
    turn, scored, view = await placing.place(
        request.node, who, game_id, body.turn, square_at(body.row, body.col)
    )
    return wire.PlacementResult(wire.placement(view, turn), wire.lines(scored), wire.game(view))


@get("/v1/games/{game_id:str}/placements")
async def list_placements(request: Call, game_id: FromPath[str]) -> wire.PlacementList:
    view = await games.read(request.node, request.caller, game_id)
    return wire.PlacementList([wire.placement(view, turn) for turn in range(view.game.turn)])


@put("/v1/games/{game_id:str}/table")
async def change_table(request: Call, game_id: FromPath[str]) -> wire.TableChange:
    who, body = request.player, await request.read(wire.TableChoice)
    applies_now, view = await games.change_table(request.node, who, game_id, body.table)
    return wire.TableChange("now" if applies_now else "next_game", wire.game(view))


@post("/v1/games/{game_id:str}/abandon", status_code=200)
async def abandon_game(request: Call, game_id: FromPath[str]) -> wire.Game:
    who, _ = request.player, await request.read(Body)
    return wire.game(await games.abandon(request.node, who, game_id))


ROUTES = [start_game, list_my_games, get_game, place_card, list_placements, change_table, abandon_game]
