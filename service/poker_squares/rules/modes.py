"""A mode answers every question about how a game is played that the cards do not."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True, eq=False)
class Mode:
    name: str
    number: int  # What a stored game holds, so it never changes.
    seed_shown: Literal["at once", "at the end", "at the reveal"]
    counts_on: Literal["table", "challenge"] | None
    has_hints: bool = False
    is_private: bool = False  # Until its seed is shown, only its player and the operator can read it.
    is_called: bool = False  # Each card comes when it is called to every seat, and not when the last is down.


RANKED = Mode("ranked", 0, "at the end", counts_on="table")
PRACTICE = Mode("practice", 1, "at once", counts_on=None, has_hints=True)
CHALLENGE = Mode("challenge", 2, "at the reveal", counts_on="challenge", is_private=True)
LIVE = Mode("live", 3, "at the reveal", counts_on="challenge", is_private=True, is_called=True)

MODES: Mapping[int, Mode] = {mode.number: mode for mode in (RANKED, PRACTICE, CHALLENGE, LIVE)}
