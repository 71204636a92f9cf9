"""A challenge can be corrected or deleted after it has opened, for as long as nobody has an attempt."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import ok, refused
from tests.support.waiting import wait_until

pytestmark = pytest.mark.redis

PATH = "/v1/admin/challenges/cup"
LIVE = {"seconds_per_card": 10}


def listed(api, status):
    found = ok(api.operator.get("/v1/challenges", params={"status": status, "live": True}))["challenges"]
    return [each["id"] for each in found if not each["id"].startswith("daily-")]


def test_anything_but_the_id_of_an_open_cup_can_change(node, clock, prompt_holds):
    node.api.cup(closes_at=clock.after(days=1))
    changes = {"table": "english", "verified_only": True, "live": LIVE}
    assert ok(node.api.operator.patch(PATH, changes)).items() >= changes.items()
    ok(node.api.operator.patch(PATH, {"opens_at": clock.after(hours=1)}))
    assert (listed(node.api, "open"), listed(node.api, "upcoming")) == ([], ["cup"])
    clock.advance(hours=1)
    seat = node.api.verified("account").enter("cup")
    assert (seat["table"], seat["mode"]) == ("english", "live")


@pytest.mark.parametrize("live", [None, LIVE])
@pytest.mark.parametrize(("hours", "status"), [(0, "open"), (1, "finishing"), (9, "closed")])
def test_it_is_deleted_in_any_status(node, clock, prompt_holds, prompt_jobs, live, hours, status):
    node.api.cup(closes_at=clock.after(hours=1), live=live)
    clock.advance(hours=hours)
    status = "closed" if live and hours else status  # With no seats, a live game ends as it starts.
    wait_until(lambda: listed(node.api, status) == ["cup"], "its status")
    ok(node.api.operator.delete(PATH), 204)
    refused(node.api.get("/v1/challenges/cup"), 404, "not_found")
    assert listed(node.api, status) == []
    refused(node.api.guest().post("/v1/challenges/cup/games"), 404, "not_found")


def test_an_attempt_fixes_it_until_that_attempt_is_gone(node, clock, prompt_holds):
    node.api.cup(closes_at=clock.after(days=1))
    player = node.api.guest()
    player.abandon(player.enter("cup"))
    refused(node.api.operator.delete(PATH), 409, "challenge_started")
    refused(node.api.operator.patch(PATH, {"table": "english"}), 409, "challenge_started")
    other = node.api.guest()
    other.enter("cup")  # A refused change has held nobody up.
    for each in (player, other):
        ok(each.delete("/v1/me"), 204)
    ok(node.api.operator.delete(PATH), 204)


def test_a_cup_whose_results_retention_keeps_for_a_series_is_not_deleted(
    node, start_node, clock, prompt_holds
):
    node.api.cup(closes_at=clock.after(days=1))
    node.api.cup(id="last", closes_at=clock.after(days=90))
    node.api.series(["cup", "last"])
    player = node.api.guest()
    player.play(player.enter("cup"))
    clock.advance(days=40)
    operator = start_node(retention_days=30).api.operator
    assert "series" in refused(operator.delete(PATH), 400, "invalid_request")
    ok(operator.delete("/v1/admin/challenges/last"), 204)


def test_a_players_own_challenge_is_renamed_or_deleted_but_never_listed(node, clock, prompt_holds):
    host = node.api.guest()
    played, unplayed = host.host(name="Rude")["id"], host.host()["id"]
    game = host.enter(played)
    operator, theirs = node.api.operator, f"/v1/admin/players/{host.id}/challenges"
    refused(operator.patch(f"/v1/admin/challenges/{unplayed}", {"listed": True}), 409, "challenge_started")
    ok(operator.delete(f"/v1/admin/challenges/{unplayed}"), 204)
    clock.advance(days=3)
    ok(operator.patch(f"/v1/admin/challenges/{played}", {"name": "Polite"}))
    host.enter("daily-american-2030-06-15")

    assert ok(operator.get(theirs)) == ok(host.get("/v1/me/challenges"))
    hosted = ok(operator.get(theirs, params={"hosted": True}))
    assert [(each["name"], each["game_id"]) for each in hosted["challenges"]] == [("Polite", game["id"])]
    assert hosted["total"] == 1


@pytest.mark.slow
def test_an_attempt_that_was_on_its_way_stops_the_change(node, relayed, relay, clock, redis_server):
    node.api.cup(closes_at=clock.after(days=1))
    player = node.api.guest()
    with ThreadPoolExecutor() as pool:
        deleting = []

        def begin_deleting():
            deleting.append(pool.submit(node.api.operator.delete, PATH))
            wait_until(
                lambda: b'"held_until":0' not in redis_server.client.hget("ps:challenges", "cup"), "the hold"
            )
            refused(node.api.guest().post("/v1/challenges/cup/games"), 503, "unavailable")

        relay.before("start_attempt", begin_deleting)
        game = player.via(relayed).enter("cup")
        refused(deleting[0].result(), 409, "challenge_started")
    assert player.play(game)["counted"]
    node.api.guest().enter("cup")


def test_an_attempt_whose_node_failed_before_listing_it_stops_the_change(
    node, relayed, relay, clock, prompt_holds
):
    node.api.cup(closes_at=clock.after(days=1))
    player = node.api.guest()
    relay.cut_before("put_attempt")
    refused(player.via(relayed).post("/v1/challenges/cup/games"), 503, "unavailable")
    assert node.api.attempts("cup")["total"] == 0

    refused(node.api.operator.delete(PATH), 503, "unavailable")
    assert ok(player.post("/v1/challenges/cup/games"))["table"] == "american"
