"""An export has everyone once, whatever happens to the board between two of its calls to Redis."""

import io
from collections import Counter

import openpyxl
import pytest
from redis.crc import key_slot

from tests.support.boards import copy_entry, exported
from tests.support.client import ok
from tests.support.relay import Relay

pytestmark = pytest.mark.redis

CROWD = 700
DAILY = "daily-american-2030-06-12"


def rows_of(api, board, kind):
    """The rank, the player and the score of each."""
    if kind == "csv":
        return [(int(row["rank"]), row["player_id"], int(row["score"])) for row in exported(api, board)]
    book = openpyxl.load_workbook(
        io.BytesIO(api.operator.get(f"/v1/leaderboards/{board}?format=xlsx").content)
    )
    return [(row[0], row[1], row[5]) for row in book.active.iter_rows(min_row=2, values_only=True)]


def assert_whole(rows, stayers):
    """Those who stayed are there, nobody is there twice, and the ranks are those of the file's own scores."""
    times = Counter(player for _, player, _ in rows)
    assert set(stayers) - times.keys() == set()
    assert set(times.values()) == {1}
    scores = [score for _, _, score in rows]
    assert scores == sorted(scores, reverse=True)
    assert [rank for rank, _, _ in rows] == [scores.index(score) + 1 for score in scores]


def between_calls(relay, changes):
    """Makes one of the changes, and takes it off the list, before each call from the fourth on."""
    relay.calls.clear()
    relay.before_each = lambda: len(relay.calls) > 3 and changes and changes.pop(0)()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("board", "kind"),
    [
        ("american", "csv"),
        ("american", "xlsx"),
        ("american:2030-W24", "csv"),
        ("series:daily-american-2030-06", "csv"),
        ("series:daily-american-2030-06", "xlsx"),
    ],
)
def test_players_who_climb_from_last_to_first_are_each_exported_once(
    node, relayed, relay, redis_server, clock, finish, board, kind
):
    def score(player, points):
        finish(player, points, player.enter(f"daily-american-{clock.now:%F}") if "series" in board else None)

    model, *climbers = (node.api.guest() for _ in range(7))
    score(model, 10)
    for player in climbers:
        score(player, 0)
    copies = copy_entry(redis_server, model, f"ps:board:{board}", CROWD)
    clock.advance(days=1)

    between_calls(relay, changes := [lambda player=player: score(player, 50) for player in climbers])
    rows = rows_of(relayed.api, board, kind)
    assert_whole(rows, [model.id, *copies, *(player.id for player in climbers)])
    assert changes == []


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_totals_that_voiding_moves_down_and_up_again_are_each_exported_once(
    node, relayed, relay, redis_server, clock, finish, kind
):
    node.api.cup(closes_at=clock.after(hours=1))
    node.api.series([DAILY, "cup"])
    model, *movers = (node.api.guest() for _ in range(4))
    finish(model, 10, model.enter(DAILY))
    for player in movers:
        finish(player, 0, player.enter(DAILY))
    games = [finish(player, 50, player.enter("cup")) for player in movers]
    [key] = redis_server.client.keys("ps:board:series:league@*")
    copies = copy_entry(redis_server, model, key, CROWD)

    changes = [
        lambda game=game, void=void: node.api.void(game, void) for void in (True, False) for game in games
    ]
    between_calls(relay, changes)
    rows = rows_of(relayed.api, "series:league", kind)
    assert_whole(rows, [model.id, *copies, *(player.id for player in movers)])
    assert changes == []


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_bans_erasures_voids_and_newcomers_cost_nobody_else_their_row(
    node, relayed, relay, redis_server, finish, kind
):
    api, board = node.api, f"challenge:{DAILY}"
    model, banned, erased, voided, newcomer = (api.guest() for _ in range(5))
    finish(model, 10, model.enter(DAILY))
    *_, game = (finish(player, 50, player.enter(DAILY)) for player in (banned, erased, voided))
    copies = copy_entry(redis_server, model, f"ps:board:{board}", CROWD)

    changes = [
        lambda: api.void(game),
        lambda: finish(newcomer, 20, newcomer.enter(DAILY)),
        lambda: api.ban(banned),
        lambda: ok(erased.delete("/v1/me"), 204),
    ]
    between_calls(relay, changes)
    rows = rows_of(relayed.api, board, kind)
    assert_whole(rows, [model.id, *copies])
    assert {banned.id, erased.id}.isdisjoint(player for _, player, _ in rows)
    assert changes == []


@pytest.mark.slow
def test_an_export_is_whole_when_the_boards_slot_moves_to_another_shard_under_it(
    cleanup, clusters, start_node, start_relayed
):
    cluster, key = cleanup.enter_context(clusters.lend()), "ps:board:american"
    relay = cleanup.enter_context(Relay(cluster))
    api, relayed = start_node(redis_url=cluster.url).api, start_relayed(relay).api
    model = api.guest()
    model.play()
    copies = copy_entry(cluster, model, key, CROWD)

    def move_the_slot():
        cluster.is_as_made = False
        source, slot = cluster.owner(key), key_slot(key.encode())
        target = next(server for server in cluster.primaries if server is not source)
        target.cluster("SETSLOT", slot, "IMPORTING", source.id)
        source.cluster("SETSLOT", slot, "MIGRATING", target.id)
        source.client.migrate("127.0.0.1", target.port, source.cluster("GETKEYSINSLOT", slot, 100), 0, 5000)
        for server in (target, source):
            server.cluster("SETSLOT", slot, "NODE", target.id)

    def before_the_third_page():
        if key.encode() in relay.calls[-1] and sum(b"ZSCAN" in call for call in relay.calls) == 3:
            relay.before_each = lambda: None
            move_the_slot()

    relay.before_each = before_the_third_page
    assert_whole(rows_of(relayed, "american", "csv"), [model.id, *copies])
    assert not cluster.is_as_made
