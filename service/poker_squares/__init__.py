"""A Poker Squares server."""
