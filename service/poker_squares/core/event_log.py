"""Stores and reads the operator's event feed.

An event about a player is stored under a name that starts with their id, so that erasing the player can find
it.
"""

from typing import NamedTuple, TypeAlias

import msgspec

from poker_squares.core import keys
from poker_squares.core.job_queue import Job
from poker_squares.core.settling import Intent
from poker_squares.core.store import Store


# An event is stored with its tag, which must therefore stay as it is when its class is renamed.
class NewBest(msgspec.Struct, tag="Raised"):
    """The event that a player's game has become their best on one or more boards."""

    at: int
    player_id: str
    game_key: str
    score: int
    ranks: dict[str, int]


class Suspicion(msgspec.Struct, tag="Suspected"):
    """The event that a player's attempts suggest that they knew the cards in advance."""

    at: int
    player_id: str
    foresight: float


class StatusChange(msgspec.Struct, tag="Turned"):
    """The event that a challenge has opened or closed.

    It stores no player, because the challenge's top ten are looked up when the event is read.
    """

    at: int
    challenge_id: str
    is_closed: bool


Event: TypeAlias = NewBest | Suspicion | StatusChange

_decode = msgspec.json.Decoder(Event).decode


class EventPage(NamedTuple):
    dropped_to: int  # The number of the newest event that is no longer kept.
    last: int
    events: dict[int, Event]


class ForgetEvents(Intent, tag="forget_events"):
    """An intent (a stored task) to delete a player's events from the feed, if the player is erased.

    It also applies while the erasure is under way. It is needed because an event can be added just after the
    erasure has cleared the feed.
    """

    player_id: str

    async def settle(self, store: Store, job: Job) -> None:
        name, erasing = await store.redis.call(
            "HMGET", keys.of_player(self.player_id, "profile"), "name", "erasing"
        )
        while (erasing or not name) and await store.run("forget_events", player=self.player_id):
            await job.deadline()


async def add(store: Store, job: Job, event: Event, about: str = "") -> None:
    """Adds `event` to the operator's event feed, unless it is a duplicate.

    `about` is a key that tells one player's events apart, such as the key of the game. An event is a
    duplicate if the feed has one with the same player and the same `about`. A challenge's opening and its
    closing are each added only once, and need no `about`.

    `job` is the background job that the caller holds. It supplies the write's deadline, so that the write
    cannot land after another node has taken the job over.
    """
    is_status_change = isinstance(event, StatusChange)
    name = (
        f"{event.challenge_id} {event.is_closed}"
        if isinstance(event, StatusChange)
        else event.player_id + about
    )
    arguments = {
        "name": name,
        "is_about_player": not is_status_change,
        "body": msgspec.json.encode(event).decode(),
    }
    await store.run("add_event", now=event.at, deadline=await job.deadline(), **arguments)


async def read(
    store: Store, after: int | None, limit: int, now: int, *, backwards: bool = False
) -> EventPage:
    """Returns up to `limit` events that follow the one numbered `after`, or the oldest if that is None.

    With `backwards`, it returns those that precede it, or the newest, and the newest comes first.
    Events that are too old or too many to keep are dropped first, a few hundred in each call to Redis.
    """
    while not (
        reply := await store.run("read_events", after=after, limit=limit, now=now, backwards=backwards)
    ):
        pass
    dropped_to, last, found = reply
    return EventPage(
        dropped_to, last, dict(zip(map(int, found[1::2]), map(_decode, found[::2]), strict=True))
    )
