"""Stands between a node and its Redis, to count the node's calls and to act between two of them."""

from tests.support.proxy import Proxy


class Relay(Proxy):
    """`calls` has what the node sent in each round trip, apart from connecting and its keep-alive pings."""

    def __init__(self, redis):
        self.calls = []
        self.plan = {}
        super().__init__(redis)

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

    def before_request(self, link, data):
        # A chunk that starts no command is the rest of a long one.
        if data.startswith(b"*") and not _is_housekeeping(data):
            self.plan.pop(len(self.calls), lambda: None)()
            self.calls.append(data)


def _cut():
    raise ConnectionAbortedError


def _is_housekeeping(data):
    command = data.split(b"\r\n")[2:3]
    return (
        command in ([b"PING"], [b"HELLO"], [b"CLIENT"], [b"CLUSTER"])
        or b"ps:installation" in data
        or b"#!lua" in data
    )
