"""A TCP proxy on loopback that can delay or alter replies, or swallow what a connection carries."""

import socket
import threading
import time
from contextlib import suppress


class Link:
    """One connection. `kind` is what its client turned out to be."""

    def __init__(self, client, server):
        self.ends = (client, server)
        self.kind = None
        self.asked_at = 0
        self.is_silent = False
        self.swallowed = b""
        self.is_closed = False

    def close(self):
        self.is_closed = True
        for end in self.ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)


class Proxy:
    """Stands before each server of a store, and puts its own ports in a cluster's slots and redirections."""

    def __init__(self, store):
        self._listeners = {server.port: socket.create_server(("127.0.0.1", 0)) for server in store.servers}
        ports = {target: listener.getsockname()[1] for target, listener in self._listeners.items()}
        forms = (b"127.0.0.1\r\n:%d\r", b" 127.0.0.1:%d\r")
        self.rewrites = {form % target: form % own for target, own in ports.items() for form in forms}
        self.reply_delay = 0
        self.port = ports[store.port]
        self.url = f"redis://127.0.0.1:{self.port}"
        self._links = []
        self._stall_at = None
        self.is_stalled = False
        for target in self._listeners:
            threading.Thread(target=self._accept, args=(target,), daemon=True).start()

    def links(self, kind):
        return [link for link in self._links if link.kind == kind and not link.is_closed]

    def stall_replication(self, at):
        """No replica gets these bytes, or anything after them."""
        self._stall_at = at

    def cut(self):
        for link in self._links:
            link.close()

    def before_request(self, link, data):
        """For a subclass. An OSError drops the request, with its connection."""

    def close(self):
        for listener in self._listeners.values():
            with suppress(OSError):
                listener.shutdown(socket.SHUT_RDWR)
            listener.close()
        self.cut()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def _accept(self, target):
        with suppress(OSError):
            while True:
                client, _ = self._listeners[target].accept()
                threading.Thread(target=self._serve, args=(client, target), daemon=True).start()

    def _serve(self, client, target):
        with client, suppress(OSError), socket.create_connection(("127.0.0.1", target)) as server:
            link = Link(client, server)
            self._links.append(link)
            replies = threading.Thread(target=self._carry, args=(link, server, client), daemon=True)
            replies.start()
            self._carry(link, client, server)
            replies.join()

    def _alter_reply(self, link, data):
        time.sleep(max(0, link.asked_at + self.reply_delay - time.monotonic()))
        for old, new in self.rewrites.items():
            data = data.replace(old, new)
        return data

    def _carry(self, link, source, sink):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(1 << 20):
                if sink is link.ends[0] and link.kind != "replica":
                    data = self._alter_reply(link, data)
                else:
                    self.before_request(link, data)
                    link.asked_at = time.monotonic()
                if b"\nSUBSCRIBE\r\n" in data or b"\nSSUBSCRIBE\r\n" in data:
                    link.kind = "subscriber"
                elif b"\nREPLCONF\r\n" in data:
                    link.kind = "replica"
                if link.kind == "replica" and self._stall_at and self._stall_at in data:
                    self.is_stalled = True
                if link.is_silent or (link.kind == "replica" and self.is_stalled):
                    link.swallowed += data
                else:
                    sink.sendall(data)
        link.close()
