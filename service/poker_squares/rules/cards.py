"""A card is its rank and its suit, written as two characters: `TD`, `AS`."""

from typing import TypeAlias

Card: TypeAlias = str

RANKS = "23456789TJQKA"
SUITS = "CDHS"
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)
