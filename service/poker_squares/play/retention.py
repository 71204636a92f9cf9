"""Removing what has been idle for `_RETENTION_DAYS`.

A sweep and not Redis's expiry, which would leave histories and boards pointing at what is gone.
"""

import asyncio
import logging
from contextlib import suppress

from poker_squares.play import boards
from poker_squares.play.calendar import HOUR_MS
from poker_squares.play.node import Node
from poker_squares.refusals import Unavailable
from poker_squares.store import players as stored_players
from poker_squares.store import sweep as stored
from poker_squares.store.ids import BoardId, ChallengeBoard

_BETWEEN_SWEEPS = HOUR_MS
_LOOK_EVERY = 60

log = logging.getLogger(__name__)


async def keep_sweeping(node: Node, days: int) -> None:
    while True:
        try:
            with suppress(Unavailable):  # The connection has logged it.
                await sweep(node, days)
        except Exception:
            log.exception("The retention sweep failed")
        await asyncio.sleep(_LOOK_EVERY)


async def sweep(node: Node, days: int) -> None:
    """Take part in the sweep that is due, if one is. One call at a time, so that players never wait on it."""
    cutoff = node.now() - days * 24 * HOUR_MS
    ended: dict[BoardId, bool] = {}

    async def has_ended(board_id: BoardId) -> bool:
        if board_id not in ended:
            final_at = (await boards.read(node, board_id)).final_at
            ended[board_id] = final_at is not None and final_at <= cutoff
        return ended[board_id]

    async def sweep_player(player_id: str) -> None:
        for board_id in await stored.boards_of(node.store, player_id):
            if await has_ended(board_id):
                await stored.expire_entry(node.store, player_id, board_id)
        for game in await stored.games_of(node.store, player_id):
            if (game.placed_at(game.turn - 1) if game.turn else game.created_at) > cutoff:
                continue
            # An attempt stays as long as its board: without it, the player could enter again.
            if not game.challenge_id or await has_ended(ChallengeBoard(game.challenge_id)):
                await stored.expire_game(node.store, game)
        if await stored.mark_if_idle(node.store, player_id, cutoff):
            await stored_players.finish_erasing(node.store, player_id)

    while player_ids := await stored.claim_players(node.store, node.now(), _BETWEEN_SWEEPS):
        for player_id in player_ids:
            try:
                await sweep_player(player_id)
            except Unavailable:
                raise
            except Exception:  # Otherwise those claimed with this player would be passed over in every sweep.
                log.exception("The retention sweep passed over a player", extra={"player": player_id})
