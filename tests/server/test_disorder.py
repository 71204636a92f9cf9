"""Seeded jumbles of good and bad input. No client may put an error in the log, which it could then fill."""

import random
import socket
from contextlib import suppress

import pytest
from websockets.frames import Opcode

from tests.server.wire import UPGRADE, Wire, frame, head, text

pytestmark = pytest.mark.slow

REQUESTS = [
    head("GET /healthz"),
    head("GET /openapi.json"),
    head("GET /static/icon.svg"),
    head("GET /static/%00"),
    head("GET /static/icon.svg/more"),
    head("GET /static/" + "a" * 5000),
    head("HEAD /", "Connection: close"),
    head("OPTIONS *"),
    head("GET http://localhost"),
    head("GET /healthz", "Connection: Upgrade", "Upgrade: h2c"),
    head("GET /healthz", "Origin: \x7f", "Host: \xe9"),
    head("POST /v1/players", "Content-Length: 2") + b"{}",
    head("POST /v1/players", "Content-Length: 9", "Expect: 100-continue"),
    head("POST /v1/players", "Transfer-Encoding: chunked") + b"2\r\n{}\r\n",
    head("GET /v1/leaderboards/american/socket", *UPGRADE),
    head("GET /v1/leaderboards/american/socket?limit=\xe9", *UPGRADE),
    head("GET /v1/leaderboards/american/socket", *UPGRADE[:2]),
    head("GET /v1/leaderboards/american/socket", *UPGRADE, "Content-Length: 2") + b"{}",
    head("GET /v1/leaderboards/american/socket", *UPGRADE, "Sec-WebSocket-Protocol: ,,;"),
    head("POST /v1/leaderboards/american/socket", *UPGRADE),
    head("GET /v1/tables", *UPGRADE),
    head("GET /static/icon.svg", *UPGRADE),
    head("GET /nothing", *UPGRADE),
    b"\0",
]
FRAMES = [
    text({"type": "hello"}),
    text({"type": "place", "turn": 0, "row": 0, "col": 0}),
    frame(Opcode.TEXT, b"\xff"),
    frame(Opcode.TEXT, b" " * 17_000),
    frame(Opcode.TEXT, b"{", fin=False),
    frame(Opcode.CONT, b"}"),
    frame(Opcode.BINARY, b"\xff"),
    frame(Opcode.PING),
    frame(Opcode.PONG) * 1100,
    frame(Opcode.CLOSE),
    frame(Opcode.CLOSE, b"\x03\xe8\xff"),
    b"\x81\x00",
]


def send_a_jumble(service, wire, pieces, dice):
    for _ in range(dice.randint(1, 2)):
        wire.offer(b"".join(dice.choices(pieces, k=dice.randint(1, 3))))
        service.api.get("/healthz")  # By its answer, the server has read that much.
    if dice.random() < 0.5:
        with suppress(OSError):
            wire.shutdown(socket.SHUT_WR)


def assert_nothing_was_logged(service):
    service.api.guest().start()
    assert [line for line in service.log.splitlines() if line.startswith("{")] == []


def test_no_jumble_of_requests_is_logged(service):
    for seed in range(300):
        with Wire(service) as wire:
            send_a_jumble(service, wire, REQUESTS, random.Random(seed))
    assert_nothing_was_logged(service)


def test_no_jumble_of_frames_is_logged(service):
    paths = [f"/v1/games/{service.api.guest().start()['id']}/socket", "/v1/leaderboards/american/socket"]
    for seed in range(300):
        with Wire(service).upgrade(paths[seed % 2]) as wire:
            send_a_jumble(service, wire, FRAMES, random.Random(seed))
    assert_nothing_was_logged(service)
