"""Analysing challenge attempts in the background, for signs that a player knew the cards in advance.

Each attempt gets two figures: `mistakes`, the expected points that it gave up, and `foresight`, the odds that
its player knew the cards. A player's own `foresight` combines their latest attempts.
"""

import asyncio
from itertools import count

from poker_squares.challenges.attempt_store import AttemptRecord, load_attempts, load_entered_ids, load_source
from poker_squares.challenges.hooks import ChallengeHooks
from poker_squares.challenges.mode import attempt_handler_of, challenge_id_of
from poker_squares.challenges.operations import read_challenge, status_of
from poker_squares.challenges.store import ChallengeRecord
from poker_squares.computer.foresight.odds import ATTEMPTS_ANALYSED, attempt_odds, player_odds
from poker_squares.core.child_process import run_in_child
from poker_squares.core.event_log import Suspicion
from poker_squares.core.fair_share import FairShare
from poker_squares.core.ids import ChallengeId
from poker_squares.core.job_queue import Job, Postponed, Queue
from poker_squares.core.node import Node, per_node
from poker_squares.core.store import Store, unawaited
from poker_squares.games.record import GameRecord
from poker_squares.games.view import game_of
from poker_squares.moderation.store import (
    ANALYSIS,
    attempts_awaiting_analysis,
    players_awaiting_analysis,
    queue_analysis,
    report_suspicion,
    save_figures,
    save_player_odds,
)
from poker_squares.players.store import load_players
from poker_squares.players.whole_player import DerivedData
from poker_squares.refusals import Refusal
from poker_squares.skill.analysis import TIMEOUT, analysis_lock, mistakes_in

SUSPECT_AT = 1_000_000

_PAGE = 50
_ATTEMPTS_A_RUN = 5  # A player with more goes to the back of the queue.

_share = per_node(lambda _: FairShare())


async def analyse_player(node: Node, job: Job) -> int | Postponed | None:
    """Runs the background job that analyses the attempts of the player in `job.subject` for cheating.

    Returns when the job should run again, or None if it is done. It runs again if attempts are left over, if
    a result may still change, or if a table's computer player is still in training. It is postponed while the
    player's IP address has other analysis under way.
    """
    source, share = await load_source(node.store, job.subject), _share(node)
    if source and share.is_busy(source):
        return Postponed(node.store.clock.now() + share.reserve_delay(source))
    async with analysis_lock(node):
        with share.using(source):
            waits = await _analyse_attempts(node, job.subject)
            await _update_player_odds(node, job.subject)
    return node.store.clock.now() + min(waits) if waits else None


class AnalysisHooks(ChallengeHooks):
    def attempt_ended(self, node: Node, attempt: GameRecord) -> None:
        if _can_analyse_early(node, attempt):
            unawaited(queue_analysis(node.store, attempt.id.player_id))

    async def challenge_closed(self, node: Node, challenge_id: ChallengeId) -> None:
        async for players in players_awaiting_analysis(node.store, challenge_id):
            await asyncio.gather(*(queue_analysis(node.store, each) for each in players))


class QueuedAnalysis(DerivedData):
    """Cancels a player's queued analysis job when they are erased, because the job holds their id."""

    async def erase(self, store: Store, player_id: str) -> None:
        await Queue(store, ANALYSIS).cancel(player_id)


async def _analyse_attempts(node: Node, player_id: str) -> list[int]:
    """Analyses a few of the player's attempts that await analysis, and saves their figures.

    Returns a delay in milliseconds for each piece of work that must be done later, or an empty list if none.
    """
    waits, done = [], 0
    async for attempt in attempts_awaiting_analysis(node.store, player_id):
        if done == _ATTEMPTS_A_RUN:
            return [0]
        game, challenge = attempt.game, await _challenge_of(node, attempt.game)
        has_ended = game.status != "active" and _can_analyse_early(node, game)
        if not has_ended and status_of(challenge, node.now()) != "closed":
            continue
        try:
            figures = await mistakes_in(node, game), await _odds_of(node, game, challenge)
        except Refusal as refused:
            waits.append((refused.retry_after or 1) * 1000)
            continue
        is_final = has_ended or challenge.is_revealed
        await save_figures(node.store, game, figures, is_final)
        if is_final:
            done += 1
        else:
            waits.append(challenge.reveals_at - node.now())
    return waits


async def _update_player_odds(node: Node, player_id: str) -> None:
    latest = await _latest_attempts(node, player_id)
    if all(attempt.foresight is None for attempt in latest):
        return
    odds = player_odds([await _odds_so_far(node, attempt) for attempt in latest])
    for player in await load_players(node.store, [player_id]):
        if (player.foresight or 0) < SUSPECT_AT <= odds:
            await report_suspicion(node.store, Suspicion(node.now(), player_id, odds), latest[0].game.id)
    await save_player_odds(node.store, player_id, odds)


async def _latest_attempts(node: Node, player_id: str) -> list[AttemptRecord]:
    """Returns the player's most recent attempts, from which their overall odds of cheating are computed.

    Friend challenges are left out, because a cheat could play enough of them to push out the other attempts.
    """
    found: list[AttemptRecord] = []
    for offset in count(0, _PAGE):
        total, ids = await load_entered_ids(node.store, player_id, offset, _PAGE)
        page = await load_attempts(
            node.store, [(player_id, each) for each in ids if not each.is_friend_challenge]
        )
        found += [each for each in page if each.foresight is not None or _can_analyse_early(node, each.game)]
        if len(found) >= ATTEMPTS_ANALYSED or offset + _PAGE >= total:
            break
    return found[:ATTEMPTS_ANALYSED]


async def _odds_so_far(node: Node, attempt: AttemptRecord) -> float:
    """Returns the odds that the player of `attempt` knew the cards, computing them if none are stored.

    An unfinished attempt is judged on its cards so far. If it were left out, a player who stops whenever the
    cards are bad would look suspiciously lucky.
    """
    if attempt.foresight is not None:
        return attempt.foresight
    return await _odds_of(node, attempt.game, await _challenge_of(node, attempt.game))


async def _challenge_of(node: Node, game: GameRecord) -> ChallengeRecord:
    return await read_challenge(node, challenge_id_of(game))


async def _odds_of(node: Node, record: GameRecord, challenge: ChallengeRecord) -> float:
    """Returns the odds that the player knew the cards, from those placed before the deal was revealed."""
    game = await game_of(node, record)
    unaided = attempt_handler_of(node, record.mode).placed_before_reveal(record, challenge)
    shown, squares = game.deal.cards[: unaided + 1], game.squares[:unaided]
    return await run_in_child(attempt_odds, game.table, shown, squares, timeout=TIMEOUT)


def _can_analyse_early(node: Node, attempt: GameRecord) -> bool:
    return attempt_handler_of(node, attempt.mode).can_analyse_before_close
