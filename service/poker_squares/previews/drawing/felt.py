"""Draws the right half of a picture: the felt, with a grid, a board's rows or a fan of cards on it."""

import math

from PIL import Image

from poker_squares.previews.drawing.colors import BLACK, GOLD, INK, MUTED, PAPER, SUNKEN, Palette, mixed
from poker_squares.previews.drawing.shapes import box, held_card, placed_card
from poker_squares.previews.drawing.text import drawable, fitted, font, wrapped, write
from poker_squares.previews.preview import BOARD_ROWS, HEIGHT, WIDTH, Fan, Felt, FinishedGrid, Row, Rows
from poker_squares.rules.grid import SIZE, row_and_col

_MARGIN = 24
_SIDE = HEIGHT - 2 * _MARGIN
_LEFT, _TOP = WIDTH - _MARGIN - _SIDE, _MARGIN


def draw_felt(image: Image.Image, felt: Felt, palette: Palette) -> None:
    # The darker edge keeps a pale felt apart from the page.
    box(image, _LEFT, _TOP, _SIDE, _SIDE, 36, mixed(palette.felt, BLACK, 0.18))
    box(image, _LEFT + 2, _TOP + 2, _SIDE - 4, _SIDE - 4, 34, palette.felt)
    match felt:
        case FinishedGrid():
            _draw_grid(image, felt, palette)
        case Rows():
            _draw_rows(image, felt, palette)
        case Fan():
            _draw_fan(image, felt, palette)


def _draw_grid(image: Image.Image, grid: FinishedGrid, palette: Palette) -> None:
    left, top, width, height, gap = _LEFT + 22, _TOP + 22, 84, 89, 7
    across, down = width + gap, height + gap
    for square, card in enumerate(grid.cards):
        assert card  # Only a finished game's grid is drawn.
        row, col = row_and_col(square)
        face = placed_card(card, width, height, palette.felt)
        image.paste(face, (left + col * across, top + row * down), face)
    for line in grid.lines:
        hand = wrapped(line.hand.replace("_", " ").capitalize(), font(17, "Regular"), 72)
        if line.kind == "row":
            x, y = left + SIZE * across + 46, top + line.index * down + 54 - 9 * len(hand)
        else:
            x, y = left + line.index * across + width // 2, top + SIZE * down + 25
        if not line.points:
            box(image, x - 3, y - 4, 6, 6, 3, mixed(palette.felt, palette.on_felt, 0.4))
            continue
        write(image, x, y, str(line.points), font(32), palette.points, "m")
        for number, words in enumerate(hand):
            write(image, x, y + 20 + 17 * number, words, font(17, "Regular"), palette.on_felt, "m")


def _draw_rows(image: Image.Image, board: Rows, palette: Palette) -> None:
    left, width, height, gap = _LEFT + 28, _SIDE - 56, 94, 14
    for number in range(BOARD_ROWS):
        top = _TOP + 28 + number * (height + gap)
        if number < len(board.rows):
            box(image, left, top, width, height, 18, mixed(palette.felt, BLACK, 0.3))
            box(image, left + 1, top + 1, width - 2, height - 2, 17, PAPER)
            _draw_row(image, board.rows[number], left + 18, left + width - 26, top + height // 2, palette)
        else:
            box(image, left, top, width, height, 18, mixed(palette.felt, palette.on_felt, 0.18))
            box(image, left + 2, top + 2, width - 4, height - 4, 16, mixed(palette.felt, BLACK, 0.12))


def _draw_row(image: Image.Image, row: Row, left: int, right: int, middle: int, palette: Palette) -> None:
    name = drawable(row.name)
    box(image, left, middle - 28, 56, 56, 28, GOLD if row.rank == 1 else SUNKEN)
    write(image, left + 28, middle + 10, str(row.rank or name[:1].upper()[:1]), font(32), INK, "m")
    if row.score is not None:
        score = f"{row.score:,}"
        write(image, right, middle + 15, score, font(46), palette.accent, "r")
        right -= round(font(46).getlength(score)) + 18
    left += 74
    face, [shown] = fitted(name or "A player", (38, 32, 28), right - left, 38, "Bold" if name else "Regular")
    write(image, left, middle + face.size * 0.32, shown, face, INK if name else MUTED)


def _draw_fan(image: Image.Image, fan: Fan, palette: Palette) -> None:
    """Spreads the cards as a hand holds them, each turned about one point that is below them all."""
    pivot_x, pivot_y, reach, degrees_apart = _LEFT + _SIDE // 2, _TOP + _SIDE // 2 + 215, 235, 14
    for number, card in enumerate(fan.cards):
        degrees = (number - (len(fan.cards) - 1) / 2) * degrees_apart
        # A transparent border lets the card's edges come out smooth when it is turned.
        face = held_card(card, 200, 290, palette.felt).crop((-2, -2, 202, 292))
        turned = face.rotate(-degrees, Image.Resampling.BICUBIC, expand=True)
        x = pivot_x + reach * math.sin(math.radians(degrees)) - turned.width / 2
        y = pivot_y - reach * math.cos(math.radians(degrees)) - turned.height / 2
        image.paste(turned, (round(x), round(y)), turned)
