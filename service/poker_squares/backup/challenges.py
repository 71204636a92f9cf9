"""Makes the challenges of a restored store agree with its players, who were read before them."""

import asyncio
from collections.abc import AsyncIterator

from poker_squares.backup.connecting import SCRIPTS, script_command
from poker_squares.backup.keyspace import scanned
from poker_squares.boards.store import remove_entry
from poker_squares.challenges.attempt_store import AttemptRecord, load_attempts
from poker_squares.challenges.boards import challenge_board_id
from poker_squares.challenges.deleting import delete_game
from poker_squares.challenges.projections import ChallengeProjection
from poker_squares.challenges.store import CHALLENGES, ChallengeRecord, IndexChallenge, load_record
from poker_squares.core import keys, settling
from poker_squares.core.ids import ChallengeId
from poker_squares.core.job_queue import Queue
from poker_squares.core.migration import Migration
from poker_squares.core.node import Node
from poker_squares.core.projections import SettleProjections
from poker_squares.core.scanning import fields_in, members_of
from poker_squares.core.store import Store
from poker_squares.games.record import GameRecord, unpack_game
from poker_squares.games.view import game_of
from poker_squares.live.seating import RemoveSeat, TakeSeat
from poker_squares.live.store import load_missed_turns, load_round
from poker_squares.redis.address import RedisAddress

_PAGE = 20


async def pages_of_ids(address: RedisAddress, store: Store) -> AsyncIterator[list[ChallengeId]]:
    """Yields the ids of the cups, and of each friend challenge that has a record or an attempt."""
    async for cups in fields_in(store, keys.SHARED["challenges"]):
        yield list(map(ChallengeId, cups))
    async with scanned(address) as keyspace:
        for page in keyspace.pages(_PAGE, of_players=False):
            ids = [ChallengeId(slot.tag.partition("challenge:")[2]) for slot in page]
            yield [each for each in ids if each.is_friend_challenge]


async def rebuild(node: Node, ids: list[ChallengeId], began_at: int, migration: Migration) -> None:
    """`began_at` is when the backup began."""
    await migration.job.deadline()
    # All must end before an error is raised, or the rest would go on writing beside the next try.
    for error in await asyncio.gather(
        *(_rebuild(node, each, began_at) for each in ids), return_exceptions=True
    ):
        if error:
            raise error


async def _rebuild(node: Node, challenge_id: ChallengeId, began_at: int) -> None:
    store = node.store
    challenge = await load_record(store, challenge_id)
    if challenge:
        await _index(store, challenge, began_at)
    if not challenge or challenge.is_deleted:
        # It was cancelled, or retention deleted it, after some of its players had been read.
        for attempt in await _attempts_at(store, challenge_id):
            await remove_entry(store, attempt.game.id.player_id, challenge_board_id(challenge_id))
            await delete_game(store, attempt.game)
    if not challenge:
        return
    if challenge.host_id:
        await _settle(store, challenge.host_id, challenge_id)
    if challenge.seconds_per_card:
        await _rebuild_round(node, challenge)


async def _index(store: Store, challenge: ChallengeRecord, began_at: int) -> None:
    """Lists a challenge, which may have been made or changed after the lists and the queues were read."""
    listing = IndexChallenge(str(challenge.id))
    # A cup of format 1 can have a friend challenge's id. It must stay in the lists of cups alone.
    as_cup = await store.redis.call("ZSCORE", keys.SHARED["challenges_by_opening"], str(challenge.id))
    if not (challenge.id.is_friend_challenge and as_cup):
        async with settling.intending(store, listing) as job:
            await listing.update_indexes(store, job)
    if challenge.closed_at >= began_at:
        await Queue(store, CHALLENGES).schedule(str(challenge.id))


async def _rebuild_round(node: Node, challenge: ChallengeRecord) -> None:
    """Gives a live game's round the seats that its players' own games call for."""
    store, challenge_id, slot = node.store, challenge.id, keys.of_challenge(str(challenge.id))
    games = {each.game.id.player_id: each.game for each in await _attempts_at(store, challenge_id)}
    removed = {each async for page in members_of(store, slot["removed"]) for each in page}
    state, seats = await load_round(store, challenge_id)
    turns = {seat.player_id: seat.turn for seat in seats}
    for player_id in (turns.keys() | removed) - games.keys():
        await _settle(store, player_id, challenge_id)
    for player_id, game in games.items():
        if player_id in removed:
            if game.status == "active":
                await settling.settle(store, RemoveSeat(player_id, str(challenge_id)))
        elif player_id not in turns and not game.turn:
            await settling.settle(store, TakeSeat(player_id, str(challenge_id)))
        else:
            if game.status == "active" and (state.is_over or challenge.is_revealed):
                # The game ended during the backup, and its cards are public.
                terms = {"challenge": str(challenge_id), "deadline": store.clock.deadline()}
                game = unpack_game(player_id, await store.run("end_seat", player_id, **terms))
            if turns.get(player_id, -1) != (None if game.status == "abandoned" else game.turn):
                await _put_seat_back(node, challenge_id, game)


async def _put_seat_back(node: Node, challenge_id: ChallengeId, game: GameRecord) -> None:
    store, player_id, slot = node.store, game.id.player_id, keys.of_challenge(str(challenge_id))
    command = script_command(
        "restore_seat",
        [slot[part] for part in SCRIPTS["restore_seat"].keys],
        player=player_id,
        turn=None if game.status == "abandoned" else game.turn,
        score=(await game_of(node, game)).score,
        missed=len(await load_missed_turns(store, challenge_id, player_id)),
    )
    await store.redis.call(*command)


async def _attempts_at(store: Store, challenge_id: ChallengeId) -> list[AttemptRecord]:
    return [
        attempt
        async for players in members_of(store, keys.of_challenge(str(challenge_id))["by_start"])
        for attempt in await load_attempts(store, [(each, challenge_id) for each in players])
    ]


async def _settle(store: Store, player_id: str, challenge_id: ChallengeId) -> None:
    """Takes away the player's seat, and their name as host, unless their own keys give them that part."""
    await settling.settle(store, SettleProjections(player_id, [ChallengeProjection(str(challenge_id))]))
