"""Starting a player's one attempt at a challenge."""

from poker_squares.challenges.attempt_store import NewAttempt
from poker_squares.challenges.mode import attempt_handler_of
from poker_squares.challenges.operations import find_challenge, status_of
from poker_squares.challenges.unplayed import check_not_held
from poker_squares.core.addresses import network_of
from poker_squares.core.clock import WRITE_WINDOW
from poker_squares.core.ids import Credentials
from poker_squares.core.node import Node
from poker_squares.games.operations import announce_start, game_start, view_of
from poker_squares.games.view import GameView
from poker_squares.refusals import Invalid
from poker_squares.tables.operations import find_table


async def enter_challenge(
    node: Node, who: Credentials, challenge_id: str, address: str
) -> tuple[bool, GameView]:
    """Starts the player's one attempt at a challenge, or finds the one that they started before.

    Returns whether the attempt is new, and the attempt.
    """
    # Read both clocks first, so that the challenge includes every edit accepted before `now`.
    now, deadline = node.now(), node.store.clock.deadline()
    challenge = await find_challenge(node, challenge_id)
    check_not_held(challenge, deadline - WRITE_WINDOW)
    if str(challenge.id) != challenge_id.lower():
        raise Invalid(f"Start with the dated id, {challenge.id}, so that a retry at midnight is safe.")
    start = game_start(node, challenge.mode, challenge.table, challenge.seed, address)
    if status_of(challenge, now) != "open":
        start = start._replace(refusal="challenge_not_open")
    elif (await find_table(node, challenge.table)).is_retired:
        start = start._replace(refusal="table_retired")
    attempt = NewAttempt(who, start, challenge, network_of(node, challenge.id, address), deadline)
    change = await attempt_handler_of(node, challenge.mode).enter(node.store, attempt)
    announce_start(node, change)
    return change.took_effect, await view_of(node, change.game, challenge.reveals_at)
