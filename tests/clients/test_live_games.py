"""Each library keeps a game in order, whatever the link does."""

import pytest

from poker_squares_sdk import ApiError
from tests.clients.drivers import JavaScript
from tests.support.client import ok
from tests.support.waiting import DEADLINE, wait_until

SNAPSHOT = '"snapshot"'


def place(library, *squares):
    return [library.call("live.place", *divmod(square, 5))["game"] for square in squares][-1]


def refused_place(library, square, **options):
    with pytest.raises(ApiError) as raised:
        library.call("live.place", *divmod(square, 5), **options)
    return raised.value.code


def test_resuming_takes_up_the_unfinished_game_and_otherwise_starts_one(library, player):
    game = player.play(until=3)
    assert library.call("resume") == game
    assert library.call("live.abandon")["status"] == "abandoned"
    assert library.call("resume")["turn"] == 0


def test_another_devices_cards_are_heard_once_each_with_their_lines(library, player, proxy):
    snapshot = proxy.hold("message", SNAPSHOT)
    game = library.call("follow", player.start())
    snapshot.wait()
    snapshot.release()
    library.shows(game := player.play(game))
    assert library.turns == list(range(1, 26))
    fifth = library.heard["change"][4]
    assert (fifth["placement"]["card"], fifth["scored"]) == (game["grid"][0][4], game["lines"][:1])


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_a_whole_game_from_two_devices_on_a_bad_link(library, player, proxy, seed):
    proxy.misbehave(seed)
    game = library.call("resume")
    for turn in range(25):
        if turn % 3 == 2:
            library.shows(game := player.play(game, until=turn + 1))
        else:
            game = place(library, turn)
    library.shows(game)
    assert ok(player.get("/v1/me/games"))["games"] == [game]
    assert library.turns == sorted(set(library.turns))
    assert not any(change["lost"] for change in library.heard["change"])
    assert library.call("live.check_deal")["status"] == "verified"
    assert proxy.faults["drop"] and proxy.faults["delay"]


def test_a_late_snapshot_does_not_roll_the_game_back(library, player, proxy):
    snapshot = proxy.hold("message", SNAPSHOT)
    game = library.call("follow", player.start())
    snapshot.wait()
    library.shows(game := place(library, 0, 1))
    # The read that settles the doubt is late as well.
    reading = proxy.hold("answer", f"GET /v1/games/{game['id']} ")
    snapshot.release()
    reading.wait()
    game = place(library, 2)
    reading.release()
    library.shows(player.play(game, until=4))
    assert library.turns == sorted(set(library.turns))


def test_a_late_snapshot_does_not_undo_a_change_of_table(library, player, proxy):
    snapshot = proxy.hold("message", SNAPSHOT)
    game = library.call("follow", player.start())
    snapshot.wait()
    library.shows(library.call("live.change_table", "english")["game"])
    snapshot.release()
    library.shows(player.play(game, until=1))
    assert {change["game"]["table"] for change in library.heard["change"]} == {"english"}


def test_a_late_answer_does_not_roll_the_game_back(library, player, proxy):
    game = library.call("follow", player.start())
    answer = proxy.hold("answer", "/placements")
    placing = library.start("live.place", 0, 0)
    answer.wait()
    library.shows(game := player.play(player.read(game), until=3))
    answer.release()
    assert placing.result(DEADLINE)["placement"]["turn"] == 0
    assert place(library, 3)["turn"] == 4
    assert len(proxy.requests("/placements")) == 2


def test_turns_that_the_server_lost_are_followed_back(library, player, proxy, redis_server):
    kept = library.call("follow", player.play(until=2))
    fail_over = redis_server.checkpoint()
    library.shows(place(library, 2, 3))
    answer = proxy.hold("answer", "/placements")
    placing = library.start("live.place", 0, 4)
    answer.wait()
    library.shows(player.read(kept))
    fail_over()
    proxy.cut_sockets()
    library.shows(kept)
    assert library.heard["change"][-1]["lost"]
    # An answer from before the loss must not bring the lost turns back.
    answer.release()
    placing.result(DEADLINE)
    library.shows(place(library, 24))
    assert library.turns[-2:] == [2, 3]


def test_a_card_for_a_turn_that_the_server_lost_is_reported(library, player, redis_server):
    kept = library.call("follow", player.start())
    fail_over = redis_server.checkpoint()
    library.shows(place(library, 0, 1))
    fail_over()
    assert refused_place(library, 2) == "turn_lost"
    assert library.call("live.refresh") == kept
    library.shows(place(library, 7))


@pytest.mark.parametrize("elsewhere", ["play", "abandon"])
def test_a_card_that_loses_to_another_tab_is_reported(library, player, proxy, elsewhere):
    game = library.call("follow", player.start())
    request = proxy.hold("request", "/placements")
    placing = library.start("live.place", 4, 4)
    request.wait()
    game = player.play(game, until=1) if elsewhere == "play" else player.abandon(game)
    request.release()
    assert placing.exception(DEADLINE).code == "overtaken"
    library.shows(game)
    assert player.read(game) == game


def test_a_game_is_not_abandoned_by_a_tab_that_has_not_heard_of_its_last_cards(library, player, proxy):
    shown = player.start()
    proxy.hold("request", "/socket")
    poll = proxy.hold("request", f"GET /v1/games/{shown['id']} ")
    library.call("follow", shown)
    poll.wait()
    game = player.play(shown, until=24)
    assert library.start("live.abandon").exception(DEADLINE).code == "overtaken"
    # It has caught up by now, but a decision that was made at the first turn still does not count.
    assert library.start("live.abandon", shown=shown).exception(DEADLINE).code == "overtaken"
    assert player.read(game) == game

    proxy.drop("answer", "/abandon")
    assert library.call("live.abandon") == player.read(game)
    assert player.read(game)["status"] == "abandoned"


def test_a_square_is_never_used_for_a_later_card_than_it_was_chosen_for(library, player):
    shown = library.call("follow", player.start())
    library.shows(player.play(shown, until=1))
    assert refused_place(library, 9, shown=shown) == "overtaken"
    assert refused_place(library, 0) == "square_taken"


def test_a_game_is_followed_across_a_restart(library, node, player):
    game = library.call("follow", player.start())
    library.shows(game := player.play(game, until=1))
    node.stop()
    wait_until(lambda: library.heard["connection"] == [False], "the outage")
    node.start()
    library.shows(player.play(game, until=3))
    assert library.heard["connection"] == [False, True]


@pytest.mark.slow
def test_a_socket_that_says_nothing_is_replaced(connect, player, proxy):
    proxy.change("message", SNAPSHOT, lambda _: b"")
    connect(timeout=1).call("follow", player.start())
    wait_until(lambda: len(proxy.requests("/socket")) == 2, "a new socket")


def test_a_refused_socket_is_reported_and_not_opened_again(library, player, proxy):
    game = player.start()
    ok(player.delete("/v1/me"), 204)
    library.call("follow", game)
    assert library.hears("error") == "unauthenticated"
    assert len(proxy.requests("/socket")) == 1


def test_a_board_is_heard_on_each_change_and_across_a_break(library, player, proxy, node):
    library.call("watch_leaderboard", "american")
    library.hears("board")
    proxy.cut_sockets()
    wait_until(lambda: len(proxy.requests("/socket")) == 2, "a new socket")
    player.play()
    library.hears("board", lambda board: board["total"])
    assert [board["total"] for board in library.heard["board"]] == [0, 1]
    assert library.heard["connection"] == []
    library.call("watch_leaderboard", "vegas")
    assert library.hears("error") == "not_found"


def test_javascript_follows_games_and_boards_without_a_websocket(player, proxy, cleanup):
    library = JavaScript(proxy.url, {"token": player.token, "WebSocket": None})
    cleanup.callback(library.close)
    library.call("watch_leaderboard", "american")
    library.call("resume")
    library.shows(player.play(place(library, 0)))
    library.hears("board", lambda board: board["total"])
    assert proxy.requests("/socket") == []
