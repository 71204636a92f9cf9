"""Registers skill with the app."""

from poker_squares.core.worker import JobKind
from poker_squares.http.feature import Feature, routes_in
from poker_squares.skill import examples, routes
from poker_squares.skill.boards import SKILL_BOARDS
from poker_squares.skill.rating import RatingHooks, rate_idle_games, rate_player
from poker_squares.skill.store import IDLE_GAMES, RATING, QueuedRatings

SKILL_FEATURE = Feature(
    routes={"players": routes_in(routes)},
    examples=examples.EXAMPLES,
    jobs=[
        JobKind(RATING, rate_player, yields_to_play=True),
        JobKind(IDLE_GAMES, rate_idle_games, at_once=32),
    ],
    extensions=[RatingHooks(), QueuedRatings(), SKILL_BOARDS],
)
