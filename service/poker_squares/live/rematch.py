"""A rematch: the one new lobby to which everyone at a finished live game can go."""

from base64 import b32encode

from msgspec.structs import replace

from poker_squares.challenges import friend_challenges
from poker_squares.challenges.attempts import enter_challenge
from poker_squares.challenges.operations import read_challenge
from poker_squares.challenges.store import ChallengeRecord, load_challenge, load_record, save_challenge
from poker_squares.core.callers import Caller, if_player
from poker_squares.core.ids import FRIENDS_PREFIX, ChallengeId, Credentials
from poker_squares.core.node import Node
from poker_squares.live.rounds import find_live_challenge
from poker_squares.live.store import has_seat, was_removed
from poker_squares.players.store import authenticate
from poker_squares.refusals import Refusal, Unavailable, refusal
from poker_squares.tables.operations import playable_table_id

# A caller who is refused a seat with one of these codes still gets the rematch, and can watch it.
_NO_SEAT_TO_BE_HAD = ("challenge_not_open", "challenge_full", "forbidden")


async def rematch(node: Node, caller: Caller, typed: str, address: str) -> tuple[bool, ChallengeRecord]:
    """Finds or makes a live game's rematch, and seats the caller there if they had a seat before.

    Returns whether this call made it, and the rematch.
    """
    store, player = node.store, if_player(caller)
    if player:
        await authenticate(store, player, is_writing=True)
    played = await find_live_challenge(node, typed)
    if player and await was_removed(store, played.id, player.player_id):
        raise refusal("seat_removed")
    if not played.is_revealed:
        raise Refusal(
            "game_not_finished", "This live game has not ended. Ask for a rematch once it is closed."
        )
    had_seat = player is not None and await has_seat(store, played.id, player.player_id)

    rematch_id, exists = await _find_rematch(node, played)
    is_new = False
    if not exists:
        if player and not await _may_make_rematch(node, played, player, had_seat):
            raise Refusal("forbidden", "Only its host can start a rematch. `rematch_id` will then name it.")
        fields = {
            "name": played.name,
            "table": await playable_table_id(node, played.table),
            "seconds_per_card": played.seconds_per_card,
            "verified_only": played.verified_only,
        }
        is_new = await friend_challenges.create_with_id(node, player, rematch_id, fields, address)
    await _point_to(node, played.id, rematch_id)

    if player and had_seat:
        try:
            await enter_challenge(node, player, str(rematch_id), address)
        except Refusal as refused:
            if refused.code not in _NO_SEAT_TO_BE_HAD:
                raise
    return is_new, await read_challenge(node, rematch_id)


async def _find_rematch(node: Node, played: ChallengeRecord) -> tuple[ChallengeId, bool]:
    """Returns the id of the rematch, and whether it has been made. One that was cancelled is passed over."""
    rematch_id = ChallengeId(played.rematch_id) if played.rematch_id else _id_after(node, played.id)
    while (found := await load_record(node.store, rematch_id)) and found.is_deleted:
        rematch_id = _id_after(node, rematch_id)
    return rematch_id, found is not None


def _id_after(node: Node, challenge_id: ChallengeId) -> ChallengeId:
    """Returns an id that cannot be guessed, but that every node derives alike.

    So callers who ask at the same moment all try to save the same challenge, and only the first succeeds.
    """
    signed = node.installation.sign(f"rematch {challenge_id}")
    return ChallengeId(FRIENDS_PREFIX + b32encode(signed[:10]).decode().lower())


async def _may_make_rematch(node: Node, played: ChallengeRecord, player: Credentials, had_seat: bool) -> bool:
    """The host may. So may any seated player, unless the host was running the game and not playing in it."""
    host_id = played.host_id
    if host_id == player.player_id:
        return True
    return had_seat and host_id is not None and await has_seat(node.store, played.id, host_id)


async def _point_to(node: Node, played_id: ChallengeId, rematch_id: ChallengeId) -> None:
    for _ in range(3):
        played = await load_challenge(node.store, played_id)
        if not played or played.rematch_id == str(rematch_id):
            return
        pointing = replace(played, rematch_id=str(rematch_id))
        if await save_challenge(node.store, pointing, node.store.clock.deadline()):
            return
    raise Unavailable("The challenge kept changing")
