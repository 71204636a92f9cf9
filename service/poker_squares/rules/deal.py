"""From a seed to 25 cards, in a way that anyone can repeat with `sha256sum` and `sort`."""

from dataclasses import dataclass
from hashlib import sha256

from poker_squares.rules.cards import DECK, Card
from poker_squares.rules.typed import trimmed

ALGORITHM = "sha256-sort-v1"
CARDS_DEALT = 25
MAX_SEED_LENGTH = 128

_SUFFIXES = [(f":{card}".encode(), card) for card in DECK]


@dataclass(frozen=True, slots=True, repr=False)  # No repr, so that a log or traceback cannot show it.
class Deal:
    seed: str
    commitment: str
    cards: tuple[Card, ...]


def deal(seed: str) -> Deal:
    text = seed.encode()
    by_digest = {sha256(text + suffix).digest(): card for suffix, card in _SUFFIXES}
    cards = tuple([by_digest[digest] for digest in sorted(by_digest)[:CARDS_DEALT]])
    return Deal(seed, sha256(text).hexdigest(), cards)


def own_seed(typed: str) -> str:
    """A player's own seed, in the one form that deals the same cards however it was typed."""
    seed = trimmed(typed)
    if not 1 <= len(seed) <= MAX_SEED_LENGTH:
        raise ValueError(f"A seed is 1 to {MAX_SEED_LENGTH} characters after trimming; this has {len(seed)}.")
    return seed
