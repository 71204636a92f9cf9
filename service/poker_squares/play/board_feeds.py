"""The tops of watched boards, read once a second for the whole process however many sockets watch."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from poker_squares.play import boards
from poker_squares.play.boards import Board
from poker_squares.play.node import Node
from poker_squares.store.boards import Page
from poker_squares.store.ids import BoardId

READ_EVERY = 1.0


@dataclass(eq=False)
class Feed:
    """One board id as it was asked for, so that `american:today` moves on at midnight."""

    watchers: set[Callable[[], None]] = field(default_factory=set)
    latest: tuple[Board, Page] | Exception | None = None


class BoardFeeds:
    def __init__(self, node: Node, size: int) -> None:
        """`size` is the most entries that a socket may ask for."""
        self._node = node
        self._size = size
        self._feeds: dict[str, Feed] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._reads: dict[BoardId, asyncio.Task[Page]] = {}

    def join(self, board_id: str, wake: Callable[[], None]) -> Feed:
        """`wake` is called when `latest` changes. To leave, take it out of the feed's `watchers`."""
        board_id = board_id.strip().lower()
        if board_id not in self._feeds:
            self._feeds[board_id] = Feed()
            task = asyncio.create_task(self._follow(board_id))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._feeds[board_id].watchers.add(wake)
        return self._feeds[board_id]

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _follow(self, board_id: str) -> None:
        feed = self._feeds[board_id]
        try:
            while feed.watchers:
                latest = await self._read(board_id)
                if latest != feed.latest:
                    feed.latest = latest
                    for wake in feed.watchers:
                        wake()
                await asyncio.sleep(READ_EVERY)
        finally:
            del self._feeds[board_id]

    async def _read(self, board_id: str) -> tuple[Board, Page] | Exception:
        try:
            board = await boards.find(self._node, board_id)
            # An alias and its dated id are two feeds of one board, and share its read.
            if board.id not in self._reads:
                self._reads[board.id] = asyncio.create_task(boards.page(self._node, board, 0, self._size))
                asyncio.get_running_loop().call_later(READ_EVERY, self._reads.pop, board.id)
            return board, await self._reads[board.id]
        except Exception as error:  # Each socket reports it, and closes.
            return error
