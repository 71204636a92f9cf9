"""What game engines and HTTP libraries send by themselves means what their user meant."""

from uuid import uuid4

import pytest

from tests.support.boards import standings
from tests.support.client import ok, refused

EMPTY = pytest.mark.parametrize("empty", ["", None])


@pytest.mark.parametrize(
    "query",
    [
        "players[]={0}&players[]={1}",
        "players%5B%5D={0}&players%5B%5D={1}",
        "players[0]={0}&players[1]={1}",
        "players={0}&players[]={1}",
    ],
)
def test_an_array_in_a_query_is_a_list_of_friends(node, finish, query):
    players = [node.api.guest(name) for name in ("Ada", "Bo", "Cy")]
    for player, score in zip(players, (20, 10, 0), strict=True):
        finish(player, score)
    board = ok(node.api.get("/v1/leaderboards/american?" + query.format(players[0].id, players[2].id)))
    assert standings(board) == [(1, "Ada", 20), (3, "Cy", 0)]
    assert standings(ok(node.api.get("/v1/leaderboards/american?players[]="))) == []


@pytest.mark.parametrize("name", ["external_id", "external_id[]"])
def test_a_filter_by_account_never_lists_everyone(api, name):
    account = uuid4().hex
    player, _ = api.verified(account), api.guest()
    found = ok(api.operator.get("/v1/admin/players", params={name: account}))
    assert [each["id"] for each in found["players"]] == [player.id]
    refused(api.operator.get("/v1/admin/players", params={name: ""}), 400, "invalid_request")


@EMPTY
def test_a_game_with_empty_fields_is_the_usual_game(api, empty):
    player = api.guest()
    ok(player.patch("/v1/me", {"table": "english"}))
    game = player.start(table="american", seed=empty, practice=False)
    assert (game["mode"], game["table"], game["deal"]["seed"]) == ("ranked", "american", None)
    game = player.start(table=empty, seed=empty, practice=empty)
    assert (game["mode"], game["table"]) == ("ranked", "english")
    assert player.start(seed=empty, practice=True)["deal"]["seed"]


def test_zero_and_false_are_not_empty(api):
    player = api.guest()
    assert player.start(seed=0)["deal"]["seed"] == "0"
    refused(player.post("/v1/games", {"seed": "demo", "practice": False}), 400, "invalid_request")
    api.ban(player)
    assert api.ban(player, False)["banned"] is False


@EMPTY
def test_an_empty_name_is_no_name_and_changes_none(api, empty):
    assert ok(api.post("/v1/players", {"name": empty}), 201)["player"]["name"].startswith("Guest ")
    signed_in = api.operator.post("/v1/admin/players", {"external_id": uuid4().hex, "name": empty})
    assert ok(signed_in, 201)["player"]["name"].startswith("Player ")
    player = api.guest("Ada")
    before = player.me()
    assert ok(player.patch("/v1/me", {"name": empty, "table": empty})) == before
    api.ban(player)
    after = ok(api.operator.patch(f"/v1/admin/players/{player.id}", {"name": empty, "banned": empty}))
    assert (after["name"], after["banned"]) == ("Ada", True)


@EMPTY
def test_a_challenge_with_empty_fields_has_the_defaults(node, clock, empty):
    closes_at = clock.after(days=1)
    unset = dict.fromkeys(("opens_at", "final_at", "reveals_at", "verified_only"), empty)
    cup, plain = node.api.cup(closes_at=closes_at, **unset), node.api.cup(id="plain", closes_at=closes_at)
    assert {field: cup[field] for field in unset} == {field: plain[field] for field in unset}
    changes = dict.fromkeys(("name", "closes_at", "final_at", "reveals_at"), empty)
    assert ok(node.api.operator.patch("/v1/admin/challenges/cup", changes)) == cup


@EMPTY
def test_a_misspelt_field_is_refused_even_when_empty(api, empty):
    assert "nmae" in refused(api.post("/v1/players", {"nmae": empty}), 400, "invalid_request")


def test_an_empty_token_is_no_token(api):
    player = api.guest()
    game, headers = player.start(), {"Authorization": "Bearer"}
    assert ok(api.get(f"/v1/games/{game['id']}", headers=headers)) == game
    for path in ("/v1/me", "/v1/admin/players"):
        refused(api.get(path, headers=headers), 401, "unauthenticated")
    with api.socket(f"/v1/games/{game['id']}/socket") as socket:
        socket.send({"type": "hello", "token": ""})
        assert socket.expect("snapshot")["game"] == game
        socket.place(0, 0)
        assert socket.expect("error")["code"] == "unauthenticated"


def test_an_empty_array_is_an_empty_body(api):
    player = api.using(ok(api.post("/v1/players", []), 201)["token"])
    game = ok(player.post("/v1/games", []), 201)
    assert "turn" in refused(player.post(f"/v1/games/{game['id']}/placements", []), 400, "invalid_request")
    assert ok(player.post(f"/v1/games/{game['id']}/abandon", []))["status"] == "abandoned"


def test_a_seed_from_a_text_box_deals_the_same_cards(api):
    player = api.guest()
    assert player.start(seed="demo\u200b", table="english\u200b")["deal"] == player.start(seed="demo")["deal"]
