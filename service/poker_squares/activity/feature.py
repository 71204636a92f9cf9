"""Registers the counts of players and games with the app."""

from poker_squares.activity import examples, routes
from poker_squares.activity.counting import ActivityHooks
from poker_squares.http.feature import Feature, routes_in

ACTIVITY_FEATURE = Feature(
    routes={"admin": routes_in(routes)}, examples=examples.EXAMPLES, extensions=[ActivityHooks()]
)
