"""Hearing a socket, and polling whenever it does not work.

Many networks pass requests and block sockets, so only a failed poll counts as a lost connection.
"""

import asyncio
import time
from collections.abc import AsyncGenerator, Awaitable, Callable
from itertools import count
from typing import Any, TypeAlias

from poker_squares_sdk._requests import ApiError, Requests, pause
from poker_squares_sdk._sockets import keep_open

# A live game can call a card every 3 s. This is also how long the first socket has before polling starts.
POLL_SECONDS = 1

# It is given a new socket's message, and whether that is the socket's first. It says whether the message may
# be older than what a poll has shown. If so the message is skipped, and polling goes on.
IsLate: TypeAlias = Callable[[Any, bool], bool]


async def keep_watching(
    requests: Requests, path: str, hello: object, poll: Callable[[], Awaitable[Any]], is_late: IsLate | None
) -> AsyncGenerator[Any, None]:
    """The socket's messages but for heartbeats, and while it does not work, whatever `poll` gives but None.

    No poll is under way while the caller has an item, so none grows stale while the caller is busy.
    """
    socket = keep_open(requests, path, hello)
    hearing: asyncio.Future[Any] | None = None
    polling: asyncio.Future[Any] | None = None
    # This is None while the socket works.
    poll_at: float | None = time.monotonic() + POLL_SECONDS
    is_first, has_fallen_back = True, False
    try:
        while True:
            hearing = hearing or asyncio.ensure_future(anext(socket))
            if poll_at is not None and not polling:
                polling = asyncio.create_task(_poll_at(poll_at, requests, poll))
            await asyncio.wait(filter(None, (hearing, polling)), return_when=asyncio.FIRST_COMPLETED)
            if polling and not hearing.done():
                answer, polling, poll_at = polling.result(), None, time.monotonic() + POLL_SECONDS
                has_fallen_back = True
                if answer is not None:
                    yield answer
                continue
            try:
                message, hearing = hearing.result(), None
            except StopAsyncIteration:
                return
            if message is None:
                if not has_fallen_back:
                    await _cancel(polling)
                    polling, poll_at = None, time.monotonic()
                is_first = has_fallen_back = True
                continue
            is_news = message["type"] != "heartbeat"
            if not (is_news and polling and is_late and is_late(message, is_first)):
                await _cancel(polling)
                polling, poll_at, has_fallen_back = None, None, False
                if is_news:
                    yield message
            is_first = False
    finally:
        await _cancel(hearing, polling)
        await socket.aclose()


async def _poll_at(when: float, requests: Requests, poll: Callable[[], Awaitable[Any]]) -> Any:
    """Outlasts a fault in the server and a proxy's error page, as a socket would."""
    await asyncio.sleep(when - time.monotonic())
    caller = object()
    try:
        for failures in count(1):
            try:
                return await poll()
            except ApiError as error:
                if error.status < (400 if error.code == "unexpected_answer" else 500):
                    raise
            requests.set_reached(caller, False)
            await pause(failures, POLL_SECONDS)
    finally:
        requests.set_reached(caller, True)


async def _cancel(*tasks: asyncio.Future[Any] | None) -> None:
    started = [task for task in tasks if task]
    for task in started:
        task.cancel()
    await asyncio.gather(*started, return_exceptions=True)
