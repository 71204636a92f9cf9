"""The routes that start, read, play and give up games."""

from typing import Annotated

from litestar.params import FromPath, HeaderParameter

from poker_squares.core.ids import GameId
from poker_squares.games import examples, operations, wire
from poker_squares.games.modes import handler_of
from poker_squares.games.moves import moves_for
from poker_squares.http.access import ANYONE, PLAYER, UNBANNED_PLAYER
from poker_squares.http.call import Call
from poker_squares.http.route import get, post, put
from poker_squares.rules.grid import square_at
from poker_squares.settings import Settings

GAME_LIMIT = f"A player can start {Settings().games_a_minute} games a minute by default, attempts included."
_READERS = (
    "Anyone with the id can read a game, but only its player and the operator can read an attempt before "
    "its challenge's `reveals_at`. In a player's own challenge, those who have finished can also read each "
    "other's finished games."
)
IDEMPOTENCY_KEY = HeaderParameter(
    name="Idempotency-Key",
    description="Any text that is new each time, such as a UUID. For a day, a repeat gets what the first "
    "request made. A repeat with another body is a 400.",
)


@post(
    "/v1/games",
    UNBANNED_PLAYER,
    {201: "The game, with its first card in `next_card`."},
    errors=["table_retired", "rate_limited"],
    note=GAME_LIMIT,
    example=examples.NEW_GAME,
)
async def start_game(
    request: Call, data: wire.NewGame, key: Annotated[str | None, IDEMPOTENCY_KEY] = None
) -> wire.Game:
    """Start a game. It is ranked, unless `seed` or `practice` makes it practice."""
    seed = None if data.seed is None else str(data.seed)
    node, who = request.node, request.player
    return wire.to_game(
        await operations.start_game(node, who, data.table, seed, data.practice, key, request.address)
    )


@post(
    "/v1/games/{game_id:str}/placements",
    UNBANNED_PLAYER,
    {200: "The card is stored. After the last card, the boards have the score."},
    errors=["game_over", "wrong_turn", "square_taken", "card_not_called"],
)
async def place_card(request: Call, game_id: FromPath[str], data: wire.NewPlacement) -> wire.PlacementResult:
    """Place the next card. Safe to send again: a turn already played on this square gives the same
    `placement` and `scored`, with the game as it is now. Conflicts are checked in the order `game_over`,
    `wrong_turn`, `square_taken`."""
    node, game, square = request.node, GameId.parse(game_id), square_at(data.row, data.col)
    placed = await moves_for(node, game).place(node, request.player, game, data.turn, square)
    return wire.to_placement_result(wire.PlacementResult, placed)


@get("/v1/games/{game_id:str}", ANYONE, {200: "The game."}, errors=["forbidden"], note=_READERS)
async def get_game(request: Call, game_id: FromPath[str]) -> wire.Game:
    """Read a game. At a live game, a seat that its own player reads is waited for again."""
    node, caller, game = request.node, request.caller, GameId.parse(game_id)
    return wire.to_game(await moves_for(node, game).read(node, caller, game))


@get("/v1/me/games", PLAYER, {200: "Your games, newest first."})
async def list_my_games(request: Call, query: wire.GameQuery) -> wire.GameList:
    """List your games. To resume, ask for `status=active`."""
    total, views = await operations.list_games(
        request.node, request.player, query.status, query.live, query.offset, query.limit
    )
    return wire.GameList([wire.to_game(view) for view in views], total, query.offset)


@get(
    "/v1/games/{game_id:str}/placements",
    ANYONE,
    {200: "The placements so far."},
    errors=["forbidden"],
    note=_READERS,
)
async def list_placements(request: Call, game_id: FromPath[str]) -> wire.PlacementList:
    """Read a game's replay."""
    view = await operations.read_game(request.node, request.caller, game_id)
    missed = await handler_of(request.node, view.record.mode).missed_turns(request.node, view.record)
    return wire.PlacementList([wire.to_placement(view, turn) for turn in range(view.game.turn)], missed)


@put(
    "/v1/games/{game_id:str}/table",
    UNBANNED_PLAYER,
    {200: "When the choice applies, and the game."},
    errors=["table_fixed", "table_retired"],
)
async def change_table(request: Call, game_id: FromPath[str], data: wire.TableChoice) -> wire.TableChange:
    """Choose a table. It becomes your `table`. This game takes it too if it is active and has no card
    down."""
    applies_now, view = await operations.change_table(request.node, request.player, game_id, data.table)
    return wire.TableChange("now" if applies_now else "next_game", wire.to_game(view))


@post(
    "/v1/games/{game_id:str}/abandon",
    UNBANNED_PLAYER,
    {200: "The abandoned game."},
    errors=["game_over", "wrong_turn"],
    example=examples.ABANDONED_GAME,
)
async def abandon_game(request: Call, game_id: FromPath[str], data: wire.Abandonment) -> wire.Game:
    """Give up a game. It counts on no board. Safe to send again, but a finished game answers `game_over`.
    Send `turn`, so that a screen which is behind cannot give up cards that it has not shown."""
    node, game = request.node, GameId.parse(game_id)
    return wire.to_game(await moves_for(node, game).abandon(node, request.player, game, data.turn))
