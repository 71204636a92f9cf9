"""The released commit and this version, serving side by side from one Redis."""

import json

import pytest

from load.versions import install_release
from poker_squares.store.installation import FORMAT, KEY
from poker_squares.store.upgrade import WEEK
from tests.support.boards import games_on
from tests.support.client import ok
from tests.support.clock import Clock
from tests.support.programs import require_history
from tests.support.service import Service
from tests.support.waiting import wait_until

pytestmark = pytest.mark.history


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    require_history()
    return (install_release(tmp_path_factory.mktemp("release")), "-m", "poker_squares")


def run_a_pass(redis):
    """Without waiting for the rest between two."""
    redis.client.zadd("ps:{work}:upgrade", {"": 0})
    wait_until(
        lambda: (due := redis.client.zscore("ps:{work}:upgrade", "")) is None or (due and due % 1 == 0),
        "a pass",
    )


def test_nothing_that_either_version_answered_is_missing(released, start_redis, start_service, cleanup):
    redis, clock = start_redis(), Clock()
    clock.set("2099-01-01T00:00:00Z")
    old = start_service(command=released, redis_url=redis.url)
    old.api.cup(closes_at=clock.after())
    veteran, member = old.api.guest("Veteran"), old.api.verified("ada", "Ada")
    finished = [veteran.play(), veteran.play(veteran.enter("cup"))]
    halfway = member.play(member.enter("cup"), until=12)

    new = start_service(redis_url=redis.url)
    nodes, players = (old, new), [veteran, member]
    with member.via(old).join(halfway) as on_old, member.via(new).join(halfway) as on_new:
        assert on_old.expect("snapshot") == on_new.expect("snapshot")
        for turn in range(12, 25):
            halfway = ok(member.via(nodes[turn % 2]).place(halfway, turn, turn))["game"]
            assert on_old.expect("placed") == on_new.expect("placed")
    finished.append(halfway)
    leavers = []
    for one, other in (nodes, nodes[::-1]):
        player, banned, leaver = one.api.guest(), one.api.guest(), one.api.guest("Leaver")
        for each in (player, banned, leaver):
            games = [
                each.via(other).play(each.play(game, until=24)) for game in (each.start(), each.enter("cup"))
            ]
            finished += games if each is player else []
        assert (
            ok(other.api.operator.post("/v1/admin/players", {"external_id": "ada"}))["player"]["id"]
            == member.id
        )
        ok(other.api.operator.patch("/v1/admin/challenges/cup", {"name": f"Cup {other.port}"}))
        run_a_pass(redis)
        other.api.ban(banned)
        ok(leaver.via(other).delete("/v1/me"), 204)
        players += [player, banned]
        leavers.append(leaver)
    boards = {board: old.api.board(board) for board in ("american", "challenge:cup")}
    old.stop()
    run_a_pass(redis)

    api = new.api
    assert [api.operator.read(game) for game in finished] == finished
    assert {board: api.board(board) for board in boards} == boards
    assert {id for board in boards for id in games_on(api, board)} == {game["id"] for game in finished}
    assert {each["id"] for each in ok(api.operator.get("/v1/admin/players"))["players"]} == {
        p.id for p in players
    }
    assert ok(api.get("/v1/challenges/cup"))["name"] == f"Cup {old.port}"
    assert {each["player"]["id"] for each in api.attempts("cup")["attempts"]} == {p.id for p in players}
    wait_until(lambda: not any(leaver.id in repr(redis.contents()) for leaver in leavers), "the erasures")

    assert json.loads(redis.client.get(KEY))["format"] == 1
    redis.client.zincrby("ps:{ps:players}:upgrading", WEEK, "")
    run_a_pass(redis)
    assert json.loads(redis.client.get(KEY))["format"] == FORMAT
    assert not redis.client.exists("ps:{ps:players}:upgrading")
    refused = cleanup.enter_context(Service(command=released, redis_url=redis.url))
    refused.spawn([*refused.command, "--port", "0"], refused.env)
    assert refused.wait() == 1 and "upgrade" in refused.log
