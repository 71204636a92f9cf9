"""Text as people type or paste it, in the one form that they meant."""

import unicodedata

_SPACES = "".join(filter(str.isspace, map(chr, range(0x3001))))
# Not every invisible character: variation selectors and tags are the last part of some emoji.
_ZERO_WIDTH = "\u00ad\u180e\u200b\u200c\u200d\u2060\ufeff"
_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_BLANKS = _SPACES + _ZERO_WIDTH + _DIRECTION_MARKS
_VIRAMA = 9  # Unicode's combining class.


def trimmed(typed: str) -> str:
    """In NFC, without the spaces and invisible marks that text boxes leave at the ends."""
    whole = unicodedata.normalize("NFC", typed).lstrip(_BLANKS)
    text = whole.rstrip(_BLANKS)
    # After a virama a joiner is spelling: it chooses the form of the last letter, as in Malayalam.
    if (
        text
        and unicodedata.combining(text[-1]) == _VIRAMA
        and whole.startswith(("\u200c", "\u200d"), len(text))
    ):
        return whole[: len(text) + 1]
    return text
