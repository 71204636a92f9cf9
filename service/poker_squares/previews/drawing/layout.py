"""Draws a whole picture: the site's name and the text on the left, and the felt on the right."""

from io import BytesIO
from typing import NamedTuple

from PIL import Image
from PIL.ImageFont import FreeTypeFont

from poker_squares.previews.drawing.colors import INK, MUTED, PAGE, Color, Palette, color_of, palette_of
from poker_squares.previews.drawing.felt import draw_felt
from poker_squares.previews.drawing.shapes import box, suit
from poker_squares.previews.drawing.text import drawable, fitted, font, words_of, write
from poker_squares.previews.preview import HEIGHT, WIDTH, Picture

_LEFT, _TEXT_WIDTH = 56, 500
_TEXT_TOP, _TEXT_BOTTOM = 130, 540


class _TextLine(NamedTuple):
    text: str
    face: FreeTypeFont
    color: Color
    height: float  # From the baseline of the line above to this one's.


def draw(picture: Picture, site_name: str, site_color: str) -> bytes:
    """Returns `picture` as a PNG."""
    image, palette = Image.new("RGB", (WIDTH, HEIGHT), PAGE), palette_of(color_of(site_color))
    _draw_masthead(image, site_name, palette)
    lines = _lines_of(picture, palette)
    y = (_TEXT_TOP + _TEXT_BOTTOM - sum(line.height for line in lines)) / 2
    for line in lines:
        y += line.height
        write(image, _LEFT, round(y), line.text, line.face, line.color)
    for number, letter in enumerate("SHDC"):
        suit(image, _LEFT + 42 * number, 558, 30, letter)
    draw_felt(image, picture.felt, palette)
    png = BytesIO()
    image.save(png, "PNG", compress_level=3)  # Harder compression costs CPU that play could use.
    return png.getvalue()


def _draw_masthead(image: Image.Image, site_name: str, palette: Palette) -> None:
    """Draws the web client's icon in the site's colour, and the site's name beside it."""
    top = 44
    box(image, _LEFT, top, 64, 64, 15, palette.felt)
    for x, y in ((13, 11), (34, 11), (13, 34)):
        box(image, _LEFT + x, top + y, 17, 19, 4, palette.on_felt)
    suit(image, _LEFT + 31, top + 32, 23, "D", palette.points)
    name, indent = drawable(site_name), 82
    face, lines = fitted(name, (38, 32), _TEXT_WIDTH - indent, 38)
    if lines != [name]:
        face, lines = fitted(name, (28, 24), _TEXT_WIDTH - indent, 56)
    for number, line in enumerate(lines):
        baseline = top + 32 + face.size * (0.33 + 1.1 * (number - (len(lines) - 1) / 2))
        write(image, _LEFT + indent, round(baseline), line, face, INK)


def _lines_of(picture: Picture, palette: Palette) -> list[_TextLine]:
    lines = [_TextLine(picture.label.upper(), font(28), palette.accent, 26)]
    has_score = picture.score is not None
    sizes, height = ((56, 46, 38), 112) if has_score else ((72, 60, 52, 42), 170)
    face, heading = fitted(words_of(picture.heading), sizes, _TEXT_WIDTH, height)
    lines += [
        _TextLine(text, face, INK, face.size * 1.06 + (0 if number else 4))
        for number, text in enumerate(heading)
    ]
    if has_score:
        unit = "point" if picture.score == 1 else "points"
        face, [score] = fitted(f"{picture.score:,} {unit}", (112, 96, 80), _TEXT_WIDTH, 112)
        lines.append(_TextLine(score, face, palette.accent, face.size))
    gap = 26 if has_score else 18
    for words in filter(None, map(words_of, picture.details)):
        face, [detail] = fitted(words, (30, 27), _TEXT_WIDTH, 30, "Regular")
        lines.append(_TextLine(detail, face, MUTED, 38 + gap))
        gap = 0
    return lines
