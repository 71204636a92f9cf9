"""One kept-alive HTTP connection, with one request at a time."""

import time
from urllib.parse import urlsplit

import httptools
import msgspec

from load.clients.connection import Connection, LoadError

# Servers close idle connections after 5 s. Reconnecting sooner never races with that.
_REUSE_WITHIN = 3.0


class Refused(LoadError):
    def __init__(self, request: str, status: int, body: bytes) -> None:
        super().__init__(f"{request} answered {status}: {body[:300].decode(errors='replace')}")
        self.status = status


class RateLimited(LoadError):
    def __init__(self, request: str) -> None:
        super().__init__(
            f"{request} answered 429, so rate limits are on. "
            "Run this against a staging copy with POKER_SQUARES_RATE_LIMITS=off."
        )


class _Exchange(Connection[tuple[int, bytes]]):
    def __init__(self) -> None:
        super().__init__()
        self._parser = httptools.HttpResponseParser(self)  # type: ignore[arg-type, unused-ignore]
        self._body: list[bytes] = []

    def send(self, request: bytes) -> None:
        self._write(request)

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def on_body(self, body: bytes) -> None:
        self._body.append(body)

    def on_message_complete(self) -> None:
        self._deliver((self._parser.get_status_code(), b"".join(self._body)))
        self._body.clear()
        if not self._parser.should_keep_alive():
            self.drop()


class Http:
    def __init__(self, url: str, token: str | None = None) -> None:
        self.url = url
        self.token = token
        self._parts = urlsplit(url)
        self._exchange: _Exchange | None = None
        self._used_at = 0.0

    async def request(self, method: str, path: str, body: object = None) -> bytes:
        if (
            self._exchange is None
            or self._exchange.closed
            or time.monotonic() - self._used_at > _REUSE_WITHIN
        ):
            self.close()
            self._exchange = await _Exchange.to(self._parts)
        head = f"{method} {self._parts.path}{path} HTTP/1.1\r\nHost: {self._parts.netloc}\r\n"
        if self.token:
            head += f"Authorization: Bearer {self.token}\r\n"
        content = b""
        if body is not None:
            content = msgspec.json.encode(body)
            head += f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
        self._exchange.send(f"{head}\r\n".encode() + content)
        try:
            status, answer = await self._exchange.receive()
        except BaseException:
            self.close()  # A late answer would be taken for the next request's.
            raise
        self._used_at = time.monotonic()
        if status == 429:
            raise RateLimited(f"{method} {path}")
        if status >= 300:
            raise Refused(f"{method} {path}", status, answer)
        return answer

    def close(self) -> None:
        if self._exchange is not None:
            self._exchange.drop()
            self._exchange = None
