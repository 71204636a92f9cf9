"""What each library sends again, and how it reports a refusal."""

from email.utils import formatdate

import pytest

from poker_squares_sdk import ApiError, PokerSquares
from tests.clients.drivers import JavaScript
from tests.clients.proxy import BAD_GATEWAY, answer
from tests.support.client import ADMIN_TOKEN, ok
from tests.support.waiting import wait_until


def refusal(library, name, /, *arguments, **fields):
    with pytest.raises(ApiError) as raised:
        library.call(name, *arguments, **fields)
    return raised.value


def test_a_start_whose_answers_are_lost_makes_one_game(library, proxy, player):
    proxy.drop("answer", "POST /v1/games")
    proxy.change("answer", "POST /v1/games", lambda _: BAD_GATEWAY)
    proxy.change("answer", "POST /v1/games", answer(200, "Content-Type: text/html", "Sign in to this Wi-Fi"))
    game = library.call("start_game", table="english")
    assert ok(player.get("/v1/me/games"))["games"] == [game]
    assert (game["table"], len(proxy.requests("POST /v1/games"))) == ("english", 4)
    assert library.heard["connection"] == [False, True]
    assert library.call("start_game", table="english")["id"] != game["id"]


def test_a_request_that_stalls_is_sent_again(connect, proxy, player):
    proxy.hold("answer", "GET /v1/me")
    assert connect(timeout=1).call("get_me") == player.me()


def test_a_request_that_is_not_safe_to_repeat_is_sent_once(library, proxy):
    proxy.drop("answer", "POST /v1/me/tokens")
    assert refusal(library, "create_token").code == "unreachable"
    assert len(proxy.requests("/tokens")) == 1


def test_retrying_ends_when_its_time_is_up(connect, proxy):
    proxy.change("answer", "GET /v1/me", lambda _: BAD_GATEWAY, times=100)
    error = refusal(connect(retry_for=0.5), "get_me")
    assert (error.code, error.status) == ("unavailable", 502)


def test_a_start_that_was_called_off_never_happens(library, proxy, player):
    proxy.drop("request", "POST /v1/games", times=100)
    starting = library.start("start_game")
    wait_until(lambda: library.heard["connection"] == [False], "a retry")
    starting.cancel()
    library.hears("cancelled")
    assert library.heard["connection"] == [False, True]
    assert ok(player.get("/v1/me/games"))["total"] == 0


def test_a_401_tells_whether_an_earlier_try_may_have_worked(library, proxy):
    proxy.drop("answer", "DELETE /v1/me")
    errors = [refusal(library, "delete_me") for _ in range(2)]
    assert [(error.code, error.status, error.repeated) for error in errors] == [
        ("unauthenticated", 401, True),
        ("unauthenticated", 401, False),
    ]


def test_a_rate_limit_is_reported_or_waited_out(connect, proxy, player):
    headers = "Content-Type: application/problem+json\r\nRetry-After: 1"
    proxy.change(
        "answer", "GET /v1/me", answer(429, headers, '{"code": "rate_limited", "detail": "Wait."}'), 2
    )
    error = refusal(connect(), "get_me")
    assert (error.code, error.detail, error.retry_after) == ("rate_limited", "Wait.", 1)
    assert connect(wait_when_limited=True).call("get_me") == player.me()


def test_another_programs_refusal_has_a_code(library, proxy):
    proxy.change("answer", "GET /v1/me", answer(403, "Content-Type: text/html", "<h1>Forbidden</h1>"))
    assert refusal(library, "get_me").code == "unexpected_answer"


@pytest.mark.parametrize("status", [301, 308])
@pytest.mark.parametrize(("name", "request_line"), [("get_me", "GET /v1/me"), ("create_guest", "POST /v1/")])
def test_a_redirect_is_reported_with_its_address_and_not_as_a_refused_token(
    library, node, proxy, status, name, request_line
):
    target = f"{node.url}/v1/me"
    proxy.change("answer", request_line, answer(status, f"Location: {target}", ""))
    error = refusal(library, name)
    assert (error.code, error.status) == ("unexpected_answer", status)
    assert f"redirects to {target}" in error.detail


def test_pythons_watch_reports_a_redirect_to_https(proxy):
    target = proxy.url.replace("http", "https")
    proxy.change("answer", "/v1/leaderboards", answer(301, f"Location: {target}", ""), times=100)
    with PokerSquares(proxy.url) as api, pytest.raises(ApiError, match=f"redirects to {target}"):
        next(api.watch_leaderboard("american"))


@pytest.fixture
def javascript(proxy):
    driver = JavaScript(proxy.url, {})
    yield driver
    driver.close()


def test_javascript_follows_a_redirect_that_can_lose_nothing(javascript, node, proxy):
    proxy.change("answer", "GET /v1/tables", answer(301, f"Location: {node.url}/v1/tables", ""))
    assert javascript.call("list_tables") == ok(node.api.get("/v1/tables"))


@pytest.mark.parametrize("dated_after", [0, 25], ids=["by uvicorn, on arrival", "by a proxy, on leaving"])
@pytest.mark.parametrize("device_ahead", [-3600, 3600])
def test_now_is_the_servers_time_after_a_long_poll(javascript, proxy, device_ahead, dated_after):
    def dated(seconds):
        date = formatdate(start + seconds, usegmt=True)
        return answer(200, f"Content-Type: application/json\r\nDate: {date}", "{}")

    def long_poll(data):
        javascript.call("set_device_clock", (start + device_ahead + 25) * 1000)
        return dated(dated_after)(data)

    start = 2_000_000_000
    javascript.call("set_device_clock", (start + device_ahead) * 1000)
    proxy.change("answer", "GET /v1/service", dated(0))
    proxy.change("answer", "wait=25", long_poll)
    javascript.call("get_service")
    assert javascript.call("now") == start * 1000
    javascript.call("list_events", wait=25)
    assert javascript.call("now") == (start + 25) * 1000


def test_an_id_stays_one_part_of_the_path(library):
    codes = [refusal(library, "get_challenge", name).code for name in ("", ".", "..", "cup?x=1", "cup#")]
    assert codes == ["invalid_request"] * 3 + ["not_found"] * 2


def test_a_pasted_token_works_or_is_refused_at_once(connect, player):
    assert connect(token=f" {player.token}\n").call("get_me") == player.me()
    assert refusal(connect(token=f"“{player.token}”"), "get_me").code == "unauthenticated"


def test_a_refused_token_is_never_replaced_by_a_new_guest(library, proxy, player):
    ok(player.delete("/v1/me"), 204)
    assert refusal(library, "resume").code == "unauthenticated"
    assert proxy.requests("POST") == []


def test_queries_and_answers_that_are_not_json(connect, node, player):
    game, operator = player.play(), connect(token=ADMIN_TOKEN)
    assert operator.call("list_players", banned=False, external_id=None)["total"] == 1
    assert operator.call("list_players", banned=True)["total"] == 0
    assert game["id"] in operator.call("get_leaderboard", "american", format="csv")
    assert operator.call("erase_player", player.id) is None
