"""Taking, leaving and removing a seat. A seat is a game in its player's keys, and an entry in the round's."""

from poker_squares.challenges import deleting
from poker_squares.challenges.attempt_store import load_attempts
from poker_squares.challenges.hooks import ChallengeHooks
from poker_squares.challenges.projections import ChallengeProjection
from poker_squares.challenges.store import CHALLENGES
from poker_squares.core import keys
from poker_squares.core.ids import ChallengeId
from poker_squares.core.job_queue import Job, Queue
from poker_squares.core.projections import SettleProjections
from poker_squares.core.scanning import members_of
from poker_squares.core.settling import Intent
from poker_squares.core.store import Store
from poker_squares.games.record import unpack_game

MOST_SEATS = 200


class TakeSeat(Intent, tag="take_seat"):
    """An intent (a stored task) to give a player a seat at a live challenge, even if the node dies.

    The player's game is created first, and is deleted again if there is no seat for it. A game without a seat
    is never shown a card.
    """

    player_id: str
    challenge_id: str

    async def settle(self, store: Store, job: Job) -> None:
        await self.seat(store, job)

    async def seat(self, store: Store, job: Job) -> str | None:
        """Tries to seat the player. Returns None if they have a seat, and otherwise the refusal's reason."""
        key = await store.redis.call("HGET", keys.of_player(self.player_id, "attempts"), self.challenge_id)
        arguments = {"player": self.player_id, "most": MOST_SEATS, "deadline": await job.deadline()}
        reason = key and await store.run("take_seat", keys.of_challenge(self.challenge_id), **arguments)
        # A removed player's game stays, since the round would forget the removal along with it.
        if reason and reason != b"seat_removed":
            await store.run(
                "expire_game", self.player_id, game=key.decode(), turn=0, deadline=await job.deadline()
            )
        await SettleProjections(self.player_id, [ChallengeProjection(self.challenge_id)]).settle(store, job)
        return reason.decode() if reason else None


class RemoveSeat(Intent, tag="remove_seat"):
    """An intent (a stored task) to take a player out of a live challenge for good, even if the node dies.

    Their game is given up if it is under way, and is made void, which keeps it off the board and any series.
    """

    player_id: str
    challenge_id: str

    async def settle(self, store: Store, job: Job) -> None:
        player_id, challenge_id = self.player_id, self.challenge_id
        if game := await store.run(
            "end_seat", player_id, challenge=challenge_id, deadline=await job.deadline()
        ):
            for hooks in store.extensions.all(ChallengeHooks):
                await hooks.attempt_removed(store, unpack_game(player_id, game))
        slot = keys.of_challenge(challenge_id)
        await store.run("remove_seat", slot, player=player_id, deadline=await job.deadline())
        await Queue(store, CHALLENGES).schedule(challenge_id)  # The turn may have been waiting for this seat.


async def delete_seats(store: Store, challenge_id: ChallengeId, *player_ids: str) -> None:
    """Deletes these players' games at a live challenge that has not started, and with them their seats."""
    for attempt in await load_attempts(store, [(each, challenge_id) for each in player_ids]):
        await deleting.delete_game(store, attempt.game.before(0))


async def empty_lobby(store: Store, challenge_id: ChallengeId) -> None:
    """Deletes every seat at a cancelled live challenge, and refuses any that is still on its way."""
    slot = keys.of_challenge(challenge_id.text)
    await store.run("shut_lobby", slot)
    for part in ("placed", "removed"):
        async for player_ids in members_of(store, slot[part]):
            await delete_seats(store, challenge_id, *player_ids)
