"""Reading a player's records from Redis a few at a time, and deleting those that retention picks."""

from collections.abc import AsyncIterator

from poker_squares.challenges.store import FRIENDS_GROUP, index_key
from poker_squares.core import keys, settling
from poker_squares.core.ids import ID_LENGTH, ChallengeId, GameId
from poker_squares.core.scanning import fields_of, members_of
from poker_squares.core.store import Store
from poker_squares.games.record import GameRecord, unpack_game
from poker_squares.players.whole_player import SettlePlayer

_STANDING_SIZE = 8
_FRIENDS_INDEX = index_key("closed_at", FRIENDS_GROUP)


async def games_of(store: Store, player_id: str) -> list[GameRecord]:
    games, cursor = [], "0"
    while True:
        found, page = await store.run("scan_games", player_id, cursor=cursor)
        games += [unpack_game(player_id, game) for game in page]
        if (cursor := found.decode()) == "0":
            return games


async def entries_of(store: Store, player_id: str) -> dict[str, GameId]:
    return {
        board: GameId(player_id, best[_STANDING_SIZE:][:ID_LENGTH].decode())
        async for bests in fields_of(store, player_id, "bests")
        for board, best in bests.items()
    }


async def notes_of(store: Store, player_id: str) -> AsyncIterator[tuple[str, ChallengeId]]:
    """Yields the kind and the challenge of each note that is stored for the player.

    A note is one fact about a player in one challenge, such as `host`, `void` or `kept`.
    """
    async for notes in fields_of(store, player_id, "notes"):
        for kind, _, challenge_id in (note.partition(":") for note in notes):
            yield kind, ChallengeId.parse(challenge_id)


async def erase_if_idle(store: Store, player_id: str, cutoff: int) -> None:
    """Erases the player if they are a guest who has no games and has not been active since `cutoff`.

    The player is first marked for erasure. If the node then dies, the next retention sweep finds the mark and
    finishes. That is why no recovery job is stored before the mark is written.
    """
    if await store.run("mark_if_idle", player_id, cutoff=cutoff):
        await settling.settle(store, SettlePlayer(player_id))


async def friend_challenges_ended_by(store: Store, cutoff: int) -> AsyncIterator[ChallengeId]:
    async for hosted in members_of(store, _FRIENDS_INDEX):
        for challenge_id, closed_at in hosted.items():
            if float(closed_at) <= cutoff:
                yield ChallengeId(challenge_id)


async def expire_friend_challenge(store: Store, challenge_id: ChallengeId) -> None:
    """Deletes the friend challenge, if its attempts have all been deleted."""
    if await store.run("expire_challenge", keys.of_challenge(str(challenge_id))):
        await store.redis.call("ZREM", _FRIENDS_INDEX, str(challenge_id))
