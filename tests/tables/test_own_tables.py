import random

import pytest

from tests.support import model
from tests.support.boards import standings
from tests.support.client import ok, refused
from tests.support.tables import POINTS, TRAINER, barely_trained, new_table
from tests.support.waiting import wait_until


def retire(api, retired=True, table="wild"):
    return ok(api.operator.patch(f"/v1/admin/tables/{table}", {"retired": retired}))


def test_a_table_is_listed_and_in_the_stats_of_those_who_have_played_it(node, start_node):
    grades = [{"name": "gold", "at": 200}, {"name": "tin", "at": -500}]
    table = new_table(node.api, id=" Wild ", points={"Two Pair": -90, "flush": 112}, grades=grades)
    points = dict.fromkeys(model.HANDS, 0) | {"two_pair": -90, "flush": 112}
    assert table == {
        **{"id": "wild", "name": "Wild", "points": points, "win_at": 300, "grades": grades[::-1]},
        **{"retired": False, "computer": "training"},
    }
    player = start_node().api.guest()
    assert ok(player.get("/v1/tables"))["tables"][2:] == [table]
    assert list(ok(player.patch("/v1/me", {"table": "WILD"}))["stats"]) == ["american", "english"]
    game = player.play()
    assert game["score"] == model.score_of(model.cards_of(game["deal"]["seed"]), range(25), points)
    assert player.me()["stats"]["wild"]["best"] == game["score"]
    refused(player.get("/v1/challenges/daily-wild-today"), 404, "not_found")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"points": {"flsuh": 1}}, ", ".join(model.HANDS)),
        ({"points": {"flush": 128}}, "127"),
        ({"points": {"flush": 1.5}}, "int"),
        ({"points": {}}, "all equal"),
        ({"points": dict.fromkeys(model.HANDS, 3)}, "all equal"),
        ({"points": {"pair": 1, "Pair": 2}}, "twice"),
        ({"id": "series"}, "series"),
        ({"id": "a:b"}, "`id`"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(api, fields, cause):
    body = {"id": "wild", "name": "Wild", "points": POINTS, "win_at": 1} | fields
    assert cause in refused(api.operator.post("/v1/admin/tables", body), 400, "invalid_request")


def test_a_retired_table_starts_nothing_and_keeps_what_it_has(node, clock):
    new_table(node.api)
    node.api.cup(table="wild", closes_at=clock.after(days=1))
    player, once = node.api.guest(), {"Idempotency-Key": "once"}
    ok(player.patch("/v1/me", {"table": "wild"}))
    game = ok(player.post("/v1/games", {"table": "wild"}, headers=once), 201)
    assert retire(node.api)["retired"]

    assert len(ok(player.get("/v1/tables"))["tables"]) == 2
    assert player.me()["table"] == player.start()["table"] == player.host()["table"] == "american"
    for path in ("/v1/games", "/v1/challenges"):
        refused(player.post(path, {"table": "wild"}), 409, "table_retired")
    refused(player.post("/v1/challenges/cup/games"), 409, "table_retired")
    assert ok(player.post("/v1/games", {"table": "wild"}, headers=once), 201) == game
    assert player.play(game)["counted"] and node.api.board("wild:today")["total"] == 1
    retire(node.api, False)
    assert player.start()["table"] == "wild"


def test_fifty_can_be_in_use_and_no_id_is_used_twice(node):
    for number in range(50):
        new_table(node.api, id=f"t{number}")
    body = {"name": "One more", "points": POINTS, "win_at": 1}
    assert "50" in refused(
        node.api.operator.post("/v1/admin/tables", body | {"id": "more"}), 400, "invalid_request"
    )
    retire(node.api, table="t0")
    for taken in ("t0", "english"):
        refused(node.api.operator.post("/v1/admin/tables", body | {"id": taken}), 409, "table_exists")
    new_table(node.api, id="more")
    refused(node.api.operator.patch("/v1/admin/tables/t0", {"retired": False}), 400, "invalid_request")


@pytest.mark.slow
def test_training_outlives_its_node_and_every_node_then_gives_the_same_advice(
    node, start_node, redis_server, monkeypatch
):
    new_table(node.api)
    player = node.api.guest()
    game, finished = player.start(table="wild", seed="42"), player.play(player.start(table="wild"))
    paths = [f"/v1/games/{game['id']}/hint", f"/v1/games/{finished['id']}/review"]
    for path in paths:
        refused(answer := player.get(path), 409, "computer_not_ready")
        assert int(answer.headers["retry-after"]) > 0
    wait_until(lambda: redis_server.client.exists("ps:{work}:training:taken"), "training to begin")
    node.stop()

    monkeypatch.setattr(TRAINER, barely_trained)
    one, other = player.via(start_node()), player.via(start_node())
    wait_until(lambda: ok(one.get("/v1/tables/wild"))["computer"] == "ready", "another node to train it")
    hint, review = (ok(one.get(path)) for path in paths)
    assert [ok(other.get(path)) for path in paths] == [hint, review]
    assert review["score"] == finished["score"]
    assert review["score"] == pytest.approx(review["expected_score"] + review["luck"] - review["mistakes"])


@pytest.mark.parametrize("seed", range(3))
def test_boards_and_distributions_are_right_on_random_tables(node, clock, seed):
    chance = random.Random(seed)
    points = {hand: chance.randint(-128, 127 if seed else -100) for hand in model.HANDS}
    new_table(node.api, points=points)
    bests = {}
    for name in "ABCDEF":
        player = node.api.guest(name)
        for _ in range(2):
            squares = chance.sample(range(25), 25)
            game = player.play(player.start(table="wild"), squares)
            score = model.score_of(model.cards_of(game["deal"]["seed"]), squares, points)
            bests[name] = max(bests.get(name, score), score)
        assert player.me()["stats"]["wild"]["best"] == bests[name]
    scores = sorted(bests.values(), reverse=True)
    assert sorted(standings(node.api.board("wild"))) == sorted(
        (scores.index(s) + 1, n, s) for n, s in bests.items()
    )

    buckets = ok(node.api.get("/v1/leaderboards/wild/distribution"))["buckets"]
    [width] = {bucket["max"] - bucket["min"] + 1 for bucket in buckets}
    assert len(buckets) <= 50 and str(width).rstrip("0") in "125" and buckets[0]["min"] % width == 0
    assert buckets[0]["count"] and buckets[-1]["count"]
    assert [bucket["count"] for bucket in buckets] == [
        sum(b["min"] <= s <= b["max"] for s in scores) for b in buckets
    ]


def test_the_retired_tables_are_listed_apart(node):
    def ids(retired):
        return [each["id"] for each in ok(node.api.get("/v1/tables", params={"retired": retired}))["tables"]]

    new_table(node.api), new_table(node.api, id="tame")
    assert ids(True) == []
    retire(node.api)
    assert (ids(True), ids(False)) == (["wild"], ["american", "english", "tame"])
    retire(node.api, False)
    assert ids(True) == []
