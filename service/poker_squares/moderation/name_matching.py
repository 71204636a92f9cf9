"""Reduces a name to the letters that someone would type to find it, so that "obrien" finds O'Brien."""

import unicodedata
from functools import lru_cache

# Letters that Unicode does not take apart into a plain letter and an accent, and the apostrophe that it calls
# a letter.
_PLAIN = {
    "ø": "o",
    "ł": "l",
    "đ": "d",
    "ð": "d",
    "ħ": "h",
    "ŧ": "t",
    "ŋ": "n",
    "\N{LATIN SMALL LETTER DOTLESS I}": "i",
    "æ": "ae",
    "œ": "oe",
    "þ": "th",
    "\N{MODIFIER LETTER APOSTROPHE}": "",
    "\N{MODIFIER LETTER TURNED COMMA}": "",
}
# Accents, the accents that are typed for apostrophes, spaces, punctuation and invisible characters.
_IGNORED_CATEGORIES = ("Mn", "Sk", "Z", "P", "Cf")


def plain_letters(name: str) -> str:
    """Returns `name` in lower case, with no accents, spaces or punctuation."""
    return "".join(map(_plain, name))


@lru_cache(maxsize=16_384)
def _plain(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character).casefold()
    return "".join(
        _PLAIN.get(part, part)
        for part in parts
        if not unicodedata.category(part).startswith(_IGNORED_CATEGORIES)
    )
