"""What each error code means, and the answers that carry them."""

from collections.abc import Sequence
from http import HTTPStatus

from poker_squares.api.contracts.examples import as_json
from poker_squares.api.contracts.schemas import Json, ref
from poker_squares.api.problems import MEDIA_TYPE, STATUS_OF
from poker_squares.api.reading import MAX_BYTES
from poker_squares.api.wire.common import Problem

MEANINGS = {
    "invalid_request": "A field, parameter or id is malformed, unknown or out of range.",
    "unauthenticated": "The token is missing, mistyped or revoked.",
    "forbidden": "This caller may not do this.",
    "banned": "The player is banned, and can only read.",
    "guests_disabled": "This server takes only players that the operator signs in.",
    "verified_only": "Guests cannot enter this challenge.",
    "hints_not_allowed": "Only a practice game has hints.",
    "not_found": "Nothing has this id.",
    "square_taken": "That square already has a card.",
    "wrong_turn": "The game is at another turn. Read it again.",
    "game_over": "The game is no longer active.",
    "game_not_finished": "The game does not have all 25 cards down.",
    "table_fixed": "An attempt at a challenge keeps the challenge's table.",
    "challenge_not_open": "The challenge takes no new attempts at this time.",
    "challenge_closed": "The challenge is closed, and can no longer change.",
    "challenge_exists": "Another challenge has this id.",
    "too_large": f"The body is over {MAX_BYTES // 1024} KiB.",
    "rate_limited": "The limit for this minute is spent.",
    "internal": "The server has a fault.",
    "unavailable": "The request may or may not have taken effect. Send it again.",
}

_RETRY_AFTER = {
    "Retry-After": {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}
}
_AUTHENTICATE = {
    "WWW-Authenticate": {"description": "`Bearer`.", "required": True, "schema": {"type": "string"}}
}
_HEADERS: dict[int, Json] = {401: _AUTHENTICATE, 429: _RETRY_AFTER, 503: _RETRY_AFTER}


def response(codes: Sequence[str]) -> tuple[str, Json]:
    """The name and definition of the answer with any of these codes, which share a status."""
    status = STATUS_OF[codes[0]]
    examples = {
        code: {"value": as_json(Problem(status, _title(status), MEANINGS[code], code))} for code in codes
    }
    answer: Json = {
        "description": "\n".join(f"- `{code}`: {MEANINGS[code]}" for code in codes),
        "content": {MEDIA_TYPE: {"schema": ref(Problem), "examples": examples}},
    }
    if status in _HEADERS:
        answer["headers"] = _HEADERS[status]
    return "Or".join(code.title().replace("_", "") for code in codes), answer


def _title(status: int) -> str:
    # Python 3.13 renamed 413, and the document must not depend on the Python that wrote it.
    return "Content Too Large" if status == 413 else HTTPStatus(status).phrase
