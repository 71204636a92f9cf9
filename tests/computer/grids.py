"""Grids for the computer player's tests."""

import pytest

from poker_squares.computer.hint import hint
from poker_squares.rules.cards import DECK
from poker_squares.rules.deal import deal
from poker_squares.rules.game import Game
from poker_squares.rules.hands import Hand
from poker_squares.rules.tables import TABLES, Table

each_table = pytest.mark.parametrize("table", TABLES.values(), ids=list(TABLES))


def own_table(*high_card_first):
    return Table("own", "Own", dict(zip(reversed(Hand), high_card_first, strict=True)), win_at=1)


def grid_of(text):
    return tuple(None if card == ".." else card for card in text.split())


def scattered(chance, placed):
    """A grid with this many cards on random squares, and a card to place."""
    card, *cards = chance.sample(DECK, placed + 1)
    return tuple(chance.sample(cards + [None] * (25 - placed), 25)), card


def played_by_hints(table, seed, turns=25):
    game = Game(table, deal(seed))
    for _ in range(turns):
        game, _ = game.place(hint(table, game.grid, game.next_card)[0].square)
    return game
