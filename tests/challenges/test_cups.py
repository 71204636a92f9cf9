"""The operator's timed challenges. The clock starts at noon on 2030-06-12."""

import json

import pytest

from tests.support import model
from tests.support.boards import games_on
from tests.support.client import ok, refused


def at(time):
    return f"2030-06-12T{time}:00Z"


def read(api, cup="cup"):
    return ok(api.get(f"/v1/challenges/{cup}"))


def change(api, cup="cup", **fields):
    return api.operator.patch(f"/v1/admin/challenges/{cup}", fields)


def test_a_cup_opens_now_is_final_an_hour_after_it_closes_and_is_revealed_a_minute_later(node):
    cup = node.api.cup(table="English", closes_at="2030-06-12T19:45:00+05:45")
    assert cup == read(node.api)
    assert cup == {
        "id": "cup",
        "name": "Weekend Cup",
        "table": "english",
        "status": "open",
        "opens_at": at("12:00"),
        "closes_at": at("14:00"),
        "final_at": at("15:00"),
        "reveals_at": at("15:01"),
        "verified_only": False,
        "deal": {"algorithm": "sha256-sort-v1", "commitment": cup["deal"]["commitment"], "seed": None},
        "leaderboard": "challenge:cup",
        "game_id": None,
        "description": "",
        "listed": True,
        "host_id": None,
        "live": None,
        "join_code": None,
        "rematch_id": None,
        "series": [],
    }
    other = node.api.cup(id="other", closes_at="2030-06-12T02:00:00.000-12:00", final_at=at("14:10"))
    assert (other["closes_at"], other["reveals_at"]) == (at("14:00"), at("14:11"))
    assert other["deal"] != cup["deal"]


def test_a_time_is_taken_as_common_tools_write_it(node):
    for n, typed in enumerate(
        [
            "2030-06-12 14:00:00+00:00",
            "2030-06-12t14:00:00z",
            "2030-06-12T14:00:00.0000000Z",
            "2030-06-12T16:00:00+0200",
            "2030-06-13T04:00:00+14:00",
        ]
    ):
        assert node.api.cup(id=f"cup-{n}", closes_at=typed)["closes_at"] == at("14:00")


def test_each_state_begins_on_its_millisecond(node, clock):
    api = node.api
    api.cup(opens_at=at("13:00"), closes_at=at("14:00"), final_at=at("14:30"), reveals_at=at("18:00"))
    first, second, late, absent = (api.guest() for _ in range(4))

    def reach(time, before=False):
        clock.set(at(time))
        clock.advance(milliseconds=-before)
        return read(api)["status"]

    assert reach("13:00", before=True) == "upcoming"
    refused(first.post("/v1/challenges/cup/games"), 409, "challenge_not_open")
    assert reach("13:00") == "open"
    games = [first.enter("cup"), second.enter("cup")]
    assert reach("14:00", before=True) == "open"
    late_game = late.enter("cup")
    assert reach("14:00") == "finishing"
    refused(absent.post("/v1/challenges/cup/games"), 409, "challenge_not_open")
    assert first.play(games[0])["counted"]
    assert reach("14:30", before=True) == "finishing"
    assert second.play(games[1])["counted"]
    assert reach("14:30") == "closed"
    late_game = late.play(late_game)
    assert (late_game["status"], late_game["counted"]) == ("finished", False)
    assert ok(late.post("/v1/challenges/cup/games")) == late_game
    refused(absent.post("/v1/challenges/cup/games"), 409, "challenge_not_open")
    assert games_on(api, "challenge:cup") == [game["id"] for game in games]
    reach("18:00", before=True)
    assert read(api)["deal"]["seed"] is None
    reach("18:00")
    assert model.commitment(read(api)["deal"]["seed"]) == late_game["deal"]["commitment"]


def test_an_id_is_used_once_even_after_its_cup_has_closed(node, clock):
    cup = node.api.cup(closes_at=at("13:00"))
    for typed in ("cup", "CUP"):
        body = {"id": typed, "name": "Again", "table": "english", "closes_at": clock.after(hours=9)}
        refused(node.api.operator.post("/v1/admin/challenges", body), 409, "challenge_exists")
        clock.advance(days=1)
    assert read(node.api)["deal"]["commitment"] == cup["deal"]["commitment"]


def test_times_out_of_order_are_refused_by_name(node):
    cup = node.api.cup(closes_at=at("14:00"))
    for field, time in [("closes_at", "11:00"), ("final_at", "13:59"), ("reveals_at", "14:59")]:
        body = {"id": "new", "name": "New", "table": "american", "closes_at": at("14:00"), field: at(time)}
        assert field in refused(node.api.operator.post("/v1/admin/challenges", body), 400, "invalid_request")
        assert field in refused(change(node.api, name="New", **{field: at(time)}), 400, "invalid_request")
    assert "final_at" in refused(change(node.api, closes_at=at("16:00")), 400, "invalid_request")
    assert read(node.api) == cup
    refused(node.api.get("/v1/challenges/new"), 404, "not_found")


def test_a_change_keeps_what_it_does_not_name_until_the_cup_is_closed(node, clock):
    cup = node.api.cup(closes_at=at("14:00"))
    assert ok(change(node.api)) == cup
    node.api.guest().enter("cup")
    for fields in ({"name": "Summer Cup"}, {"closes_at": at("13:00")}, {"reveals_at": at("20:00")}):
        cup |= fields
        assert ok(change(node.api, **fields)) == read(node.api) == cup
    for fixed in ({"table": "english"}, {"opens_at": at("12:30")}, {"verified_only": True}):
        refused(change(node.api, **fixed), 409, "challenge_started")
    refused(change(node.api, "daily-american-2030-06-12", name="Mine"), 400, "invalid_request")

    clock.set(cup["final_at"])
    always = {"name": "Last Cup", "description": "Over", "listed": False}
    assert ok(change(node.api, **always)) == cup | always | {"status": "closed"}
    refused(change(node.api, table="english"), 409, "challenge_started")
    refused(change(node.api, final_at=at("19:00")), 409, "challenge_closed")


@pytest.mark.parametrize(("hour", "still_on"), [("20", True), ("13", False)])
def test_attempts_under_way_follow_the_new_times_on_every_node(node, start_node, clock, hour, still_on):
    node.api.cup(closes_at=at("14:00"))
    player = node.api.guest()
    game = player.play(player.enter("cup"), until=24)
    refused(node.api.get(f"/v1/games/{game['id']}"), 403, "forbidden")
    times = {"closes_at": at(f"{hour}:00"), "final_at": at(f"{hour}:10"), "reveals_at": at(f"{hour}:20")}
    ok(change(start_node().api, **times))

    clock.set(at("16:00" if still_on else "13:30"))
    game = player.play(game)

    assert game["counted"] is still_on
    assert (game["deal"]["seed"] is None) is still_on
    assert node.api.get(f"/v1/games/{game['id']}").status_code == (403 if still_on else 200)
    assert node.api.board("challenge:cup")["final_at"] == times["final_at"]


def test_a_cup_for_verified_players_refuses_guests(node):
    assert node.api.cup(closes_at=at("14:00"), verified_only=True)["verified_only"]
    refused(node.api.guest().post("/v1/challenges/cup/games"), 403, "verified_only")
    node.api.verified("account-1").enter("cup")


def test_challenges_are_listed_by_status_newest_first_and_paged(node, clock):
    cups = {
        "short": ("12T12:30", "12T13:00"),
        "long": ("12T14:00", "20T00:00"),
        "middle": ("13T09:00", "13T10:00"),
        "old-and-slow": ("12T12:10", "14T10:00"),
        "just-ended": ("14T09:00", "15T00:10"),
        "fresh": ("15T00:20", "16T00:00"),
        "far-off": ("28T00:00", "29T00:00"),
    }
    for cup, (opens, closes) in cups.items():
        node.api.cup(id=cup, opens_at=f"2030-06-{opens}:00Z", closes_at=f"2030-06-{closes}:00Z")
    clock.set("2030-06-15T00:30:00Z")

    def dailies(day):
        return [f"daily-american-2030-06-{day}", f"daily-english-2030-06-{day}"]

    for status, ids in {
        "upcoming": ["far-off", *dailies(16)],
        "open": ["fresh", *dailies(15), "long"],
        "finishing": ["just-ended", *dailies(14)],
        "closed": ["middle", *dailies(13), "short", "old-and-slow", *dailies(12)],
    }.items():
        wanted = [read(node.api, cup) for cup in ids]
        assert {cup["status"] for cup in wanted} == {status}
        for offset in range(len(ids) + 2):
            page = ok(node.api.get("/v1/challenges", params={"status": status, "offset": offset, "limit": 3}))
            assert page == {"challenges": wanted[offset : offset + 3], "total": len(ids), "offset": offset}
    assert ok(node.api.get("/v1/challenges")) == ok(node.api.get("/v1/challenges?status=open"))


def test_the_reveal_of_a_cup_that_was_ended_early_can_be_brought_forward(node, clock):
    node.api.cup(closes_at=clock.after(days=2))
    path, operator = "/v1/admin/challenges/cup", node.api.operator
    clock.advance(hours=1)
    ok(operator.patch(path, dict.fromkeys(("closes_at", "final_at"), clock.after())))
    clock.advance(minutes=1)
    refused(operator.patch(path, {"reveals_at": clock.after(days=9)}), 409, "challenge_closed")
    assert ok(operator.patch(path, {"reveals_at": clock.after()}))["deal"]["seed"]


def test_a_cup_that_was_stored_with_other_fields_can_be_changed(node, clock, redis_server):
    node.api.cup(closes_at=clock.after(days=2))
    stored = json.loads(redis_server.client.hget("ps:challenges", "cup"))
    del stored["description"], stored["listed"]  # As format 1 stored it.
    redis_server.client.hset("ps:challenges", "cup", json.dumps(stored, sort_keys=True, indent=1))
    assert ok(node.api.operator.patch("/v1/admin/challenges/cup", {"name": "New"}))["name"] == "New"


def test_the_archive_can_put_the_latest_to_close_first(node, clock):
    node.api.cup(id="long", closes_at=clock.after(days=3))
    clock.advance(days=3, hours=2)
    ids = {
        order: [
            c["id"] for c in ok(node.api.get(f"/v1/challenges?status=closed&order={order}"))["challenges"]
        ]
        for order in ("opened", "closed")
    }
    assert (ids["opened"].index("long"), ids["closed"].index("long")) == (4, 0)
