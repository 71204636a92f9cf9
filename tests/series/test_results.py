import random

import pytest

from tests.support.client import ok, refused

pytestmark = pytest.mark.redis


def results(api, player, series="league", **query):
    return ok(api.get(f"/v1/series/{series}/players/{player.id}", params={"limit": 100} | query))["results"]


def test_a_player_has_a_result_for_each_challenge_in_order_of_opening(node, clock, finish):
    api, ada = node.api, node.api.guest()
    cup = api.cup(closes_at=clock.after(days=1))
    api.series(["daily-american-2031-01-01", "cup", "daily-american-today"], best_of=1)
    daily, in_cup = (
        finish(ada, 0, ada.enter(f"daily-american-{clock.now:%F}")),
        finish(ada, 9, ada.enter("cup")),
    )

    found = results(api, ada)
    assert [(r["challenge_id"], r["status"], r["score"], r["counts"], r["game_id"]) for r in found] == [
        ("daily-american-2030-06-12", "open", 0, False, daily["id"]),
        ("cup", "open", 9, True, in_cup["id"]),
        ("daily-american-2031-01-01", "upcoming", None, False, None),
    ]
    assert (found[1]["name"], found[1]["opens_at"]) == (cup["name"], cup["opens_at"])
    assert results(api, ada, offset=1, limit=1) == found[1:2]
    listed = ok(api.get("/v1/series/league/challenges?offset=1"))
    assert (listed["total"], [each["id"] for each in listed["challenges"]]) == (
        3,
        ["cup", "daily-american-2031-01-01"],
    )
    assert listed["challenges"][0].items() <= cup.items()


def test_an_unlisted_challenge_adds_its_score_and_nothing_else(node, clock, finish):
    api, ada = node.api, node.api.guest()
    for cup in ("secret", "secret-unplayed"):
        api.cup(id=cup, name="The secret", listed=False, closes_at=clock.after(days=1))
    hosted = ada.host(name="A secret too")["id"]
    api.series(["secret", "secret-unplayed", hosted, "daily-american-today"])
    game = finish(ada, 9, ada.enter("secret"))
    finish(ada, 5, ada.enter(hosted))

    for reader in (api, api.guest()):
        found = results(reader, ada)
        assert [each["score"] for each in found] == [None, 9, 5]
        unnamed = dict.fromkeys(("challenge_id", "name", "status", "opens_at"))
        assert found[1] == unnamed | {"score": 9, "counts": True, "game_id": game["id"]}
        said = repr(found) + reader.get("/v1/series/league/challenges").text
        assert "secret" not in said and hosted not in said
    assert {"secret", "secret-unplayed", hosted} < {
        each["challenge_id"] for each in results(api.operator, ada)
    }
    assert ok(api.operator.get("/v1/series/league/challenges"))["total"] == 4


def test_a_void_result_and_a_banned_player_look_unplayed_and_an_erased_one_is_gone(node, clock, finish):
    api, ada, idle, week = node.api, node.api.guest(), node.api.guest(), "daily-american-this-week"
    game = finish(ada, 9, ada.enter(f"daily-american-{clock.now:%F}"))
    played, unplayed = results(api, ada, week), results(api, idle, week)
    assert played != unplayed
    for change, subject in ((api.void, game), (api.ban, ada)):
        change(subject)
        assert results(api, ada, week) == unplayed
        change(subject, False)
        assert results(api, ada, week) == played
    ok(ada.delete("/v1/me"), 204)
    for player_id in (ada.id, "nobody"):
        refused(api.get(f"/v1/series/{week}/players/{player_id}"), 404, "not_found")


def test_the_results_that_count_make_the_total_whatever_the_ties_and_voids(node, clock, finish):
    api, chance, cups = node.api, random.Random(27), list("abcde")
    for cup in cups:
        api.cup(id=cup, closes_at=clock.after(days=1))
    limits = {f"best-{best_of}".lower(): best_of for best_of in (1, 2, 4, None)}
    for series, best_of in limits.items():
        api.series(cups, id=series, best_of=best_of)

    def check(player, scores):
        for series, best_of in limits.items():
            found, entries = results(api, player, series), api.board(f"series:{series}")["entries"]
            assert {r["game_id"]: r["score"] for r in found if r["score"] is not None} == scores
            counting = {each["game_id"]: each["score"] for each in found if each["counts"]}
            assert sorted(counting.values(), reverse=True) == sorted(scores.values(), reverse=True)[:best_of]
            own = [(e["score"], e["game_id"] in counting) for e in entries if e["player"]["id"] == player.id]
            assert own == ([(sum(counting.values()), True)] if scores else [])

    for _ in range(4):
        player, scores = api.guest(), {}
        for cup in chance.sample(cups, len(cups)):
            clock.advance(seconds=chance.choice([0, 1]))
            game = finish(player, chance.choice([0, 5, 5, 9]), player.enter(cup))
            scores[game["id"]] = game["score"]
            if chance.random() < 0.25:
                api.void({"id": (voided := chance.choice(list(scores)))})
                del scores[voided]
            check(player, scores)


def test_a_series_is_open_from_its_first_opening_to_its_last_close(node, clock):
    node.api.series(["daily-american-2030-06-15", "daily-american-2030-06-13"])
    for moment, status in {
        "12T23:59": "upcoming",
        "13T00:00": "open",
        "14T12:00": "open",
        "16T00:30": "finishing",
        "16T01:00": "closed",
    }.items():
        clock.set(f"2030-06-{moment}:00Z")
        assert ok(node.api.get("/v1/series/league"))["status"] == status
