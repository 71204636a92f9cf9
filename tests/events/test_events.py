import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import BOT, ok, refused
from tests.support.scores import squares_scoring
from tests.support.waiting import wait_until

pytestmark = pytest.mark.redis

DAILY = "daily-american-2030-06-12"


def read(client, **params):
    return client.get("/v1/admin/events", params=params)


@pytest.fixture
def cursor(node):
    """After the first day's dailies have opened."""
    wait_until(lambda: len(node.api.events()) == 2, "the dailies to open")
    return ok(read(node.api.operator))["cursor"]


def test_a_game_that_makes_or_raises_entries_is_told_once(node, clock, finish, cursor):
    ada, bo = node.api.guest("Ada"), node.api.guest("Bo")
    first, _, second = finish(ada, 50), finish(ada, 50), finish(bo, 20)
    ok(bo.place(second, 24, squares_scoring(20)[24]))
    clock.advance(days=1)
    third = finish(ada, 10)
    daily = bo.play(bo.enter("daily-american-2030-06-13"))

    events = node.api.events("entry")
    assert [(e["game_id"], e["score"], e["player"]["name"]) for e in events[:3]] == [
        *((first["id"], 50, "Ada"), (second["id"], 20, "Bo"), (third["id"], 10, "Ada"))
    ]
    periods = ("", ":2030-06-12", ":2030-W24", ":2030-06")
    assert events[1]["boards"] == [{"id": f"american{period}", "rank": 2} for period in periods]
    assert events[2]["boards"] == [{"id": "american:2030-06-13", "rank": 1}]
    assert [(e["game_id"], [b["id"] for b in e["boards"]]) for e in events[3:]] == [
        (
            daily["id"],
            [
                "challenge:daily-american-2030-06-13",
                "series:daily-american-2030-06",
                "series:daily-american-2030-W24",
            ],
        )
    ]


def test_each_listed_challenge_opens_and_closes_once_however_many_nodes_run(
    node, start_node, clock, prompt_jobs, cursor
):
    start_node(), start_node()
    node.api.cup(opens_at=clock.after(hours=1), closes_at=clock.after(hours=2))
    node.api.cup(id="secret", listed=False, closes_at=clock.after(hours=2))
    player = node.api.guest()
    player.host()
    game = player.play(player.enter(DAILY))
    clock.advance(hours=1)
    wait_until(lambda: len(node.api.events("challenge_opened")) == 3, "the cup to open", deadline=10)
    ok(node.api.operator.patch("/v1/admin/challenges/cup", {"name": "Renamed"}))
    clock.advance(days=1)
    wait_until(lambda: len(node.api.events()) == 9, "the next day", deadline=10)

    closed = {event["challenge"]["id"]: event for event in node.api.events("challenge_closed")}
    assert sorted(closed) == ["cup", DAILY, "daily-english-2030-06-12"]
    assert [entry["game_id"] for entry in closed[DAILY]["entries"]] == [game["id"]]
    assert {event["challenge"]["status"] for event in node.api.events("challenge_opened")} == {"open"}
    assert player.read(game)["deal"]["seed"] not in json.dumps(node.api.events())


def test_a_wait_ends_with_an_event_from_any_node_or_with_its_time(node, start_node, cursor):
    began = time.monotonic()
    assert ok(read(node.api.operator, after=cursor, wait=1)) == {"events": [], "cursor": cursor}
    assert time.monotonic() - began >= 1
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(read, node.api.operator, after=cursor, wait=30)
        game = start_node().api.guest().play()
        assert [event["game_id"] for event in ok(waiting.result())["events"]] == [game["id"]]


def test_a_made_up_cursor_is_refused_and_one_that_missed_events_has_expired(
    node, clock, redis_server, cursor
):
    for made_up in ("1", "abc", "1-000000000000", "9" + cursor):
        refused(read(node.api.operator, after=made_up), 400, "invalid_request")
    node.api.guest().play()
    latest = ok(read(node.api.operator, after=cursor))["cursor"]
    clock.advance(days=7)
    refused(read(node.api.operator, after=cursor), 410, "cursor_expired")
    ok(read(node.api.operator, after=latest))
    assert node.api.events("entry") == []

    wait_until(lambda: len(node.api.events()) == 4, "the new day")
    node.api.guest().play()
    redis_server.client.hincrby("ps:{events}:state", "last", 99_999)
    newest = node.api.guest().play()
    assert [event["game_id"] for event in node.api.events()] == [newest["id"]]


def test_an_erased_players_events_are_skipped_and_the_bot_sees_only_what_is_its(
    start_node, node, redis_server, cursor
):
    bot = start_node(**BOT).api.using(BOT["bot_token"])
    players = [node.api.guest("Zenobia"), node.api.verified("user-1"), node.api.verified("staff-1")]
    for player in players:
        player.play()
    ok(players[0].delete("/v1/me"), 204)
    page = ok(read(bot, after=cursor, limit=1))
    assert [event["player"]["external_id"] for event in page["events"]] == ["user-1"]
    assert ["external_id" in event["player"] for event in ok(read(bot, after=page["cursor"]))["events"]] == [
        False
    ]
    assert not any(trace in repr(redis_server.settled()).lower() for trace in (players[0].id, "zenobia"))


def test_the_newest_come_first_and_page_backwards_to_the_oldest(node, finish, cursor):
    players = [node.api.guest() for _ in range(5)]
    for player in players:
        finish(player, 20)
    for player in players[2:4]:  # A page with none left to show is passed over.
        ok(player.delete("/v1/me"), 204)
    operator, oldest_first = node.api.operator, node.api.events()
    page, seen = ok(read(operator, order="newest", limit=2)), []
    finish(node.api.guest(), 20)
    while page["events"]:
        seen += page["events"]
        page = ok(read(operator, order="newest", limit=2, after=page["cursor"]))
    assert seen == oldest_first[::-1]
    assert len(seen) == 5
    assert ok(read(operator, order="newest", after=page["cursor"]))["events"] == []
    refused(read(operator, order="newest", wait=1), 400, "invalid_request")
