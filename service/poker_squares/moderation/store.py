"""Attempts as moderators see them in Redis: listing, voiding, and the figures from their analysis."""

from collections.abc import AsyncIterator, Sequence
from typing import Any

import msgspec

from poker_squares.boards.projections import BoardProjection
from poker_squares.challenges.attempt_store import AttemptRecord, load_attempts, unpack_attempt
from poker_squares.challenges.boards import challenge_board_id
from poker_squares.challenges.hooks import ChallengeHooks
from poker_squares.challenges.mode import challenge_id_of
from poker_squares.challenges.projections import NO_ODDS, ChallengeProjection
from poker_squares.core import event_log, keys, projections
from poker_squares.core.event_log import ForgetEvents, Suspicion
from poker_squares.core.ids import ChallengeId, GameId
from poker_squares.core.job_queue import Queue, QueueId
from poker_squares.core.projections import SettleProjections
from poker_squares.core.scanning import fields_of, members_of
from poker_squares.core.settling import intending
from poker_squares.core.store import Store
from poker_squares.games.record import GameRecord
from poker_squares.refusals import refusal
from poker_squares.rules.tables import TABLES
from poker_squares.series.store import series_including
from poker_squares.skill.store import QueueRating

ANALYSIS = QueueId("foresight")
# Milliseconds. A player who has just finished one attempt often finishes another soon, and one job then
# analyses both.
_ANALYSIS_DELAY = 2000


async def load_attempt(store: Store, game_id: GameId) -> AttemptRecord:
    if not (reply := await store.run("read_attempt", game_id.player_id, game=game_id.key)):
        raise refusal("no_game")
    return unpack_attempt(game_id.player_id, reply)


async def count_erased(store: Store, found: Sequence[AttemptRecord]) -> list[int]:
    """Counts, for each attempt in `found`, the attempts by erased players that came from the same address.

    Only attempts at the same challenge are counted.
    """
    commands = [
        ("HGET", keys.of_challenge(str(each.game.challenge_id))["erased_by_network"], each.network or "")
        for each in found
    ]
    return [int(erased or 0) for erased in await store.redis.call_all(commands)]


class VoidRemovedAttempts(ChallengeHooks):
    async def attempt_removed(self, store: Store, attempt: GameRecord) -> None:
        await save_void(store, attempt, is_void=True, daily=None)


async def save_void(store: Store, game: GameRecord, is_void: bool, daily: int | None) -> None:
    """Voids the attempt `game`, or restores it, and updates its board and series, and the streak and skill.

    If the challenge is a daily, `daily` is how many days after the installation's first date it falls.
    Otherwise it is None.
    """
    challenge_id = challenge_id_of(game)
    deadline, day = store.clock.deadline(), challenge_id.day
    its_series = await series_including(store, [challenge_id])
    boards = [challenge_board_id(challenge_id), *(each.board for each in its_series)]
    arguments = {
        "series": [each.terms for each in its_series],
        "daily": daily,
        "dailies_that_day": day and [str(ChallengeId.of_daily(table, day)) for table in TABLES],
    }
    command = store.command(
        "void", game.id.player_id, game=game.id.key, void=is_void, deadline=deadline, **arguments
    )
    entries = SettleProjections(game.id.player_id, [BoardProjection(board) for board in boards])
    async with intending(store, rating := QueueRating(game.id.player_id)) as job:
        await job.deadline()
        await projections.change_and_settle(store, entries, command)
        await rating.settle(store, job)


def queue_analysis(store: Store, player_id: str) -> Any:
    """Schedules the background job that analyses the player's attempts for cheating. Returns an awaitable.

    It does no harm if this write is lost, because every attempt that is still unanalysed is queued again when
    its challenge closes.
    """
    return Queue(store, ANALYSIS).schedule(player_id, _ANALYSIS_DELAY, unless_sooner=True)


async def players_awaiting_analysis(store: Store, challenge_id: ChallengeId) -> AsyncIterator[list[str]]:
    """Yields pages of the ids of players whose attempt at the challenge has not been analysed yet."""
    async for players in members_of(store, keys.of_challenge(str(challenge_id))["by_foresight"]):
        yield [player_id for player_id, odds in players.items() if float(odds) == NO_ODDS]


async def attempts_awaiting_analysis(store: Store, player_id: str) -> AsyncIterator[AttemptRecord]:
    """Yields the player's attempts that have not been analysed, or whose analysis may still change."""
    async for ids in fields_of(store, player_id, "unanalysed"):
        for attempt in await load_attempts(store, [(player_id, ChallengeId.parse(each)) for each in ids]):
            yield attempt


async def save_figures(store: Store, game: GameRecord, figures: tuple[float, float], is_final: bool) -> None:
    player_id, challenge_id = game.id.player_id, str(game.challenge_id)
    arguments = {
        "challenge": challenge_id,
        "odds": msgspec.json.encode(figures).decode(),
        "is_final": is_final,
    }
    command = store.command("save_odds", player_id, deadline=store.clock.deadline(), **arguments)
    await projections.change_and_settle(
        store, SettleProjections(player_id, [ChallengeProjection(challenge_id)]), command
    )


async def save_player_odds(store: Store, player_id: str, odds: float) -> None:
    await store.run("save_odds", player_id, odds=repr(odds), deadline=store.clock.deadline())


async def report_suspicion(store: Store, event: Suspicion, newest: GameId) -> None:
    async with intending(store, forgetting := ForgetEvents(event.player_id)) as job:
        await event_log.add(store, job, event, f"{newest.key} foresight")
        await forgetting.settle(store, job)
