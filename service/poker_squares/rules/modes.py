"""The game modes, with the facts about each that are stored or that the Lua scripts need.

A mode's behaviour, such as which boards a finished game counts on, is in its `games.modes.ModeHandler`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True, eq=False)
class Mode:
    name: str
    number: int  # Stored games hold this number, so it must never change.
    seed_shown: Literal["at once", "at the end", "at the reveal"]
    in_stats: bool = False  # Whether its games count in a player's statistics.
    in_skill: bool = False  # Whether its games count towards a player's skill.
    has_hints: bool = False
    # The key of each of its games begins with this, so that a move can be sent to the mode's code without
    # loading the game. It must not be a base32 character, since the other modes' keys are made of those.
    key_prefix: str = ""
    listed_on_request: bool = False  # Whether lists leave its challenges out unless a client asks for them.
    # Whether its challenges close at `final_at`. If not, one closes only when the mode's handler reveals it.
    closes_by_clock: bool = True


RANKED = Mode("ranked", 0, "at the end", in_stats=True, in_skill=True)
PRACTICE = Mode("practice", 1, "at once", has_hints=True)
CHALLENGE = Mode("challenge", 2, "at the reveal", in_skill=True)
LIVE = Mode("live", 3, "at the reveal", key_prefix="0", listed_on_request=True, closes_by_clock=False)

MODES: Mapping[int, Mode] = {mode.number: mode for mode in (RANKED, PRACTICE, CHALLENGE, LIVE)}


def mode_of_challenge(seconds_per_card: int | None) -> Mode:
    """Returns the mode of a challenge's attempts: `LIVE` if its cards are timed, or else `CHALLENGE`."""
    return LIVE if seconds_per_card else CHALLENGE
