"""Rounded boxes, suits and cards.

Pillow does not smooth the edges of a shape. So each is drawn larger than it is needed, and shrunk to a mask,
through which any colour can be painted.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from PIL import Image, ImageDraw

from poker_squares.previews.drawing.colors import BLACK, PAPER, SUITS, WHITE, Color, mixed
from poker_squares.previews.drawing.text import font, write
from poker_squares.rules.cards import Card

_SCALE = 4
_STEPS_IN_CURVE = 16

# The left half of each of the web client's suits, in a square of 100. Each is a starting point, and then
# cubic Bézier curves of three points each, as an x and a y. A club also has three circles.
_HALF_OUTLINES = {
    "S": "50 1  40 19 7 39 7 61  7 74 17 82 28 82  36 82 42 78 46 72  45 84 41 92 34 98",
    "H": "50 96  38 76 4 56 4 31  4 16 15 6 28 6  38 6 46 12 50 22",
    "D": "50 0  38 18 25 35 10 50  25 65 38 82 50 100",
    "C": "44 40  42 44 40 48 38 52  38 56 38 60 38 64  41 63 43 63 46 62  46 78 42 90 33 98",
}
_CLUB_CENTRES, _CLUB_RADIUS = ((50, 23), (22, 60), (78, 60)), 21


def box(image: Image.Image, x: int, y: int, width: int, height: int, radius: int, color: Color) -> None:
    image.paste(color, (x, y), _box_mask(width, height, radius))


def suit(image: Image.Image, x: int, y: int, size: int, letter: str, color: Color | None = None) -> None:
    image.paste(color or SUITS[letter], (x, y), _suit_mask(letter, size))


def placed_card(card: Card, width: int, height: int, felt: Color) -> Image.Image:
    """Returns `card` as the web client's grid has it: a large rank, and the suit in the opposite corner."""
    image, size, margin = _blank_card(width, height, felt), round(width * 0.47), round(width * 0.08)
    write(image, margin, width * 0.42, _rank_of(card), font(size), SUITS[card[1]])
    suit(image, width - margin - size, height - margin - size, size, card[1])
    return image


def held_card(card: Card | None, width: int, height: int, felt: Color) -> Image.Image:
    """Returns `card` with its rank and suit in the corner that shows in a fan. None is a card's back."""
    image, corner, border = _blank_card(width, height, felt), round(width * 0.19), round(width * 0.05)
    if card:
        write(image, corner, width * 0.3, _rank_of(card), font(round(width * 0.28)), SUITS[card[1]], "m")
        suit(image, corner // 2, round(width * 0.36), corner, card[1])
        suit(image, round(width * 0.42), height - round(width * 0.6), width // 2, card[1])
    else:
        back = (width - 2 * border, height - 2 * border)
        image.paste(_lattice(back, felt), (border, border), _box_mask(*back, round(width * 0.08)))
    return image


def _blank_card(width: int, height: int, felt: Color) -> Image.Image:
    """Returns a card with transparent corners, and a thin edge that keeps it apart from a pale felt."""
    image, radius = Image.new("RGB", (width, height), mixed(felt, BLACK, 0.3)), round(width * 0.12)
    box(image, 1, 1, width - 2, height - 2, radius - 1, PAPER)
    image.putalpha(_box_mask(width, height, radius))
    return image


def _rank_of(card: Card) -> str:
    return card[0].replace("T", "10")


def _lattice(size: tuple[int, int], felt: Color) -> Image.Image:
    width, height = size
    image = Image.new("RGB", size, mixed(felt, BLACK, 0.15))
    pen, color = ImageDraw.Draw(image), mixed(felt, WHITE, 0.2)
    for x in range(-height, width, 20):
        pen.line((x, 0, x + height, height), color, 2)
        pen.line((x, height, x + height, 0), color, 2)
    return image


@cache  # The layout has only a few sizes of each shape.
def _box_mask(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width * _SCALE, height * _SCALE))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius * _SCALE, 255)
    return mask.reduce(_SCALE)


@cache
def _suit_mask(letter: str, size: int) -> Image.Image:
    mask, unit = Image.new("L", (size * _SCALE, size * _SCALE)), size * _SCALE / 100
    pen, numbers = ImageDraw.Draw(mask), [int(each) for each in _HALF_OUTLINES[letter].split()]
    left = list(zip(_along_curves(numbers[::2]), _along_curves(numbers[1::2]), strict=True))
    outline = [*left, *((100 - x, y) for x, y in reversed(left))]
    pen.polygon([(x * unit, y * unit) for x, y in outline], 255)
    if letter == "C":
        for x, y in _CLUB_CENTRES:
            pen.circle((x * unit, y * unit), _CLUB_RADIUS * unit, 255)
    return mask.reduce(_SCALE)


def _along_curves(controls: Sequence[int]) -> Iterator[float]:
    """Yields one coordinate of points along a chain of cubic Bézier curves, given that of their controls."""
    for start in range(0, len(controls) - 1, 3):
        a, b, c, d = controls[start : start + 4]
        for t in (step / _STEPS_IN_CURVE for step in range(_STEPS_IN_CURVE + 1)):
            yield (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
