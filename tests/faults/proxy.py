"""A TCP proxy on loopback that can swallow what some of its connections carry, without closing them."""

import socket
import threading
from contextlib import suppress


class Link:
    """One connection. `kind` is what its client turned out to be."""

    def __init__(self, client, server):
        self.ends = (client, server)
        self.kind = None
        self.is_silent = False
        self.swallowed = b""
        self.is_closed = False

    def close(self):
        self.is_closed = True
        for end in self.ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)


class Proxy:
    def __init__(self, target_port):
        self._target = ("127.0.0.1", target_port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.url = f"redis://127.0.0.1:{self.port}"
        self._links = []
        self._stall_at = None
        self.is_stalled = False
        threading.Thread(target=self._accept, daemon=True).start()

    def links(self, kind):
        return [link for link in self._links if link.kind == kind and not link.is_closed]

    def stall_replication(self, at):
        """No replica gets these bytes, or anything after them."""
        self._stall_at = at

    def close(self):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        for link in self._links:
            link.close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=(self._listener.accept()[0],), daemon=True).start()

    def _serve(self, client):
        with client, suppress(OSError), socket.create_connection(self._target) as server:
            link = Link(client, server)
            self._links.append(link)
            replies = threading.Thread(target=self._carry, args=(link, server, client), daemon=True)
            replies.start()
            self._carry(link, client, server)
            replies.join()

    def _carry(self, link, source, sink):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(1 << 16):
                if b"\nSUBSCRIBE\r\n" in data:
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
