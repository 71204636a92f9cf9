"""Finding each placement's loss in a game, which skill and the evidence about attempts both need.

The result is kept in the player's figures, so whichever of the two comes second does not analyse it again.
"""

import asyncio
from functools import partial

from poker_squares.computer import review
from poker_squares.computer.network import Weights
from poker_squares.core.child_process import run_in_child
from poker_squares.core.node import Node, per_node
from poker_squares.games.record import GameRecord
from poker_squares.games.view import game_of
from poker_squares.rules.tables import TABLES, Table
from poker_squares.skill.figures import HUNDREDTHS, MILLIONTHS, GameFigures, TableFigures
from poker_squares.skill.store import PlayerFigures, load_figures, load_serial, save_figures
from poker_squares.tables.operations import weights_for

TIMEOUT = 60  # Seconds for one game, which takes a fraction of a second on a free core.

# Jobs that analyse games hold this. They then take turns, and need only one child process between them.
analysis_lock = per_node(lambda _: asyncio.Lock())
_expected_scores = per_node(lambda _: dict[str, float]())


async def analyse(node: Node, figures: PlayerFigures, record: GameRecord, serial: int) -> GameFigures:
    """Returns the figures of `record` from among its player's `figures`, adding them if they are not there.

    Raises a refusal while the computer player is still learning the game's table.
    """
    table = figures.by_table.get(record.table_id)
    kept = table and table.find(serial)
    # The figures have more turns if another node has rated the game since `record` was read.
    if kept and len(kept.hundredths_lost) >= record.turn:
        return kept
    game = await game_of(node, record)
    losses = await run_in_child(review.losses, game, await _weights(node, game.table), timeout=TIMEOUT)
    if not table:
        table = figures.by_table[record.table_id] = TableFigures(await _expected_score(node, game.table), [])
    hundredths = [round(loss * HUNDREDTHS) for loss in losses]
    new = GameFigures(serial, hundredths, round(review.mistakes(losses) * MILLIONTHS), game.score)
    new.turns_counted = kept.turns_counted if kept else 0
    table.put(new)
    return new


async def mistakes_in(node: Node, record: GameRecord) -> float:
    """Returns the points that a game has lost to mistakes, and keeps its figures for its player's skill."""
    figures, serial = (
        await load_figures(node.store, record.id.player_id),
        await load_serial(node.store, record),
    )
    mistakes = (await analyse(node, figures, record, serial or 0)).mistakes
    if serial and record.turn:
        await save_figures(node.store, figures)  # If this fails, the game is only analysed again.
    return mistakes


async def _expected_score(node: Node, table: Table) -> float:
    known = _expected_scores(node)
    if table.id not in known:
        forecast = partial(review.expected_score, table, weights=await _weights(node, table))
        known[table.id] = await run_in_child(forecast, timeout=TIMEOUT)
    return known[table.id]


async def _weights(node: Node, table: Table) -> Weights | None:
    """Returns the weights to send to the child process, which has the shipped tables' itself."""
    return None if table.id in TABLES else await weights_for(node, table)
