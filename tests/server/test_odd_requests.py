"""Requests that are legal, or nearly so, and that common clients never send."""

import json
import socket

import pytest
from websockets.frames import Opcode

from tests.server.wire import UPGRADE, Wire, close_code, frame, head
from tests.support.client import ok


@pytest.mark.parametrize("path", ["/healthz", "/readyz"])
def test_a_client_that_shuts_its_own_side_is_still_answered(node, path):
    for _ in range(10):
        with Wire(node) as wire:
            wire.sendall(head(f"GET {path}"))
            wire.shutdown(socket.SHUT_WR)
            assert wire.response() == (200, b'{"status":"ok"}')
            assert wire.rest() == b""


def test_a_malformed_request_does_not_take_the_answer_of_the_one_before(node):
    with Wire(node) as wire:
        wire.sendall(head("GET /readyz") + b"\0")
        assert wire.response()[0] == 200
        assert wire.rest() == b""


def test_a_trailer_is_not_a_header(node):
    token = ok(node.api.post("/v1/players"), 201)["token"]
    with Wire(node) as wire:
        trailer = f"0\r\nAuthorization: Bearer {token}\r\n\r\n".encode()
        wire.sendall(head("POST /v1/games", "Transfer-Encoding: chunked") + trailer)
        assert wire.response()[0] == 401


def test_a_length_may_have_any_number_of_leading_zeros(node):
    with Wire(node) as wire:
        wire.sendall(head("POST /v1/players", f"Content-Length: {2:05000}") + b"{}")
        assert wire.response()[0] == 201


def test_a_page_on_any_origin_can_read_a_refusal_of_its_headers(node):
    with Wire(node) as wire:
        wire.offer(head("GET /healthz", "Cookie: " + "a" * 40_000))
        answer = wire.rest()
    assert answer.startswith(b"HTTP/1.1 431")
    assert b"\r\naccess-control-allow-origin: *\r\n" in answer
    assert b"\r\ndate: " in answer


@pytest.mark.parametrize("path", ["/nothing", "/v1/tables", "/v1/games/socket", "/static/icon.svg"])
def test_a_handshake_to_a_path_with_no_socket_gets_a_problem(node, path):
    with Wire(node) as wire:
        wire.sendall(head(f"GET {path}", *UPGRADE))
        status, body = wire.response()
    assert (status, json.loads(body)["code"]) == (404, "not_found")


def test_bad_text_with_a_close_behind_it_gets_a_close_and_no_log(service):
    with Wire(service).upgrade("/v1/leaderboards/american/socket") as wire:
        wire.sendall(frame(Opcode.TEXT, b"\xff") + frame(Opcode.CLOSE, b"\x03\xe8"))
        assert close_code(wire.rest()) == 1000
    service.api.guest()
    assert '"error"' not in service.log
