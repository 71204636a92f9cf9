"""Starting, reading and changing games. Placing a card and giving up are in moves.py."""

import asyncio
import secrets

from poker_squares.core.addresses import allowance_of_games, source_of
from poker_squares.core.callers import Caller, if_player
from poker_squares.core.ids import Credentials, GameId
from poker_squares.core.node import Node
from poker_squares.games.hooks import GameHooks
from poker_squares.games.modes import handler_of
from poker_squares.games.record import GameRecord, Status
from poker_squares.games.store import (
    GameChange,
    GameStart,
    TableNeedsCheck,
    load_game,
    load_history,
    save_new_game,
    save_table_choice,
)
from poker_squares.games.view import GameView, game_of
from poker_squares.refusals import Invalid, Refusal
from poker_squares.rules.deal import own_seed
from poker_squares.rules.modes import PRACTICE, RANKED, Mode
from poker_squares.tables.operations import find_table, playable_table_id, table_or_default


async def start_game(
    node: Node,
    who: Credentials,
    table: str | None,
    seed: str | None,
    practice: bool | None,
    idempotency_key: str | None,
    address: str,
) -> GameView:
    found = None if table is None else await find_table(node, table)
    table_id = found.table.id if found else None
    if seed is not None:
        if practice is False:
            raise Invalid("A game with your own `seed` is always practice. Leave out `seed` or `practice`.")
        try:
            seed = own_seed(seed)
        except ValueError as error:
            raise Invalid(f"`seed` cannot be used. {error}") from None
    mode = PRACTICE if practice or seed else RANKED
    idempotency = (idempotency_key, f"{mode.name} {table_id or ''} {seed or ''}") if idempotency_key else None
    start = game_start(node, mode, table_id, seed or secrets.token_hex(16), address)
    if found and found.is_retired:
        start = start._replace(refusal="table_retired")
    try:
        change = await save_new_game(node.store, who, start, idempotency)
    except TableNeedsCheck as unchecked:
        start = start._replace(table_id=await table_or_default(node, unchecked.table_id))
        change = await save_new_game(node.store, who, start, idempotency)
    announce_start(node, change)
    return await view_of(node, change.game)


def game_start(node: Node, mode: Mode, table_id: str | None, seed: str, address: str) -> GameStart:
    limits = node.limit(node.settings.games_a_minute), allowance_of_games(node, address)
    return GameStart(mode, table_id, seed, node.now(), *limits, source_of(node, address))


def announce_start(node: Node, change: GameChange) -> None:
    """Tells other features of a new game, unless the request was a repeat."""
    if change.took_effect:
        for hooks in node.extensions.all(GameHooks):
            hooks.game_started(node, change.game)


async def read_game(node: Node, caller: Caller, game_id: str) -> GameView:
    return await shown_to(node, caller, await look_up_game(node, GameId.parse(game_id), if_player(caller)))


async def look_up_game(node: Node, game_id: GameId, reader: Credentials | None) -> GameView:
    return await view_of(node, await load_game(node.store, game_id, reader))


async def shown_to(node: Node, caller: Caller, view: GameView) -> GameView:
    return await handler_of(node, view.record.mode).shown_to(node, caller, view)


async def list_games(
    node: Node, who: Credentials | str, status: Status | None, every_mode: bool, offset: int, limit: int
) -> tuple[int, list[GameView]]:
    total, records = await load_history(node.store, who, status, every_mode, offset, limit)
    return total, await asyncio.gather(*(view_of(node, record) for record in records))


async def change_table(node: Node, who: Credentials, game_id: str, table: str) -> tuple[bool, GameView]:
    """Makes `table` the player's scoring table for later games, and for this game if no card is placed yet.

    Returns whether this game took the table too, and the game.
    """
    table_id = await playable_table_id(node, table)
    own = await require_own_game(node, who, GameId.parse(game_id))
    change = await save_table_choice(node.store, who, own, table_id, node.now())
    return change.took_effect, await view_of(node, change.game)


async def require_own_game(node: Node, who: Credentials, game_id: GameId) -> GameId:
    """Returns `game_id` if the game belongs to `who`, and otherwise raises a refusal.

    The check costs the owner no call to Redis, because a game's id contains its player's id.
    """
    if game_id.player_id != who.player_id:
        # Read the game first, so that a bad token or a made-up id gets its own error and not a 403.
        await load_game(node.store, game_id, who)
        raise Refusal("forbidden", "This is another player's game. Start your own with POST /v1/games.")
    return game_id


async def view_of(node: Node, record: GameRecord, reveal_expected_at: int = 0) -> GameView:
    game = await game_of(node, record)
    return GameView(
        record, game, await handler_of(node, record.mode).reveal(node, record, reveal_expected_at)
    )
