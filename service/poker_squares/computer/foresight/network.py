"""The network that guesses which card a cheat is keeping each empty square for.

A card's score on a square is a part for its row, a part for its column, and a part for every line that would
lose the card. Each is read off the line's units by the kind of card. A softmax over the unseen cards then
factors into rows and columns, so no array has an entry for each square and card.
"""

from typing import NamedTuple

import numpy as np

from poker_squares.computer.arrays import COLUMN_OF, EMPTY, ROW_OF, Array
from poker_squares.computer.features import Features, of_grids
from poker_squares.computer.foresight.kinds import KINDS, kinds_of_cards
from poker_squares.computer.gradient import Slopes
from poker_squares.computer.layout import AS_IT_STANDS
from poker_squares.computer.network import Weights, lower_layers, lower_shapes, pool, random_weights, rectify
from poker_squares.rules.grid import LINES, SIZE, SQUARES

LINE_UNITS, SIDE_UNITS, CROSSING_UNITS, CONTEXT_UNITS = 48, 32, 24, 64

_EACH_LINE = np.eye(len(LINES), dtype=np.float32)
_OWN_LINES = _EACH_LINE[:, AS_IT_STANDS.crossing_line]
_OTHER_LINES = _EACH_LINE[:, AS_IT_STANDS.crossing_other]
_OWN_SIDES = AS_IT_STANDS.sides_of_lines
_OTHER_SIDES = 1 - _OWN_SIDES


class Layers(NamedTuple):
    """`wanted` runs over games, lines and cards: the chance that the next card is this one, for this line."""

    features: Features
    lines: Array
    side_sums: Array
    sides: Array
    crossings: Array
    crossing_sums: Array
    contexts: Array
    places: Array
    wanted: Array


def next_cards(weights: Weights, grids: Array) -> Array:
    """The chance of each card coming next to a cheat, by card and game."""
    chances: Array = forward(weights, grids).wanted[:, :SIZE].sum(1).T
    return chances


def forward(weights: Weights, grids: Array) -> Layers:
    features = of_grids(grids)
    lines, side_sums, sides, crossings = lower_layers(weights, features)
    crossing_sums = pool(_OWN_LINES, crossings)

    contexts = weights["context_line"] @ lines
    contexts += weights["context_crossings"] @ crossing_sums
    contexts += pool(_OWN_SIDES.T, weights["context_side"] @ sides)
    contexts += pool(_OTHER_SIDES.T, weights["context_other"] @ sides)
    rectify(contexts)

    kinds, unseen = kinds_of_cards(grids)
    games = grids.shape[1]
    firsts = KINDS * games * np.arange(len(LINES))[:, None] + np.arange(games)[:, None, None]
    places = firsts + games * np.ascontiguousarray(kinds.transpose(2, 0, 1), np.intp)
    scores = (weights["taking"] @ contexts).take(places)
    scores[:, :SIZE] += (weights["losing"] @ contexts).take(places).sum(1, keepdims=True)
    wanted = _wanted(scores, unseen.T, (grids == EMPTY).T.reshape(-1, SIZE, SIZE))
    return Layers(features, lines, side_sums, sides, crossings, crossing_sums, contexts, places, wanted)


def _wanted(scores: Array, unseen: Array, empty: Array) -> Array:
    """The deal is in random order, so the next card is as likely to be for one empty square as another."""
    # The limits keep every product within single precision.
    wanted: Array = np.exp(scores.clip(-30, 30)) * unseen[:, None]
    rows, columns = wanted[:, :SIZE], wanted[:, SIZE:]
    shares = empty / (rows @ columns.swapaxes(1, 2) * empty.sum((1, 2), np.float32, keepdims=True))
    wanted *= np.concatenate([shares @ columns, shares.swapaxes(1, 2) @ rows], 1)
    return wanted


def gradient(weights: Weights, grids: Array, finished: Array) -> Weights:
    """Of minus the log of the chance given to the finished grid's card, averaged over each empty square."""
    layers = forward(weights, grids)
    slopes = Slopes(weights)
    note, back = slopes.note, slopes.back

    def by_kind(slope: Array) -> Array:
        sums = np.bincount(layers.places.ravel(), slope.ravel(), len(LINES) * KINDS * len(slope))
        return sums.astype(slope.dtype).reshape(len(LINES), KINDS, -1)

    empty = grids == EMPTY
    games = np.arange(grids.shape[1])
    errors = layers.wanted
    for line_of in (ROW_OF, COLUMN_OF):
        errors[games, line_of[:, None], finished] -= empty / empty.sum(0)
    errors /= len(games)
    by_card = errors[:, :SIZE].sum(1, keepdims=True).repeat(len(LINES), 1)

    contexts = back("taking", by_kind(errors), layers.contexts)
    contexts += back("losing", by_kind(by_card), layers.contexts)
    contexts *= layers.contexts > 0

    sides = back("context_side", pool(_OWN_SIDES, contexts), layers.sides)
    sides += back("context_other", pool(_OTHER_SIDES, contexts), layers.sides)
    sides *= layers.sides > 0
    note("side", sides, layers.features.sides)

    crossings = back("context_crossings", contexts, layers.crossing_sums)[AS_IT_STANDS.crossing_line]
    crossings *= layers.crossings > 0
    note("crossing", crossings, layers.features.crossings)

    lines = back("context_line", contexts, layers.lines)
    lines += pool(_OWN_SIDES.T, back("side_lines", sides, layers.side_sums))
    lines += back("crossing_line", pool(_OWN_LINES, crossings), layers.lines)
    lines += back("crossing_other", pool(_OTHER_LINES, crossings), layers.lines)
    lines *= layers.lines > 0
    note("line", lines, layers.features.lines)
    return slopes.found


def untrained(random: np.random.Generator) -> Weights:
    features = of_grids(np.full((SQUARES, 1), EMPTY))
    shapes = lower_shapes(features, LINE_UNITS, SIDE_UNITS, CROSSING_UNITS) | {
        "context_line": (CONTEXT_UNITS, LINE_UNITS),
        "context_crossings": (CONTEXT_UNITS, CROSSING_UNITS),
        "context_side": (CONTEXT_UNITS, SIDE_UNITS),
        "context_other": (CONTEXT_UNITS, SIDE_UNITS),
        "taking": (KINDS, CONTEXT_UNITS),
        "losing": (KINDS, CONTEXT_UNITS),
    }
    return random_weights(shapes, random)
