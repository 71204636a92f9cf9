"""The background job that rates a player, which means working out their skill, and what sets it going.

The scripts that change a game list it in the player's `unrated` set, so no work is lost with a node. A job
that was never queued is made up for at the player's next game, or an hour after their last card.
"""

from poker_squares.challenges.mode import attempt_handler_of
from poker_squares.challenges.operations import read_challenge
from poker_squares.core.calendar import HOUR_MS
from poker_squares.core.fair_share import FairShare
from poker_squares.core.job_queue import Job, Postponed, Queue
from poker_squares.core.node import Node, per_node
from poker_squares.core.store import unawaited
from poker_squares.games.hooks import QUARTER_HOUR, GameHooks
from poker_squares.games.record import GameRecord
from poker_squares.players.store import load_players
from poker_squares.refusals import Refusal
from poker_squares.rules.grid import SQUARES
from poker_squares.skill.analysis import analyse, analysis_lock
from poker_squares.skill.store import (
    IDLE_GAMES,
    RATING,
    PlayerFigures,
    UnratedGame,
    load_figures,
    load_latest_source,
    load_next_due,
    save_figures,
    unrated_games,
)

# An unfinished game counts once it has had no card for this long. lua/lib/unrated.lua has this too.
IDLE_AFTER = HOUR_MS
# Milliseconds from a game's end to its rating. An attempt waits longer, so that moderation's job has analysed
# it by then and two nodes do not both do so.
_DELAY, _ATTEMPT_DELAY = 1000, 3000
# One run analyses, and looks at, at most this many games. A player with more goes to the back of the queue.
_MOST_ANALYSED, _MOST_SEEN = 5, 200

_share = per_node(lambda _: FairShare())


class RatingHooks(GameHooks):
    def player_active(self, node: Node, player_id: str, now: int, played_before: int | None) -> None:
        _queue(node, player_id, _ATTEMPT_DELAY)

    def game_finished(self, node: Node, game: GameRecord) -> None:
        if game.mode.in_skill and game.turn:
            _queue(node, game.id.player_id, _ATTEMPT_DELAY if game.challenge_id else _DELAY)

    game_abandoned = game_finished


async def rate_player(node: Node, job: Job) -> int | Postponed | None:
    """Runs the job that rates the player in `job.subject`. Returns when it should run again, if it should.

    It is postponed while other games from the player's IP address are being analysed.
    """
    store, player_id, now, share = node.store, job.subject, node.now(), _share(node)
    # Players whose address is no longer known share one turn, so waiting a day does not get round the limit.
    source = (await load_latest_source(store, player_id) or "unknown") if node.settings.rate_limits else None
    if source and share.is_busy(source):
        return Postponed(store.clock.now() + share.reserve_delay(source))
    async with analysis_lock(node):
        with share.using(source):
            wait = await _rate_games(node, player_id, now)
    await _watch_for_idle_games(node, player_id, now)
    return None if wait is None else store.clock.now() + wait


async def rate_idle_games(node: Node, job: Job) -> None:
    await Queue(node.store, RATING).schedule(job.subject)


def _queue(node: Node, player_id: str, delay: int) -> None:
    unawaited(Queue(node.in_background().store, RATING).schedule(player_id, delay, unless_sooner=True))


async def _rate_games(node: Node, player_id: str, now: int) -> int | None:
    """Counts some of the player's unrated games. Returns the milliseconds until it should go on, or None."""
    figures = await load_figures(node.store, player_id)
    seen: list[UnratedGame] = []
    wait, analysed = None, 0
    async for unrated in unrated_games(node.store, player_id, now):
        if analysed == _MOST_ANALYSED or len(seen) == _MOST_SEEN:
            # A skill from only some of the latest games would be wrong, so the old one stays on show for now.
            await save_figures(node.store, figures, seen)
            return 0
        game = unrated.game
        if not (game.mode.in_skill and game.turn):
            seen.append(unrated)
        elif unrated.is_void:
            if table := figures.by_table.get(game.table_id):
                table.count(unrated.serial, turns=0)
            seen.append(unrated)
        elif game.status == "active" and now < (idle_at := game.placed_at(game.turn - 1) + IDLE_AFTER):
            seen.append(unrated._replace(due_again=idle_at))
        else:
            try:
                analysed += await _count(node, figures, game, unrated.serial)
                seen.append(unrated)
            except Refusal as refused:
                if refused.code != "computer_not_ready":
                    raise
                wait = (refused.retry_after or 1) * 1000
    if (seen or wait) and not await save_figures(node.store, figures, seen, shows_skill=True):
        return 0
    return wait


async def _count(node: Node, figures: PlayerFigures, game: GameRecord, serial: int) -> bool:
    """Makes `game` count in its player's `figures`, unless it is too old. Returns whether it does."""
    table = figures.by_table.get(game.table_id)
    if table and table.is_too_old(serial, is_finished=game.turn == SQUARES):
        return False
    turns = game.turn
    if game.challenge_id:
        # Once the seed is public, a practice game on the same deal has hints for every card.
        challenge = await read_challenge(node, game.challenge_id)
        turns = attempt_handler_of(node, game.mode).placed_before_reveal(game, challenge)
    await analyse(node, figures, game, serial)
    figures.by_table[game.table_id].count(serial, turns)
    return True


async def _watch_for_idle_games(node: Node, player_id: str, now: int) -> None:
    """Has the player rated again when the first of their games under way may have become idle."""
    store, queue = node.store, Queue(node.store, IDLE_GAMES)
    due = await load_next_due(store, player_id, now)
    for player in await load_players(store, [player_id]):
        # Only a player's first card in each quarter of an hour queues a job. They may go on to begin a game
        # and leave it open, so look again in an hour.
        if player.played_at and now < player.played_at + QUARTER_HOUR:
            due = min(due or now + IDLE_AFTER, now + IDLE_AFTER)
    if due:
        await queue.schedule(player_id, max(due - queue.now(), 0))
        # An erasure that began meanwhile may have cancelled the player's jobs before this one was stored.
        if all(player.is_erasing for player in await load_players(store, [player_id])):
            await queue.cancel(player_id)
