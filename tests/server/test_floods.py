"""Clients that send too much, or something odd."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.frames import Opcode

from tests.server.wire import Wire, close_code, frame, head, text, wait_until_dropped
from tests.support.client import refused

OPEN_HEAD = head("GET /healthz")[:-2]
CHUNKED = head("POST /v1/players", "Transfer-Encoding: chunked")


@pytest.mark.parametrize(
    "request_bytes",
    [
        pytest.param(OPEN_HEAD + b"a: b\r\n" * 7000, id="headers"),
        pytest.param(OPEN_HEAD + b"a: " + b"b" * 40_000, id="one header"),
        pytest.param(b"GET /" + b"a" * 40_000, id="url"),
        pytest.param(CHUNKED + b"2\r\n{}\r\n0\r\n" + b"a: b\r\n" * 7000, id="trailers"),
        pytest.param(CHUNKED + b"1\r\n \r\n" * 8000, id="tiny chunks"),
    ],
)
def test_a_request_with_no_end_to_its_head_is_refused(service, request_bytes):
    with Wire(service) as wire:
        wire.offer(request_bytes)
        status, body = wire.response()
        assert (status, json.loads(body)["code"], wire.rest()) == (431, "too_large", b"")


def test_large_headers_within_the_limit_are_served_time_after_time(service):
    with Wire(service) as wire:
        for _ in range(3):
            wire.sendall(head("GET /healthz", "Cookie: " + "a" * 31_000))
            assert wire.response()[0] == 200


@pytest.mark.parametrize(
    "request_bytes", [b"\x16\x03\x01 hello", head("GET /\xe9"), head("CONNECT localhost:1")]
)
def test_what_is_not_http_gets_a_problem_document(service, request_bytes):
    with Wire(service) as wire:
        wire.sendall(request_bytes)
        status, body = wire.response()
        assert (status, json.loads(body)["code"]) == (400, "invalid_request")


@pytest.mark.parametrize("connection", ["keep-alive", "close"])
def test_a_large_body_gets_its_413_and_an_endless_one_is_dropped(service, connection):
    refused(service.api.post("/v1/players", content=b" " * 5_000_000), 413, "too_large")
    with Wire(service) as wire, pytest.raises(ConnectionError):
        wire.sendall(head("POST /v1/players", "Content-Length: 100000000", f"Connection: {connection}"))
        for _ in range(64):
            wire.sendall(b" " * 1_000_000)


LARGE = b" " * 5_000_000
CLOSING = ("Connection: close", f"Content-Length: {len(LARGE)}")


@pytest.mark.parametrize(
    ("request_head", "status"),
    [
        pytest.param(head("POST /v1/players", *CLOSING), 413, id="Connection: close"),
        pytest.param(head("POST /v1/players", CLOSING[1]).replace(b"1.1", b"1.0"), 413, id="HTTP/1.0"),
        pytest.param(head("POST /nothing", *CLOSING), 404, id="no route"),
        pytest.param(OPEN_HEAD + b"Cookie: a", 431, id="a header"),
        pytest.param(b"\0", 400, id="not HTTP"),
    ],
)
def test_a_client_that_reads_only_when_it_has_sent_5_mb_gets_its_refusal(service, request_head, status):
    with Wire(service) as wire:
        wire.sendall(request_head + LARGE)
        assert wire.response()[0] == status
        assert wire.recv(1) == b""


@pytest.mark.parametrize(("requests", "answers"), [(60, 60), (5000, 0)])
def test_pipelined_requests_are_answered_up_to_a_depth(service, requests, answers):
    with Wire(service) as wire:
        wire.offer(head("GET /healthz") * (requests - 1) + head("GET /healthz", "Connection: close"))
        assert wire.rest().count(b"HTTP/1.1 200") == answers


def test_pipelined_requests_may_be_large_in_turn_but_not_all_at_once(service):
    large = head("GET /healthz", "Cookie: " + "a" * 20_000)
    with Wire(service) as wire:
        for _ in range(5):
            wire.sendall(large * 2)
            received = b""
            while received.count(b'"ok"') < 2:
                received += (data := wire.recv(4096))
                assert data
    with Wire(service, receive_buffer=2048) as wire:
        wire.offer(head("GET /docs/swagger-ui-bundle.js") + large * 5)
        service.api.get("/healthz")  # By its answer, the server has accepted that connection.
        wait_until_dropped(service, wire, deadline=10)


@pytest.mark.parametrize("seed", range(5))
def test_a_request_that_offers_http2_keeps_its_body_however_it_is_split(service, seed):
    body = json.dumps({"name": "Duke"}).encode() + b" " * 5000
    offer = ("Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c", "HTTP2-Settings: AAEAAEAA")
    request = head("POST /v1/players", *offer, f"Content-Length: {len(body)}") + body
    with Wire(service) as wire:
        for cut in (0, len(request) - len(body), random.Random(seed).randrange(300)):
            wire.sendall(request[:cut])
            service.api.get("/healthz")  # By its answer, the server has read the first part.
            wire.sendall(request[cut:])
            status, answer = wire.response()
            assert (status, json.loads(answer)["player"]["name"]) == (201, "Duke")


@pytest.mark.parametrize(
    ("flood", "code"),
    [
        pytest.param(frame(Opcode.PING) * 100_000, 1008, id="pings"),
        pytest.param(frame(Opcode.PONG) * 100_000, 1008, id="pongs"),
        pytest.param(
            frame(Opcode.TEXT, fin=False) + frame(Opcode.CONT, fin=False) * 100_000, 1008, id="fragments"
        ),
        pytest.param(text({}) * 100_000, 4429, id="messages"),
        pytest.param(frame(Opcode.TEXT, b" " * 2_000_000), 1009, id="one large message"),
        pytest.param(frame(Opcode.TEXT, b"\xff") * 10, 1007, id="not text"),
    ],
)
def test_a_flooding_socket_is_closed_while_others_play(service, flood, code):
    player = service.api.guest()
    game = player.start()
    with Wire(service).join(player.start()) as wire, ThreadPoolExecutor() as pool:
        pool.submit(wire.offer, flood)
        received = pool.submit(wire.rest)
        assert player.play(game)["status"] == "finished"
        assert close_code(received.result()) == code
        assert received.result().count(frame(Opcode.PONG)[:1] + b"\0") < 2000


def test_a_socket_may_ping_and_may_send_a_message_of_16_kib_in_fragments(service):
    player = service.api.guest()
    with player.join(player.start()) as socket:
        socket.expect("snapshot")
        for _ in range(100):
            assert socket.connection.ping().wait(10)
        message = json.dumps({"type": "place", "turn": 0, "row": 0, "col": 0}).ljust(16 * 1024)
        socket.connection.send(message[at : at + 100] for at in range(0, len(message), 100))
        socket.expect("placed")
        assert socket.connection.protocol.extensions == []
