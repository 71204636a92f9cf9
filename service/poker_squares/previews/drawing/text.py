"""The font, which names it can draw, and fitting text into a width."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate

from PIL import Image, ImageDraw
from PIL.ImageFont import FreeTypeFont, Layout

from poker_squares.previews.drawing.colors import Color
from poker_squares.previews.preview import Phrase

_NOT_A_CHARACTER = "\uffff"


@cache
def font(size: int, weight: str = "Bold") -> FreeTypeFont:
    path = files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf"
    # Pillow's other layout needs a library of the host's, so nodes might draw the same picture differently.
    return FreeTypeFont(str(path), size, layout_engine=Layout.BASIC)


def write(
    image: Image.Image, x: float, y: float, text: str, face: FreeTypeFont, color: Color, align: str = "l"
) -> None:
    """Draws `text` with its baseline at `y`. `align` says whether `x` is its `l`eft, `m`iddle or `r`ight."""
    ImageDraw.Draw(image).text((x, y), text, color, face, anchor=f"{align}s")


def drawable(name: str) -> str:
    """Returns `name` without the emoji and other symbols that the font lacks.

    The result is empty if the font lacks a letter or a digit, since what is left would be a different name.
    """
    kept = []
    for character in unicodedata.normalize("NFC", name):
        kind = unicodedata.category(character)
        if character.isspace():
            kept.append(" ")
        elif kind[0] != "C" and _is_in_font(character):
            kept.append(character)
        elif kind[0] == "L" or kind == "Nd":
            return ""
    return " ".join("".join(kept).split())


def words_of(phrase: Phrase) -> str:
    name = drawable(phrase.name)
    return phrase.form.format(name) if name else phrase.nameless


@lru_cache(maxsize=4096)
def _is_in_font(character: str) -> bool:
    """Pillow does not list a font's characters, but it draws the same box for all those that are missing."""
    return _pixels_of(character) != _pixels_of(_NOT_A_CHARACTER)


def _pixels_of(character: str) -> bytes:
    image = Image.new("L", (64, 64))
    ImageDraw.Draw(image).text((24, 16), character, 255, font(24))
    return image.tobytes()


def shortened(text: str, face: FreeTypeFont, width: int) -> str:
    """Returns `text`, cut short with an ellipsis if it is wider than `width`."""
    if face.getlength(text) <= width:
        return text
    return text[: _count_fitting(text, face, width - face.getlength("…"))].rstrip() + "…"


def wrapped(text: str, face: FreeTypeFont, width: int) -> list[str]:
    """Breaks `text` into lines of at most `width`: at a space, or inside a word that is too long for one."""
    lines = []
    while (count := _count_fitting(text, face, width)) < len(text):
        space = text.rfind(" ", 0, count + 1)
        end = space if space > 0 else count
        lines.append(text[:end])
        text = text[end:].lstrip()
    return [*lines, text] if text else lines


def fitted(
    text: str, sizes: Sequence[int], width: int, height: int, weight: str = "Bold"
) -> tuple[FreeTypeFont, list[str]]:
    """Returns the font at the first of `sizes` at which `text` fits a box in whole words, and the lines.

    Each line takes the font's size out of the box's `height`. Text that fits at no size has the last, and is
    cut short.
    """
    for size in sizes:
        face, most_lines = font(size, weight), height // size
        lines = wrapped(text, face, width)
        if len(lines) <= most_lines and " ".join(lines) == text:
            break
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [shortened(" ".join(lines[most_lines - 1 :]), face, width)]
    return face, lines


def _count_fitting(text: str, face: FreeTypeFont, width: float) -> int:
    """Returns how many of the first characters of `text` fit in `width`."""
    return sum(end <= width for end in accumulate(_width_of(each, face) for each in text))


@lru_cache(maxsize=4096)
def _width_of(character: str, face: FreeTypeFont) -> float:
    return face.getlength(character)
