from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.boards import standings
from tests.support.client import ok, refused
from tests.support.waiting import wait_until

pytestmark = pytest.mark.redis

PATH = "/v1/admin/series/league"


@pytest.fixture
def cups(node, clock):
    for cup in "abc":
        node.api.cup(id=cup, closes_at=clock.after(days=1))


def counted(redis_server):
    wait_until(lambda: not redis_server.client.exists("ps:{work}:series"), "the count")


def test_a_rename_leaves_the_board_alone(node, cups, finish, redis_server):
    ada = node.api.guest("Ada")
    made = node.api.series(["a", "b"], best_of=1)
    finish(ada, 10, ada.enter("a"))
    board = node.api.board("series:league")
    redis_server.client.delete("ps:{work}:series")  # The new series' own count.

    assert ok(node.api.operator.patch(PATH, {"name": " Winter  "})) == made | {"name": "Winter"}
    assert ok(node.api.get("/v1/series/league")) == made | {"name": "Winter"}
    assert node.api.board("series:league") == board
    assert not redis_server.client.exists("ps:{work}:series")


def test_totals_follow_an_edit_for_those_who_finish_meanwhile_and_the_banned(
    node, cups, finish, redis_server
):
    ada, bo, cy, di = map(node.api.guest, ("Ada", "Bo", "Cy", "Di"))
    node.api.series(["a", "b"], best_of=1)
    for player, cup, score in ((ada, "a", 50), (ada, "b", 30), (bo, "a", 9), (cy, "a", 7), (di, "c", 12)):
        finish(player, score, player.enter(cup))
    node.api.ban(cy)

    edited = ok(node.api.operator.patch(PATH, {"challenges": ["b", " C"], "best_of": 0}))
    assert (edited["challenges"], edited["best_of"], edited["name"]) == (["b", "c"], None, "League")
    finish(ada, 20, ada.enter("c"))
    counted(redis_server)
    node.api.ban(cy, False)
    late = node.api.guest()
    finish(late, 40, late.enter("a"))
    assert standings(node.api.board("series:league")) == [(1, "Ada", 50), (2, "Di", 12)]


def test_edits_at_once_are_all_kept(node, cups):
    node.api.series(["a"])
    with ThreadPoolExecutor(3) as pool:
        for n in range(1, 16):
            changes = {"name": f"League {n}", "best_of": n, "challenges": ["abc"[n % 3]]}
            sent = [pool.submit(node.api.operator.patch, PATH, dict([each])) for each in changes.items()]
            assert all(ok(each.result()) for each in sent)
            assert ok(node.api.get("/v1/series/league")).items() >= changes.items()


def test_a_deleted_cup_is_not_shown_and_an_edit_may_keep_or_drop_it(node, cups, clock):
    operator = node.api.operator
    node.api.cup(id="slip", opens_at=clock.after(days=1), closes_at=clock.after(days=2))
    node.api.series(["slip", "a"])
    ok(operator.delete("/v1/admin/challenges/slip"), 204)
    for reader in (operator, node.api):
        assert ok(reader.get("/v1/series/league"))["challenges"] == ["a"]
    for sent, shown in ((["slip", "a", "b"], ["a", "b"]), (["slip"], []), (["c"], ["c"])):
        edited = ok(operator.patch(PATH, {"challenges": sent}))
        assert (edited["challenges"], edited["table"]) == (shown, "american")
        assert node.api.board("series:league")["total"] == 0
    assert "slip" in refused(operator.patch(PATH, {"challenges": ["slip"]}), 400, "invalid_request")


def test_a_bad_edit_changes_nothing(node, cups):
    made, patch = node.api.series(["a"]), node.api.operator.patch
    for bad in ([], ["a", "a"], ["a", "daily-english-today"], ["no-such-cup"]):
        refused(patch(PATH, {"name": "New", "challenges": bad}), 400, "invalid_request")
    refused(patch("/v1/admin/series/daily-american-this-month", {"name": "New"}), 400, "invalid_request")
    refused(patch("/v1/admin/series/other", {"name": "New"}), 404, "not_found")
    assert ok(patch(PATH, {})) == made
