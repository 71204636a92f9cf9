"""The response and the WebSocket message that show a live game's public state."""

from datetime import datetime
from functools import lru_cache
from typing import Annotated

from msgspec import Struct

from poker_squares.challenges.wire import Status
from poker_squares.games.wire import Card, Turn
from poker_squares.http.wire import about, to_datetime
from poker_squares.live import rounds
from poker_squares.players.wire import Entrant, named_entrant


class Seat(Struct):
    player: Entrant
    score: Annotated[int, about("The points of their full lines so far.")]
    placed: Annotated[bool, about("Whether they have placed the card that is being called.")]
    missed: Annotated[int, about("How many cards were placed for them. With all 25, they do not count.")]


class Round(Struct):
    """A live challenge now. `turn`, `card` and `ends_at` are null unless cards are being called."""

    status: Status
    turn: Turn | None
    card: Card | None
    ends_at: Annotated[
        datetime | None,
        about("When a seat that has not placed the card has it placed for it. Null in a pause."),
    ]
    seats: Annotated[list[Seat], about("Highest score first.")]
    paused: Annotated[bool, about("While it is, the card can be placed, but none is missed or called.")]


class RoundMessage(Struct, tag="round"):
    """The round: at once, at each call, pause and resumption, and at most twice a second between those."""

    round: Round


@lru_cache(maxsize=64)  # Every socket that watches a round sends the same value.
def to_round(source: rounds.RoundView) -> Round:
    seats = [
        Seat(named_entrant(seat.player), seat.score, seat.has_placed, seat.missed) for seat in source.seats
    ]
    if not source.called:
        return Round(source.status, None, None, None, seats, paused=False)
    ends_at = None if source.ends_at is None else to_datetime(source.ends_at)
    return Round(source.status, len(source.called) - 1, source.called[-1], ends_at, seats, paused=not ends_at)
