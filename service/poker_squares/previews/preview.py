"""What a preview says and shows. These values hold only what is public, and are all that drawing is given."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from poker_squares.rules.cards import Card
from poker_squares.rules.grid import Grid, Line

WIDTH, HEIGHT = 1200, 630
BOARD_ROWS = 5

# The segments of a page's route in the web client, such as ("replay", "<id>").
Page: TypeAlias = tuple[str, ...]


class Phrase(NamedTuple):
    """A line of text, whose `name` may be one that somebody typed in a script that the font lacks.

    `form` has a `{}` where the name goes. A picture says `nameless` in its place if it cannot draw the name.
    """

    name: str
    form: str = "{}"
    nameless: str = ""

    def __str__(self) -> str:
        return self.form.format(self.name)


class Row(NamedTuple):
    """A player on a board. A seat at a live game that has not started has no rank or score."""

    name: str
    rank: int | None = None
    score: int | None = None


@dataclass(frozen=True)
class Rows:
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class FinishedGrid:
    cards: Grid
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Fan:
    """Cards that are spread out as a decoration. None is a card that lies face down."""

    cards: tuple[Card | None, ...] = (None,) * 5


Felt: TypeAlias = Rows | FinishedGrid | Fan


@dataclass(frozen=True)
class Picture:
    """All that is in a picture but the site's name and colour, so that equal pictures can share a PNG."""

    label: str
    heading: Phrase
    details: tuple[Phrase, ...]
    felt: Felt  # What lies on the felt, beside the text.
    score: int | None = None


class Preview(NamedTuple):
    title: str  # Without the site's name. It is empty in the general preview.
    description: str
    picture: Picture
    # The page whose picture this is, with no alias such as "today" in it. A chat may fetch the picture a day
    # after the title, and the two should still agree.
    page: Page


GENERAL = Preview(
    "",
    "Place 25 cards on a grid, one at a time, to make ten poker hands. There is a new deal every day.",
    Picture(
        "Poker solitaire",
        Phrase("25 cards, ten poker hands"),
        (Phrase("Place each card as it comes"), Phrase("Every row and column scores")),
        Fan(("TC", "JD", "QS", "KH", "AS")),
    ),
    ("site",),
)
