"""Hooks by which another feature, such as series, reacts to what happens in a challenge."""

from collections.abc import Mapping, Sequence
from typing import Any

from poker_squares.challenges.store import ChallengeRecord
from poker_squares.core.ids import ChallengeId
from poker_squares.core.node import Node
from poker_squares.core.store import Store
from poker_squares.games.finishing import Result
from poker_squares.games.record import GameRecord


class ChallengeHooks:
    """Lets another feature react when a challenge is edited or closes, or when an attempt counts or ends.

    The feature overrides the methods that it needs, and lists an instance in its `Feature.extensions`.
    """

    async def check_change(self, node: Node, challenge: ChallengeRecord, changes: Mapping[str, Any]) -> None:
        """Raises a refusal if the operator must not make these changes to the challenge's fields."""

    async def counted(self, node: Node, challenge_id: ChallengeId, result: Result) -> Result:
        """Returns `result` with any other totals added that this attempt counts towards, such as a series.

        It is called just before an attempt's last card is stored, unless the challenge has closed by then.
        """
        return result

    async def series_of(self, node: Node, ids: Sequence[ChallengeId]) -> dict[ChallengeId, list[str]]:
        """Returns the ids of the series in which each of these challenges counts."""
        return {}

    def attempt_ended(self, node: Node, attempt: GameRecord) -> None:
        """Called when an attempt has been finished or given up."""

    async def attempt_removed(self, store: Store, attempt: GameRecord) -> None:
        """Called when a host has removed an attempt, which must then count nowhere. It may be repeated."""

    async def challenge_closed(self, node: Node, challenge_id: ChallengeId) -> None:
        """Called once no more results can reach the challenge's board. It may be called more than once."""


async def series_of(node: Node, ids: Sequence[ChallengeId]) -> dict[ChallengeId, list[str]]:
    found: dict[ChallengeId, list[str]] = {}
    for hooks in node.extensions.all(ChallengeHooks):
        found |= await hooks.series_of(node, ids)
    return found
