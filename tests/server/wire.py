"""Clients that speak bytes, for what no library will send."""

import json
import socket
import time
from contextlib import suppress
from http.client import HTTPResponse

import psutil
from websockets.frames import Frame, Opcode

from tests.support.waiting import DEADLINE

UPGRADE = (
    "Connection: Upgrade",
    "Upgrade: websocket",
    "Sec-WebSocket-Version: 13",
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
)


class Wire(socket.socket):
    def __init__(self, service, receive_buffer=None):
        super().__init__()
        if receive_buffer:
            self.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        self.settimeout(DEADLINE)
        self.connect(("127.0.0.1", service.port))

    def response(self):
        """The status and body of the next response."""
        with HTTPResponse(self) as response:
            response.begin()
            return response.status, response.read()

    def upgrade(self, path):
        self.sendall(head(f"GET {path}", *UPGRADE))
        received = b""
        while not received.endswith(b"\r\n\r\n"):
            received += (byte := self.recv(1))
            assert byte, received
        assert received.startswith(b"HTTP/1.1 101"), received
        return self

    def join(self, game):
        self.upgrade(f"/v1/games/{game['id']}/socket").sendall(text({"type": "hello"}))
        assert b'"snapshot"' in self.recv(4096)
        return self

    def offer(self, data):
        """Sends as much as the server will take."""
        with suppress(ConnectionError):
            self.sendall(data)

    def rest(self):
        """All that arrives until the server ends the connection."""
        received = b""
        with suppress(ConnectionError):
            while data := self.recv(65536):
                received += data
        return received


def wait_until_dropped(service, wire, deadline=DEADLINE):
    """Asks the system, since reading from the connection would revive it."""
    process, address, end = psutil.Process(service.pid), wire.getsockname(), time.monotonic() + deadline
    while any(connection.raddr == address for connection in process.net_connections()):
        assert time.monotonic() < end, "the service still holds the connection"
        time.sleep(0.25)


def head(request, *headers):
    return "\r\n".join([f"{request} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode()


def frame(opcode, data=b"", fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def text(message):
    return frame(Opcode.TEXT, json.dumps(message).encode())


def close_code(received):
    """The code of the close frame that ends these bytes."""
    while received[0] != 0x88:
        start, length = (4, int.from_bytes(received[2:4])) if received[1] == 126 else (2, received[1])
        received = received[start + length :]
    return int.from_bytes(received[2:4])
