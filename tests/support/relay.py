"""Stands between a node and its Redis, to count the node's calls and to act between two of them."""

from threading import Lock

from tests.support.proxy import Proxy
from tests.support.scripts import DIGESTS


class Relay(Proxy):
    """`calls` has what the node sent in each round trip, apart from connecting.

    A node from `start_relayed` sends its background work straight to Redis, so only requests are counted.
    """

    def __init__(self, redis):
        self.calls = []
        self.plan = {}
        self.before_each = lambda: None
        self.direct_url = redis.url
        # On a cluster, a request can call two shards at once. Neither call may pass while an action runs.
        self._one_at_a_time = Lock()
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

    def before(self, script, action):
        """Runs the action before the next call of that script."""
        self.plan = {DIGESTS[script]: action}

    def cut_before(self, script):
        self.before(script, _cut)

    def cut_after(self, calls):
        """Lets that many more calls through, and drops the next one with its connection."""
        self.after(calls, _cut)

    def before_request(self, link, data):
        # A chunk that starts no command is the rest of a long one.
        if not data.startswith(b"*") or _is_housekeeping(data):
            return
        with self._one_at_a_time:
            for cue in [cue for cue in self.plan if cue == len(self.calls) or _names(data, cue)]:
                self.plan.pop(cue)()
            self.calls.append(data)
            self.before_each()


def _names(data, cue):
    return isinstance(cue, bytes) and cue in data


def _cut():
    raise ConnectionAbortedError


def _is_housekeeping(data):
    # No request waits for a job's end, or for an attempt to be put down for analysis.
    to_weigh = data.count(b"ps:{work}:foresight\r") if b"\xa3due" in data else 0
    if data.count(b"\n*") + 1 == data.count(DIGESTS["move_job"]) + to_weigh:
        return True
    command = data.split(b"\r\n")[2:3]
    return (
        command in ([b"PING"], [b"HELLO"], [b"CLIENT"], [b"CLUSTER"])
        or b"ps:installation" in data
        or b"#!lua" in data
    )
