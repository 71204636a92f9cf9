"""Stands between a library and a node, and drops, delays and reorders what passes.

It handles three kinds of thing: a `request`, its `answer`, and a socket's `message` from the server. Rules
pick one by its kind and by text in it; an answer is picked by its request's text.
"""

import asyncio
import random
import re
import threading
from collections import Counter
from contextlib import suppress
from functools import partial

from anyio.from_thread import start_blocking_portal

from tests.support.waiting import DEADLINE

BAD_GATEWAY = b"HTTP/1.1 502 Bad Gateway\r\nContent-Type: text/html\r\nContent-Length: 4\r\n\r\n<h1>"
_TEXT_FRAME = 0x81


class Hold:
    def __init__(self, portal):
        self._portal, self._caught, self._released = portal, threading.Event(), asyncio.Event()

    def wait(self):
        assert self._caught.wait(DEADLINE), "nothing came to be held"

    def release(self):
        self._portal.call(self._released.set)

    async def __call__(self, data):
        self._caught.set()
        await self._released.wait()
        return data


class Proxy:
    def __init__(self, port, tls=None):
        self.faults, self._tls = Counter(), tls
        self._port, self._rules, self._requests, self._sockets, self._chance = port, [], [], set(), None
        self._tasks = set()

    def __enter__(self):
        self._running = start_blocking_portal()
        self._portal = self._running.__enter__()
        self._server = self._portal.call(
            partial(asyncio.start_server, ssl=self._tls), self._serve, "127.0.0.1", 0
        )
        self.url = (
            f"{'https' if self._tls else 'http'}://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        )
        return self

    def __exit__(self, *error):
        self._portal.call(self._server.close)
        self._running.__exit__(None, None, None)

    def requests(self, text):
        """Those that have reached the proxy."""
        return [request for request in self._requests if text in request]

    def hold(self, kind, text):
        """Keeps the next such thing back, while others overtake it."""
        self._rules.append((kind, text, held := Hold(self._portal)))
        return held

    def change(self, kind, text, edit, times=1):
        async def rule(data):
            return edit(data)

        self._rules += [(kind, text, rule)] * times

    def drop(self, kind, text, times=1):
        """Loses the next such thing, and its connection with it."""
        self.change(kind, text, _cut, times)

    def mend(self):
        """Forgets the rules that have not been used."""
        self._portal.call(self._rules.clear)

    def cut_sockets(self):
        for writer in list(self._sockets):
            self._portal.call(writer.transport.abort)

    def misbehave(self, seed):
        self._chance = random.Random(seed)

    async def _pass(self, kind, text, data):
        for rule in self._rules:
            if rule[0] == kind and rule[1] in text:
                self._rules.remove(rule)
                return await rule[2](data)
        if self._chance:
            odd = {"request": "none", "answer": "refuse", "message": "repeat"}[kind]
            [fault] = self._chance.choices(["none", "delay", "drop", odd], [60, 30, 5, 5])
            self.faults[fault] += 1
            if fault == "delay":
                await asyncio.sleep(self._chance.uniform(0, 0.15))
            return {"drop": _cut, "refuse": lambda _: BAD_GATEWAY, "repeat": lambda _: data * 2}.get(
                fault, bytes
            )(data)
        return data

    async def _serve(self, client, to_client):
        with suppress(OSError, EOFError, asyncio.CancelledError):
            while True:
                request = await _read_http(client)
                self._requests.append(text := request.decode())
                # Without compression, a rule can read a message.
                request = re.sub(rb"(?i)sec-websocket-extensions:.*\n", b"", request)
                request = await self._pass("request", text, request)
                server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
                try:
                    to_server.write(request)
                    answered = await _read_http(server)
                    to_client.write(passed := await self._pass("answer", text, answered))
                    if passed.startswith(b"HTTP/1.1 101"):
                        await self._relay_socket(client, to_client, server, to_server)
                        break
                finally:
                    to_server.close()
        to_client.close()

    async def _relay_socket(self, client, to_client, server, to_server):
        async def upwards():
            with suppress(OSError):
                while data := await client.read(65536):
                    to_server.write(data)
            to_server.close()

        async def deliver(frame):
            try:
                frame = await self._pass("message", frame.decode(errors="replace"), frame)
                if not to_client.is_closing():
                    to_client.write(frame)
            except OSError:
                to_client.close()

        self._sockets.add(to_client)
        deliveries = []
        self._tasks.add(asyncio.create_task(upwards()))
        with suppress(OSError, EOFError):
            while True:
                frame = await _read_frame(server)
                if frame[0] == _TEXT_FRAME:
                    deliveries.append(asyncio.create_task(deliver(frame)))
                else:
                    await asyncio.gather(*deliveries)
                    to_client.write(frame)
        await asyncio.gather(*deliveries)


def answer(status, headers, body):
    """An edit for `Proxy.change`, which puts this in the place of the node's answer."""
    return lambda _: f"HTTP/1.1 {status} X\r\n{headers}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()


def _cut(_):
    raise ConnectionAbortedError


async def _read_http(reader):
    head = await reader.readuntil(b"\r\n\r\n")
    if b"transfer-encoding: chunked" in head.lower():
        return head + await reader.readuntil(b"\r\n0\r\n\r\n")
    length = re.search(rb"(?i)content-length: (\d+)", head)
    return head + await reader.readexactly(int(length[1]) if length else 0)


async def _read_frame(reader):
    head = await reader.readexactly(2)
    length = await reader.readexactly({126: 2, 127: 8}.get(head[1], 0))
    return head + length + await reader.readexactly(int.from_bytes(length) if length else head[1])
