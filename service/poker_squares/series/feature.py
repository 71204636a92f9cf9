"""Registers series, which add up several challenges, with the app."""

from poker_squares.core.worker import JobKind
from poker_squares.http.feature import Feature, routes_in
from poker_squares.series import examples, routes
from poker_squares.series.boards import SERIES_BOARDS
from poker_squares.series.counting import count_series
from poker_squares.series.hooks import SeriesHooks
from poker_squares.series.store import SERIES

SERIES_FEATURE = Feature(
    routes={"series": routes_in(routes)},
    examples=examples.EXAMPLES,
    jobs=[JobKind(SERIES, count_series)],
    extensions=[SERIES_BOARDS, SeriesHooks()],
)
