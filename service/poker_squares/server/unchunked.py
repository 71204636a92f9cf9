"""Answers for HTTP/1.0, which some proxies speak. It has no chunks, in which uvicorn would send a stream."""

import socket
import struct
from typing import Any

from uvicorn.protocols.http.httptools_impl import RequestResponseCycle

from poker_squares.server.prefix import App

_RESET_ON_CLOSE = (socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def unchunked(app: App, cycle: RequestResponseCycle) -> App:
    """The close marks the end of the answer, so one that breaks off ends in a reset."""
    cycle.chunked_encoding = False

    async def answer(scope: Any, receive: Any, send: Any) -> None:
        async def send_as_it_is(message: Any) -> None:
            cycle.expected_content_length = len(message.get("body", b""))
            await send(message)

        try:
            await app(scope, receive, send_as_it_is)
        finally:
            if cycle.response_started and not cycle.transport.is_closing():
                cycle.transport.get_extra_info("socket").setsockopt(*_RESET_ON_CLOSE)
                cycle.transport.abort()

    return answer
