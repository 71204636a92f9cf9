"""Players, watchers and readers on threads, and the means to have them mid-placement when a fault strikes."""

import random
import threading
import time
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import count

from tests.faults.history import History
from tests.faults.player import CUP, EVERY_TURN, Player
from tests.faults.sockets import BROKEN, RecordedSocket
from tests.support.client import ADMIN_TOKEN
from tests.support.waiting import DEADLINE, wait_until

PLAYERS = 16
RECONNECT = (1012, 1013)
_BETWEEN_TRIES = 0.1


class Dismissed(Exception):
    pass


class Crowd:
    def __init__(self, nodes):
        self.nodes = nodes
        self.history = History()
        self.is_leaving = False
        self.killed_pids = set()
        self._dismissed = threading.Event()
        self._crashes = []
        nodes[0].api.cup(id=CUP, closes_at=(datetime.now(UTC) + timedelta(days=1)).isoformat())
        self.players = [Player(number, self) for number in range(PLAYERS)]
        self._playing = [self._spawn(player.run) for player in self.players]
        for number in range(len(nodes)):
            self.watch("/v1/leaderboards/american/socket?limit=100", number)
            self._spawn(self._read, number)
        self.events = []
        self._spawn(self._follow_feed)

    @property
    def living_node(self):
        return next(node for node in self.nodes if node.running)

    def tries(self, home):
        """The nodes in turn, with a pause between tries."""
        for number in count(home):
            if self._dismissed.wait(0 if number == home else _BETWEEN_TRIES):
                raise Dismissed
            yield self.nodes[number % len(self.nodes)]

    def watch(self, path, home, hello=None):
        def follow():
            for node in self.tries(home):
                if socket := RecordedSocket.open(self.history, node, path, hello):
                    with socket.changed:
                        socket.changed.wait_for(lambda: not socket.is_open)
                    if socket.close_code not in (*RECONNECT, BROKEN):
                        return

        self._spawn(follow)

    def gather(self):
        """Plays on until half the players hold a 25th card and the others are mid-game, then rests."""
        for number, player in enumerate(self.players):
            player.play_on([24 if player.has_last_card else number])
        self.wait_for_rest()

    def place_one_each(self, players=None):
        """They rest after it, so that no later event can make up for one that a socket missed."""
        self.struck_at = time.monotonic()
        for player in players or self.players:
            player.play_on(EVERY_TURN)

    def play_until_a_finish(self):
        """They play on at full speed afterwards."""
        before = len(self.history.requests)
        for player in self.players:
            player.play_on()
        self.wait_until(
            lambda: any(r.is_last_card and r.status == 200 for r in self.history.requests[before:]),
            "a finish",
        )

    def put_in_flight(self, redis):
        """After this, every player has sent a placement, and a 25th card from each node has reached Redis.

        Redis holds back writes until the test sends CLIENT UNPAUSE, or kills it.
        """
        self.gather()
        redis.client_pause(DEADLINE * 1000, all=False)
        self.place_one_each([player for player in self.players if player.has_last_card])
        self.wait_until(lambda: redis.info("clients")["blocked_clients"] >= len(self.nodes), "the 25th cards")
        self.place_one_each([player for player in self.players if not player.has_last_card])
        self.wait_until(lambda: len(self.history.in_flight()) == PLAYERS, "every placement to be sent")

    def since_strike(self):
        return self.history.since(self.struck_at)

    def wait_for_refusals(self, each=1, players=None):
        """Until the placement of each of these players, or of all, has had that many 503s."""
        players = players or self.players

        def all_refused():
            assert not any(p.is_resting for p in players), "a placement was acknowledged in the fault"
            refused = Counter(r.game_id for r in self.since_strike() if r.is_placement and r.status == 503)
            return all(refused[player.game["id"]] >= each for player in players)

        self.wait_until(all_refused, "every player to get a 503")

    def wait_for_rest(self):
        self.wait_until(lambda: all(player.is_resting for player in self.players), "the players to rest")

    def close_codes(self):
        return {socket.close_code for socket in self.history.sockets}

    def finish(self):
        self.is_leaving = True
        for player in self.players:
            player.play_on()
        self.wait_until(lambda: not any(thread.is_alive() for thread in self._playing), "every game to end")

    def wait_until(self, condition, what):
        def met():
            is_met = condition()
            if self._crashes:
                raise self._crashes[0]
            return is_met

        return wait_until(met, what)

    def dismiss(self):
        self._dismissed.set()
        for player in self.players:
            player.play_on()
        for socket in self.history.sockets:
            socket.close()

    def _read(self, number):
        choose = random.Random(number).choice
        while not self._dismissed.wait(_BETWEEN_TRIES):
            player = choose(self.players)
            paths = [f"/v1/games/{game_id}" for game_id in player.game_ids[-1:]]
            for path in [*paths, f"/v1/leaderboards/{choose(['american', 'english'])}"]:
                self.history.send(self.nodes[number], "GET", path, token=player.api.token)

    def _follow_feed(self):
        query = "limit=100"
        for node in self.tries(0):
            request = self.history.send(node, "GET", f"/v1/admin/events?{query}", token=ADMIN_TOKEN)
            if request.status == 200:
                self.events += request.answer["events"]
                query = f"limit=100&after={request.answer['cursor']}"

    def _spawn(self, work, *arguments):
        def run():
            try:
                with suppress(Dismissed):
                    work(*arguments)
            except Exception as error:
                self._crashes.append(error)

        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        return thread
