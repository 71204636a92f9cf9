import logging

import pytest
from websockets.exceptions import InvalidStatus

from poker_squares.metrics import SOCKETS
from tests.support.client import ok, refused

ORIGIN = {"Origin": "https://front-end.example"}


def listed(response, header):
    return {name.strip().lower() for name in response.headers[header].split(",")}


@pytest.mark.parametrize(
    "content_type",
    ["application/x-www-form-urlencoded", "text/plain;charset=UTF-8", "multipart/form-data", "nonsense"],
)
def test_a_body_is_json_whatever_its_content_type(api, content_type):
    response = api.post("/v1/players", content='{"name": "Zoë"}', headers={"Content-Type": content_type})
    assert ok(response, 201)["player"]["name"] == "Zoë"
    assert response.headers["content-type"].startswith("application/json")


@pytest.mark.parametrize(
    "saved",
    [
        '\ufeff{"name": "Zoë"}',
        '\r\n{\r\n\t"name": "Zoë"\r\n}\r\n',
        '{"name": "Zo\\u00eb"}',
        '{"name": " Zoe\u0308 "}',
    ],
)
def test_a_body_as_an_editor_saves_it_gives_the_same_result(api, saved):
    assert ok(api.post("/v1/players", content=saved), 201)["player"]["name"] == "Zoë"


def test_a_body_of_exactly_16_kib_is_taken(api):
    assert (
        ok(api.post("/v1/players", content='{"name": "Ada"}'.ljust(16 * 1024)), 201)["player"]["name"]
        == "Ada"
    )


def test_the_bearer_scheme_is_taken_in_any_letter_case(api):
    player = api.guest()
    assert ok(api.get("/v1/me", headers={"Authorization": f"bearer {player.token}"}))["id"] == player.id


def test_a_token_in_the_url_does_not_sign_in(api):
    token = api.guest().token
    refused(api.get("/v1/me", params={"token": token, "access_token": token}), 401, "unauthenticated")


@pytest.mark.parametrize(
    ("method", "path", "content", "status"),
    [
        ("GET", "/v1/tables", None, 200),
        ("POST", "/v1/players", None, 201),
        ("POST", "/v1/players", "{", 400),
        ("GET", "/v1/me", None, 401),
        ("GET", "/v1/nothing", None, 404),
        ("PUT", "/v1/tables", None, 405),
        pytest.param("POST", "/v1/players", " " * 20_000, 413, id="too-large"),
    ],
)
def test_any_origin_can_read_answers_and_errors(api, method, path, content, status):
    response = api.request(method, path, content=content, headers=ORIGIN)
    assert response.status_code == status
    assert response.headers["access-control-allow-origin"] == "*"
    assert {"retry-after", "date"} <= listed(response, "access-control-expose-headers")
    assert "date" in response.headers
    assert "set-cookie" not in response.headers
    assert "access-control-allow-credentials" not in response.headers


@pytest.mark.parametrize(
    ("method", "path"),
    [("POST", "/v1/games"), ("PATCH", "/v1/me"), ("DELETE", "/v1/me"), ("PUT", "/v1/games/x/table")],
)
def test_a_preflight_allows_the_methods_and_headers_that_a_client_needs(api, method, path):
    needed = {"authorization", "content-type", "idempotency-key"}
    asked = {"Access-Control-Request-Method": method, "Access-Control-Request-Headers": ",".join(needed)}
    response = api.request("OPTIONS", path, headers=ORIGIN | asked)
    assert response.status_code == 204
    assert response.headers["access-control-allow-origin"] == "*"
    assert method.lower() in listed(response, "access-control-allow-methods")
    assert needed <= listed(response, "access-control-allow-headers")


def test_with_a_list_of_origins_only_those_are_allowed(start_node):
    api = start_node(cors_origins=("https://other.example", ORIGIN["Origin"])).api
    for path in ("/v1/tables", "/v1/nothing"):
        allowed = api.get(path, headers=ORIGIN)
        assert allowed.headers["access-control-allow-origin"] == ORIGIN["Origin"]
        assert "origin" in listed(allowed, "vary")
        stranger = api.get(path, headers={"Origin": ORIGIN["Origin"] + ".org"})
        assert "access-control-allow-origin" not in stranger.headers
    asked = {"Origin": "https://stranger.example", "Access-Control-Request-Method": "POST"}
    assert "access-control-allow-origin" not in api.request("OPTIONS", "/v1/games", headers=asked).headers


def test_with_redis_down_the_node_lives_and_answers_503(node, redis_server):
    player = node.api.guest()
    game = player.start()
    assert node.api.get("/readyz").status_code == 200

    redis_server.kill()

    assert node.api.get("/healthz").status_code == 200
    for response in (
        node.api.get("/readyz", headers=ORIGIN),
        player.post(f"/v1/games/{game['id']}/abandon", headers=ORIGIN),
        node.api.get("/v1/leaderboards/american", headers=ORIGIN),
    ):
        refused(response, 503, "unavailable")
        assert int(response.headers["retry-after"]) >= 1
        assert response.headers["access-control-allow-origin"] == "*"


def test_a_fault_is_a_500_problem_whose_cause_goes_to_the_log_alone(start_node, clock, caplog):
    faults = []

    def faulty_clock():
        if faults:
            raise faults[0]
        return clock()

    api = start_node(clock=faulty_clock).api
    api.guest()
    faults.append(RuntimeError("the clock is broken"))
    with caplog.at_level(logging.ERROR):
        response = api.post("/v1/players", headers=ORIGIN)
    faults.clear()

    assert "broken" not in refused(response, 500, "internal")
    assert response.headers["access-control-allow-origin"] == "*"
    assert "the clock is broken" in caplog.text
    api.guest()


def test_a_fault_in_a_socket_is_logged_even_before_the_handshake_ends(node, monkeypatch, caplog):
    def broken(*_):
        raise FileNotFoundError("the gauge has no file")

    monkeypatch.setattr(SOCKETS, "labels", broken)
    with pytest.raises(InvalidStatus):
        node.api.socket("/v1/leaderboards/american/socket")
    assert "the gauge has no file" in caplog.text


def test_only_the_files_of_the_web_client_may_be_cached(api):
    for path in ("/v1/nothing", "/v1/games", "/v1/tables"):
        assert api.get(path).headers.get_list("cache-control") == ["no-store"]
    assert "no-store" not in api.get("/").headers["cache-control"]


def test_metrics_say_how_to_turn_them_on(api):
    assert "POKER_SQUARES_METRICS_TOKEN" in refused(api.operator.get("/metrics"), 403, "forbidden")


def test_metrics_need_their_own_token_and_name_no_game_or_player(start_node):
    api = start_node(metrics_token="token-for-the-metrics").api
    player = api.guest()
    game = player.play(until=2)

    refused(api.get("/metrics"), 401, "unauthenticated")
    refused(api.using("made-up").get("/metrics"), 401, "unauthenticated")
    response = api.using("token-for-the-metrics").get("/metrics")
    assert response.status_code == 200
    assert "# TYPE" in response.text
    assert game["id"] not in response.text
    assert player.id not in response.text


@pytest.mark.parametrize("path", ["/healthz", "/readyz"])
def test_an_uptime_monitor_may_ask_with_head(api, path):
    response = api.request("HEAD", path)
    assert (response.status_code, response.content) == (200, b"")
