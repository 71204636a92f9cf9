"""Ids and tokens. A game id and a token both begin with their player's id, which saves a look-up."""

import re
import secrets
from base64 import b32encode
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from poker_squares.refusals import refusal
from poker_squares.rules.modes import MODES

ID_LENGTH = 16
DAILY_PREFIX = "daily-"
FRIENDS_PREFIX = "friends-"
# The id of a board that does not belong to a table starts with one of these, so no table may have one as its
# id.
BOARD_PREFIXES = ("challenge", "series", "skill")

# Lower-case base32 is safe in a URL, a key, a shell and a spreadsheet.
_PART = f"[a-z2-7]{{{ID_LENGTH}}}"
is_player_id = re.compile(_PART).fullmatch
_GAME_KEY = "|".join(
    f"{prefix}[a-z2-7]{{{ID_LENGTH - len(prefix)}}}"
    for prefix in {mode.key_prefix for mode in MODES.values()}
)
_game_id = re.compile(f"({_PART})({_GAME_KEY})").fullmatch
_is_friend_challenge = re.compile(FRIENDS_PREFIX + _PART).fullmatch
_token = re.compile(f"({_PART})_[0-9a-f]{{48}}(?:_([0-9]{{1,15}}))?").fullmatch
_dated_daily = re.compile(DAILY_PREFIX + r"(.+)-(\d{4}-\d\d-\d\d)", re.ASCII).fullmatch


class Credentials(NamedTuple):
    """What a player's token claims: the player's id, the token's hash and its expiry time.

    Nothing here has been verified. The Lua script that acts for the player checks the hash.
    """

    player_id: str
    digest: str
    # Only an expiring token has this. It is part of the hashed text, so a client cannot alter it.
    expires_at: int | None = None


def id_of(who: Credentials | str) -> str:
    return who if isinstance(who, str) else who.player_id


class GameId(NamedTuple):
    """A game's id, which is its player's id followed by the game's key."""

    player_id: str
    key: str  # Identifies the game among that player's games.

    def __str__(self) -> str:
        return self.player_id + self.key

    @classmethod
    def parse(cls, text: str) -> "GameId":
        if not (found := _game_id(text)):
            raise refusal("no_game")
        return cls(*found.groups())


@dataclass(frozen=True, slots=True)
class ChallengeId:
    text: str
    table_id: str | None = None  # Only a daily has these two, which are read from its id.
    day: date | None = None

    def __str__(self) -> str:
        return self.text

    @property
    def is_friend_challenge(self) -> bool:
        """Returns whether this is a friend challenge, which a player created."""
        return bool(_is_friend_challenge(self.text))

    @classmethod
    def of_daily(cls, table_id: str, day: date) -> "ChallengeId":
        return cls(f"{DAILY_PREFIX}{table_id}-{day}", table_id, day)

    @staticmethod
    @lru_cache(maxsize=1024)
    def parse(text: str) -> "ChallengeId":
        """Parses a challenge's id. Raises `ValueError` for a daily whose date does not exist."""
        found = _dated_daily(text)
        return ChallengeId.of_daily(found[1], date.fromisoformat(found[2])) if found else ChallengeId(text)


def new_id() -> str:
    """Returns 80 random bits in base32, for use as a player's id or a game's key."""
    return b32encode(secrets.token_bytes(10)).decode().lower()


def new_token(player_id: str, expires_at: int | None = None) -> tuple[str, Credentials]:
    """Returns a new random token for the player, and the credentials that it stands for."""
    token = f"{player_id}_{secrets.token_hex(24)}" + (f"_{expires_at}" if expires_at else "")
    return token, Credentials(player_id, digest(token), expires_at)


def credentials_of(token: str) -> Credentials | None:
    """Returns what `token` claims, or None if it does not have the form of a player's token."""
    found = _token(token)
    return Credentials(found[1], digest(token), int(found[2]) if found[2] else None) if found else None


def digest(text: str) -> str:
    """Returns the first 128 bits of the SHA-256 of `text`, in hex.

    The digest is shortened because Redis stores a hash in its compact form (a listpack) only while all its
    fields and values are short.
    """
    return sha256(text.encode()).hexdigest()[:32]
