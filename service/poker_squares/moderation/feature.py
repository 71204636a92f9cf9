"""Registers moderation with the app."""

from poker_squares.core.worker import JobKind
from poker_squares.http.feature import Feature, routes_in
from poker_squares.moderation import examples, routes
from poker_squares.moderation.analysis import AnalysisHooks, QueuedAnalysis, analyse_player
from poker_squares.moderation.store import ANALYSIS, VoidRemovedAttempts

MODERATION_FEATURE = Feature(
    routes={"admin": routes_in(routes)},
    examples=examples.EXAMPLES,
    jobs=[JobKind(ANALYSIS, analyse_player)],
    extensions=[AnalysisHooks(), QueuedAnalysis(), VoidRemovedAttempts()],
)
