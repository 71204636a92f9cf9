"""Calling a live challenge's cards, which means showing each card to all its players at once.

A card is called only when every seat has the previous one down, so nobody chooses a square with a later card
in sight. A turn that stops waiting for its late seats is "sealed", and their cards are then placed for them.

No node owns the game. Time running out is the business of the challenge's background job, which any node can
take, so a placement never does that work. Every step is safe to repeat.
"""

import asyncio
from contextlib import suppress

from msgspec.structs import replace

from poker_squares.challenges.attempt_store import load_source
from poker_squares.challenges.mode import challenge_id_of
from poker_squares.challenges.store import CHALLENGES, ChallengeRecord, load_challenge, save_challenge
from poker_squares.core.fair_share import FairShare
from poker_squares.core.ids import ChallengeId
from poker_squares.core.job_queue import Job, Postponed, Queue
from poker_squares.core.node import Node, per_node
from poker_squares.core.settling import Intent, intending
from poker_squares.core.store import Store
from poker_squares.games import placing
from poker_squares.games.finishing import LAST_TURN
from poker_squares.games.record import GameRecord
from poker_squares.games.view import game_of
from poker_squares.live import outages
from poker_squares.live.store import (
    RoundState,
    SeatProgress,
    fill_missed_turn,
    load_first_entrant,
    load_missed_turns,
    load_round,
    report_seats,
    run_clock,
    save_pause,
    save_resumption,
)
from poker_squares.refusals import Refusal, Unavailable
from poker_squares.rules.grid import SQUARES

_missed_turns_share = per_node(lambda _: FairShare())


class WakeRound(Intent, tag="wake_round"):
    """An intent (a stored task) to run a live game's job now, which during a pause may sleep for an hour."""

    challenge_id: str

    async def settle(self, store: Store, job: Job) -> None:
        await Queue(store, CHALLENGES).schedule(self.challenge_id)


async def run_round(node: Node, challenge: ChallengeRecord) -> int | Postponed | None:
    """Starts a live game if it has not started, and does whatever its clock calls for.

    Returns when the challenge's background job should call this again, or None if the game is over.
    """
    assert challenge.seconds_per_card
    store, deadline = node.store, node.store.clock.deadline()
    outage_ended_at = await outages.clock_is_running(store, challenge.id)
    state = await run_clock(store, challenge.id, challenge.seconds_per_card, outage_ended_at, deadline)
    if state.paused_itself and not state.is_over:
        state = await _resume_if_placed(node, challenge.id)
    if state.is_sealed:
        state, busy_source = await _end_sealed_turns(node, challenge.id, state)
        if busy_source:
            return Postponed(node.now() + _missed_turns_share(node).reserve_delay(busy_source))
    if state.is_over:
        await _end_challenge(node, challenge.id)
        return None
    if state.paused_until:
        await outages.clock_has_stopped(store, challenge.id)
    return state.paused_until or state.ends_at


async def report_move(node: Node, seat: GameRecord, score: int) -> int:
    """Records in a live game's shared state that a player has placed a card or given up.

    That may end the turn. `seat` is the player's game after the move, and `score` is its score. Returns how
    many cards are then known to have been called (shown to all).
    """
    challenge_id = challenge_id_of(seat)
    # An outage here is harmless: the move is stored, and is picked up when the turn's time runs out.
    with suppress(Unavailable):
        state = await report_seats(node.store, challenge_id, [_progress(seat, score)])
        if state.should_resume:
            state = await _resume(node, challenge_id, by_host=False)
        return (await _follow_up(node, challenge_id, state)).called
    return seat.turn


async def pause(node: Node, challenge_id: ChallengeId) -> RoundState:
    state = await save_pause(node.store, challenge_id)
    # These cards were missed before the pause. Placing them now means that none is missed during it.
    return await _fill_late_seats(node, challenge_id, state) if state.is_sealed else state


async def resume(node: Node, challenge_id: ChallengeId) -> None:
    await _follow_up(node, challenge_id, await _resume(node, challenge_id, by_host=True))


async def carry_on(node: Node, challenge_id: ChallengeId) -> None:
    """Ends the turn if it was waiting only for a seat that has just gone."""
    await _follow_up(node, challenge_id, await report_seats(node.store, challenge_id, []))


async def _resume(node: Node, challenge_id: ChallengeId, *, by_host: bool) -> RoundState:
    store, waking = node.store, WakeRound(str(challenge_id))
    async with intending(store, waking) as job:
        await outages.clock_is_running(store, challenge_id)
        state = await save_resumption(store, challenge_id, await job.deadline(), by_host=by_host)
        await waking.settle(store, job)
    return state


async def _resume_if_placed(node: Node, challenge_id: ChallengeId) -> RoundState:
    """Resumes a game that has paused itself, if a seat has the card down after all.

    A placement is stored before it is reported to the round, and an outage can come between the two.
    """
    store = node.store
    _, seats = await load_round(store, challenge_id)
    found = await asyncio.gather(*(_fill_seat(node, challenge_id, seat.player_id, None) for seat in seats))
    state = await report_seats(store, challenge_id, found)
    if state.should_resume:
        return await save_resumption(store, challenge_id, store.clock.deadline(), by_host=False)
    return state


async def _follow_up(node: Node, challenge_id: ChallengeId, state: RoundState) -> RoundState:
    """Does the work that a request has brought on by leaving the round in `state`. Returns the new state."""
    if state.is_newly_sealed:
        state, busy_source = await _end_sealed_turns(node, challenge_id, state)
        if busy_source:
            await Queue(node.store, CHALLENGES).schedule(str(challenge_id))
    if state.is_over:
        await _end_challenge(node, challenge_id)
    return state


async def _end_sealed_turns(
    node: Node, challenge_id: ChallengeId, state: RoundState
) -> tuple[RoundState, str | None]:
    """Places the late seats' cards in a sealed turn, and in each later turn that this seals at once.

    Returns the game's new shared state, and usually None. The work of placing those cards is shared fairly
    between IP addresses. If this game's address is busy with other games, this stops early and returns that
    address's hash instead of None, and the challenge's background job must continue later.
    """
    source, share = await _source_of(node, challenge_id), _missed_turns_share(node)
    while not share.is_busy(source):
        with share.using(source):
            state = await _fill_late_seats(node, challenge_id, state)
        if not state.is_newly_sealed:
            return state, None
    return state, source


async def _source_of(node: Node, challenge_id: ChallengeId) -> str | None:
    """Returns the hash of the IP address whose share of work is used to fill this game's missed turns.

    For a friend challenge, that is the address of the first player who joined. Using the addresses of the
    players who missed the turn would let a busy address slow any game by joining it. Returns None for the
    operator's games, or if rate limits are off.
    """
    if not (challenge_id.is_friend_challenge and node.settings.rate_limits):
        return None
    first = await load_first_entrant(node.store, challenge_id)
    return first and await load_source(node.store, first)


async def _fill_late_seats(node: Node, challenge_id: ChallengeId, sealed: RoundState) -> RoundState:
    turn, (_, seats) = sealed.called - 1, await load_round(node.store, challenge_id)
    late = [seat.player_id for seat in seats if seat.turn is not None and seat.turn <= turn]
    filled = await asyncio.gather(*(_fill_seat(node, challenge_id, each, turn) for each in late))
    return await report_seats(node.store, challenge_id, filled)


async def _fill_seat(node: Node, challenge_id: ChallengeId, player_id: str, turn: int | None) -> SeatProgress:
    """Places the card of `turn`, if one is given, for a seat that lacks it. Returns the seat's progress."""
    seat, missed = await fill_missed_turn(node.store, challenge_id, player_id, turn)
    # A finished seat is finished again, because its score must be on the board before the game ends.
    if seat and (seat.status == "finished" or (seat.status == "active" and turn == LAST_TURN)):
        [square] = set(range(SQUARES)) - set(seat.squares[:LAST_TURN])
        try:
            seat = (await placing.finish(node, player_id, seat.id, square, node.now())).game
        except Unavailable:
            raise
        except Refusal:  # The seat has just been given up, or its player erased.
            seat = None
        missed = await load_missed_turns(node.store, challenge_id, player_id)
    if not seat:
        return SeatProgress(player_id, is_gone=True)
    progress = _progress(seat, (await game_of(node, seat)).score)
    return replace(
        progress, missed=len(missed), missed_latest=seat.status != "abandoned" and seat.turn - 1 in missed
    )


def _progress(seat: GameRecord, score: int) -> SeatProgress:
    return SeatProgress(seat.id.player_id, seat.turn, score, seat.status == "abandoned")


async def _end_challenge(node: Node, challenge_id: ChallengeId) -> None:
    """Ends a live challenge after its last turn: its board takes no more results, and its seed is public.

    If another edit is saved first, this save does nothing. That edit wakes the challenge's background job,
    which then ends the challenge.
    """
    await outages.clock_has_stopped(node.store, challenge_id)
    challenge = await load_challenge(node.store, challenge_id)
    if challenge and not challenge.is_revealed:
        now = max(node.now(), challenge.closes_at)
        ended = replace(challenge, final_at=now, reveals_at=now, is_revealed=True)
        await save_challenge(node.store, ended, node.store.clock.deadline())
