"""The board socket: the top of a board, again whenever it changes."""

import asyncio
import time
from typing import Any

from litestar import WebSocket, websocket
from litestar.params import FromPath

from poker_squares.api.reading import from_query
from poker_squares.api.sockets.live import LiveSocket
from poker_squares.api.wire import boards as wire
from poker_squares.api.wire.messages import ErrorMessage, LeaderboardMessage
from poker_squares.play.board_feeds import READ_EVERY, BoardFeeds, Feed
from poker_squares.store.boards import Page


class BoardSocket(LiveSocket):
    kind = "leaderboard"

    def __init__(self, socket: WebSocket[Any, Any, Any], board_id: str) -> None:
        super().__init__(socket)
        self._feeds: BoardFeeds = socket.app.state["feeds"]
        self._board_id = board_id
        self._query = socket.scope["query_string"]
        self._feed: Feed | None = None
        self._seen: object = None
        self._shown: object = None
        self._quiet_until = 0.0

    async def begin(self) -> None:
        self._limit = from_query(self._query, wire.LeaderboardSocketQuery).limit
        self._feed = self._feeds.join(self._board_id, self.wake)

    def end(self) -> None:
        if self._feed:
            self._feed.watchers.discard(self.wake)

    def is_behind(self) -> bool:
        return self._feed is not None and self._feed.latest is not self._seen

    async def catch_up(self) -> None:
        assert self._feed
        # A socket that joined between two reads would otherwise get its second message early.
        await asyncio.sleep(self._quiet_until - time.monotonic())
        self._seen = latest = self._feed.latest
        if isinstance(latest, Exception):
            await self.close_with(latest)
        assert latest
        board, page = latest
        top = Page(page.total, 0, page.entries[: self._limit])
        if (board, top) != self._shown:
            self._shown, self._quiet_until = (board, top), time.monotonic() + READ_EVERY
            await self.send(LeaderboardMessage(wire.leaderboard(board, top)))

    async def answer(self, message: str | bytes) -> None:
        await self.send(
            ErrorMessage("invalid_request", "A board socket takes no messages. Only listen to it.")
        )


@websocket("/v1/leaderboards/{board:str}/socket")
async def board_socket(socket: WebSocket[Any, Any, Any], board: FromPath[str]) -> None:
    await BoardSocket(socket, board).run()
