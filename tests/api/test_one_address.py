"""Under the default limits, whatever one address does, another is served as usual.

These tests check who waits for whom. `python -m load one-address` measures the same cases.
"""

import asyncio
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from poker_squares.api.app import create_node
from poker_squares.boards.operations import read_page
from poker_squares.core import request_queue
from poker_squares.core.compute_queue import ComputeQueue
from poker_squares.games import placing
from poker_squares.games.advice.operations import review
from poker_squares.games.operations import read_game
from poker_squares.live import rounds
from poker_squares.live.store import fill_missed_turn
from poker_squares.moderation import analysis
from tests.support.client import ok, refused
from tests.support.waiting import DEADLINE, wait_until

GREEDY, OTHER = "203.0.113.7", "198.51.100.1"
DAILY = "daily-american-2030-06-12"
LIVE = {"seconds_per_card": 10}


@pytest.fixture
def start_limited(start_node):
    """Starts a node with the default limits, and gives a client at each of two addresses."""

    def start(**settings):
        api = start_node(rate_limits=True, trusted_proxies=("127.0.0.1/32",), **settings).api
        return api.at(GREEDY), api.at(OTHER)

    return start


@pytest.fixture
def threads(cleanup):
    return cleanup.enter_context(ThreadPoolExecutor(80))


class Gate:
    """Holds up the node's calls of a function, until it is opened."""

    def __init__(self):
        self.held, self.is_open = [], False

    def before(self, function, holds):
        async def gated(*arguments):
            if holds(*arguments):
                self.held.append(arguments)
                while not self.is_open:
                    await asyncio.sleep(0.01)
            return await function(*arguments)

        return gated


@pytest.fixture
def gate():
    yield (gate := Gate())
    gate.is_open = True


def lobby(host, *players):
    challenge = host.host(live=LIVE)["id"]
    return challenge, [player.enter(challenge) for player in players]


def calls_of(redis_server, command):
    stats = [server.client.info("commandstats") for server in redis_server.primaries]
    return sum(each.get(f"cmdstat_{command}", {"calls": 0})["calls"] for each in stats)


def test_a_flood_of_requests_waits_behind_itself_alone(start_limited, threads, gate, monkeypatch):
    monkeypatch.setattr(rounds, "find_round", gate.before(rounds.find_round, lambda *_: True))
    monkeypatch.setattr(request_queue, "MOST_WAITING", 40)
    greedy, other = start_limited()
    path = f"/v1/challenges/{lobby(greedy.guest())[0]}/round"
    flood = [threads.submit(greedy.get, path) for _ in range(41)]

    [turned_away] = wait_until(lambda: [each for each in flood if each.done()], "the line to fill")
    assert "too many requests waiting" in refused(turned_away.result(), 503, "unavailable")
    assert other.guest().play()["status"] == "finished"
    ok(greedy.get("/readyz")), ok(greedy.operator.get("/v1/admin/status"))
    assert len(gate.held) == request_queue.AT_ONCE
    gate.is_open = True
    assert sorted(each.result().status_code for each in flood) == [200] * 40 + [503]


def test_reviews_take_turns_to_read_their_games(start_limited, threads, gate, monkeypatch):
    greedy, other = start_limited()
    path = f"/v1/games/{(player := greedy.guest()).start()['id']}/review"
    monkeypatch.setattr(
        "poker_squares.games.advice.operations.read_game", gate.before(read_game, lambda *_: True)
    )
    flood = [threads.submit(player.get, path) for _ in range(30)]
    wait_until(lambda: len(gate.held) >= request_queue.AT_ONCE, "the first reads")
    assert other.guest().play()["status"] == "finished"
    assert len(gate.held) == request_queue.AT_ONCE
    gate.is_open = True
    assert {each.result().status_code for each in flood} == {409}


def test_placements_over_sockets_take_turns_too(start_limited, cleanup, gate, monkeypatch):
    greedy, other = start_limited()
    player = greedy.guest()
    gated = gate.before(placing.commit, lambda node, who, *_: who.player_id == player.id)
    monkeypatch.setattr(placing, "commit", gated)
    sockets = [cleanup.enter_context(player.join(player.start())) for _ in range(request_queue.AT_ONCE + 4)]
    for socket in sockets:
        socket.expect("snapshot")
        socket.place(0, 0)

    wait_until(lambda: len(gate.held) >= request_queue.AT_ONCE, "the first placements")
    assert other.guest().play()["status"] == "finished"
    assert len(gate.held) == request_queue.AT_ONCE
    gate.is_open = True
    for socket in sockets:
        socket.expect("placed")


def test_a_class_that_waits_in_line_still_gets_its_503s_within_3_seconds(start_limited, start_redis, threads):
    redis = start_redis()
    pupil = start_limited(redis_url=redis.url)[0].guest()
    redis.freeze()
    answers = list(threads.map(pupil.get, ["/v1/me"] * 70))
    redis.thaw()
    assert {answer.status_code for answer in answers} == {503}
    assert max(answer.elapsed for answer in answers) < timedelta(seconds=3)


async def test_those_who_ask_for_a_round_at_once_share_one_read(node, redis_server, clock):
    host = node.api.guest()
    challenge, _ = lobby(host, host)
    node.stop()
    reader = create_node(node.settings, clock)
    async with reader.running():
        before = calls_of(redis_server, "hgetall")
        found = await asyncio.gather(*(rounds.find_round(reader, challenge) for _ in range(20)))
    assert [len(each.seats) for each in found] == [1] * 20
    assert calls_of(redis_server, "hgetall") - before == 1


def test_reviews_take_turns_between_addresses(start_limited, threads, monkeypatch):
    greedy, other = start_limited()
    game, waiting, order = greedy.guest().play(), threading.Event(), []
    own = (player := other.guest()).play()
    run = ComputeQueue.run
    asked = []

    def held_review(reviewed, **options):
        assert waiting.wait(DEADLINE)
        order.append(reviewed.deal.seed)
        return review(reviewed, **options)

    def noted_run(*arguments):
        asked.append(arguments)
        return run(*arguments)

    monkeypatch.setattr("poker_squares.games.advice.operations.review", held_review)
    monkeypatch.setattr(ComputeQueue, "run", noted_run)
    monkeypatch.setattr("poker_squares.core.compute_queue._LONGEST_WAIT", DEADLINE)
    flood = [threads.submit(greedy.guest().get, f"/v1/games/{game['id']}/review") for _ in range(20)]
    wait_until(lambda: len(asked) == 20, "the flood")
    answer = threads.submit(player.get, f"/v1/games/{own['id']}/review")
    wait_until(lambda: len(asked) == 21 or answer.done(), "the other's request")
    waiting.set()

    assert ok(answer.result())["score"] == own["score"]
    assert order.index(own["deal"]["seed"]) == 1
    assert {each.result().status_code for each in flood} == {200}


def test_an_address_has_so_many_sockets_and_gets_one_back_when_it_closes(start_limited, cleanup, caplog):
    greedy, other = start_limited(sockets_an_address=3)
    path = "/v1/leaderboards/american/socket"
    sockets = [cleanup.enter_context(greedy.socket(path)) for _ in range(3)]
    for socket in sockets:
        socket.expect("leaderboard")
    with greedy.socket(path) as extra:
        assert "3 sockets open" in extra.expect("error")["detail"]
        assert extra.close_code() == 4429
    [warning] = caplog.records
    assert "POKER_SQUARES_SOCKETS_AN_ADDRESS" in warning.message and warning.address == GREEDY
    cleanup.enter_context(other.socket(path)).expect("leaderboard")

    sockets[0].close()
    wait_until(lambda: cleanup.enter_context(greedy.socket(path)).next()["type"] != "error", "a place")


def names_in(message):
    return [seat["player"]["name"] for seat in message["round"]["seats"]]


def test_an_address_past_its_bytes_misses_renames_but_not_cards(start_limited, cleanup, monkeypatch):
    greedy, other = start_limited()
    seat = greedy.guest("First")
    challenge, _ = lobby(seat, seat)
    # Its first message then costs minutes, which is past the lead of routine updates but not that of cards.
    monkeypatch.setattr("poker_squares.http.socket_quotas._URGENT_LEAD", 1e6)
    monkeypatch.setattr("poker_squares.http.socket_quotas.BYTES_A_SECOND", 1)
    slowed = cleanup.enter_context(greedy.socket(f"/v1/challenges/{challenge}/socket"))
    assert names_in(slowed.expect("round")) == ["First"]
    monkeypatch.setattr("poker_squares.http.socket_quotas.BYTES_A_SECOND", 2_000_000)
    usual = cleanup.enter_context(other.socket(f"/v1/challenges/{challenge}/socket"))
    usual.expect("round")

    for name in ("Second", "Third"):
        ok(seat.patch("/v1/me", {"name": name}))
        assert names_in(usual.expect("round")) == [name]
    seat.close_challenge(challenge)
    called = slowed.expect("round")
    assert (called["round"]["turn"], names_in(called)) == (0, ["Third"])


def test_an_address_past_its_bytes_still_gets_a_snapshot_and_answers_to_its_cards(start_limited, monkeypatch):
    monkeypatch.setattr("poker_squares.http.socket_quotas.BYTES_A_SECOND", 1)
    player = start_limited()[0].guest()
    with player.join(player.start()) as first:
        first.expect("snapshot")
        with player.join(player.start()) as second:
            second.place(0, 0)
            second.expect("snapshot")
            second.expect("placed")


def test_sockets_that_wait_for_their_bytes_all_get_the_newest_state(start_limited, cleanup, monkeypatch):
    monkeypatch.setattr("poker_squares.http.socket_quotas.BYTES_A_SECOND", 1000)
    greedy, _ = start_limited()
    seat = greedy.guest("First")
    path = f"/v1/challenges/{lobby(seat, seat)[0]}/socket"
    sockets = [cleanup.enter_context(greedy.socket(path)) for _ in range(8)]
    for socket in sockets:
        socket.expect("round")
    ok(seat.patch("/v1/me", {"name": "Second"}))
    assert [names_in(socket.expect("round")) for socket in sockets] == [["Second"]] * 8


def test_many_boards_of_one_address_share_its_reads(start_limited, cleanup, monkeypatch):
    monkeypatch.setattr("poker_squares.core.pollers.POLLERS_AT_FULL_RATE", 1)
    greedy, other = start_limited()
    reads = Counter()

    def counted(node, board, *page):
        reads[str(board.id)] += 1
        return read_page(node, board, *page)

    monkeypatch.setattr("poker_squares.boards.operations.read_page", counted)
    to_come = [f"american:{date(2031, 1, 1) + timedelta(days)}" for days in range(60)]
    for board in [*to_come, "english", "american"]:
        cleanup.enter_context(greedy.socket(f"/v1/leaderboards/{board}/socket")).expect("leaderboard")
    watcher = cleanup.enter_context(other.socket("/v1/leaderboards/american/socket"))
    for total in range(3):
        assert watcher.expect("leaderboard")["leaderboard"]["total"] == total
        other.guest().play()
    assert {reads[board] for board in to_come[30:]} == {1}

    watcher.close()
    (player := other.guest()).play(player.start(table="english"))
    with other.socket("/v1/leaderboards/english/socket") as newcomer:
        assert newcomer.expect("leaderboard")["leaderboard"]["total"] == 1


def test_live_games_that_few_play_hold_up_no_other_and_still_end(
    start_limited, clock, prompt_jobs, gate, monkeypatch
):
    greedy, other = start_limited()
    idlers, player = [greedy.guest() for _ in range(4)], other.guest()
    gated = gate.before(fill_missed_turn, lambda store, challenge, *_: str(challenge) != real)
    monkeypatch.setattr("poker_squares.live.calling.fill_missed_turn", gated)
    absent, idle = greedy.guest(), []
    for host in idlers * 10:
        challenge, (own, _) = lobby(host, host, absent)
        host.close_challenge(challenge)
        ok(host.place(own, 0, 0))
        idle.append((host, challenge))
    clock.advance(seconds=1)
    real, (seat,) = lobby(player, player)
    clock.advance(seconds=1)
    idlers[0].enter(real)  # The busy address must not slow the game by joining it, either.
    player.close_challenge(real)
    ok(player.place(seat, 0, 0))

    clock.advance(seconds=10)
    wait_until(lambda: ok(other.get(f"/v1/challenges/{real}/round"))["turn"] == 1, "the real game's card")
    assert len(gate.held) == 1

    def first_is_closed():
        clock.advance(minutes=10)
        return ok(greedy.get(f"/v1/challenges/{idle[0][1]}"))["status"] == "closed"

    for host, challenge in idle[2:]:
        for each in (host, absent):
            each.abandon({"id": ok(each.get(f"/v1/challenges/{challenge}"))["game_id"]})
    gate.is_open = True
    wait_until(first_is_closed, "an idle game to play itself out")


def test_many_attempts_of_one_address_do_not_hold_up_the_evidence_about_another(
    start_limited, prompt_jobs, gate, monkeypatch
):
    analysed = []

    async def odds(node, record, challenge):
        analysed.append(record.id.player_id)
        await asyncio.sleep(0.1)
        return 1.0

    monkeypatch.setattr(analysis, "_odds_of", gate.before(odds, lambda *_: True))
    greedy, other = start_limited()
    players = [*(greedy.guest() for _ in range(12)), other.guest()]
    for player in players:
        player.abandon(player.enter(DAILY))
    gate.is_open = True

    wait_until(lambda: len(analysed) == len(players), "every attempt to be analysed")
    assert analysed.index(players[-1].id) < 6


@pytest.mark.slow
def test_a_live_game_of_200_is_played_from_one_address(start_limited, threads, cleanup):
    room, _ = start_limited()
    players = list(threads.map(lambda _: room.guest(), range(200)))
    challenge = (host := room.guest()).host(live=LIVE)["id"]
    attempts = list(threads.map(lambda player: player.enter(challenge), players))
    seats = [cleanup.enter_context(player.join(game)) for player, game in zip(players, attempts, strict=True)]
    screens = [cleanup.enter_context(room.socket(f"/v1/challenges/{challenge}/socket")) for _ in players]
    for seat in seats:
        seat.expect("snapshot")
    host.close_challenge(challenge)

    for turn in range(2):
        for seat in seats:
            assert seat.expect("snapshot")["game"]["next_card"]
            seat.place(turn, turn)
        for seat in seats:
            seat.expect("placed")
    for screen in screens[::50]:
        while screen.expect("round")["round"]["turn"] != 2:
            pass
