"""Registers the download of a player's data with the app."""

from poker_squares.http.feature import Feature
from poker_squares.player_data import examples, routes

PLAYER_DATA_FEATURE = Feature(
    routes={"players": [routes.export_me], "admin": [routes.export_player]}, examples=examples.EXAMPLES
)
