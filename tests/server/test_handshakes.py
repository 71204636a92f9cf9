"""Clients that act between asking for a socket and being answered, which is a moment on a real node."""

import asyncio
import logging
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.frames import Opcode

from poker_squares.api import app
from tests.server.wire import UPGRADE, Wire, close_code, frame, head, text
from tests.support.waiting import DEADLINE

BOARD = "/v1/leaderboards/american/socket"


class Handshake:
    """Holds back the app's answer to a request for a socket."""

    def __init__(self, node):
        self.node = node
        self.asked, self.may_answer, self.ended = (threading.Event() for _ in range(3))

    def ask(self, wire, path):
        wire.sendall(head(f"GET {path}", *UPGRADE))
        assert self.asked.wait(DEADLINE)

    def answer(self):
        self.node.api.get("/healthz")  # By its answer, the node has seen what the client did.
        self.may_answer.set()


@pytest.fixture
def handshake(node, monkeypatch, caplog):
    held, call = Handshake(node), app._App.__call__

    async def call_later(self, scope, receive, send):
        if scope["type"] != "websocket":
            return await call(self, scope, receive, send)
        held.asked.set()
        await asyncio.to_thread(held.may_answer.wait, DEADLINE)
        try:
            return await call(self, scope, receive, send)
        finally:
            held.ended.set()

    monkeypatch.setattr(app._App, "__call__", call_later)
    yield held
    node.stop()
    records = caplog.get_records("call") + caplog.get_records("teardown")
    assert [each.getMessage() for each in records if each.levelno >= logging.ERROR] == []


@pytest.mark.parametrize(
    ("early", "code"),
    [
        pytest.param(head("GET /healthz"), 1002, id="a request"),
        pytest.param(frame(Opcode.TEXT, b" " * 17_000), 1009, id="too much"),
        pytest.param(frame(Opcode.CLOSE, b"\x03\xe8"), 1000, id="a close"),
        pytest.param(frame(Opcode.PING) + frame(Opcode.CLOSE, b"\x03\xe8"), 1000, id="a ping and a close"),
    ],
)
def test_what_is_sent_before_the_answer_is_heard_after_it(node, handshake, early, code):
    with Wire(node) as wire:
        handshake.ask(wire, BOARD)
        wire.sendall(early)
        handshake.answer()
        answer, _, frames = wire.rest().partition(b"\r\n\r\n")
    assert answer.startswith(b"HTTP/1.1 101")
    assert close_code(frames) == code


def test_an_early_hello_is_answered_and_the_socket_goes_on(node, handshake):
    with Wire(node) as wire:
        handshake.ask(wire, f"/v1/games/{node.api.guest().start()['id']}/socket")
        wire.sendall(text({"type": "hello"}))
        handshake.answer()
        received = b""
        while b'"snapshot"' not in received:
            received += (more := wire.recv(4096))
            assert more, received
        wire.sendall(frame(Opcode.CLOSE, b"\x03\xe8"))
        assert close_code((received + wire.rest()).partition(b"\r\n\r\n")[2]) == 1000


def test_a_client_that_does_not_wait_still_learns_that_no_socket_has_the_path(node, handshake):
    with Wire(node) as wire:
        handshake.ask(wire, "/nothing")
        wire.sendall(head("GET /healthz"))
        handshake.answer()
        assert wire.response()[0] == 404


@pytest.mark.parametrize("path", [BOARD, f"{BOARD}?limit=none", "/nothing"])
@pytest.mark.parametrize("ended_by", ["the client", "the node"])
def test_it_may_be_called_off_with_an_earlier_answer_unread(node, handshake, path, ended_by):
    node.listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)  # Its connections inherit that.
    with Wire(node, receive_buffer=1024) as wire, ThreadPoolExecutor(1) as pool:
        wire.sendall(head("GET /openapi.json"))
        assert wire.recv(12) == b"HTTP/1.1 200"
        handshake.ask(wire, path)
        if ended_by == "the client":
            wire.shutdown(socket.SHUT_WR)
            handshake.answer()
        else:
            with Wire(node) as idle:
                node.api.get("/healthz")
                pool.submit(node.stop)
                assert idle.rest() == b""
            handshake.may_answer.set()
        assert handshake.ended.wait(DEADLINE)
        wire.close()
