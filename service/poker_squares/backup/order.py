"""Says when a backup reads each key, or that it leaves the key out.

Play goes on during a backup, so a key that is read later may know of things that an earlier one does not.
Every name in `core/keys.py` is listed here, and a test fails if one is missing. A key that this version does
not know, such as an older format's, is read last, or with its player if it has one.
"""

from enum import Enum, auto

from poker_squares.core import keys
from poker_squares.core.keys import CHALLENGE_PARTS, SHARED


class When(Enum):
    # For what refers to other things, all of which are then in the backup too. A job that ends before this
    # point has done its work before any player is read.
    FIRST = auto()
    # For what players refer to, such as tables and challenges, and for the lists that decide between players.
    LAST = auto()
    # For what a restore works out from the players' own keys.
    NEVER = auto()


# The keys of one slot are read in this order if they are too large for one call.
OF_SHARED = {
    "feed": When.FIRST,  # Its last number says which events the next three are sure to have.
    "events": When.FIRST,
    "events_in_order": When.FIRST,
    "events_by_player": When.FIRST,
    "challenges_by_opening": When.FIRST,
    "challenges_by_final": When.FIRST,
    "sweep": When.FIRST,
    "activity": When.FIRST,
    "heartbeat": When.FIRST,
    "running": When.FIRST,
    "zones": When.LAST,
    "players": When.LAST,
    "last_player": When.LAST,
    "accounts": When.LAST,
    "first_issuer": When.LAST,
    "challenges": When.LAST,
    "series": When.LAST,
    "series_by_age": When.LAST,
    "series_by_challenge": When.LAST,
    "tables": When.LAST,
    "table_names": When.LAST,
    "tables_in_use": When.LAST,
    "weights": When.LAST,
    "installation": When.NEVER,  # It is in the file's header, since a restore writes it last of all.
    "players_by_ban": When.NEVER,
    "names": When.NEVER,
    "names_by_player": When.NEVER,
}
OF_CHALLENGE = {
    "record": When.LAST,
    "host": When.LAST,
    "erased_by_network": When.LAST,
    "round": When.LAST,
    "placed": When.LAST,
    "chosen": When.LAST,
    "scores": When.LAST,
    "missed": When.LAST,
    "removed": When.LAST,
    "by_start": When.NEVER,
    "by_network": When.NEVER,
    "by_foresight": When.NEVER,
}

_BY_KEY = {SHARED[name]: when for name, when in OF_SHARED.items()}
_BY_PART = {CHALLENGE_PARTS[name]: when for name, when in OF_CHALLENGE.items()}
# Each has a further key for each group of challenges.
_INDEXES = (SHARED["challenges_by_opening"], SHARED["challenges_by_final"])


def when_to_read(key: str) -> When:
    """Returns when to read `key`, which is not one of a player's."""
    if key.startswith(keys.of_board("")):
        return When.NEVER
    if key.startswith(keys.of_queue("")["queue"]):
        # The runs that were under way or had failed are the old installation's. Their jobs are in the queue.
        return When.NEVER if key.endswith((":taken", ":failures")) else When.FIRST
    if key.startswith(_INDEXES):
        return When.FIRST
    if key.startswith("ps:{challenge:"):
        return _BY_PART.get(key.partition("}:")[2], When.LAST)
    return _BY_KEY.get(key, When.LAST)
