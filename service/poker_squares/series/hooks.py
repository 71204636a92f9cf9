"""Hooks that add a challenge's results to its series, and refuse a change that would spoil them."""

from collections.abc import Mapping, Sequence
from typing import Any

from poker_squares.challenges.hooks import ChallengeHooks
from poker_squares.challenges.store import ChallengeRecord
from poker_squares.core.calendar import HOUR_MS
from poker_squares.core.ids import ChallengeId
from poker_squares.core.node import Node
from poker_squares.games.finishing import Result
from poker_squares.refusals import Invalid
from poker_squares.series.store import series_including


class SeriesHooks(ChallengeHooks):
    async def check_change(self, node: Node, challenge: ChallengeRecord, changes: Mapping[str, Any]) -> None:
        changes_table = changes.get("table", challenge.table) != challenge.table
        # Retention deletes old attempts but keeps their results for a series. Such a cup only looks unplayed.
        days = node.settings.retention_days
        may_have_results = days and challenge.closed_at <= node.now() - days * 24 * HOUR_MS
        loses_results = changes.get("is_deleted") and may_have_results
        if (changes_table or loses_results) and await series_including(node.store, [challenge.id]):
            why = "has one table" if changes_table else "may still count its results"
            raise Invalid(f"{challenge.id} is in a series, which {why}. Take it out of the series first.")

    async def series_of(self, node: Node, ids: Sequence[ChallengeId]) -> dict[ChallengeId, list[str]]:
        found = await series_including(node.store, ids) if ids else []
        return {each: [series.id for series in found if str(each) in series.challenges] for each in ids}

    async def counted(self, node: Node, challenge_id: ChallengeId, result: Result) -> Result:
        found = await series_including(node.store, [challenge_id])
        return result._replace(series=[each.terms for each in found])
