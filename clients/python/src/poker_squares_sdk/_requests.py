"""Sending a request, and sending it again when that is safe."""

import asyncio
import random
import secrets
import ssl
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

import httpx

# The outcome of these is unknown. 502 and 504 come from a proxy whose server is restarting.
_UNAVAILABLE = (502, 503, 504)


class ApiError(Exception):
    """A refusal, or a server out of reach. Branch on `code`: the wording of `detail` can change."""

    def __init__(self, code: str, detail: str, status: int = 0, retry_after: float = 0) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail
        self.status = status
        self.retry_after = retry_after
        # An earlier try had no clear answer, and may have taken effect.
        self.repeated = False

    def __str__(self) -> str:
        return f"{self.detail} ({self.code})"


@dataclass(frozen=True)
class Call:
    method: str
    path: str
    query: Mapping[str, Any] = field(default_factory=dict)
    body: Mapping[str, Any] | None = None
    keyed: bool = False
    idempotency_key: str | None = None
    # A repeat could do harm, so there is none.
    once: bool = False
    anonymous: bool = False


def part(name: str) -> str:
    """An id as one part of a path. A URL would drop these three, and so name another route."""
    if name in ("", ".", ".."):
        raise ApiError("invalid_request", f"{name!r} is not an id.")
    return quote(name, safe="")


def raise_if_untrusted(base_url: str, failure: BaseException) -> None:
    """Reports a connection that failed for its certificate, which trying again would only hide."""
    cause: BaseException | None = failure
    while cause and not isinstance(cause, ssl.SSLCertVerificationError):
        cause = cause.__cause__ or cause.__context__
    if isinstance(cause, ssl.SSLCertVerificationError):
        raise ApiError(
            "bad_certificate",
            f"The certificate of {httpx.URL(base_url).host} is not trusted: {cause.verify_message}. "
            "If it is from your own authority, name that one's file in SSL_CERT_FILE.",
        ) from failure


def redirected(status: int, location: str) -> ApiError:
    """A redirect is not followed, since that can drop the token or turn a POST into a GET."""
    detail = f"The server redirects to {location}. Set base_url to the server's own address."
    return ApiError("unexpected_answer", detail, status)


async def pause(failures: int, at_least: float = 0, longest: float = 4) -> None:
    """The jitter keeps a restarted server from meeting all its clients at once."""
    backoff = min(0.25 * 2 ** min(failures, 16), longest)
    await asyncio.sleep(max(backoff * random.uniform(0.75, 1.25), at_least))


@dataclass
class Requests:
    base_url: str
    timeout: float
    retry_for: float
    wait_when_limited: bool
    on_connection: Callable[[bool], object] | None
    http: httpx.AsyncClient
    # Sockets use the requests' context, so that both trust the same authorities.
    tls: ssl.SSLContext
    outages: set[object] = field(default_factory=set)

    def set_reached(self, caller: object, reached: bool) -> None:
        """The connection is up while no request is being retried."""
        was_up = not self.outages
        if reached:
            self.outages.discard(caller)
        else:
            self.outages.add(caller)
        if self.on_connection and was_up == bool(self.outages):
            self.on_connection(not was_up)

    async def send(self, call: Call, token: str | None) -> Any:
        request = self._build(call, token)
        give_up_at = time.monotonic() + self.retry_for
        failures, repeated = 0, False
        try:
            while True:
                try:
                    return await self._try(request)
                except ApiError as error:
                    error.repeated = repeated
                    unclear = error.code == "unreachable" or error.status in _UNAVAILABLE
                    limited = error.status == 429 and self.wait_when_limited
                    if not limited and (not unclear or call.once or time.monotonic() >= give_up_at):
                        raise
                    repeated |= unclear
                    self.set_reached(request, not unclear)
                    await pause(failures, error.retry_after)
                    failures += 1
        finally:
            self.set_reached(request, True)

    def _build(self, call: Call, token: str | None) -> httpx.Request:
        headers = {}
        if token and not call.anonymous:
            if not (token.isascii() and token.isprintable()):
                raise ApiError("unauthenticated", "That token has a character that no token has.")
            headers["Authorization"] = f"Bearer {token}"
        if call.keyed:
            headers["Idempotency-Key"] = call.idempotency_key or secrets.token_hex(16)
        query = {name: value for name, value in call.query.items() if value is not None}
        return self.http.build_request(
            call.method,
            self.base_url + call.path,
            params=query,
            json=call.body,
            headers=headers,
            # A route with `wait` holds its answer for that long.
            timeout=self.timeout + query.get("wait", 0),
        )

    async def _try(self, request: httpx.Request) -> Any:
        try:
            response = await self.http.send(request)
            answer = _read(response)
        except (httpx.RequestError, ValueError) as cause:
            raise_if_untrusted(self.base_url, cause)
            raise ApiError("unreachable", f"No answer from {request.url.netloc.decode()}.") from cause
        if response.is_success:
            return answer
        if response.has_redirect_location:
            raise redirected(response.status_code, response.headers["Location"])
        status, retry_after = response.status_code, 0
        problem = answer if isinstance(answer, dict) else {}
        with suppress(ValueError):
            retry_after = int(response.headers.get("Retry-After", 0))
        code = problem.get("code", "unavailable" if status in _UNAVAILABLE else "unexpected_answer")
        raise ApiError(code, problem.get("detail", f"The server answered {status}."), status, retry_after)


def _read(response: httpx.Response) -> Any:
    media_type = response.headers.get("Content-Type", "")
    if response.status_code == 204:
        return None
    if "json" in media_type:
        return response.json()
    if response.is_success and "html" in media_type:
        raise ValueError("A web page answered, such as a network's sign-in.")
    return response.text if media_type.startswith("text/") else response.content
