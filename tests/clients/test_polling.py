"""Each library polls while its socket does not work, and raises no alarm unless requests fail too."""

import time
from itertools import pairwise

import pytest

from poker_squares_sdk import PokerSquares
from tests.clients.drivers import JavaScript
from tests.clients.proxy import answer
from tests.support.client import ADMIN_TOKEN, ok
from tests.support.waiting import DEADLINE, wait_until

ALWAYS = 100
HTML = "Content-Type: text/html"
PROBLEM = "Content-Type: application/problem+json"
FORBIDDEN = answer(403, HTML, "<h1>Forbidden</h1>")
NORMAL_CLOSE = b"\x88\x02\x03\xe8"
BOARD_POLL = "GET /v1/leaderboards/american?"
# The libraries promise about a second. The rest is for a busy machine.
PROMPTLY = 3


def refuse_sockets(proxy, edit=FORBIDDEN):
    proxy.change("answer", "/socket", edit, ALWAYS)


def poll_of(game):
    return f"GET /v1/games/{game['id']} "


def wait_for_requests(proxy, text, count):
    wait_until(lambda: len(proxy.requests(text)) >= count, f"{count} of {text}")


def let_two_polls_pass(library, proxy):
    """A second watch serves as the clock, to show that a first one has stopped."""
    proxy.change("answer", "/english/socket", FORBIDDEN, ALWAYS)
    library.call("watch_leaderboard", "english")
    wait_for_requests(proxy, "GET /v1/leaderboards/english?", 3)


BLOCKS = {
    "403": refuse_sockets,
    "502": lambda proxy: refuse_sockets(proxy, answer(502, HTML, "<h1>Bad gateway</h1>")),
    "redirect": lambda proxy: refuse_sockets(proxy, answer(302, f"Location: {proxy.url}/blocked", "")),
    "web page": lambda proxy: refuse_sockets(proxy, answer(200, HTML, "<h1>Blocked</h1>")),
    "reset": lambda proxy: proxy.drop("request", "/socket", ALWAYS),
    "hanging": lambda proxy: [proxy.hold("request", "/socket") for _ in range(ALWAYS)],
    "closed": lambda proxy: proxy.change("message", "", lambda _: NORMAL_CLOSE, ALWAYS),
    "silent": lambda proxy: proxy.change("message", "", lambda _: b"", ALWAYS),
}


def check_that_all_is_kept_up_to_date(library, player):
    game = player.start()
    challenge = player.host(live={"seconds_per_card": 60})["id"]
    latest = player.play(game, until=1)
    library.call("get_me")
    started = time.monotonic()
    library.call("follow", game)
    library.call("watch_leaderboard", "american")
    library.call("watch_round", challenge)
    library.shows(latest)
    library.hears("board")
    library.hears("round")
    assert time.monotonic() - started < PROMPTLY

    player.enter(challenge)
    library.shows(player.play(latest))
    library.hears("board", lambda board: board["total"])
    library.hears("round", lambda round_: round_["seats"])
    assert library.heard["connection"] == library.heard["error"] == []


@pytest.mark.parametrize(
    "block", [name if name == "403" else pytest.param(name, marks=pytest.mark.slow) for name in BLOCKS]
)
def test_games_boards_and_rounds_go_on_without_their_sockets(library, player, proxy, block):
    BLOCKS[block](proxy)
    check_that_all_is_kept_up_to_date(library, player)


def test_javascript_polls_if_a_socket_cannot_be_constructed(player, proxy, cleanup):
    library = JavaScript(proxy.url, {"token": player.token, "WebSocket": "forbidden"})
    cleanup.callback(library.close)
    check_that_all_is_kept_up_to_date(library, player)


@pytest.mark.slow
class TestAnAddressWithNoSocketsLeft:
    @pytest.fixture
    def node(self, start_node):
        return start_node(rate_limits=True, sockets_an_address=20)

    def test_everything_is_polled(self, library, node, player, cleanup):
        path = "/v1/leaderboards/english/socket"
        for _ in range(20):
            cleanup.enter_context(node.api.socket(path)).expect("leaderboard")
        with node.api.socket(path) as extra:
            assert extra.expect("error")["code"] == "rate_limited"
        check_that_all_is_kept_up_to_date(library, player)


def test_the_blocking_client_plays_a_live_seat_by_polling(node, player, proxy):
    refuse_sockets(proxy)
    challenge, outages = player.host(live={"seconds_per_card": 60})["id"], []
    with PokerSquares(proxy.url, token=player.token, on_connection=outages.append) as api:
        live, rounds = api.follow(api.enter_challenge(challenge)), api.watch_round(challenge)
        assert next(rounds)["card"] is None
        api.close_challenge(challenge)
        for game in live.turns():
            live.place(*divmod(game["turn"], 5))
        assert live.game["status"] == "finished"
        assert [*rounds][-1]["status"] == "closed"
    assert outages == []


@pytest.mark.slow
def test_the_socket_is_tried_at_growing_waits_and_polling_stops_once_it_works(library, player, proxy):
    tried_at = []

    def refuse(data):
        tried_at.append(time.monotonic())
        return FORBIDDEN(data)

    proxy.change("answer", "/socket", refuse, times=6)
    snapshot = proxy.hold("message", '"snapshot"')
    game = library.call("follow", player.start())
    snapshot.wait()
    waits = [later - earlier for earlier, later in pairwise([*tried_at, time.monotonic()])]
    assert waits[0] < waits[2] < waits[4] and waits[5] > 5.5
    snapshot.release()
    # Only a socket tells which card made a change.
    while not any(change.get("placement") for change in library.heard["change"]):
        library.shows(game := player.play(game, until=game["turn"] + 1))
    polls = len(proxy.requests(poll_of(game)))
    let_two_polls_pass(library, proxy)
    assert len(proxy.requests(poll_of(game))) == polls
    assert library.heard["connection"] == []


@pytest.mark.slow
def test_polling_ends_with_the_game_and_the_round(library, player, proxy):
    refuse_sockets(proxy)
    challenge = player.host(live={"seconds_per_card": 60})["id"]
    seat = library.call("follow", player.enter(challenge))
    library.call("watch_round", challenge)
    library.call("close_challenge", challenge)
    for turn in range(25):
        wait_until(lambda: player.read(seat)["next_card"], "the call")
        assert player.place(seat, turn, turn).is_success
    library.hears("change", lambda change: change["game"]["status"] == "finished")
    library.hears("round", lambda round_: round_["status"] == "closed")
    asked = [proxy.requests(poll_of(seat)), proxy.requests("/round ")]
    let_two_polls_pass(library, proxy)
    assert [proxy.requests(poll_of(seat)), proxy.requests("/round ")] == asked


@pytest.mark.parametrize("sockets", ["working", pytest.param("blocked", marks=pytest.mark.slow)])
def test_a_server_that_stops_is_reported_promptly(library, node, proxy, sockets):
    if sockets == "blocked":
        refuse_sockets(proxy)
    library.call("watch_leaderboard", "american")
    library.hears("board")
    node.stop()
    wait_until(lambda: library.heard["connection"] == [False], "the outage", PROMPTLY)
    node.start()
    wait_until(lambda: library.heard["connection"] == [False, True], "the server")


@pytest.mark.slow
def test_the_waits_for_a_socket_stay_short_while_the_server_is_away(library, proxy):
    proxy.drop("request", "/v1/leaderboards", ALWAYS)
    library.call("watch_leaderboard", "american")
    wait_for_requests(proxy, "/socket", 6)
    proxy.mend()
    # The longest wait is 4 s and a quarter more, where doubling would have made it at least 6 s.
    wait_until(lambda: len(proxy.requests("/socket")) == 7, "the next socket", 5.8)
    library.hears("board")


def test_polling_waits_out_a_rate_limit(library, proxy):
    refuse_sockets(proxy)
    limited = answer(429, f"{PROBLEM}\r\nRetry-After: 1", '{"code": "rate_limited", "detail": "Wait."}')
    proxy.change("answer", BOARD_POLL, limited)
    started = time.monotonic()
    library.call("watch_leaderboard", "american")
    library.hears("board")
    assert time.monotonic() - started >= 1
    assert library.heard["connection"] == library.heard["error"] == []


@pytest.mark.slow
def test_polling_outlasts_a_fault_and_an_error_page(library, proxy):
    refuse_sockets(proxy)
    proxy.change("answer", BOARD_POLL, answer(500, PROBLEM, '{"code": "internal", "detail": "A fault."}'))
    proxy.change("answer", BOARD_POLL, answer(404, HTML, "<h1>No such site</h1>"))
    library.call("watch_leaderboard", "american")
    library.hears("board")
    wait_until(lambda: library.heard["connection"] == [False, True], "the end of the outage")
    assert library.heard["error"] == []


def test_a_poll_reports_the_refusals_that_a_socket_would(library, player, proxy):
    refuse_sockets(proxy)
    game = player.start()
    ok(player.delete("/v1/me"), 204)
    library.call("watch_leaderboard", "vegas")
    library.call("watch_round", "no-such-cup")
    library.call("follow", game)
    wait_until(lambda: len(library.heard["error"]) == 3, "three refusals")
    assert sorted(library.heard["error"]) == ["not_found", "not_found", "unauthenticated"]
    assert library.heard["connection"] == []


def test_an_operators_polled_board_is_the_public_one(connect, node, proxy):
    refuse_sockets(proxy)
    library = connect(token=ADMIN_TOKEN)
    library.call("watch_leaderboard", "american")
    library.hears("board")
    assert ADMIN_TOKEN not in proxy.requests(BOARD_POLL)[0]


@pytest.mark.slow
def test_a_late_poll_does_not_roll_the_game_back(library, player, proxy):
    refuse_sockets(proxy)
    game = player.start()
    poll = proxy.hold("answer", poll_of(game))
    library.call("follow", game)
    poll.wait()
    game = library.call("live.place", 0, 0)["game"]
    poll.release()
    library.shows(player.play(game, until=2))
    assert library.turns == [1, 2]


@pytest.mark.slow
def test_a_poll_finds_the_turns_that_the_server_lost(library, player, proxy, redis_server):
    refuse_sockets(proxy)
    kept = library.call("follow", player.play(until=2))
    fail_over = redis_server.checkpoint()
    library.shows(player.play(kept, until=4))
    fail_over()
    library.shows(kept)
    assert library.heard["change"][-1]["lost"]
    library.shows(player.play(kept, until=3))


@pytest.mark.slow
def test_a_card_that_is_overtaken_between_polls_is_reported(library, player, proxy):
    refuse_sockets(proxy)
    game = library.call("follow", player.start())
    request = proxy.hold("request", "/placements")
    placing = library.start("live.place", 4, 4)
    request.wait()
    game = player.play(game, until=1)
    request.release()
    assert placing.exception(DEADLINE).code == "overtaken"
    library.shows(game)


@pytest.mark.slow
def test_a_sockets_late_first_message_does_not_roll_a_polled_board_back(library, node, player, proxy):
    messages = [proxy.hold("message", f'"total":{total}') for total in (0, 1)]
    library.call("watch_leaderboard", "american")
    messages[0].wait()
    library.hears("board")
    player.play()
    library.hears("board", lambda board: board["total"])
    for message in messages:
        message.wait()
        message.release()
    node.api.guest().play()
    library.hears("board", lambda board: board["total"] == 2)
    assert [board["total"] for board in library.heard["board"]] == [0, 1, 2]


@pytest.mark.slow
def test_a_sockets_late_calls_do_not_roll_a_polled_round_back(library, player, proxy):
    challenge = player.host(live={"seconds_per_card": 60})["id"]
    seat = player.enter(challenge)
    library.call("close_challenge", challenge)
    wait_until(lambda: player.read(seat)["next_card"], "the first call")
    late = [proxy.hold("message", f'"turn":{turn},') for turn in (0, 1)]
    proxy.change("message", '"turn":2,', lambda _: b"")
    library.call("watch_round", challenge)
    for turn, message in enumerate(late):
        message.wait()
        assert player.place(seat, turn, turn).is_success
        library.hears("round", lambda round_, turn=turn: round_["turn"] == turn + 1)
    for message in late:
        message.release()
    assert player.place(seat, 2, 2).is_success
    library.hears("round", lambda round_: round_["turn"] == 3)
    turns = [round_["turn"] for round_ in library.heard["round"]]
    assert turns == sorted(turns)
