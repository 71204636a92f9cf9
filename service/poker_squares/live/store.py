"""Stores a live challenge's shared state ("round") in Redis: its seats, its clock and the cards shown so far.

`lua/lib/round.lua` has the layout.
"""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from poker_squares.core import keys
from poker_squares.core.ids import ChallengeId
from poker_squares.core.store import Store
from poker_squares.games.record import GameRecord, unpack_game
from poker_squares.rules.grid import SQUARES


class RoundState(NamedTuple):
    """A round's clock. A turn is "sealed" once it has stopped waiting for its late seats."""

    called: int  # How many cards have been shown. It is 26 once the last turn has ended.
    ends_at: int
    paused_until: int  # 0 unless the round is paused.
    paused_itself: bool  # Time ran out before anyone had placed the card.
    should_resume: bool  # It paused itself, and the card has since been placed.
    is_sealed: bool
    is_newly_sealed: bool  # The call that returned this state is the one that sealed the turn.

    @property
    def is_over(self) -> bool:
        return self.called > SQUARES


class SeatRecord(NamedTuple):
    player_id: str
    turn: int | None  # How many cards are down, or None once the seat has been given up.
    score: int
    missed: int


class SeatProgress(msgspec.Struct):
    """One player's progress in a live game: `turn` is how many cards are down.

    `is_gone` means that they have left the game. `missed` is how many cards were placed for them, where that
    is known, and `missed_latest` says that the latest card was one of those.
    """

    player: str
    turn: int = 0
    score: int | None = None
    is_gone: bool = False
    missed: int = 0
    missed_latest: bool = False


def round_channel(challenge_id: ChallengeId) -> str:
    """Returns the name of the pub/sub channel on which a live challenge announces each change of its clock.

    Each message is the number of cards called so far. The name is in the form that `Hub.join` takes.
    """
    return f"challenge:{challenge_id}"


async def count_called_cards(store: Store, challenge_id: ChallengeId, player_id: str) -> int | None:
    """Returns how many cards a live challenge has shown so far, or None if the player has no seat in it."""
    called: int | None = await store.run("count_called", _keys(challenge_id), player=player_id)
    return called


async def has_seat(store: Store, challenge_id: ChallengeId, player_id: str) -> bool:
    return await count_called_cards(store, challenge_id, player_id) is not None


async def was_removed(store: Store, challenge_id: ChallengeId, player_id: str) -> bool:
    return await store.redis.call("ZSCORE", _keys(challenge_id)["removed"], player_id) is not None


async def load_round(store: Store, challenge_id: ChallengeId) -> tuple[RoundState, list[SeatRecord]]:
    state, seats = await store.run("read_round", _keys(challenge_id))
    return _state(state), [SeatRecord(player_id.decode(), *progress) for player_id, *progress in seats]


async def report_seats(store: Store, challenge_id: ChallengeId, seats: Sequence[SeatProgress]) -> RoundState:
    """Records the progress of `seats`, and calls the next card if every seat has this one down."""
    return await _change_round("report_seats", store, challenge_id, seats=seats)


async def run_clock(
    store: Store, challenge_id: ChallengeId, seconds_per_card: int, outage_ended_at: int, deadline: int
) -> RoundState:
    """Starts the round if need be, and then seals, pauses or resumes it if the time for that has come.

    A turn whose clock was set before `outage_ended_at` gets a full clock instead.
    """
    terms = {"seconds": seconds_per_card, "outage_ended_at": outage_ended_at}
    return await _change_round("run_clock", store, challenge_id, deadline=deadline, **terms)


async def save_pause(store: Store, challenge_id: ChallengeId) -> RoundState:
    return await _change_round("pause_round", store, challenge_id, deadline=store.clock.deadline())


async def save_resumption(
    store: Store, challenge_id: ChallengeId, deadline: int, *, by_host: bool
) -> RoundState:
    return await _change_round("resume_round", store, challenge_id, deadline=deadline, by_host=by_host)


async def save_return(store: Store, challenge_id: ChallengeId, player_id: str) -> None:
    """Has the round wait for the player's seat again, however many cards it has missed."""
    await store.run("come_back", _keys(challenge_id), player=player_id)


async def fill_missed_turn(
    store: Store, challenge_id: ChallengeId, player_id: str, turn: int | None
) -> tuple[GameRecord | None, list[int]]:
    """Places the card of `turn` on the first empty square, if a player in a live game has not placed it.

    With no `turn`, nothing is placed. The last card is not placed here either, because it must finish the
    game. Returns the player's game, or None if it is gone, and the turns that they have missed.
    """
    terms = {"challenge": challenge_id.text, "turn": turn, "now": store.play_now()}
    reply = await store.run("fill_missed_turn", player_id, **terms)
    return (unpack_game(player_id, reply[0]), _turns(reply[1])) if reply else (None, [])


async def load_missed_turns(store: Store, challenge_id: ChallengeId, player_id: str) -> list[int]:
    return _turns(
        await store.redis.call("HGET", keys.of_player(player_id, "notes"), f"missed:{challenge_id}")
    )


async def load_first_entrant(store: Store, challenge_id: ChallengeId) -> str | None:
    found: list[bytes] = await store.redis.call("ZRANGE", _keys(challenge_id)["by_start"], 0, 0)
    return found[0].decode() if found else None


async def _change_round(script: str, store: Store, challenge_id: ChallengeId, **terms: object) -> RoundState:
    times = {"now": store.play_now(), "store_now": store.clock.now()}
    return _state(await store.run(script, _keys(challenge_id), **times, **terms))


def _keys(challenge_id: ChallengeId) -> dict[str, str]:
    return keys.of_challenge(challenge_id.text)


def _state(reply: list[int]) -> RoundState:
    called, ends_at, paused_until, *flags = reply
    return RoundState(called, ends_at, paused_until, *map(bool, flags))


def _turns(note: bytes | None) -> list[int]:
    return [int(turn) for turn in (note or b"").split()]
