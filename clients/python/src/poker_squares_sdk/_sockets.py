"""Keeping a socket open."""

import asyncio
import json
from collections.abc import AsyncGenerator
from typing import Any

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from poker_squares_sdk._requests import ApiError, Requests, pause, raise_if_untrusted

# The server sends a heartbeat after this long with nothing to say.
HEARTBEAT_SECONDS = 20
_LONGEST_WAIT_SECONDS = 60
# After this many failures, the wait is 4 s.
_MOST_FAILURES_IN_OUTAGE = 4
_GAME_OVER = 1000
# Reconnecting cannot mend these.
_REFUSALS = {4400: "invalid_request", 4401: "unauthenticated", 4403: "forbidden", 4404: "not_found"}


async def keep_open(requests: Requests, path: str, hello: object = None) -> AsyncGenerator[Any, None]:
    """Every message but errors, over as many connections as it takes, and None for each one that fails."""
    url = "ws" + requests.base_url.removeprefix("http") + path
    tls = requests.tls if url.startswith("wss:") else None
    failures = 0
    while True:
        detail, has_heard = "The server closed the socket.", False
        try:
            # Heartbeats do the work of pings, and a dead socket is not worth waiting on to close.
            async with connect(
                url, ssl=tls, open_timeout=requests.timeout, ping_interval=None, close_timeout=1
            ) as socket:
                if hello:
                    await socket.send(json.dumps(hello))
                silence = requests.timeout
                while True:
                    async with asyncio.timeout(silence):
                        message = json.loads(await socket.recv())
                    silence = HEARTBEAT_SECONDS + requests.timeout
                    if message["type"] == "error":
                        detail = message["detail"]
                    elif has_heard or message["type"] != "heartbeat":
                        failures, has_heard = 0, True
                        yield message
        except ConnectionClosed as closed:
            code = closed.rcvd.code if closed.rcvd else 0
            # The server says something before it closes normally, so a close without that is a proxy's.
            if code == _GAME_OVER and has_heard:
                return
            if code in _REFUSALS:
                raise ApiError(_REFUSALS[code], detail) from None
        except (OSError, WebSocketException) as error:
            raise_if_untrusted(requests.base_url, error)
        yield None
        # While requests fail too, the server may be restarting, and its socket should be back soon after.
        if requests.outages:
            failures = min(failures, _MOST_FAILURES_IN_OUTAGE)
        await pause(failures, longest=_LONGEST_WAIT_SECONDS)
        failures += 1
