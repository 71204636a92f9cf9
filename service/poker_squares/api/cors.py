"""Adds the CORS headers that let pages on other origins call the API.

Litestar's own CORS middleware would add 9% to the CPU cost of placing a card from a browser.
"""

from collections.abc import Iterable

from litestar.enums import ScopeType
from litestar.types import ASGIApp, Message, Receive, Scope, Send

_ANY_ORIGIN = (b"access-control-allow-origin", b"*")
_ANSWER = [(b"access-control-expose-headers", b"Retry-After, Date")]
_PREFLIGHT = [
    (b"access-control-allow-methods", b"GET, POST, PUT, PATCH, DELETE"),
    (b"access-control-allow-headers", b"Authorization, Content-Type, Idempotency-Key, *"),
    # This is the longest that Chromium honours. Without it, placing each card would cost a preflight.
    (b"access-control-max-age", b"7200"),
]


def with_cors(app: ASGIApp, origins: Iterable[str]) -> ASGIApp:
    allowed = {origin.encode() for origin in origins}

    async def allowing(scope: Scope, receive: Receive, send: Send) -> None:
        origin = dict(scope["headers"]).get(b"origin") if scope["type"] == ScopeType.HTTP else None
        if origin is None:
            return await app(scope, receive, send)
        origin_headers = [(b"vary", b"Origin")]
        if b"*" in allowed:
            origin_headers.append(_ANY_ORIGIN)
        elif origin in allowed:
            origin_headers.append((b"access-control-allow-origin", origin))
        if scope.get("method") == "OPTIONS":
            await send({"type": "http.response.start", "status": 204, "headers": origin_headers + _PREFLIGHT})
            return await send({"type": "http.response.body", "body": b"", "more_body": False})

        async def adding_headers(message: Message) -> None:
            # A file that any origin may load has said so itself, and a browser refuses the header twice.
            if message["type"] == "http.response.start" and _ANY_ORIGIN not in message["headers"]:
                message["headers"] = [*message["headers"], *origin_headers, *_ANSWER]
            await send(message)

        return await app(scope, receive, adding_headers)

    return allowing
