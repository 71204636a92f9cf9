"""Stands between a node and its Redis, to count the node's calls and to act between two of them."""

import socket
import socketserver
import threading
from contextlib import suppress


class Relay(socketserver.ThreadingTCPServer):
    """`calls` has what the node sent in each round trip, apart from connecting and its keep-alive pings."""

    daemon_threads = True

    def __init__(self, redis):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.redis_port = redis.port
        self.url = f"redis://127.0.0.1:{self.server_address[1]}"
        self.calls = []
        self.plan = {}
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def count(self, request):
        """How many round trips a request takes."""
        self.calls.clear()
        request()
        return len(self.calls)

    def after(self, calls, action):
        """Lets that many more calls through, and runs the action before the next one."""
        self.calls.clear()
        self.plan = {calls: action}

    def cut_after(self, calls):
        """Lets that many more calls through, and drops the next one with its connection."""
        self.after(calls, _cut)

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


def _cut():
    raise ConnectionAbortedError


def _is_housekeeping(data):
    command = data.split(b"\r\n")[2:3]
    return command in ([b"PING"], [b"HELLO"], [b"CLIENT"]) or b"ps:installation" in data or b"#!lua" in data


class _Connection(socketserver.BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.redis_port)) as redis:
            for end in (redis, self.request):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            replies = threading.Thread(target=self._pass_replies, args=(redis,), daemon=True)
            replies.start()
            with suppress(OSError):
                while data := self.request.recv(1 << 20):
                    # A chunk that starts no command is the rest of a long one.
                    if data.startswith(b"*") and not _is_housekeeping(data):
                        self.server.plan.pop(len(self.server.calls), lambda: None)()
                        self.server.calls.append(data)
                    redis.sendall(data)
            with suppress(OSError):
                redis.shutdown(socket.SHUT_RDWR)
            replies.join()

    def _pass_replies(self, redis):
        with suppress(OSError):
            while data := redis.recv(1 << 20):
                self.request.sendall(data)
