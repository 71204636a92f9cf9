"""The document lists the answers that a route really gives: none missing, and none made up."""

import re
from itertools import product

import pytest

from tests.contracts.documents import OPERATIONS, outcome, outcomes
from tests.contracts.world import RETIRED, SETTINGS, World
from tests.support.client import move, ok

# These come from the state of the server and not from the request. `internal` is a bug, and has no test here.
OF_THE_SERVER = {"internal", "unavailable", "rate_limited", "guests_disabled", "cursor_expired"}
MORE_REQUESTS = {
    "place_card": [{"json": move(1, 0)}, {"json": move(9, 9)}],
    "abandon_game": [{"json": {"turn": 9}}, {"json": {}}],
    "update_challenge": [
        {"json": body}
        for body in ({"table": "english"}, {"closes_at": "2031-01-01T00:00:00Z"}, {"table": RETIRED})
    ],
    "create_challenge": [
        {"json": {"id": "x", "name": "X", "table": RETIRED, "closes_at": "2031-01-01T00:00:00Z"}}
    ],
    **{
        name: [{"json": {"table": RETIRED}}]
        for name in ("start_game", "change_table", "update_me", "host_challenge")
    },
    "sign_in": [{"json": {"code": "made up"}}],
    "preview_sign_in": [{"json": {"code": "made up"}}],
    "get_progress": [{"params": {"table": "no-such-table"}}],
    "list_tables": [{"params": {"retired": True}}, {"params": {"retired": "perhaps"}}],
    "get_leaderboard": [{"params": {"format": "csv"}}],
}


def documented_with(code):
    return {name for name in OPERATIONS if code in outcomes(name)}


@pytest.mark.parametrize("name", OPERATIONS)
def test_a_route_gives_exactly_its_documented_answers(installation, start_node, prompt_holds, name):
    world = World(installation, name)
    kinds = re.findall(r"{(\w+)}", world.path)
    every_id = [dict(zip(kinds, ids, strict=True)) for ids in product(*(world.ids[kind] for kind in kinds))]
    caller = world.callers[0]
    first = world.send(caller)
    assert first.is_success, first.text
    answers = [
        world.send(caller, json={"misspelt": 1}, params={"limit": 0}),
        world.send(caller, json={"name": "x" * 17_000}),
    ]
    for stranger in [each for each in world.tokens if each not in world.callers]:
        answers.append(world.send(stranger))
        if stranger == "nobody":
            assert answers[-1].status_code == 401
    for each, ids, request in product(world.tokens, every_id, [{}, *MORE_REQUESTS.get(name, [])]):
        answers.append(world.send(each, ids, **request))
    if name == "get_metrics":
        answers.append(start_node().api.get("/metrics"))
    assert set(map(outcome, [first, *answers])) == outcomes(name) - OF_THE_SERVER
    assert {answer.headers.get("cache-control") for answer in [first, *answers]} == {"no-store"}


@pytest.mark.parametrize("name", sorted(documented_with("too_large")))
def test_a_write_checks_the_token_then_the_size_of_its_body_then_its_fields(installation, name):
    world = World(installation, name)
    large = {"misspelt": "x" * 17_000}
    if "nobody" not in world.callers:
        other = next(each for each in ("operator", "player", "bot") if each not in world.callers)
        assert outcome(world.send("nobody", json=large)) == "unauthenticated"
        assert outcome(world.send(other, json=large)) == "forbidden"
    assert outcome(world.send(world.callers[0], json=large)) == "too_large"
    made_up = dict.fromkeys(world.ids, "made-up")
    assert outcome(world.send(world.callers[0], made_up, json={"misspelt": 1})) == "invalid_request"


@pytest.mark.parametrize("name", [name for name, (method, *_) in OPERATIONS.items() if method == "GET"])
def test_head_gives_the_headers_of_get(installation, name):
    world = World(installation, name)
    got = world.send(world.callers[0])
    world.method = "HEAD"
    head = world.send(world.callers[0])
    assert (head.status_code, head.content) == (200, b"")
    varying = {"date", "content-length"} if name in ("get_metrics", "get_status") else {"date"}
    if "transfer-encoding" in got.headers:  # A download is streamed, and a HEAD does not begin it.
        varying |= {"transfer-encoding", "content-length"}
    for header in {*got.headers, *head.headers} - varying:
        assert head.headers[header] == got.headers[header]


def test_the_routes_that_need_redis_are_those_documented_as_unavailable(start_node, redis_server):
    node = start_node(**SETTINGS)
    worlds = [World(node, name) for name in OPERATIONS]
    for world in worlds:
        world.ids["board"] = ["american"]
    bodies = {world.name: world.example for world in worlds}
    redis_server.kill()
    answers = {world.name: world.send(world.callers[0], json=bodies[world.name]) for world in worlds}
    answers["list_tables"] = node.api.get("/v1/tables?retired=true")
    # It needs only the time zone, which a node has once it has reached the store at all.
    unavailable = {"get_service"} | {
        name for name, answer in answers.items() if outcome(answer) == "unavailable"
    }
    assert unavailable == documented_with("unavailable")


def test_the_routes_documented_as_limited_are_limited(start_node):
    api = start_node(rate_limits=True, guests_a_minute=60).api
    player = api.guest()
    game, finished = player.play(player.start(practice=True), until=24), player.play()
    seat = player.enter(live := player.host(live={"seconds_per_card": 120})["id"])
    player.close_challenge(live)
    player.play(seat)
    for _ in range(60):
        api.post("/v1/players")
        player.post("/v1/games")
    for _ in range(120):
        ok(player.get(f"/v1/games/{game['id']}/hint"))
    for _ in range(60):
        api.get("/v1/join-codes/wrong")
    answers = {
        "create_guest": api.post("/v1/players"),
        "start_game": player.post("/v1/games"),
        "enter_challenge": player.post("/v1/challenges/daily-american-2030-06-12/games"),
        "host_challenge": [player.post("/v1/challenges") for _ in range(11)][-1],
        "rematch_challenge": player.post(f"/v1/challenges/{live}/rematch"),
        "export_me": [player.get("/v1/me/export") for _ in range(6)][-1],
        "find_join_code": api.get("/v1/join-codes/wrong"),
        "get_hint": player.get(f"/v1/games/{game['id']}/hint"),
        "get_review": player.get(f"/v1/games/{finished['id']}/review"),
    }
    assert {name: outcome(answer) for name, answer in answers.items()} == dict.fromkeys(
        documented_with("rate_limited"), "rate_limited"
    )


def test_only_becoming_a_guest_is_documented_as_refused_where_guests_are_off(start_node):
    assert outcome(start_node(allow_guests=False).api.post("/v1/players")) == "guests_disabled"
    assert documented_with("guests_disabled") == {"create_guest"}
