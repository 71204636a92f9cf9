"""What a series is made of: its challenges as they stand, and one player's result in each."""

from collections.abc import Iterable
from typing import NamedTuple

from poker_squares.challenges import dailies
from poker_squares.challenges.operations import ChallengeStatus, status_of
from poker_squares.challenges.store import ChallengeRecord, load_challenges
from poker_squares.core.callers import Visibility
from poker_squares.core.ids import ChallengeId
from poker_squares.core.node import Node
from poker_squares.players.operations import checked_player_id
from poker_squares.series.store import SeriesRecord, StoredResult, load_results


class PlayersResult(NamedTuple):
    challenge: ChallengeRecord | None  # None if it is hidden from the caller, or no longer exists.
    result: StoredResult | None
    counts: bool


async def challenges_of(node: Node, series: SeriesRecord) -> list[ChallengeRecord]:
    """Returns those of the series' challenges that exist, with dailies to come, in order of opening."""
    ids = [ChallengeId.parse(each) for each in series.challenges]
    found = await load_challenges(node.store, [each for each in ids if not each.day])
    found += [_daily(node, each) for each in ids if each.day]
    return sorted(found, key=lambda each: each.opens_at)


async def cups_and_outer_dailies(node: Node, series: SeriesRecord) -> list[ChallengeRecord]:
    """Returns the series' cups, and its first and last dailies, which is enough to tell its times."""
    ids = [ChallengeId.parse(each) for each in series.challenges]
    days = sorted((each for each in ids if each.day), key=str)
    cups = await load_challenges(node.store, [each for each in ids if not each.day])
    return cups + [_daily(node, each) for each in {*days[:1], *days[-1:]}]


def status_of_series(challenges: Iterable[ChallengeRecord], now: int) -> ChallengeStatus:
    """Returns the status of a series of `challenges`. It is open between two of them too."""
    statuses = {status_of(each, now) for each in challenges}
    if statuses == {"upcoming"}:
        return "upcoming"
    if statuses & {"upcoming", "open"}:
        return "open"
    return "finishing" if "finishing" in statuses else "closed"


def is_shown(challenge: ChallengeRecord, visibility: Visibility) -> bool:
    """Returns whether the caller may be told of `challenge`, by the rule of `challenges/unlisted.py`."""
    return visibility.is_operator or (challenge.listed and not challenge.id.is_friend_challenge)


async def read_results(
    node: Node, visibility: Visibility, series: SeriesRecord, player_id: str
) -> list[PlayersResult]:
    """Returns the player's result, or the lack of one, in each challenge that the caller may know of.

    Their results in any others follow, without the challenge, since the total would not add up otherwise.
    """
    has_total, results = await load_results(node.store, series, checked_player_id(player_id))
    # Of equal scores the earlier counts, because the later one did not raise the total.
    best = sorted(results, key=lambda each: -each.score)[: series.best_of] if has_total else []
    counting, unplaced = {each.challenge for each in best}, {each.challenge: each for each in results}
    shown = [
        PlayersResult(challenge, unplaced.pop(str(challenge.id), None), str(challenge.id) in counting)
        for challenge in await challenges_of(node, series)
        if is_shown(challenge, visibility)
    ]
    return shown + [PlayersResult(None, each, each.challenge in counting) for each in unplaced.values()]


def _daily(node: Node, daily: ChallengeId) -> ChallengeRecord:
    """Returns a daily of any date. `dailies.find` goes no further than tomorrow."""
    assert daily.day
    return next(each for each in dailies.latest_first(node, daily.day) if each.id == daily)
