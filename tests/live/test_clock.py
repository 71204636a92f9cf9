"""Pauses, outages and seats that come back: nobody loses a card unfairly."""

import time

import pytest

from poker_squares.core.keys import SHARED
from tests.live.room import SECONDS, Room
from tests.support.client import ok, refused
from tests.support.races import together
from tests.support.scripts import DIGESTS
from tests.support.waiting import wait_until

pytestmark = [pytest.mark.redis, pytest.mark.usefixtures("prompt_jobs")]


def full_clock(clock):
    return clock.after(seconds=SECONDS).replace("+00:00", "Z")


def time_runs_out(room, clock, redis_server, **duration):
    """Returns the round, once its job has seen the new time."""
    clock.advance(**duration or {"seconds": SECONDS})

    def is_due_later():
        due = redis_server.client.zscore("ps:{work}:challenges", room.id)
        return due is None or (due.is_integer() and due > clock() * 1000)

    wait_until(is_due_later, "the round's job")
    return room.round()


def test_in_the_hosts_pause_the_card_can_be_placed_but_none_is_missed_or_called(node, clock, redis_server):
    room = Room(node.api, 2)
    refused(room.host.post(f"{room.path}/pause"), 409, "challenge_not_started")
    room.start()
    refused(room.players[1].post(f"{room.path}/pause"), 403, "forbidden")
    with node.api.socket(f"{room.path}/socket") as screen:
        assert screen.expect("round")["round"]["paused"] is False
        paused = ok(room.host.post(f"{room.path}/pause"))
        assert (paused["paused"], paused["ends_at"], paused["turn"]) == (True, None, 0)
        assert screen.expect("round")["round"] == paused == ok(room.host.post(f"{room.path}/pause"))

    ok(room.place(0, 0))
    assert time_runs_out(room, clock, redis_server, minutes=30)["paused"]
    assert ok(room.place(1, 0, 7))["game"]["next_card"] is None
    refused(room.place(0, 1), 409, "card_not_called")
    refused(room.players[1].post(f"{room.path}/resume"), 403, "forbidden")
    resumed = ok(node.api.operator.post(f"{room.path}/resume"))
    assert (resumed["paused"], resumed["turn"], resumed["ends_at"]) == (False, 1, full_clock(clock))
    assert room.seats("missed") == [0, 0]

    clock.advance(seconds=4)
    assert ok(room.host.post(f"{room.path}/resume")) == resumed, "a repeat gives no more time"
    ok(room.place(0, 1))
    assert time_runs_out(room, clock, redis_server, seconds=SECONDS - 4)["turn"] == 2
    assert room.seats("missed") == [0, 1]


def test_a_game_pauses_itself_when_nobody_places_and_any_placement_resumes_it(node, clock, redis_server):
    room = Room(node.api, 3)
    room.start()
    room.play(turns=range(2))
    paused = time_runs_out(room, clock, redis_server, seconds=45)
    assert (paused["paused"], paused["turn"], paused["ends_at"]) == (True, 2, None)
    ok(room.place(1, 1))
    assert room.round()["paused"], "a repeat of an earlier card is no placement"

    ok(room.place(1, 2))
    assert (room.round()["paused"], room.round()["ends_at"]) == (False, full_clock(clock))
    ok(room.place(2, 2))
    assert time_runs_out(room, clock, redis_server)["turn"] == 3
    assert room.seats("missed") == [1, 0, 0]


def test_a_placement_does_not_end_a_pause_that_the_host_has_taken_over(node, clock, redis_server):
    room = Room(node.api, 2)
    room.start()
    assert time_runs_out(room, clock, redis_server)["paused"]
    ok(room.host.post(f"{room.path}/pause"))
    ok(room.place(1, 0))
    assert room.round()["paused"]


def test_a_card_that_was_stored_but_never_reported_keeps_the_game_from_pausing(
    node, relay, relayed, clock, redis_server
):
    room = Room(node.api, 2)
    room.start()
    relay.cut_before("report_seats")
    ok(room.players[0].via(relayed).place(room.games[0], 0, 12))
    assert room.seats("placed") == [False, False]
    shown = time_runs_out(room, clock, redis_server)
    assert (shown["paused"], shown["ends_at"], room.seats("placed")) == (
        False,
        full_clock(clock),
        [True, False],
    )


@pytest.mark.parametrize("by_host", [True, False])
def test_a_pause_ends_after_an_hour_and_a_seat_that_placed_nothing_does_not_count(
    node, clock, redis_server, by_host
):
    room = Room(node.api, 2)
    room.start()
    ok(room.place(0, 0))
    time_runs_out(room, clock, redis_server)
    ok(room.host.post(f"{room.path}/pause")) if by_host else time_runs_out(room, clock, redis_server)
    assert time_runs_out(room, clock, redis_server, minutes=59)["paused"]
    woken = time_runs_out(room, clock, redis_server, minutes=1)
    assert (woken["paused"], woken["turn"], woken["ends_at"]) == (False, 1, full_clock(clock))

    for _ in range(3):
        time_runs_out(room, clock, redis_server)
    wait_until(lambda: room.challenge()["status"] == "closed", "the game to play itself out")
    assert room.seats("missed") == [24, 25]
    assert [room.placements(seat)["missed"] for seat in (0, 1)] == [[*range(1, 25)], [*range(25)]]
    assert ([room.read(seat)["counted"] for seat in (0, 1)], room.board()) == ([True, False], [room.host.id])
    refused(room.host.post(f"{room.path}/pause"), 409, "challenge_closed")


def test_a_game_that_is_played_again_after_its_hour_can_pause_itself_again(node, clock, redis_server):
    room = Room(node.api, 1)
    room.start()
    time_runs_out(room, clock, redis_server)
    time_runs_out(room, clock, redis_server, hours=1)
    ok(room.place(0, 0))
    assert time_runs_out(room, clock, redis_server)["paused"]


def say_hello(room):
    with room.players[1].join(room.games[1]) as socket:
        socket.expect("snapshot")


def place_late(room):
    refused(room.place(1, 2, 24), 409, "wrong_turn")


def place_late_on_a_socket(room, socket):
    socket.place(2, 24)
    while (message := socket.next())["type"] != "error":
        pass
    assert message["code"] == "wrong_turn"


def look_from_outside(room):
    room.api.operator.read(room.games[1])
    room.placements(1)
    room.round()


@pytest.mark.parametrize(
    ("act", "is_waited_for"),
    [
        (lambda room, _: say_hello(room), True),
        (lambda room, _: room.read(1), True),
        (lambda room, _: place_late(room), True),
        (place_late_on_a_socket, True),
        (lambda room, _: look_from_outside(room), False),
    ],
    ids=["hello", "read", "late placement", "late placement on a socket", "nothing of the kind"],
)
def test_a_seat_that_comes_back_is_waited_for(node, clock, redis_server, act, is_waited_for):
    room = Room(node.api, 2)
    with room.players[1].join(room.games[1]) as socket:
        socket.expect("snapshot")
        room.start()
        for turn in range(3):
            ok(room.place(0, turn))
            time_runs_out(room, clock, redis_server)
        ok(room.place(0, 3))
        assert (room.round()["turn"], room.seats("missed")) == (4, [0, 4])
        act(room, socket)
    ok(room.place(0, 4))
    assert room.round()["turn"] == (4 if is_waited_for else 5)


def test_a_turn_is_sealed_once_however_many_place_at_its_end(node, relay, relayed, clock, redis_server):
    room = Room(node.api, 12)
    room.start()
    for turn in range(3):
        room.play(range(6), [turn])
        time_runs_out(room, clock, redis_server)
    relay.calls.clear()
    together(*[(room.players[seat].via(relayed).place, room.games[seat], 3, 3) for seat in [*range(6)] * 3])
    room.passes(3)
    assert sum(call.count(DIGESTS["fill_missed_turn"]) for call in relay.calls) == 6


def stop_the_node(node, store):
    node.stop()
    return node.start


def freeze_a_shard(node, store):
    """On a cluster, one that holds neither the heartbeat nor the jobs."""
    spared = {store.owner(SHARED["heartbeat"]), store.owner("{work}")}
    shard = next((each for each in store.primaries if each not in spared), store.primaries[0])
    shard.freeze()
    return shard.thaw


@pytest.mark.parametrize("fault", [stop_the_node, freeze_a_shard])
@pytest.mark.parametrize("seconds_gone", [4, SECONDS + 5])
def test_an_outage_gives_its_turn_a_full_clock_again(
    node, clock, redis_server, monkeypatch, fault, seconds_gone
):
    room = Room(node.api, 2)
    room.start()
    ok(room.place(0, 0))
    monkeypatch.setattr("poker_squares.live.outages._LONGEST_GAP", 1000)
    lift = fault(node, redis_server)
    time.sleep(1.1)  # This is the outage, and not a wait.
    clock.advance(seconds=seconds_gone)
    lift()
    wait_until(lambda: room.round()["ends_at"] == full_clock(clock), "a full clock")
    assert (room.round()["turn"], room.seats("missed")) == (0, [0, 0])


def test_the_heartbeat_stops_with_the_last_clock(node, redis_server):
    def is_beating():
        return redis_server.client.exists("ps:{work}:heartbeat")

    room = Room(node.api, 1)
    assert not is_beating()
    room.start()
    assert is_beating()
    room.play()
    wait_until(lambda: not is_beating(), "the heartbeat to stop")
