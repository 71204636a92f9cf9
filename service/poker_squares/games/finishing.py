"""Stores a game's last card, and updates any leaderboards on which the score is the player's new best."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import NamedTuple

import msgspec

from poker_squares.boards.projections import BoardProjection
from poker_squares.boards.store import load_ranks
from poker_squares.core import event_log, keys, settling
from poker_squares.core.event_log import ForgetEvents, NewBest
from poker_squares.core.ids import Credentials, GameId
from poker_squares.core.job_queue import Job
from poker_squares.core.projections import SettleProjections
from poker_squares.core.settling import Intent, intending
from poker_squares.core.store import Store
from poker_squares.games.record import GameRecord, unpack_game
from poker_squares.games.store import GameChange, load_game

LAST_TURN = 24


class Result(NamedTuple):
    """The outcome of a finishing game: its score, whether it won, and the boards and series it counts on.

    The node works this out and passes it to the Lua script, because the scripts cannot score poker hands.
    """

    points: int = 0
    won: bool = False
    boards: Sequence[str] = ()
    daily: int | None = None  # Days since the installation began, if this adds to a streak.
    # The series to total again, each as `SeriesRecord.terms` gives it.
    series: Sequence[Mapping[str, object]] = ()


class PostEntries(Intent, tag="post_entries"):
    """An intent (a stored task) to update a player's board entries after a game, and announce new bests.

    `raised` names the boards on which this game improved the player's score. Those are announced in the
    operator's event feed. `changed` names the boards of series in which the game counted, but did not improve
    the player's total.
    """

    player_id: str
    game_key: str
    points: int
    raised: list[str]
    changed: list[str]

    async def settle(self, store: Store, job: Job) -> None:
        await SettleProjections(
            self.player_id, [BoardProjection(each) for each in (*self.raised, *self.changed)]
        ).settle(store, job)
        if ranks := await load_ranks(store, self.player_id, self.raised):
            event = NewBest(store.play_now(), self.player_id, self.game_key, self.points, ranks)
            await event_log.add(store, job, event, self.game_key)
            await ForgetEvents(self.player_id).settle(store, job)


class FinishGame(Intent, tag="finish_game"):
    """An intent (a stored task) to update the boards after a game's last card, even if the node dies.

    It is stored before the game has been read, so it cannot name the boards. `finish.lua` leaves a note of
    them in the player's own keys, and this reads that note.
    """

    player_id: str
    game_key: str

    async def settle(self, store: Store, job: Job) -> None:
        await self.settle_from_note(
            store, await store.redis.call("HGET", keys.of_player(self.player_id, "raised"), self.game_key)
        )

    async def settle_from_note(self, store: Store, note: bytes | None) -> None:
        """Updates the boards that are named in the `note` which `finish.lua` left, then deletes the note."""
        if note:
            await settling.settle(
                store, PostEntries(self.player_id, self.game_key, *msgspec.msgpack.decode(note))
            )
            await store.run("end_finish", self.player_id, game=self.game_key)


async def finish(
    store: Store,
    who: Credentials | str,
    game_id: GameId,
    square: int,
    now: int,
    result_of: Callable[[GameRecord], Awaitable[Result]],
) -> GameChange:
    """Places a game's last card on `square`, stores the result, and updates the boards.

    `result_of` scores the game and says where it counts. `who` is the player's credentials, or just their id
    when a live game fills their missed last turn.
    """
    intent, reader = FinishGame(*game_id), None if isinstance(who, str) else who
    async with intending(store, intent) as job:
        # Whether the game counts is read from other slots, which may change, so the write gets a deadline.
        deadline = store.clock.deadline()
        record = await load_game(store, game_id, reader)
        # If the game is not ready, the request is a repeat, or else the script will say what is wrong.
        is_ready = record.turn == LAST_TURN and square not in record.squares
        result = await result_of(record) if is_ready else None
        outcome = result._asdict() if result else {}
        placement = {
            "game": game_id.key,
            "turn": LAST_TURN,
            "square": square,
            "now": now,
            "is_missed": not reader,
        }
        took_effect, encoded, note, played_before = await store.run(
            "finish", who, deadline=min(deadline, await job.deadline()), **placement, **outcome
        )
        await intent.settle_from_note(store, note)
    return GameChange(took_effect == 1, unpack_game(game_id.player_id, encoded), played_before=played_before)
