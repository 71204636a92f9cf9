"""Players' own challenges, and what the operator can change before and after a challenge opens."""

from tests.support.client import ok, refused


def listed(client, **params):
    return [
        each["id"]
        for each in ok(client.get("/v1/challenges", params=params))["challenges"]
        if "daily" not in each["id"]
    ]


def test_a_players_challenge_is_open_for_a_day_and_in_no_list_but_their_own(node, clock):
    host, friend = node.api.guest(), node.api.guest()
    challenge = host.host(name="Friday")
    assert (challenge["status"], challenge["closes_at"]) == ("open", "2030-06-13T12:00:00Z")
    assert (challenge["host_id"], challenge["listed"], challenge["name"]) == (host.id, False, "Friday")
    assert listed(host) == listed(host.operator) == []
    game = friend.enter(challenge["id"])
    clock.advance(seconds=1)
    daily = friend.enter("daily-english-2030-06-12")
    assert ok(host.get("/v1/me/challenges"))["challenges"] == [challenge]
    assert [each["game_id"] for each in ok(friend.get("/v1/me/challenges"))["challenges"]] == [
        daily["id"],
        game["id"],
    ]
    for closes_at in (clock.after(days=30, seconds=1), clock.after()):
        refused(host.post("/v1/challenges", {"closes_at": closes_at}), 400, "invalid_request")


def test_a_repeat_makes_no_second_challenge_and_spends_nothing(start_node):
    host, once = start_node(rate_limits=True).api.guest(), {"Idempotency-Key": "once"}
    first = ok(host.post("/v1/challenges", {"name": "A"}, headers=once), 201)
    for _ in range(9):
        host.host()
    assert ok(host.post("/v1/challenges", {"name": "A"}, headers=once), 201) == first
    refused(host.post("/v1/challenges", {"name": "B"}, headers=once), 400, "invalid_request")
    refused(answer := host.post("/v1/challenges"), 429, "rate_limited")
    assert 3500 < int(answer.headers["retry-after"]) <= 3600


def test_whoever_has_finished_reads_the_other_finished_attempts_and_nobody_else_does(node, clock):
    first, second, scout, stranger = (node.api.guest() for _ in range(4))
    node.api.cup(closes_at=clock.after(days=1))
    for challenge, is_shared in ((first.host()["id"], True), ("cup", False)):
        done, unfinished = first.play(first.enter(challenge)), second.play(second.enter(challenge), until=24)
        scout.abandon(scout.enter(challenge))
        for reader, game in (
            (second, done),
            (scout, done),
            (stranger, done),
            (node.api, done),
            (first, unfinished),
        ):
            refused(reader.get(f"/v1/games/{game['id']}"), 403, "forbidden")
        second.play(unfinished)
        assert second.get(f"/v1/games/{done['id']}/placements").status_code == (200 if is_shared else 403)
        assert first.read(done)["deal"]["seed"] is None


def test_closing_keeps_the_gaps_and_is_for_the_host_or_the_operator(node, clock):
    host, other = node.api.guest(), node.api.guest()
    challenge = host.host()["id"]
    refused(other.post(f"/v1/challenges/{challenge}/close"), 403, "forbidden")
    closed = host.close_challenge(challenge)
    times = [closed[field][11:16] for field in ("closes_at", "final_at", "reveals_at")]
    assert (closed["status"], times) == ("finishing", ["12:00", "13:00", "13:01"])
    clock.advance(minutes=5)
    assert node.api.operator.close_challenge(challenge) == closed
    refused(node.api.operator.post("/v1/challenges/daily-american-2030-06-12/close"), 400, "invalid_request")
    node.api.ban(host)
    for path in ("/v1/challenges", f"/v1/challenges/{challenge}/close"):
        refused(host.post(path), 403, "banned")


def test_a_challenge_outlives_its_erased_host_and_no_longer_names_them(node, redis_server):
    host, friend = node.api.guest("Zenobia"), node.api.guest()
    challenge = host.host(name="Zenobia's birthday")["id"]
    game = friend.enter(challenge)
    ok(host.delete("/v1/me"), 204)
    assert friend.play(game)["counted"]
    assert ok(friend.get(f"/v1/challenges/{challenge}"))["host_id"] is None
    assert not any(trace in repr(redis_server.settled()) for trace in (host.id, "Zenobia", "zenobia"))


def test_unlisted_and_live_challenges_are_listed_only_for_those_who_ask(node, clock):
    live = {"seconds_per_card": 10}
    for name, fields in {
        "a": {},
        "b": {"listed": False},
        "c": {"live": live},
        "d": {"live": live, "listed": False},
    }.items():
        clock.advance(seconds=1)
        node.api.cup(id=name, closes_at=clock.after(days=1), **fields)
    assert (listed(node.api), listed(node.api, live=True)) == (["a"], ["c", "a"])
    assert (listed(node.api.operator), listed(node.api.operator, live=True)) == (
        ["b", "a"],
        ["d", "c", "b", "a"],
    )
    assert node.api.guest().enter("b")["mode"] == "challenge"


def test_before_it_opens_anything_can_change_and_it_can_be_deleted(node, clock):
    operator, path = node.api.operator, "/v1/admin/challenges/cup"
    for name in ("cup", "doomed"):
        node.api.cup(id=name, opens_at=clock.after(hours=1), closes_at=clock.after(hours=3))
    changes = {"table": "english", "verified_only": True, "description": "Two\nlines", "listed": False}
    changes |= {"opens_at": "2030-06-12T12:30:00Z", "live": {"seconds_per_card": 4}}
    assert ok(operator.patch(path, changes)).items() >= changes.items()
    assert listed(node.api, status="upcoming", live=True) == ["doomed"]
    undone = ok(operator.patch(path, {"live": False, "description": " ", "listed": True}))
    assert (undone["live"], undone["description"]) == (None, "")

    ok(operator.delete("/v1/admin/challenges/doomed"), 204)
    refused(node.api.get("/v1/challenges/doomed"), 404, "not_found")
    assert listed(operator, status="upcoming", live=True) == ["cup"]
    body = {"id": "doomed", "name": "Again", "table": "american", "closes_at": clock.after(days=1)}
    refused(operator.post("/v1/admin/challenges", body), 409, "challenge_exists")

    clock.advance(minutes=30)
    node.api.verified("account").enter("cup")
    for answer in (
        operator.delete(path),
        *(operator.patch(path, {f: v}) for f, v in changes.items() if f == "live"),
    ):
        refused(answer, 409, "challenge_started")
    assert ok(operator.patch(path, {"name": "Renamed", "table": "english"}))["name"] == "Renamed"
