"""A player who retries as the docs say, on the next node each time, and plays every game to its end."""

import random
import threading
from itertools import count

from tests.faults.history import NO_ANSWER, UNKNOWN
from tests.faults.sockets import RecordedSocket
from tests.support.client import move
from tests.support.waiting import DEADLINE

CUP = "cup"
EVERY_TURN = range(25)
_STATUS_OF = {"unavailable": 503, "wrong_turn": 409, "game_over": 409, "not_found": 404}


class Player:
    def __init__(self, number, crowd):
        self._crowd, self._history = crowd, crowd.history
        self._random = random.Random(number)
        self._home = number
        self.api = crowd.nodes[0].api.guest(f"Player {number}")
        self._uses_socket = number // 2 % 2 == 1
        # Such a player retries on another square, so a late first try has something to race with.
        self._is_fickle = number % 3 == 0 and not self._uses_socket
        self.has_last_card = number // 4 % 2 == 0  # When the fault strikes.
        self._socket = None
        self.game = None
        self.game_ids = []
        self.rests_at = ()
        self.is_resting = False
        self._go = threading.Semaphore(0)

    def play_on(self, rests_at=()):
        """Plays at least one more card, and then rests before any of these turns."""
        self.rests_at = rests_at
        if self.is_resting:
            self.is_resting = False
            self._go.release()

    def run(self):
        for number in count():
            if self._crowd.is_leaving:
                return
            self._start(number)
            while self.game and self.game["status"] == "active":
                if self.game["turn"] in self.rests_at:
                    self._rest()
                self._place()

    def _rest(self):
        if self._uses_socket:
            self._open_socket(next(self._tries()))
        self.is_resting = True
        self._go.acquire()

    def _start(self, number):
        if number == 0 and self._home % 5 == 0:
            started = self._insist("POST", f"/v1/challenges/{CUP}/games")
        else:
            body = {"table": "english" if self._home % 3 == 1 else "american"}
            started = self._insist("POST", "/v1/games", body, {"Idempotency-Key": f"game {number}"})
        assert started.status in (200, 201), started
        self.game, self._socket = started.answer, None
        self.game_ids.append(self.game["id"])
        self._crowd.watch(f"/v1/games/{self.game['id']}/socket", self._home + 1, self._hello())

    def _place(self):
        path, turn = f"/v1/games/{self.game['id']}/placements", self.game["turn"]
        empty = [square for square in range(25) if self.game["grid"][square // 5][square % 5] is None]
        square = self._random.choice(empty)
        for tries_before, node in enumerate(self._tries()):
            if self._uses_socket and self._open_socket(node):
                request = self._place_on_socket(path, move(turn, square))
            else:
                request = self._history.send(node, "POST", path, move(turn, square), self.api.token)
            if request.status not in UNKNOWN and not self._only_heard(request, tries_before):
                break
            if self._is_fickle:
                square = self._random.choice(empty)
        if request.status == 200:
            self.game = request.answer["game"]
        else:
            assert request.status in (404, 409), request
            found = self._insist("GET", f"/v1/games/{self.game['id']}")
            self.game = found.answer if found.status == 200 else None

    def _only_heard(self, request, tries_before):
        """After a failed try, the last `placed` may be an event. Only a repeat waits for the boards."""
        if request.method != "SOCKET" or not request.is_last_card:
            return False
        return tries_before > 0 or self._socket.latest("code") == "unavailable"

    def _open_socket(self, node):
        """Whether there is a socket at the player's turn. If it is past that, the player repeats by REST."""
        if not (self._socket and self._socket.is_open):
            path = f"/v1/games/{self.game['id']}/socket"
            self._socket = socket = RecordedSocket.open(self._history, node, path, self._hello())
            if socket:
                with socket.changed:
                    assert socket.changed.wait_for(lambda: socket.messages or not socket.is_open, DEADLINE)
        shown = self._socket and self._socket.latest("game")
        return bool(shown) and shown["turn"] == self.game["turn"]

    def _place_on_socket(self, path, body):
        socket, seen = self._socket, len(self._socket.messages)
        request = self._history.begin(socket.node, "SOCKET", path, body)
        socket.send({"type": "place"} | body)
        request.is_sent = True

        def is_answered():
            is_open, game = socket.is_open, socket.latest("game")
            if game["turn"] > body["turn"]:
                return request.end(200, {"game": game})
            if errors := [message for message in socket.messages[seen:] if message["type"] == "error"]:
                return request.end(_STATUS_OF.get(errors[0]["code"], errors[0]["code"]), errors[0])
            return not is_open and request.end(NO_ANSWER)

        with socket.changed:
            assert socket.changed.wait_for(is_answered, DEADLINE), f"{request} was never answered"
        return request

    def _hello(self):
        return {"type": "hello", "token": self.api.token}

    def _insist(self, method, path, body=None, headers=None):
        for node in self._tries():
            request = self._history.send(node, method, path, body, self.api.token, headers)
            if request.status not in UNKNOWN:
                break
        return request

    def _tries(self):
        return self._crowd.tries(self._home)
