"""Everything that clients sent and were told. Nothing is judged here: that is checker.py's job."""

import http.client
import json
import time
from dataclasses import dataclass, field

from tests.support.waiting import DEADLINE

NO_ANSWER = "no answer"
# After these a client cannot know whether its request took effect.
UNKNOWN = (503, NO_ANSWER)


@dataclass(eq=False)
class Request:
    """An HTTP request, or a `place` message, whose answers are given the same statuses."""

    node: object = field(repr=False)
    method: str
    path: str
    body: dict | None = None
    status: int | str | None = None
    answer: dict | None = field(default=None, repr=False)
    seconds: float = 0.0
    began: float = field(default_factory=time.monotonic, repr=False)
    is_sent: bool = field(default=False, repr=False)

    @property
    def is_placement(self):
        return self.method != "GET" and self.path.endswith("/placements")

    @property
    def is_last_card(self):
        return self.is_placement and self.body["turn"] == 24

    @property
    def game_id(self):
        return self.path.split("/")[3]

    def end(self, status, answer=None):
        self.seconds, self.answer = time.monotonic() - self.began, answer
        self.status = status
        return self


class History:
    def __init__(self):
        self.requests = []
        self.sockets = []

    def begin(self, node, method, path, body=None):
        request = Request(node, method, path, body)
        self.requests.append(request)
        return request

    def send(self, node, method, path, body=None, token=None, headers=None):
        """One try, on a connection of its own. http.client tells sending apart from being answered."""
        request = self.begin(node, method, path, body)
        headers = (headers or {}) | ({"Authorization": f"Bearer {token}"} if token else {})
        connection = http.client.HTTPConnection("127.0.0.1", node.port, timeout=DEADLINE)
        try:
            connection.request(method, path, body and json.dumps(body), headers)
            request.is_sent = True
            response = connection.getresponse()
            return request.end(response.status, json.loads(response.read() or b"null"))
        except (OSError, http.client.HTTPException):
            return request.end(NO_ANSWER)
        finally:
            connection.close()

    def since(self, moment):
        """The requests that had no outcome at that moment, or began after it."""
        return [r for r in self.requests if r.status is None or r.began + r.seconds >= moment]

    def in_flight(self):
        return [r for r in self.requests if r.is_placement and r.is_sent and r.status is None]

    def told(self, field):
        """The successful answers and the messages that have this field."""
        answers = [r.answer for r in self.requests if r.status in (200, 201) and r.method != "SOCKET"]
        messages = [message for socket in self.sockets for message in socket.messages]
        return [each for each in answers + messages if field in each]
