"""uvicorn's HTTP protocol, with bounds on the time and memory that one connection can take."""

import asyncio
from typing import Any, cast

import httptools
import msgspec
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol, RequestResponseCycle

from poker_squares.http.problems import STATUS_OF
from poker_squares.http.wire import Problem
from poker_squares.refusals import Refusal
from poker_squares.server.connection_limit import ConnectionLimit
from poker_squares.server.linger import MAX_DISCARDED_BYTES
from poker_squares.server.outbox import Outbox
from poker_squares.server.unchunked import unchunked

REQUEST_SECONDS = 10
IDLE_SECONDS = 95  # Longer than a proxy's usual 60 s and Heroku's 90 s, so that the proxy closes first.
MAX_HEAD_BYTES = 32 * 1024
MAX_PIPELINED = 64
# Once parsed, requests made of tiny headers take some twenty times this much memory.
MAX_PIPELINED_BYTES = 64 * 1024

# One read can be 256 KiB, so it is parsed in slices of this size with the limits checked after each.
_SLICE = 4096
_REFUSAL_HEADERS = [
    (b"content-type", b"application/problem+json"),
    (b"access-control-allow-origin", b"*"),  # Any origin may read these refusals, which are fixed texts.
    (b"connection", b"close"),
]


class GuardedHttp(HttpToolsProtocol):
    """uvicorn's HTTP protocol, with deadlines for slow clients and limits on size and pipelining."""

    _seconds_waited = 0
    _mid_request = True  # A new connection gets the deadline of an unfinished request, not an idle one's.
    _head_bytes = 0  # Counts every byte that is not body, including trailers and the framing of chunks.
    _body_bytes = 0
    _pipelined_bytes = 0
    _being_answered: RequestResponseCycle | None = None

    def __init__(self, limit: ConnectionLimit, **options: Any) -> None:
        super().__init__(**options)
        self._limit = limit

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._outbox = Outbox(transport, self.loop)
        super().connection_made(cast("asyncio.Transport", self._outbox))
        self.loop.call_later(1, self._check_deadlines)
        try:
            self._limit.admit(self.transport, self.client[0] if self.client else "")
        except Refusal as refused:
            self._refuse(STATUS_OF[refused.code], refused.code, refused.detail, (b"retry-after", b"1"))

    def connection_lost(self, exc: Exception | None) -> None:
        self._limit.release(self.transport)
        # uvicorn reports the disconnect only to the newest pipelined request. The one being answered would go
        # on to write, and raise.
        if cycle := self._being_answered:
            cycle.disconnected = True
            cycle.message_event.set()
        super().connection_lost(exc)

    def eof_received(self) -> bool:  # type: ignore[override]
        """Keeps the connection open to answer a complete request after the client has stopped sending.

        A client may shut down its own side, as `nc -N` does, and still wait for the answer.
        """
        self._outbox.client_is_sending = False
        if self._being_answered and not self.cycle.more_body:
            self.cycle.keep_alive = False
        else:
            self.transport.close()
        return True

    def _check_deadlines(self) -> None:
        """Closes the connection if the client has been idle, or slow to send its request, for too long.

        This runs once a second, until the connection ends or is upgraded to a WebSocket.
        """
        if self not in self.connections:
            self.parser = None  # type: ignore[assignment]  # This breaks a reference cycle.
            return
        self.loop.call_later(1, self._check_deadlines)
        cycle = self._being_answered
        if cycle and (cycle.response_started or not cycle.more_body):
            return
        self._seconds_waited += 1
        if self._seconds_waited > REQUEST_SECONDS:
            self._outbox.client_is_sending = False
        if cycle and self._seconds_waited > REQUEST_SECONDS:
            self._refuse(400, "invalid_request", f"Send the whole body within {REQUEST_SECONDS} seconds.")
        elif self._seconds_waited > (REQUEST_SECONDS if self._mid_request else IDLE_SECONDS):
            self.transport.close()

    def data_received(self, data: bytes) -> None:
        if not self._mid_request:
            self._mid_request, self._seconds_waited = True, 0
        for start in range(0, len(data), _SLICE):
            if self.transport.is_closing() or self not in self.connections:
                return
            self._parse(data[start : start + _SLICE])

    def _parse(self, data: bytes) -> None:
        self._outbox.client_is_sending = True
        self._head_bytes += len(data)
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            self._upgrade(rest=data[upgrade.args[0] :])
        except httptools.HttpParserError:
            self._refuse(400, "invalid_request", "This is not valid HTTP/1.1. Percent-encode the URL.")
        else:
            if self.pipeline:
                self._pipelined_bytes += len(data)
            if self._head_bytes > MAX_HEAD_BYTES:
                self._refuse(431, "too_large", f"Keep the URL and headers under {MAX_HEAD_BYTES} bytes.")
            elif (
                self._body_bytes > MAX_DISCARDED_BYTES
                or len(self.pipeline) > MAX_PIPELINED
                or self._pipelined_bytes > MAX_PIPELINED_BYTES
            ):
                self.transport.abort()

    def on_headers_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_headers_complete()
            # uvicorn would add trailers to the request's headers, which would let a client slip a header past
            # a proxy.
            self.headers = []

    def on_body(self, body: bytes) -> None:
        self._head_bytes -= len(body)
        self._body_bytes += len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._mid_request, self._head_bytes, self._body_bytes = False, 0, 0
        self._outbox.client_is_sending = False
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def on_response_complete(self) -> None:
        # This is uvicorn's method without its idle timer, which any byte from the client would cancel for
        # good.
        self._seconds_waited, self._being_answered = 0, None
        if self.transport.is_closing():
            return
        if self.pipeline:
            self._start_asgi_task(*self.pipeline.pop())
        if not self.pipeline:
            self._pipelined_bytes = 0
            self.flow.resume_reading()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._being_answered = cycle
        super()._start_asgi_task(
            cycle, unchunked(app, cycle) if cycle.scope["http_version"] == "1.0" else app
        )

    def _upgrade(self, rest: bytes) -> None:
        """Handles a request to change protocol: a WebSocket is accepted, and any other offer is ignored.

        CONNECT is refused, and so is an upgrade while an earlier request is being answered. `rest` is the
        input that followed the request's headers.
        """
        method = self.parser.get_method()
        if method == b"CONNECT" or self._being_answered:
            self._refuse(400, "invalid_request", "This connection cannot change protocol.")
        elif self._should_upgrade():
            self.scope["method"] = method.decode()
            self.handle_websocket_upgrade()
        else:
            # Java's client offers `Upgrade: h2c`, and the parser skips the body of any offer. Declining is
            # allowed, so read the request again without it.
            head = [b"%s %s HTTP/%s" % (method, self.url, self.parser.get_http_version().encode())]
            head += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
            self.parser = httptools.HttpRequestParser(self)
            self._mid_request = True
            self._parse(b"\r\n".join([*head, b"", rest]))

    def _refuse(self, status: int, code: str, detail: str, *more_headers: tuple[bytes, bytes]) -> None:
        """Writes a problem document directly, without calling the app, and closes the connection."""
        if (earlier := self._being_answered) and not earlier.more_body:
            # The client would take a refusal now for the answer to its earlier request. So let that request
            # be answered, and then close.
            earlier.keep_alive = False
            self.flow.pause_reading()
            return
        body = msgspec.json.encode(Problem.of(status, code, detail))
        headers = [
            *self.server_state.default_headers,
            *_REFUSAL_HEADERS,
            *more_headers,
            (b"content-length", b"%d" % len(body)),
        ]
        head = b"".join(b"%s: %s\r\n" % header for header in headers)
        self.transport.write(STATUS_LINE[status] + head + b"\r\n" + body)
        self.transport.close()
