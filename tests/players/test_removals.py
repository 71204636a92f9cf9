"""Bans, unbans and deletes take several calls. Each is cut short after every one of them, then repeated."""

from datetime import timedelta
from itertools import count

import pytest

from tests.support.boards import games_on
from tests.support.client import ok, refused
from tests.support.waiting import wait_until

pytestmark = pytest.mark.redis

NAME, OLD_NAME, ACCOUNT = "Zenobia Quill", "Ottoline Vane", "account-80351110224678912"


def leave_every_kind_of_trace(player, clock):
    ok(player.patch("/v1/me", {"name": NAME, "table": "english"}))
    ok(player.post("/v1/me/tokens"), 201)
    ok(player.post("/v1/games", headers={"Idempotency-Key": "once"}), 201)
    ok(player.get(f"/v1/games/{player.start(seed=NAME)['id']}/hint"))
    player.abandon(player.start())
    player.play()
    player.play(player.enter("cup"))
    player.play(player.enter(f"daily-american-{clock.now:%F}"))
    player.enter(f"daily-english-{clock.now:%F}")


@pytest.mark.parametrize("verified", [False, True])
def test_after_a_delete_nothing_in_redis_names_the_player(start_node, redis_server, clock, verified):
    api = start_node(rate_limits=True).api
    api.cup(closes_at=clock.after(hours=1))
    bystander = api.guest("Bo")
    kept = bystander.play(bystander.enter("cup"))
    wait_until(lambda: not redis_server.client.keys("*:unweighed"), "the bystander's attempt to be analysed")
    keys_before = set(redis_server.at_rest(clock))
    player = api.verified(ACCOUNT, OLD_NAME) if verified else api.guest(OLD_NAME)
    leave_every_kind_of_trace(player, clock)
    traces = [player.id, NAME, *([ACCOUNT] if verified else [])]
    assert all(trace in repr(redis_server.contents()) for trace in traces)

    if verified:
        api.ban(player)
    ok(api.operator.delete(f"/v1/admin/players/{player.id}") if verified else player.delete("/v1/me"), 204)
    refused(player.post("/v1/games"), 401, "unauthenticated")

    contents = redis_server.settled()
    assert [trace for trace in (*traces, OLD_NAME) if trace in repr(contents)] == []
    counts = {key: value for key, value in contents.items() if key.endswith(b":erased-by-network")}
    assert [list(each.values()) for each in counts.values()] == [[b"1"]] * 3
    assert set(contents) - set(counts) == keys_before
    assert games_on(api, "challenge:cup") == [kept["id"]]


def apart_from_jobs(redis_server):
    """The job of a request that was cut short stays until its lease ends."""
    return repr({key: value for key, value in redis_server.contents().items() if b"{work}" not in key})


@pytest.mark.slow
def test_a_ban_unban_or_delete_that_is_interrupted_completes_when_repeated(
    node, relayed, relay, redis_server, clock
):
    # Redis hands over a compact hash whole, and this player's boards should take more than one call.
    redis_server.client.config_set("hash-max-listpack-entries", 0)
    player = relayed.api.guest(NAME)
    boards = {"american"}
    for month in range(45):
        clock.now += timedelta(days=31)
        player.via(node).play()
        boards |= {f"american:{clock.now:{form}}" for form in ("%F", "%G-W%V", "%Y-%m")}
        assert len(boards) == 4 + 3 * month
    redis_server.at_rest(clock)
    boards.add("skill:american")
    path = f"/v1/admin/players/{player.id}"

    def entries():
        return {key: value for key, value in redis_server.contents().items() if key.startswith(b"ps:board:")}

    def interrupted(request, status):
        """Yields after each interruption has been followed by a repeat on another node."""
        restore = redis_server.checkpoint()
        for calls in count():
            restore()
            relay.cut_after(calls)
            if (answer := request(player)).status_code == status:
                assert calls > 2
                return
            refused(answer, 503, "unavailable")
            ok(node.api.get("/v1/leaderboards/american"))
            ok(node.api.operator.get("/v1/admin/players"))
            ok(request(player.via(node)), status)
            yield

    earned, as_it_was = entries(), redis_server.checkpoint()
    assert len(earned) == len(boards)
    for _ in interrupted(lambda client: client.operator.patch(path, {"banned": True}), 200):
        assert entries() == {}
    for _ in interrupted(lambda client: client.operator.patch(path, {"banned": False}), 200):
        assert entries() == earned
    for delete in (lambda client: client.operator.delete(path), lambda client: client.delete("/v1/me")):
        as_it_was()
        for _ in interrupted(delete, 204):
            assert player.id not in apart_from_jobs(redis_server)


def test_an_account_whose_erasure_was_interrupted_signs_in_as_a_new_player(
    node, relayed, relay, redis_server
):
    player = node.api.verified(ACCOUNT, OLD_NAME)
    player.play()
    relay.cut_before("put_member")
    refused(relayed.api.operator.delete(f"/v1/admin/players/{player.id}"), 503, "unavailable")

    assert node.api.verified(ACCOUNT, NAME).me()["stats"]["american"]["started"] == 0
    assert player.id not in apart_from_jobs(redis_server)
