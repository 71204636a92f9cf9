"""Routes and sockets over one set of connections, for the client and for the games that it follows."""

import copy
import math
from collections.abc import AsyncGenerator, Awaitable, Callable
from dataclasses import replace
from typing import Any, Self, TypedDict, Unpack

import httpx

from poker_squares_sdk._async_routes import AsyncRoutes
from poker_squares_sdk._requests import Call, Requests
from poker_squares_sdk._watching import IsLate, keep_watching


class Options(TypedDict, total=False):
    token: str | None
    timeout: float
    retry_for: float
    wait_when_limited: bool
    on_connection: Callable[[bool], object] | None


class BaseClient(AsyncRoutes):
    def __init__(
        self,
        base_url: str,
        *,
        token: str | None = None,
        timeout: float = 10,
        retry_for: float = 30,
        wait_when_limited: bool = False,
        on_connection: Callable[[bool], object] | None = None,
    ) -> None:
        base_url = base_url.strip().rstrip("/")
        if not base_url.startswith(("http://", "https://")):
            raise ValueError(
                f"The server's address must start with http:// or https://, unlike {base_url!r}."
            )
        self.token = token
        tls = httpx.create_ssl_context()
        http = httpx.AsyncClient(verify=tls)
        self._requests = Requests(base_url, timeout, retry_for, wait_when_limited, on_connection, http, tls)

    def with_options(self, **changes: Unpack[Options]) -> Self:
        """This client with some options changed. The two share their connections, and close together."""
        client, rest = copy.copy(self), dict[str, Any](changes)
        client.token = rest.pop("token", self.token)
        client._requests = replace(self._requests, **rest)
        return client

    def watch(self, path: str, *, hello: bool = False) -> AsyncGenerator[Any, None]:
        """The messages of any socket. With `hello`, each connection begins with the token."""

        async def check_connection(api: BaseClient) -> None:
            await api.get_service()

        return self._watch(path, check_connection, hello=hello)

    async def close(self) -> None:
        await self._requests.http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.close()

    def _watch(
        self,
        path: str,
        poll: Callable[["BaseClient"], Awaitable[Any]],
        *,
        hello: bool = False,
        is_late: IsLate | None = None,
    ) -> AsyncGenerator[Any, None]:
        greeting = {"type": "hello", "token": self.token} if hello else None
        patient = self._patient()
        return keep_watching(self._requests, path, greeting, lambda: poll(patient), is_late)

    def _patient(self) -> Self:
        return self.with_options(retry_for=math.inf, wait_when_limited=True)

    async def _send(self, call: Call) -> Any:
        return await self._requests.send(call, self.token and self.token.strip())
