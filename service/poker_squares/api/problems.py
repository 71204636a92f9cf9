"""The one place where an error becomes a status and a problem document."""

import logging
from typing import Any

import msgspec
from litestar import Litestar, Request, Response
from litestar.enums import ScopeType
from litestar.exceptions import HTTPException
from litestar.types import ASGIApp, Receive, Scope
from litestar.utils import normalize_path

from poker_squares.api.wire.common import Problem
from poker_squares.refusals import Invalid, Refusal

MEDIA_TYPE = "application/problem+json"

CODES = {
    400: ("invalid_request",),
    401: ("unauthenticated",),
    403: ("forbidden", "banned", "guests_disabled", "verified_only", "hints_not_allowed"),
    404: ("not_found",),
    405: ("method_not_allowed",),
    409: (
        "square_taken",
        "wrong_turn",
        "game_over",
        "game_not_finished",
        "table_fixed",
        "challenge_not_open",
        "challenge_closed",
        "challenge_exists",
    ),
    413: ("too_large",),
    429: ("rate_limited",),
    500: ("internal",),
    503: ("unavailable",),
}
STATUS_OF = {code: status for status, codes in CODES.items() for code in codes}

log = logging.getLogger(__name__)


def as_refusal(error: Exception) -> Refusal:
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
    refused = as_refusal(error)
    status = STATUS_OF[refused.code]
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) and status == 405 else {}
    if status in (429, 503):
        headers["Retry-After"] = str(refused.retry_after or 1)
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    body = Problem.of(status, refused.code, refused.detail)
    return Response(body, status_code=status, media_type=MEDIA_TYPE, headers=headers)


def refusing_unknown_sockets(app: Litestar) -> ASGIApp:
    """Litestar closes a handshake that it cannot route, which the client sees as a bare 403."""
    routed = app.asgi_handler
    detail = "No socket has this path. Use /v1/games/{id}/socket or /v1/leaderboards/{board}/socket."
    body = msgspec.json.encode(Problem.of(404, "not_found", detail))
    start = {"status": 404, "headers": [(b"content-type", MEDIA_TYPE.encode())]}

    async def refusing(scope: Scope, receive: Receive, send: Any) -> None:
        if scope["type"] == ScopeType.WEBSOCKET:
            try:
                app.asgi_router.handle_routing(path=normalize_path(scope["path"]), method=None)
            except HTTPException:
                await send({"type": "websocket.http.response.start", **start})
                await send({"type": "websocket.http.response.body", "body": body})
                return
        await routed(scope, receive, send)

    return refusing
