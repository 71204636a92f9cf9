"""Reading the feed of events, with the players and challenges that they are about."""

import asyncio
import re
import time
from typing import NamedTuple

from msgspec.structs import replace

from poker_squares.boards.store import BoardEntry, load_page
from poker_squares.challenges import unlisted
from poker_squares.challenges.boards import challenge_board_id, challenge_of_board
from poker_squares.challenges.hooks import series_of
from poker_squares.challenges.operations import read_challenge_if_any
from poker_squares.challenges.store import ChallengeRecord
from poker_squares.core import event_log
from poker_squares.core.callers import Visibility
from poker_squares.core.event_log import Event, NewBest, StatusChange, Suspicion
from poker_squares.core.ids import ChallengeId
from poker_squares.core.node import Node
from poker_squares.players.store import NamedPlayer, load_names
from poker_squares.refusals import Invalid, Refusal

LONGEST_WAIT = 30
WINNERS = 10

_POLL_SECONDS = 0.25
_number_in = re.compile(r"(\d{1,15})-\w+", re.ASCII).fullmatch


class PlayerEvent(NamedTuple):
    number: int
    event: NewBest | Suspicion
    player: NamedPlayer


class ChallengeEvent(NamedTuple):
    number: int
    event: StatusChange
    challenge: ChallengeRecord
    series: list[str]
    winners: list[BoardEntry]


async def read_events(
    node: Node, visibility: Visibility, cursor: str | None, limit: int, wait: int
) -> tuple[list[PlayerEvent | ChallengeEvent], str]:
    """Returns up to `limit` events that follow `cursor` in the event feed, and the cursor to send next.

    If there are none, it waits up to `wait` seconds for one. With no `cursor`, it starts at the oldest kept.
    """
    after, give_up_at = _parse_cursor(node, cursor) if cursor else None, time.monotonic() + wait
    while True:
        page = await event_log.read(node.store, after, limit, node.now())
        # A cursor past the end is from a store that has since been restored.
        if after is not None and not page.dropped_to <= after <= page.last:
            raise Refusal(
                "cursor_expired", "Some events after this cursor are gone. Start again with no `after`."
            )
        after = max(page.events) if len(page.events) == limit else page.last
        if found := await _with_subjects(node, await _visible_events(node, visibility, page.events)):
            return found, _cursor(node, after)
        if after == page.last:
            if time.monotonic() >= give_up_at:
                return [], _cursor(node, after)
            await asyncio.sleep(_POLL_SECONDS)


async def read_newest_events(
    node: Node, visibility: Visibility, cursor: str | None, limit: int
) -> tuple[list[PlayerEvent | ChallengeEvent], str]:
    """Returns up to `limit` events that precede `cursor`, newest first, and the cursor to send next.

    With no `cursor`, it starts at the newest. The list is empty only when no older event is left.
    """
    before = _parse_cursor(node, cursor) if cursor else None
    while True:
        page = await event_log.read(node.store, before, limit, node.now(), backwards=True)
        before = min(page.events, default=0)
        found = await _with_subjects(node, await _visible_events(node, visibility, page.events))
        if found or not page.events:
            return found, _cursor(node, before)


async def _visible_events(node: Node, visibility: Visibility, events: dict[int, Event]) -> dict[int, Event]:
    """Returns those of `events` that the caller may see. The operator sees them all.

    The operator's bot repeats what it reads in public, so it gets no event about suspected cheating, and
    nothing about an unlisted challenge.
    """
    if visibility.is_operator:
        return events
    named = (challenge_id for event in events.values() for challenge_id in _challenges_in(event))
    hidden = await unlisted.hidden_among(node, visibility, named)
    hidden_boards = {challenge_board_id(ChallengeId(each)) for each in hidden}
    shown: dict[int, Event] = {}
    for number, event in events.items():
        if isinstance(event, NewBest):
            if ranks := {board: rank for board, rank in event.ranks.items() if board not in hidden_boards}:
                shown[number] = replace(event, ranks=ranks)
        elif isinstance(event, StatusChange) and event.challenge_id not in hidden:
            shown[number] = event
    return shown


def _challenges_in(event: Event) -> list[str]:
    if isinstance(event, StatusChange):
        return [event.challenge_id]
    found = map(challenge_of_board, event.ranks if isinstance(event, NewBest) else ())
    return [str(each) for each in found if each]


async def _with_subjects(node: Node, events: dict[int, Event]) -> list[PlayerEvent | ChallengeEvent]:
    """Pairs each event with the player or challenge that it concerns, and drops it if that is gone."""
    ids = {event.player_id for event in events.values() if not isinstance(event, StatusChange)}
    players, found = await load_names(node.store, ids), list[PlayerEvent | ChallengeEvent]()
    for number, event in events.items():
        if not isinstance(event, StatusChange):
            found += (
                [PlayerEvent(number, event, players[event.player_id])] if event.player_id in players else []
            )
        elif challenge := await read_challenge_if_any(node, ChallengeId.parse(event.challenge_id)):
            top = event.is_closed and await load_page(
                node.store, challenge_board_id(challenge.id), 0, WINNERS
            )
            series = (await series_of(node, [challenge.id])).get(challenge.id, [])
            found.append(ChallengeEvent(number, event, challenge, series, top.entries if top else []))
    return found


def _cursor(node: Node, number: int) -> str:
    """Returns the cursor from which a reader continues after the event with this `number`.

    The cursor is signed, so that a guess, or a cursor from another installation, is refused.
    """
    signature = node.installation.sign(f"cursor {number}")
    return f"{number}-{signature[:6].hex()}"


def _parse_cursor(node: Node, cursor: str) -> int:
    """Returns the event number in `cursor`. Raises `Invalid` if this installation did not sign the cursor."""
    found = _number_in(cursor := cursor.strip())
    if not found or cursor != _cursor(node, int(found[1])):
        raise Invalid("`after` is not a cursor from this server. Send the last answer's `cursor`, or none.")
    return int(found[1])
