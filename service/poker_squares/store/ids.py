"""Ids and tokens. A game id and a token both begin with their player's id, which saves a look-up."""

import re
import secrets
from base64 import b32encode
from hashlib import sha256
from typing import NamedTuple

ID_LENGTH = 16

# Lower-case base32 is safe in a URL, a key, a shell and a spreadsheet.
_PART = f"[a-z2-7]{{{ID_LENGTH}}}"
is_player_id = re.compile(_PART).fullmatch
is_game_id = re.compile(_PART * 2).fullmatch
_is_token = re.compile(_PART + "_[0-9a-f]{48}").fullmatch


class Credentials(NamedTuple):
    """A player's claim to be themselves. The script that acts on it checks it."""

    player_id: str
    digest: str


def new_id() -> str:
    """80 random bits: a player's id, or a game's key among that player's games."""
    return b32encode(secrets.token_bytes(10)).decode().lower()


def new_token(player_id: str) -> tuple[str, Credentials]:
    token = f"{player_id}_{secrets.token_hex(24)}"
    return token, Credentials(player_id, digest(token))


def credentials_of(token: str) -> Credentials | None:
    return Credentials(token[:ID_LENGTH], digest(token)) if _is_token(token) else None


def digest(text: str) -> str:
    """128 bits of SHA-256, which keeps a field short enough for Redis's compact hashes."""
    return sha256(text.encode()).hexdigest()[:32]
