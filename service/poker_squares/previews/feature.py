"""Registers the pages under `/go`, and their pictures, with the app."""

from poker_squares.http.feature import Feature
from poker_squares.previews import routes

PREVIEWS_FEATURE = Feature(other_handlers=[routes.preview_page, routes.preview_picture])
