from functools import partial

import pytest

from tests.support.client import ok
from tests.support.scores import rig
from tests.support.scripts import DIGESTS
from tests.support.waiting import wait_until

pytestmark = pytest.mark.redis


@pytest.fixture(params=["ranked", "practice", "daily", "cup"])
def player_and_game(request, node, relayed, clock):
    """Started on another node, so that nothing the relayed one remembers can save it a call."""
    player = node.api.guest()
    node.api.cup(closes_at=clock.after(hours=1))
    start = {
        "ranked": player.start,
        "practice": partial(player.start, seed="42"),
        "daily": partial(player.enter, "daily-american-2030-06-12"),
        "cup": partial(player.enter, "cup"),
    }
    return player.via(relayed), start[request.param]()


def test_a_placement_before_the_last_is_one_round_trip_over_rest_and_on_a_socket(relay, player_and_game):
    player, game = player_and_game
    for turn in range(12):
        assert relay.count(lambda turn=turn: ok(player.place(game, turn, turn))) == 1

    with player.join(game) as socket:
        socket.expect("snapshot")
        relay.calls.clear()
        for turn in range(12, 24):
            socket.place(turn, turn)
            socket.expect("placed")
            assert len(relay.calls) == turn - 11


def test_a_repeated_or_refused_placement_is_one_round_trip(relay, relayed):
    player = relayed.api.guest()
    game = player.play(until=2)
    for turn, square in [(1, 1), (2, 0), (9, 9)]:
        assert relay.count(partial(player.place, game, turn, square)) == 1


def test_a_last_card_that_raises_no_entry_is_one_read_and_one_write(relay, relayed, finish, redis_server):
    player = relayed.api.guest()
    finish(player, 247)
    game = player.play(rig(redis_server, player.start()), until=24)
    # The intent goes beside the read, and on a cluster that is to another shard.
    apart = redis_server.owner("{work}") is not redis_server.shard_of(player)
    assert relay.count(partial(player.play, game)) == 2 + apart


def test_background_work_on_any_shard_is_not_counted_as_a_round_trip(relay, relayed, redis_server):
    players = redis_server.guest_on_each_shard(relayed.api).values()
    for player in players:
        player.play()
    figures = [f"ps:{{{player.id}}}:figures" for player in players]
    wait_until(lambda: all(map(redis_server.client.exists, figures)), "the games to be rated")
    assert not any(DIGESTS["save_figures"] in call for call in relay.calls)


def test_play_goes_on_after_redis_forgets_its_scripts(node, redis_server):
    player = node.api.guest()
    game = player.start()
    for until in (1, 24, 25):
        redis_server.client.script_flush()
        game = player.play(game, until=until)
    assert node.api.board("american")["entries"][0]["game_id"] == game["id"]
