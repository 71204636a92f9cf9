"""What a live game's host, or the operator, can do: pause, resume, cancel, and remove a seat."""

from msgspec.structs import replace

from poker_squares.challenges import cups
from poker_squares.challenges.friend_challenges import require_host
from poker_squares.challenges.mode import attempt_handler_of
from poker_squares.challenges.operations import status_of
from poker_squares.challenges.store import ChallengeRecord
from poker_squares.core import settling
from poker_squares.core.callers import Caller, if_player
from poker_squares.core.ids import is_player_id
from poker_squares.core.node import Node
from poker_squares.live import calling, seating
from poker_squares.live.rounds import RoundView, find_live_challenge, find_round
from poker_squares.live.store import has_seat, was_removed
from poker_squares.players.store import authenticate
from poker_squares.refusals import Refusal, refusal


async def pause(node: Node, caller: Caller, typed: str) -> RoundView:
    challenge = await _find_hosted(node, caller, typed)
    state = await calling.pause(node, challenge.id)
    if not state.called:
        raise Refusal("challenge_not_started", "This live game has not started, so it has no clock to stop.")
    if state.is_over:
        raise Refusal("challenge_closed", "This live game is over, so it has no clock to stop.")
    return await find_round(node, typed)


async def resume(node: Node, caller: Caller, typed: str) -> RoundView:
    await calling.resume(node, (await _find_hosted(node, caller, typed)).id)
    return await find_round(node, typed)


async def cancel(node: Node, caller: Caller, typed: str) -> None:
    def cancelled(before: ChallengeRecord, now: int) -> ChallengeRecord:
        if _has_started(before, now):
            raise Refusal("challenge_started", "This live game has started, and can no longer be cancelled.")
        return replace(before, is_deleted=True)

    await _find_hosted(node, caller, typed)
    challenge = await cups.revise(node, typed, cancelled, also_editable={"is_deleted"})
    await attempt_handler_of(node, challenge.mode).after_delete(node, challenge)


async def remove_seat(node: Node, caller: Caller, typed: str, player_id: str) -> None:
    """Gives up the caller's own seat before the start. Any other removal is the host's, and is for good."""
    store, player = node.store, if_player(caller)
    if player and player.player_id == player_id:
        await authenticate(store, player, is_writing=True)
        challenge = await find_live_challenge(node, typed)
        if await was_removed(store, challenge.id, player_id):
            raise refusal("seat_removed")
        if not _has_started(challenge, node.now()):
            await seating.delete_seats(store, challenge.id, player_id)
            return
        if challenge.host_id != player_id:
            raise Refusal("challenge_started", "This live game has started. To leave it, abandon your game.")
    challenge = await _find_hosted(node, caller, typed)
    if not is_player_id(player_id) or not (
        await has_seat(store, challenge.id, player_id) or await was_removed(store, challenge.id, player_id)
    ):
        raise Refusal("not_found", "This player has no seat here. The round lists those who have.")
    await settling.settle(store, seating.RemoveSeat(player_id, str(challenge.id)))
    await calling.carry_on(node, challenge.id)


async def _find_hosted(node: Node, caller: Caller, typed: str) -> ChallengeRecord:
    await require_host(node, caller, typed)
    return await find_live_challenge(node, typed)


def _has_started(challenge: ChallengeRecord, now: int) -> bool:
    return status_of(challenge, now) not in ("upcoming", "open")
