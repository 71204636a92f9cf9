import pytest

from tests.support.boards import standings
from tests.support.client import ok, refused
from tests.support.waiting import wait_until

pytestmark = pytest.mark.redis


def test_each_month_of_dailies_is_a_series_that_a_25th_card_is_on_at_once(node, clock, finish):
    ada, bo, games = node.api.guest("Ada"), node.api.guest("Bo"), []
    for score in (40, 0, 25):
        games.append(finish(ada, score, ada.enter(f"daily-american-{clock.now:%F}")))
        if not score:
            finish(bo, 65, bo.enter(f"daily-american-{clock.now:%F}"))
            assert (
                node.api.board("series:daily-american-this-month")["entries"][1]["game_id"] == games[0]["id"]
            )
        clock.advance(days=1)

    board = node.api.board("series:daily-american-this-month")
    assert (board["id"], board["starts_at"][:10], board["ends_at"][:10]) == (
        "series:daily-american-2030-06",
        "2030-06-12",
        "2030-07-01",
    )
    assert standings(board) == [(1, "Bo", 65), (1, "Ada", 65)]
    entry = board["entries"][1]
    assert (entry["played"], entry["game_id"], entry["achieved_at"]) == (
        3,
        games[2]["id"],
        games[2]["finished_at"],
    )
    assert "played" not in node.api.board("challenge:daily-american-2030-06-12")["entries"][0]
    month = ok(node.api.get("/v1/series/daily-american-this-month"))
    assert (month["leaderboard"], len(month["challenges"]), month["best_of"]) == (board["id"], 19, None)


def test_each_week_of_dailies_is_a_series_even_across_a_new_year(node, clock, finish):
    ada, games = node.api.guest("Ada"), []
    assert len(ok(node.api.get("/v1/series/daily-american-this-week"))["challenges"]) == 5
    for day, score in {"2030-12-29": 40, "2030-12-30": 9, "2031-01-05": 5}.items():
        clock.set(f"{day}T23:00:00Z")
        games.append(finish(ada, score, ada.enter(f"daily-american-{clock.now:%F}")))

    board = node.api.board("series:daily-american-this-week")
    assert [board["id"], board["starts_at"][:13], board["final_at"][:13], *standings(board)] == [
        "series:daily-american-2031-W01",
        "2030-12-30T00",
        "2031-01-06T01",
        (1, "Ada", 14),
    ]
    assert node.api.board(board["id"]) == node.api.board(board["id"].lower()) == board
    assert standings(node.api.board("series:daily-american-2030-W52")) == [(1, "Ada", 40)]
    node.api.void(games[1])
    assert standings(node.api.board(board["id"])) == [(1, "Ada", 5)]
    refused(node.api.operator.delete("/v1/admin/series/daily-american-2031-W01"), 400, "invalid_request")


def test_series_are_listed_with_the_operators_first(node, clock):
    for name in ("one", "two"):
        node.api.series(["daily-english-2031-01-01"], id=name)
    clock.advance(days=30)
    periods = ("07", "W28", "W27", "06", "W26", "W25", "W24")
    ids = ["two", "one", *(f"daily-{table}-2030-{at}" for at in periods for table in ("american", "english"))]
    for offset in range(17):
        page = ok(node.api.get(f"/v1/series?offset={offset}&limit=2"))
        assert (page["total"], [each["id"] for each in page["series"]]) == (16, ids[offset : offset + 2])
    periods = ("2030-05", "2030-13", "2030-W23", "2030-W29", "2030-W53", "2030-W00", "9999-W52", "0000-01")
    for missing in (*(f"daily-american-{each}" for each in periods), "daily-vegas-this-month"):
        refused(node.api.get(f"/v1/leaderboards/series:{missing}"), 404, "not_found")


@pytest.mark.parametrize(
    ("challenges", "named"),
    [
        (["daily-american-today", "no-such-cup"], "no-such-cup"),
        (["daily-american-2001-01-01"], "2001-01-01"),
        (["daily-american-2030-02-30"], "02-30"),
        (["daily-american-2040-01-01", " Daily-American-2040-01-01"], "2040-01-01 twice"),
        (["daily-american-2040-01-01", "daily-english-2040-01-02"], "daily-english-2040-01-02 is english"),
        ([], "challenges"),
    ],
)
def test_a_bad_series_is_refused_by_name(api, challenges, named):
    answer = api.operator.post("/v1/admin/series", {"id": "bad", "name": "Bad", "challenges": challenges})
    assert named in refused(answer, 400, "invalid_request")


def test_a_series_made_late_counts_what_was_played_and_one_made_again_starts_afresh(
    node, clock, finish, redis_server
):
    ada, banned = node.api.guest("Ada"), node.api.guest("Bo")
    for cup, score in {"a": 10, "b": 30, "c": 20}.items():
        node.api.cup(id=cup, closes_at=clock.after(days=1))
        finish(ada, score, ada.enter(cup))
    finish(banned, 9, banned.enter("a"))
    node.api.ban(banned)

    node.api.series(["a", "b", "c"], best_of=2)
    refused(
        node.api.operator.post("/v1/admin/series", {"id": "league", "name": "L", "challenges": ["a"]}),
        409,
        "series_exists",
    )
    wait_until(lambda: standings(node.api.board("series:league")) == [(1, "Ada", 50)], "the count")
    node.api.ban(banned, False)
    assert node.api.board("series:league")["total"] == 2

    ok(node.api.operator.delete("/v1/admin/series/league"), 204)
    refused(node.api.get("/v1/leaderboards/series:league"), 404, "not_found")
    node.api.series(["c"])
    wait_until(lambda: standings(node.api.board("series:league")) == [(1, "Ada", 20)], "the new count")
    wait_until(lambda: len(redis_server.client.keys("ps:board:series:*")) == 1, "the old board to go")
