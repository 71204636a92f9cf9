"""Turns pictures into PNGs without holding up play, and keeps the latest ones."""

import threading
from collections import OrderedDict
from functools import partial

from poker_squares.core.addresses import limited_address
from poker_squares.core.compute_queue import ComputeQueue
from poker_squares.core.limits import Allowance, spend
from poker_squares.core.node import Node, per_node
from poker_squares.previews.preview import GENERAL, Picture
from poker_squares.settings import DEFAULT_COLOR

PICTURES_A_MINUTE = 120
PICTURES_A_DAY = 10_000
CACHE_BYTES = 8 * 2**20
MOST_WAITING = 64


class _Cache:
    """Keeps the PNGs that were last used, up to `CACHE_BYTES` of them.

    The key is the whole content of the picture, so an entry cannot go stale: when a name or a score changes,
    the old entry is no longer asked for. The event loop and the drawing thread both use the cache.
    """

    def __init__(self) -> None:
        self._pngs: OrderedDict[Picture, bytes] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def get(self, picture: Picture) -> bytes | None:
        with self._lock:
            if png := self._pngs.get(picture):
                self._pngs.move_to_end(picture)
            return png

    def add(self, picture: Picture, png: bytes) -> None:
        with self._lock:
            self._pngs[picture] = png
            self._size += len(png)
            while self._size > CACHE_BYTES:
                self._size -= len(self._pngs.popitem(last=False)[1])


class Pictures:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._cache = _Cache()
        self._queue = ComputeQueue(MOST_WAITING, "drawing_busy")

    async def png_of(self, picture: Picture, address: str) -> bytes:
        """Returns `picture` as a PNG. Only one that has to be drawn counts against the IP `address`.

        Raises a refusal if the address is over its limit, or too many pictures are waiting to be drawn.
        """
        if png := self._cache.get(picture):
            return png
        name = limited_address(self._node, address)
        # The general picture stands in when Redis is down, so it cannot depend on a count that is kept there.
        if name is not None and picture != GENERAL.picture:
            await spend(self._node.store, Allowance("pictures", name, PICTURES_A_MINUTE, PICTURES_A_DAY))
        self._queue.check_room()
        return await self._queue.run(None, name, partial(self._draw, picture))

    def _draw(self, picture: Picture) -> bytes:
        # Pillow is loaded by the first picture, and on this thread, so that a node starts no slower for it.
        from poker_squares.previews.drawing.layout import draw

        # A request that was ahead in the queue may have been for the same picture.
        if not (png := self._cache.get(picture)):
            settings = self._node.settings
            png = draw(picture, settings.site_name, settings.site_color or DEFAULT_COLOR)
            self._cache.add(picture, png)
        return png


pictures_of = per_node(Pictures)
