"""The short codes by which players find a live game's lobby, such as K7M4PX."""

import re
import secrets
import unicodedata

from msgspec.structs import replace

from poker_squares.challenges.operations import read_challenge_if_any, status_of
from poker_squares.challenges.store import ChallengeRecord
from poker_squares.core import keys, limits
from poker_squares.core.addresses import limited_address
from poker_squares.core.calendar import HOUR_MS
from poker_squares.core.ids import ChallengeId
from poker_squares.core.limits import Allowance
from poker_squares.core.node import Node
from poker_squares.core.store import Store
from poker_squares.refusals import Refusal

# No two of these look alike from the back of a room, and with no vowels a code spells no word.
ALPHABET = "234679CDFHJKMNPQRTVWXY"
LENGTH = 6
WRONG_CODES_A_MINUTE = 60

_is_code = re.compile(f"[{ALPHABET}]{{{LENGTH}}}").fullmatch
# Spaces, dashes of every length, and the invisible characters that come with pasted text.
_IGNORED_CATEGORIES = {"Zs", "Pd", "Cc", "Cf"}


async def with_join_code(store: Store, challenge: ChallengeRecord) -> ChallengeRecord:
    """Returns a live `challenge` with a code that is its own until after its start. It is not saved here."""
    lifetime = max(0, challenge.closes_at - store.play_now()) + HOUR_MS
    code = challenge.join_code or _new_code()
    while not await store.run(
        "hold_join_code", {"code": keys.of_join_code(code)}, challenge=str(challenge.id), lifetime=lifetime
    ):
        code = _new_code()
    return replace(challenge, join_code=code)


async def find_by_code(node: Node, typed: str, address: str) -> ChallengeRecord:
    """Returns the open live challenge with the code that someone at the IP `address` has `typed`."""
    name = limited_address(node, address)
    allowance = Allowance("join-codes", name, WRONG_CODES_A_MINUTE) if name is not None else None
    # Once the limit is reached a right code is refused too. Otherwise guessing would go on as before.
    await limits.check(node.store, allowance)
    if challenge := await _lobby_of(node, _cleaned(typed)):
        return challenge
    await limits.spend(node.store, allowance)
    raise Refusal("not_found", "No open live game has this code. Check it: a code ends when its game starts.")


async def _lobby_of(node: Node, code: str) -> ChallengeRecord | None:
    holder = _is_code(code) and await node.store.redis.call("GET", keys.of_join_code(code))
    found = await read_challenge_if_any(node, ChallengeId(holder.decode())) if holder else None
    is_open = found and found.seconds_per_card and status_of(found, node.now()) == "open"
    return found if found and is_open and found.join_code == code else None


def _cleaned(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed).upper()
    return "".join(each for each in plain if unicodedata.category(each) not in _IGNORED_CATEGORIES)


def _new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
