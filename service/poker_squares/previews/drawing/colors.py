"""The web client's colours, and those that are worked out from a site's own so that text can be read."""

from typing import NamedTuple, TypeAlias

Color: TypeAlias = tuple[int, int, int]


def color_of(hex_color: str) -> Color:
    red, green, blue = bytes.fromhex(hex_color.removeprefix("#"))
    return red, green, blue


BLACK, WHITE = color_of("#000000"), color_of("#ffffff")
PAGE, PAPER, SUNKEN = color_of("#f6f3ec"), color_of("#fffefb"), color_of("#ece8dd")
INK, MUTED, GOLD = color_of("#1b2622"), color_of("#56635d"), color_of("#f5cd6b")
SUITS = {
    "S": color_of("#1a2129"),
    "H": color_of("#c8202f"),
    "D": color_of("#1560bd"),
    "C": color_of("#15733c"),
}

# WCAG's least contrast for text of any size. Either black or white reaches it on every colour.
_READABLE = 4.5


class Palette(NamedTuple):
    felt: Color
    on_felt: Color
    points: Color  # For scores on the felt.
    accent: Color  # For text on the page.


def palette_of(felt: Color) -> Palette:
    on_felt = max(WHITE, BLACK, key=lambda text: _contrast(text, felt))
    points = GOLD if _contrast(GOLD, felt) >= _READABLE else on_felt
    darker_and_darker = (mixed(felt, BLACK, step / 20) for step in range(21))
    accent = next(each for each in darker_and_darker if _contrast(each, PAGE) >= _READABLE)
    return Palette(felt, on_felt, points, accent)


def mixed(color: Color, other: Color, share: float) -> Color:
    """Returns `color` with a `share` of `other` in it, from 0 to 1."""
    red, green, blue = (round(own + (added - own) * share) for own, added in zip(color, other, strict=True))
    return red, green, blue


def _contrast(first: Color, second: Color) -> float:
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: Color) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (each / 255 for each in color)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
