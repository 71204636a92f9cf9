import re

import pytest

from tests.support import model
from tests.support.boards import games_on
from tests.support.client import ok, refused

DAILY = "daily-american-2030-06-12"


def challenge(client, challenge_id):
    return ok(client.get(f"/v1/challenges/{challenge_id}"))


def enter(client, challenge_id=DAILY):
    return client.post(f"/v1/challenges/{challenge_id}/games")


def test_a_daily_runs_from_midnight_to_midnight_and_is_revealed_61_minutes_later(node):
    daily = challenge(node.api, "daily-american-today")
    assert daily == {
        "id": DAILY,
        "name": daily["name"],
        "table": "american",
        "status": "open",
        "opens_at": "2030-06-12T00:00:00Z",
        "closes_at": "2030-06-13T00:00:00Z",
        "final_at": "2030-06-13T01:00:00Z",
        "reveals_at": "2030-06-13T01:01:00Z",
        "verified_only": False,
        "deal": {"algorithm": "sha256-sort-v1", "commitment": daily["deal"]["commitment"], "seed": None},
        "leaderboard": f"challenge:{DAILY}",
        "game_id": None,
        "description": "",
        "listed": True,
        "host_id": None,
        "live": None,
        "join_code": None,
        "rematch_id": None,
        "series": daily["series"],
    }
    assert "daily-american-2030-06" in daily["series"]
    assert challenge(node.api, DAILY) == challenge(node.api, "daily-American-2030-06-12") == daily
    board = node.api.board(daily["leaderboard"])
    assert [board[name] for name in ("table", "starts_at", "ends_at", "final_at")] == [
        daily[name] for name in ("table", "opens_at", "closes_at", "final_at")
    ]


def test_dailies_exist_from_the_first_day_up_to_tomorrow_each_with_its_own_deal(node, clock):
    refused(node.api.get("/v1/challenges/daily-american-yesterday"), 404, "not_found")
    clock.advance(days=2)
    dailies = [
        challenge(node.api, f"daily-{table}-2030-06-{day}")
        for table in ("american", "english")
        for day in (12, 13, 14, 15)
    ]
    assert [daily["status"] for daily in dailies] == ["closed", "closed", "open", "upcoming"] * 2
    assert len({daily["deal"]["commitment"] for daily in dailies}) == 8
    assert challenge(node.api, "daily-american-yesterday") == dailies[1]
    for missing in ("american-2030-06-11", "american-2030-06-16", "french-2030-06-14", "american-2030-06-31"):
        refused(node.api.get(f"/v1/challenges/daily-{missing}"), 404, "not_found")
    for day in (13, 15):
        refused(enter(node.api.guest(), f"daily-american-2030-06-{day}"), 409, "challenge_not_open")


def test_everyone_gets_the_deal_that_was_committed_to_the_day_before(node, clock):
    tomorrow = challenge(node.api, "daily-english-2030-06-13")
    clock.advance(days=1)
    ada, bo = node.api.guest(), node.api.guest()
    games = [player.play(player.enter(tomorrow["id"])) for player in (ada, bo)]
    clock.set(tomorrow["reveals_at"])

    seed = challenge(node.api, tomorrow["id"])["deal"]["seed"]
    assert re.fullmatch(r"[0-9a-f]{32,}", seed)
    assert model.commitment(seed) == tomorrow["deal"]["commitment"]
    for game in games:
        assert (game["mode"], game["challenge_id"], game["table"]) == ("challenge", tomorrow["id"], "english")
        assert (game["grid"], game["counted"]) == (model.grid_of(model.cards_of(seed), range(25)), True)
    assert ada.me()["stats"]["english"]["started"] == ada.me()["stats"]["english"]["finished"] == 0
    assert ada.me()["table"] == "american"
    assert ada.play(ada.start(seed=seed))["grid"] == games[0]["grid"]


def test_nodes_and_restarts_of_one_installation_deal_alike_and_another_installation_does_not(
    node, start_node, start_store
):
    def deal(node):
        player = node.api.guest()
        game = player.play(player.enter(DAILY), until=10)
        assert game["deal"] == challenge(node.api, DAILY)["deal"]
        return game["deal"]["commitment"], game["grid"]

    first = deal(node)
    node.stop()
    assert deal(node.start()) == deal(start_node()) == first
    elsewhere = deal(start_node(redis_url=start_store().url))
    assert elsewhere[0] != first[0]
    assert elsewhere[1] != first[1]


@pytest.mark.parametrize("end", ["abandon", "play"])
def test_nothing_gives_a_second_attempt(node, clock, end):
    player = node.api.guest()
    game = player.play(player.enter(DAILY), until=3)
    assert ok(enter(player)) == game
    game = getattr(player, end)(game)
    device = player.using(ok(player.post("/v1/me/tokens"), 201)["token"])

    assert ok(enter(player)) == ok(enter(device)) == ok(enter(player, DAILY.upper())) == game
    assert DAILY in refused(enter(player, "daily-american-today"), 400, "invalid_request")
    node.api.ban(player)
    node.api.ban(player, False)
    assert ok(enter(player)) == game
    clock.advance(days=1)
    assert DAILY in refused(enter(player, "daily-american-yesterday"), 400, "invalid_request")
    assert ok(enter(player))["id"] == game["id"]
    assert ok(player.get("/v1/me/games"))["total"] == 1
    assert games_on(node.api, f"challenge:{DAILY}") == ([game["id"]] if end == "play" else [])


def test_a_challenge_names_the_callers_own_attempt(node):
    player = node.api.guest()
    game = player.enter(DAILY)
    for client, attempt in [(player, game["id"]), (node.api.guest(), None), (node.api.operator, None)]:
        assert challenge(client, "daily-american-today")["game_id"] == attempt
        listed = {found["id"]: found["game_id"] for found in ok(client.get("/v1/challenges"))["challenges"]}
        assert listed == {DAILY: attempt, "daily-english-2030-06-12": None}
    refused(player.using(player.token[:-4] + "AAAA").get(f"/v1/challenges/{DAILY}"), 401, "unauthenticated")


def test_a_challenge_games_table_is_fixed_and_the_refusal_changes_nothing(node):
    player = node.api.guest()
    game = player.enter(DAILY)
    refused(player.put(f"/v1/games/{game['id']}/table", {"table": "english"}), 409, "table_fixed")
    assert (player.read(game), player.me()["table"]) == (game, "american")


def test_dailies_can_be_for_verified_players_only(start_node, clock):
    api = start_node(daily_verified_only=True).api
    guest = api.guest()
    assert challenge(api, DAILY)["verified_only"]
    refused(enter(guest), 403, "verified_only")
    assert challenge(guest, DAILY)["game_id"] is None
    api.verified("account-1").enter(DAILY)
    api.cup(closes_at=clock.after(hours=1))
    guest.enter("cup")
