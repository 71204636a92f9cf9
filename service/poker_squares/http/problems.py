"""Converts every error into an HTTP status and an RFC 9457 problem document."""

import logging
from typing import Any

import msgspec
from litestar import Request, Response
from litestar.enums import ScopeType
from litestar.exceptions import HTTPException
from litestar.types import ASGIApp, Receive, Scope, Send

from poker_squares.http.reading import MAX_BYTES
from poker_squares.http.wire import Problem
from poker_squares.refusals import Invalid, Refusal

MEDIA_TYPE = "application/problem+json"

# Maps each error code to its status and meaning. The responses, the OpenAPI document and the manual all use
# this.
ERRORS = {
    "invalid_request": (400, "A field, parameter or id is malformed, unknown or out of range."),
    "link_invalid": (400, "The sign-in link is used, expired or made up."),
    "unauthenticated": (401, "The token is missing, mistyped or revoked."),
    "forbidden": (403, "This caller may not do this."),
    "banned": (403, "The player is banned, and can only read."),
    "guests_disabled": (403, "This server takes only players that the operator signs in."),
    "verified_only": (403, "Guests cannot enter this challenge."),
    "hints_not_allowed": (403, "Only a practice game has hints."),
    "name_locked": (403, "The operator has locked the player's name."),
    "not_found": (404, "Nothing has this id."),
    "method_not_allowed": (405, "The path does not take this method. `Allow` lists those it does."),
    "square_taken": (409, "That square already has a card."),
    "wrong_turn": (409, "The game is at another turn. Read it again."),
    "game_over": (409, "The game is no longer active."),
    "game_not_finished": (409, "The game does not have all 25 cards down."),
    "table_fixed": (409, "An attempt at a challenge keeps the challenge's table."),
    "challenge_not_open": (409, "The challenge takes no new attempts at this time."),
    "challenge_closed": (409, "The challenge is closed, and can no longer change."),
    "challenge_exists": (409, "Another challenge has this id."),
    "challenge_started": (409, "The challenge is under way or has an attempt, so this can no longer change."),
    "challenge_not_started": (409, "The live game has not called its first card."),
    "no_seats": (409, "The live game cannot start until someone has a seat."),
    "challenge_full": (409, "Every seat at the live challenge is taken."),
    "card_not_called": (409, "The live game has not called this card yet."),
    "series_exists": (409, "Another series has this id."),
    "table_exists": (409, "Another table has this id."),
    "table_retired": (409, "The table starts no new game or challenge."),
    "computer_not_ready": (409, "The computer player is still learning this table. See `Retry-After`."),
    "cursor_expired": (410, "Events after this cursor are no longer kept. Start again with no `after`."),
    "too_large": (413, f"The body is over {MAX_BYTES // 1024} KiB."),
    "rate_limited": (429, "A limit is spent: for this minute, hour or day, or on open sockets."),
    "internal": (500, "The server has a fault."),
    "unavailable": (503, "The request may or may not have taken effect. Send it again."),
}
STATUS_OF = {code: status for code, (status, _) in ERRORS.items()}

log = logging.getLogger(__name__)


def as_refusal(error: Exception) -> Refusal:
    """Converts `error` to the `Refusal` that the client is sent.

    An unexpected error is logged, and becomes a refusal with the code `internal`.
    """
    if isinstance(error, Refusal):
        return error
    if isinstance(error, HTTPException) and error.status_code < 500:
        if error.status_code == 404:
            return Refusal("not_found", "No route has this path. /docs lists them; the API is under /v1.")
        if error.status_code == 405 and error.headers == {"allow": "websocket"}:
            return Invalid(
                "This path is a WebSocket. Open it with ws:// or wss://, through a proxy that upgrades."
            )
        if error.status_code == 405:
            return Refusal(
                "method_not_allowed", "This path does not take this method. Allow names those it does."
            )
        return Invalid(f"{error.detail}. Correct the request and send it again.")
    log.error("A request failed", exc_info=error)
    return Refusal(
        "internal", "The server has a fault, which is in its log. Try again, or tell the operator."
    )


def problem(_: Request[Any, Any, Any], error: Exception) -> Response[Problem]:
    """Returns the RFC 9457 problem response for `error`. It is the app's only exception handler."""
    refused = as_refusal(error)
    status = STATUS_OF[refused.code]
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) and status == 405 else {}
    if status in (429, 503) or refused.retry_after:
        headers["Retry-After"] = str(refused.retry_after or 1)
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    body = Problem.of(status, refused.code, refused.detail)
    return Response(body, status_code=status, media_type=MEDIA_TYPE, headers=headers)


async def log_socket_fault(error: Exception, scope: Scope) -> None:
    """Logs an `error` that a WebSocket's handler raised, since Litestar would only close the socket."""
    if scope["type"] == ScopeType.WEBSOCKET and "route_handler" in scope:
        log.error("A socket failed", exc_info=error)


def refusing_unknown_sockets(app: ASGIApp) -> ASGIApp:
    """Wraps `app` so that a WebSocket handshake for an unknown path gets a 404 problem document.

    Litestar would just close the handshake, which the client sees as a bare 403.
    """
    detail = "No socket has this path. Use /v1/games/{id}/socket or another in /asyncapi.json."
    body = msgspec.json.encode(Problem.of(404, "not_found", detail))
    start = {"status": 404, "headers": [(b"content-type", MEDIA_TYPE.encode())]}

    async def refuse(send: Any) -> None:
        await send({"type": "websocket.http.response.start", **start})
        await send({"type": "websocket.http.response.body", "body": body})

    async def refusing(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != ScopeType.WEBSOCKET:
            return await app(scope, receive, send)
        return await app(
            scope, receive, lambda event: send(event) if "route_handler" in scope else refuse(send)
        )

    return refusing
