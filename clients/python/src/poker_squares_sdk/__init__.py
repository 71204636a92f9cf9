"""A client for the Poker Squares API. These names are public, as are the contract's types in `schemas`."""

from poker_squares_sdk._blocking import LiveGame, PokerSquares
from poker_squares_sdk._client import AsyncPokerSquares, Event
from poker_squares_sdk._deal import DealCheck, Seen, check_deal
from poker_squares_sdk._game import AsyncLiveGame, Change
from poker_squares_sdk._requests import ApiError

__all__ = [
    "ApiError",
    "AsyncLiveGame",
    "AsyncPokerSquares",
    "Change",
    "DealCheck",
    "Event",
    "LiveGame",
    "PokerSquares",
    "Seen",
    "check_deal",
]
