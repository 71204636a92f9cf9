"""The query and answers of the event feed's API."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from poker_squares.boards.wire import Entry, to_entries
from poker_squares.challenges.wire import Challenge, to_challenge
from poker_squares.core.callers import Visibility
from poker_squares.core.event_log import NewBest
from poker_squares.events.operations import LONGEST_WAIT, ChallengeEvent, PlayerEvent
from poker_squares.http.wire import DEFAULT_LIMIT, Limit, about, to_datetime
from poker_squares.players.wire import Entrant, named_entrant


class EventQuery(Struct):
    after: Annotated[str | None, about("The last answer's `cursor`. Without it, from the start.")] = None
    limit: Limit = DEFAULT_LIMIT
    wait: Annotated[int, Meta(ge=0, le=LONGEST_WAIT, description="Seconds to hold an empty answer for.")] = 0
    order: Annotated[
        Literal["oldest", "newest"], about("`newest` pages backwards from now, until an answer is empty.")
    ] = "oldest"


class _Event(Struct):
    id: str
    at: datetime


class Ranking(Struct):
    """A board, and the player's rank on it just after the game."""

    id: str
    rank: int


class EntryEvent(_Event, tag="entry"):
    """A game made or raised entries."""

    player: Entrant
    game_id: str
    score: int
    boards: Annotated[list[Ranking], about("The bot's token is not shown those of unlisted challenges.")]


class ChallengeOpenedEvent(_Event, tag="challenge_opened"):
    """A daily or a listed challenge has opened."""

    challenge: Challenge


class ChallengeClosedEvent(_Event, tag="challenge_closed"):
    """The board of a daily or a listed challenge is final."""

    challenge: Challenge
    entries: Annotated[list[Entry], about("The top ten, as they are when the event is read.")]


class ForesightEvent(_Event, tag="foresight"):
    """A player's `foresight` has passed 1,000,000. The bot's token is not shown this."""

    player: Entrant
    foresight: float


Event = EntryEvent | ChallengeOpenedEvent | ChallengeClosedEvent | ForesightEvent


class EventList(Struct):
    events: Annotated[
        list[Event], about("In the `order` asked for. Skip one whose `type` you do not know: more will come.")
    ]
    cursor: Annotated[str, about("Send it as `after` to get the events that follow.")]


def to_event(found: PlayerEvent | ChallengeEvent, visibility: Visibility) -> Event:
    number, at = str(found.number), to_datetime(found.event.at)
    if isinstance(found, ChallengeEvent):
        status = "closed" if found.event.is_closed else "open"
        shown = replace(
            to_challenge(replace(found.challenge, is_revealed=False), 0, found.series), status=status
        )
        if found.event.is_closed:
            return ChallengeClosedEvent(number, at, shown, to_entries(found.winners, visibility))
        return ChallengeOpenedEvent(
            number, at, replace(shown, join_code=shown.live and found.challenge.join_code)
        )
    source, player = found.event, named_entrant(found.player, visibility)
    if not isinstance(source, NewBest):
        return ForesightEvent(number, at, player, source.foresight)
    rankings = [Ranking(*each) for each in source.ranks.items()]
    return EntryEvent(number, at, player, source.player_id + source.game_key, source.score, rankings)
