"""A live game on two nodes and a cluster, through a seeded mix of everything that can happen to a room."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from tests.faults.checker import live_findings
from tests.faults.fairness import Record, fairness_findings
from tests.faults.history import History
from tests.support.client import ADMIN_TOKEN, move, ok
from tests.support.cluster import Cluster
from tests.support.races import together
from tests.support.redis_server import DURABLE
from tests.support.service import Service
from tests.support.waiting import DEADLINE, wait_until

pytestmark = pytest.mark.slow

SECONDS, CUP = 3, "/v1/challenges/cup"
SLOW, DROPPER, FIRST_REMOVED = 0, 1, 2
TURNS_AWAY = 5


class Room:
    """Seven seats, each played by a thread. The slow seat misses each fault's turn, so a clock is running."""

    def __init__(self, store, nodes, seed):
        self.store, self.nodes, self.chance, self.history = store, nodes, random.Random(seed), History()
        api = nodes[0].api
        api.cup(
            closes_at=(datetime.now(UTC) + timedelta(hours=1)).isoformat(), live={"seconds_per_card": SECONDS}
        )
        self.players = [api.guest() for _ in range(7)]
        self.seats = [player.enter("cup") for player in self.players]
        faults = [self.pause, self.pause, self.remove, self.remove, self.restart_both, self.restart_one]
        faults += [self.freeze_a_shard, self.drop_the_wifi]
        self.plan = dict(zip(self.chance.sample(range(1, 25), len(faults)), faults, strict=True))
        self.leaves_at = self.chance.randrange(1, 24 - TURNS_AWAY)
        self.removed, self.stoppages = [], []
        self.turn, self.wifi_is_back, self.is_over = -1, False, False

    def send(self, method, path, body=None, token=None):
        return self.history.send(random.choice(self.nodes), method, path, body, token)

    def insist(self, method, path):
        return wait_until(
            lambda: (sent := self.send(method, path, token=ADMIN_TOKEN)).status in (200, 204) and sent, path
        ).answer

    def play(self, number):
        seat, token, chance = self.seats[number], self.players[number].token, random.Random(number)
        give_up_at = time.monotonic() + 4 * DEADLINE
        while not self.is_over and number not in self.removed:
            assert time.monotonic() < give_up_at, "the game did not end"
            time.sleep(0.05)
            if number == DROPPER and 0 <= self.turn - self.leaves_at < TURNS_AWAY:
                continue
            read = self.send("GET", f"/v1/games/{seat['id']}", token=token)
            if (
                read.status == 200
                and (game := read.answer)["next_card"]
                and self.will_place(number, game["turn"])
            ):
                empty = [square for square in range(25) if not game["grid"][square // 5][square % 5]]
                self.send(
                    "POST",
                    f"/v1/games/{seat['id']}/placements",
                    move(game["turn"], chance.choice(empty)),
                    token,
                )

    def will_place(self, number, turn):
        if turn > self.turn or (number == SLOW and turn in self.plan):
            return False
        if self.plan.get(turn) == self.drop_the_wifi and not self.wifi_is_back:
            return False
        if turn == self.leaves_at + TURNS_AWAY:
            # The dropper is back, and then thinks for longer than everyone else.
            time.sleep(1.5 if number == DROPPER else 0.5)
        return True

    def direct(self):
        """Follows the round, and brings each fault on once its turn has been called."""
        try:
            self.nodes[0].api.operator.close_challenge("cup")
            while (shown := self.insist("GET", f"{CUP}/round"))["status"] != "closed":
                if (shown["turn"] or 0) > self.turn:
                    self.turn = shown["turn"] or 0
                    if fault := self.plan.get(self.turn):
                        time.sleep(self.chance.uniform(0.5, 2))
                        fault()
                time.sleep(0.02)
        finally:
            self.is_over = True

    def stop_play(self, seconds):
        began = time.time()
        time.sleep(seconds)
        self.stoppages.append((began, time.time()))

    def pause(self):
        self.insist("POST", f"{CUP}/pause")
        self.stop_play(self.chance.uniform(0.2, SECONDS + 1))
        self.insist("POST", f"{CUP}/resume")

    def remove(self):
        number = FIRST_REMOVED + len(self.removed)
        self.removed.append(number)
        self.insist("DELETE", f"{CUP}/seats/{self.players[number].id}")

    def restart_both(self):
        for node in self.nodes:
            node.kill()
        self.stop_play(1.1)
        together(*(node.start for node in self.nodes))

    def restart_one(self):
        node = self.chance.choice(self.nodes)
        node.kill()
        node.start()

    def freeze_a_shard(self):
        shard = self.store.shard_of(self.players[SLOW])
        shard.freeze()
        self.stop_play(1.2)
        shard.thaw()

    def drop_the_wifi(self):
        wait_until(lambda: self.insist("GET", f"{CUP}/round")["paused"], "the game to pause itself")
        self.stop_play(0.5)
        self.wifi_is_back = True


@pytest.mark.parametrize("seed", [1, 2])
def test_no_card_is_shown_early_and_none_is_missed_without_a_full_clock(cleanup, seed):
    cluster = cleanup.enter_context(Cluster(*DURABLE)).start()
    cluster.be_patient_for(DEADLINE * 1000)
    nodes = together(*(cleanup.enter_context(Service(redis_url=cluster.url)).start for _ in range(2)))
    room = Room(cluster, nodes, seed)
    with ThreadPoolExecutor(len(room.seats)) as pool:
        playing = [pool.submit(room.play, number) for number in range(len(room.seats))]
        room.direct()
        for each in playing:
            each.result()

    api, kept = nodes[0].api, [seat for number, seat in enumerate(room.seats) if number not in room.removed]
    seats = {seat["id"]: ok(api.get(f"/v1/games/{seat['id']}/placements")) for seat in kept}
    record = Record(SECONDS, room.history.requests, seats, room.stoppages)
    assert fairness_findings(record) == []
    assert list(live_findings(api, room.history, "cup", room.seats, room.removed)) == []
    shown = {seat["player"]["id"]: seat["missed"] for seat in ok(api.get(f"{CUP}/round"))["seats"]}
    assert shown == {seat["player_id"]: len(seats[seat["id"]]["missed"]) for seat in kept}
    assert set(room.plan) <= set(seats[room.seats[SLOW]["id"]]["missed"]) and len(room.removed) == 2
    assert len(seats[room.seats[DROPPER]["id"]]["missed"]) >= TURNS_AWAY - 1

    # The checker fails the same game with a longer clock, or with every card told a turn sooner.
    assert "missed early" in fairness_findings(replace(record, seconds_per_card=2 * SECONDS))[0]
    told = [each for each in record.requests if each.status == 200 and each.answer.get("card")]
    sooner = [replace(each, answer=each.answer | {"turn": min(24, each.answer["turn"] + 1)}) for each in told]
    assert "shown early" in fairness_findings(replace(record, requests=sooner))[0]
