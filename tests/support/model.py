"""The rules written plainly a second time, to check the service against."""

from collections import Counter
from hashlib import sha256

HANDS = {
    "royal_flush": (100, 30),
    "straight_flush": (75, 30),
    "four_of_a_kind": (50, 16),
    "full_house": (25, 10),
    "flush": (20, 5),
    "straight": (15, 12),
    "three_of_a_kind": (10, 6),
    "two_pair": (5, 3),
    "pair": (2, 1),
    "high_card": (0, 0),
}
POINTS = {
    "american": {hand: points[0] for hand, points in HANDS.items()},
    "english": {hand: points[1] for hand, points in HANDS.items()},
}
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]


def commitment(seed):
    return sha256(seed.encode()).hexdigest()


def cards_of(seed):
    return sorted(DECK, key=lambda card: commitment(f"{seed}:{card}"))[:25]


def hand_of(cards):
    values = sorted("23456789TJQKA".index(card[0]) + 2 for card in cards)
    groups = sorted(Counter(values).values(), reverse=True)
    flush = len({card[1] for card in cards}) == 1
    straight = values == [2, 3, 4, 5, 14] or values == list(range(values[0], values[0] + 5))
    holds = {
        "royal_flush": straight and flush and values[0] == 10,
        "straight_flush": straight and flush,
        "four_of_a_kind": groups == [4, 1],
        "full_house": groups == [3, 2],
        "flush": flush,
        "straight": straight,
        "three_of_a_kind": groups == [3, 1, 1],
        "two_pair": groups == [2, 2, 1],
        "pair": groups == [2, 1, 1, 1],
        "high_card": True,
    }
    return next(hand for hand in holds if holds[hand])


def grid_of(cards, squares):
    placed = dict(zip(squares, cards, strict=False))
    return [[placed.get(row * 5 + col) for col in range(5)] for row in range(5)]


def points_of(table):
    """A table is the id of a shipped one, or its points by hand."""
    return POINTS[table] if isinstance(table, str) else table


def lines_of(grid, table):
    return [
        {"kind": kind, "index": index, "hand": hand_of(cards), "points": points_of(table)[hand_of(cards)]}
        for kind, lines in (("row", grid), ("column", zip(*grid, strict=True)))
        for index, cards in enumerate(lines)
        if all(cards)
    ]


def score_of(cards, squares, table="american"):
    return sum(line["points"] for line in lines_of(grid_of(cards, squares), table))
