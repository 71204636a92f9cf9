"""What the steps make of stores that the dumps alone do not show."""

import json

import msgspec
import pytest

from poker_squares.migrations.intents import TAGS
from tests.migrations import old_stores
from tests.migrations.dump import BYTES
from tests.migrations.migrating import (
    bare_node,
    migrated_contents,
    run_migration,
    run_settling_jobs,
    when_ready,
)
from tests.migrations.old_stores import DAILY, LEAGUE, RESERVED_ID, SETTLING, OldStore
from tests.support.client import ok
from tests.support.tables import new_table
from tests.support.waiting import wait_until


@pytest.mark.parametrize("format_number", [1, 2])
def test_a_halfway_store_gains_what_its_format_1_nodes_did(redis_server, clock, start_node, format_number):
    store = old_stores.halfway(format_number).write_to(redis_server, clock)
    api, ids = when_ready(start_node()), store.ids

    def named(start):
        return [each["id"] for each in ok(api.operator.get(f"/v1/admin/players?name={start}"))["players"]]

    def players_on(board):
        return [entry["player"]["id"] for entry in api.board(board)["entries"]]

    assert (named("augusta"), named("ada")) == ([ids["verified"]], [])
    assert [each["game_id"] for each in api.attempts(DAILY)["attempts"]] == [store.games["daily"]]
    assert players_on(LEAGUE) == [ids["guest"]]
    assert redis_server.client.zrange("ps:board:american", 0, -1) == [ids["guest"].encode()]
    # What format 2 stored stays: a voided attempt counts for nothing, and the others keep their evidence.
    assert players_on("series:league") == [ids["verified"]]
    assert all(each["network"] and each["foresight"] for each in api.attempts("wild-cup")["attempts"])
    assert redis_server.client.zscore("ps:{work}:challenges", "old-cup")
    everything = repr(redis_server.settled())
    assert [each for each in (ids["erasing"], "upgrad", "extras", "resumes_at") if each in everything] == []


@pytest.mark.parametrize("format_number", [1, 2])
def test_a_cup_whose_id_now_means_a_players_challenge_plays_on(
    redis_server, clock, start_node, format_number
):
    store = OldStore(format_number)
    store.add_format_1_cup(RESERVED_ID)
    store.write_to(redis_server, clock)
    api = when_ready(start_node())
    player = store.client(api, "verified")

    assert RESERVED_ID in [each["id"] for each in ok(api.get("/v1/challenges?status=open"))["challenges"]]
    game = player.play(player.enter(RESERVED_ID))
    assert [entry["game_id"] for entry in api.board(f"challenge:{RESERVED_ID}")["entries"]] == [game["id"]]
    assert ok(api.operator.patch(f"/v1/admin/challenges/{RESERVED_ID}", {"name": "New"}))["name"] == "New"


@pytest.mark.parametrize("format_number", [1, 2])
def test_the_weeks_before_an_upgrade_are_added_up(redis_server, clock, start_node, format_number):
    OldStore(format_number).write_to(redis_server, clock)
    api = when_ready(start_node())
    month = api.board(LEAGUE)["entries"]
    assert month
    wait_until(lambda: api.board("series:daily-american-2030-W24")["entries"] == month, "the week's count")


def test_a_format_2_lobby_gets_a_join_code_and_its_host_a_list(redis_server, clock, start_node):
    store = OldStore(2)
    [key] = [each for each in store.keys if each.endswith(":record")]
    [(live_id, stored)] = store.hash(key).items()
    store.hash(key)[live_id] = json.dumps(json.loads(stored) | {"closes_at": 2 * 10**12})
    del store.keys[key.replace(":record", ":round")]
    store.write_to(redis_server, clock)
    api = when_ready(start_node())

    [lobby] = ok(store.client(api, "guest").get("/v1/me/challenges?hosted=true"))["challenges"]
    assert ok(api.get(f"/v1/join-codes/{lobby['join_code']}"))["id"] == lobby["id"] == live_id


async def test_only_openid_players_who_are_named_after_a_contact_detail_are_renamed(redis_server, clock):
    private = ["ada@example.com", "augusta.ada.king.countess@exampl", "+1 425\u2011555\u20110100"]
    accounts = {f"oidc:{number}": name for number, name in enumerate([*private, "P@ul"])}
    accounts["user-1"] = "chosen@example.com"
    store, ids = OldStore(2), [letter * 16 for letter in "abcde"]
    for serial, (player_id, (account, name)) in enumerate(zip(ids, accounts.items(), strict=True), 5):
        fields = {"name": name.encode().decode(BYTES), "external_id": account}
        store.hash(f"ps:{{{player_id}}}:profile").update(store.profile("verified") | fields)
        store.zset("ps:players")[player_id] = serial
    store.write_to(redis_server, clock)
    await migrated_contents(redis_server, clock)

    names = [redis_server.client.hget(f"ps:{{{each}}}:profile", "name").decode() for each in ids]
    assert [name.partition(" ")[0] for name in names] == ["Player"] * 3 + ["P@ul", "chosen@example.com"]
    indexed = redis_server.client.hmget("ps:{names}:by-player", ids[:3])
    assert indexed == [name.lower().encode() for name in names[:3]]


async def test_a_player_with_years_of_dailies_is_indexed_whole(redis_server, clock):
    store = OldStore(1)
    attempts, bests = (store.hash(store.key_of("guest", part)) for part in ("attempts", "bests"))
    months = [f"daily-american-{year}-{month:02}" for year in (2027, 2028) for month in range(1, 13)]
    dailies = [f"{month}-{day:02}" for month in months for day in range(1, 29)]
    attempts.update(dict.fromkeys(dailies, attempts[DAILY]))
    bests.update({f"challenge:{daily}": bests[f"challenge:{DAILY}"] for daily in dailies})
    store.write_to(redis_server, clock)
    contents = await migrated_contents(redis_server, clock)

    lists = [f"ps:{{challenge:{daily}}}:by-{order}" for daily in dailies for order in ("start", "foresight")]
    boards = [f"ps:board:challenge:{each}" for each in dailies] + [f"ps:board:series:{m}" for m in months]
    assert [key for key in lists + boards if store.ids["guest"] not in contents.get(key.encode(), "")] == []


def leave_a_job_of_each_class(store):
    """Undoes one write for each class of intent, and queues the job that makes it again.

    Returns the key and the member or field that each job is to write.
    """
    guest, verified, banned, erasing = (store.ids[who] for who in ("guest", "verified", "banned", "erasing"))
    claimer, series = (
        "c" * 16,
        "series:league@" + json.loads(store.hash("ps:{series}:records")["league"])["edition"],
    )
    [live] = store.zset("ps:challenges:by-final:hosted")
    ranked, english = store.games["ranked"][16:], store.games["english"][16:]
    store.profile("guest")["adopting"] = json.dumps({"account": "account-2", "code": "0" * 32})
    store.hash(f"ps:{{{claimer}}}:profile").update(name="New", external_id="account-3", claiming="1")
    store.hash(store.key_of("guest", "raised"))[ranked] = msgspec.msgpack.encode(
        [8, ["american"], []]
    ).decode(BYTES)
    jobs = {
        "Adoption": ({"player_id": guest, "account": "account-2"}, "ps:external-ids", "account-2"),
        "ChallengeListing": ({"challenge_id": "open-cup"}, "ps:challenges:by-opening", "open-cup"),
        "Claim": (
            {"player_id": claimer, "account": "account-3", "listing": {"type": "listing", "serial": 5}},
            "ps:players",
            claimer,
        ),
        "Counting": ({"board": series}, "ps:{work}:series", series),
        "Entries": (
            {"player_id": verified, "game_key": english, "points": 10, "raised": ["english"], "changed": []},
            "ps:board:english",
            verified,
        ),
        "Finish": ({"player_id": guest, "game_key": ranked}, "ps:board:american", guest),
        "Places": ({"player_id": banned, "places": [{"type": "name"}]}, "ps:{names}:by-player", banned),
        "Seating": ({"player_id": guest, "challenge_id": live}, f"ps:{{challenge:{live}}}:by-start", guest),
        "Training": ({"table_id": "wild"}, "ps:{work}:training", "wild"),
        "WholePlayer": ({"player_id": verified}, "ps:board:challenge:past-cup", verified),
    }
    for class_name, (fields, key, member) in jobs.items():
        for stored in store.keys.get(key, {}).values():
            stored.pop(member, None)
        store.queue_intent(class_name, **fields)
    store.queue_intent("Forgetting", player_id=erasing)
    assert {*jobs, "Forgetting"} == set(TAGS)
    return [(key, member) for _, key, member in jobs.values()]


async def test_a_queued_job_of_each_old_class_is_converted_and_does_its_work(redis_server, clock):
    store = OldStore(2)
    writes = leave_a_job_of_each_class(store)
    store.zset(f"{SETTLING}:taken").update(store.zset(SETTLING))
    store.write_to(redis_server, clock)

    def done():
        contents = redis_server.contents()
        is_forgotten = store.ids["erasing"] not in repr(contents[b"ps:{events}:bodies"])
        return [
            is_forgotten,
            *(member.encode() in dict(contents.get(key.encode(), {})) for key, member in writes),
        ]

    async with bare_node(redis_server.url, clock) as node:
        await run_migration(node)
        for key in (SETTLING, f"{SETTLING}:taken"):
            jobs = redis_server.client.zrange(key, 0, -1, withscores=True)
            tags = [(json.loads(subject.partition(b" ")[2])["type"], due) for subject, due in jobs]
            assert sorted(tags) == sorted((tag, 1000.5) for tag in TAGS.values())
        assert not any(done())
        await run_settling_jobs(node, redis_server)
        assert all(done())


def test_a_node_runs_the_converted_jobs_by_itself(redis_server, clock, start_node):
    store = OldStore(2)
    leave_a_job_of_each_class(store)
    store.write_to(redis_server, clock)
    api = when_ready(start_node())

    wait_until(lambda: not redis_server.client.exists(SETTLING), "the jobs")
    assert store.games["ranked"] in [entry["game_id"] for entry in api.board("american")["entries"]]
    assert ok(api.operator.get("/v1/admin/status"))["failing_jobs"] == {}


def test_a_table_called_skill_keeps_its_boards(start_node, monkeypatch):
    api = start_node().api
    assert (
        "boards' ids"
        in api.operator.post(
            "/v1/admin/tables", {"id": "skill", "name": "S", "points": {"pair": 1}, "win_at": 5}
        ).text
    )
    monkeypatch.setattr("poker_squares.tables.operations.BOARD_PREFIXES", ())  # As format 2 allowed.
    new_table(api, id="skill")
    player = api.guest()
    player.play(player.start(table="skill"))
    totals = {
        board: api.board(board)["total"] for board in ("skill", "skill:today", "skill:2030-06", "skill:skill")
    }
    assert totals == {"skill": 1, "skill:today": 1, "skill:2030-06": 1, "skill:skill": 0}
