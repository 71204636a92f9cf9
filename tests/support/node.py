"""A node on a thread of the test process: real sockets, a quick start, and the test's own clock."""

import asyncio
import os
import socket
import threading
import time
from concurrent.futures import Future
from dataclasses import replace

import uvicorn

from poker_squares.api.app import create_app, create_node
from poker_squares.server.config import uvicorn_config
from poker_squares.settings import Settings
from tests.support.client import ADMIN_TOKEN, Client
from tests.support.waiting import DEADLINE, wait_until


class _Server(uvicorn.Server):
    """Stops as soon as it is told to. uvicorn looks at `should_exit` only ten times a second."""

    def __init__(self, config):
        super().__init__(config)
        self.told_to_stop = Future()

    async def main_loop(self):
        ticking = asyncio.create_task(super().main_loop())
        await asyncio.wrap_future(self.told_to_stop)
        ticking.cancel()


class InProcessNode:
    """Unless `settings` say otherwise, it has the operator's token set and rate limits off.

    It also takes a Redis that keeps nothing on disk, and waits for no replica, as both make tests quicker.
    With `background_url`, its background work reaches the same store by that address instead.
    """

    def __init__(self, redis_url, clock=time.time, background_url=None, **settings):
        defaults = {
            "admin_token": ADMIN_TOKEN,
            "rate_limits": False,
            "accept_data_loss": True,
            "wait_replicas": 0,
        }
        self.settings = Settings(redis_url=redis_url, **defaults | settings)
        self.clock = clock
        self._background_url = background_url
        self.pid = os.getpid()
        self.port = 0
        self.api = self._thread = None

    def start(self):
        """After `stop()`, a new app serves on the same port."""
        listener = self.listener = socket.create_server(("127.0.0.1", self.port))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.api = self.api or Client(self.url)
        app = create_app(self.settings, self.clock)
        if self._background_url:
            # A node has one URL, so the pipeline to the second is borrowed from a node that never runs.
            other = create_node(replace(self.settings, redis_url=self._background_url))
            app.state.node.in_background().store.redis = other.in_background().store.redis
        self._server = _Server(uvicorn_config(app, self.settings))
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        wait_until(lambda: self._server.started or not self._thread.is_alive(), "the node to start")
        assert self._server.started, "the node failed to start"
        return self

    def stop(self):
        if not self._server.told_to_stop.done():
            self._server.told_to_stop.set_result(None)
        self._thread.join(DEADLINE)
        assert not self._thread.is_alive(), "the node did not stop"

    def close(self):
        if self._thread:
            self.api.close()
            self.stop()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()
