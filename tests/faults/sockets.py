"""Sockets that record every message and how they ended."""

import json
import threading
from contextlib import suppress

from websockets.exceptions import ConnectionClosed, InvalidHandshake

from tests.support.sockets import Socket

BROKEN = 1006  # The connection ended with no close frame.


class RecordedSocket:
    def __init__(self, history, node, path, hello=None):
        self.node, self.pid, self.path = node, node.pid, path
        self.messages = []
        self.close_code = None
        self.changed = threading.Condition()
        self._socket = Socket(f"ws://127.0.0.1:{node.port}{path}")
        history.sockets.append(self)
        threading.Thread(target=self._record, daemon=True).start()
        if hello:
            self.send(hello)

    @classmethod
    def open(cls, *arguments):
        """None if the node is not there."""
        with suppress(OSError, InvalidHandshake, ConnectionClosed):
            return cls(*arguments)

    def __repr__(self):
        return f"<socket {self.path}: {len(self.messages)} messages, close code {self.close_code}>"

    @property
    def is_open(self):
        return self.close_code is None

    @property
    def subject(self):
        """The id of its game or board."""
        return self.path.split("/")[3]

    def latest(self, field):
        return next((message[field] for message in reversed(self.messages) if field in message), None)

    def send(self, message):
        with suppress(ConnectionClosed):
            self._socket.send(message)

    def close(self):
        self._socket.close()

    def _record(self):
        while self.is_open:
            try:
                self.messages.append(json.loads(self._socket.connection.recv()))
            except ConnectionClosed as closed:
                self.close_code = closed.rcvd.code if closed.rcvd else BROKEN
            with self.changed:
                self.changed.notify_all()
