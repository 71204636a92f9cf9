"""Deletes a player's game or note, and with it what a challenge stores about that player."""

from poker_squares.challenges.projections import ChallengeProjection
from poker_squares.core import projections
from poker_squares.core.ids import ChallengeId
from poker_squares.core.projections import SettleProjections
from poker_squares.core.store import Store
from poker_squares.games.record import GameRecord


async def delete_game(store: Store, game: GameRecord) -> None:
    """Deletes `game`, and removes it from its challenge's lists of attempts and from any live round.

    Nothing is deleted if another card has been placed since `game` was read.
    """
    await _delete(
        store, game.id.player_id, game.challenge_id, "expire_game", game=game.id.key, turn=game.turn
    )


async def delete_note(store: Store, player_id: str, kind: str, challenge_id: ChallengeId) -> None:
    """Deletes one fact about a player in a challenge. `kind` says which, such as `host`."""
    await _delete(store, player_id, challenge_id, "expire_note", kind=kind, challenge=str(challenge_id))


async def _delete(
    store: Store, player_id: str, challenge_id: ChallengeId | None, script: str, **arguments: object
) -> None:
    command = store.command(script, player_id, deadline=store.clock.deadline(), **arguments)
    if challenge_id:
        intent = SettleProjections(player_id, [ChallengeProjection(str(challenge_id))])
        await projections.change_and_settle(store, intent, command)
    else:
        await store.redis.call(*command)
