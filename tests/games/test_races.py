"""Two nodes at once. The relay puts one request between each two calls of another, so no order is luck."""

import random
from functools import partial

import pytest

from tests.support.boards import games_on
from tests.support.client import ok, refused
from tests.support.races import interleaved, together
from tests.support.relay import Relay
from tests.support.scripts import DIGESTS
from tests.support.waiting import wait_until

pytestmark = pytest.mark.redis

DAILY = "daily-american-2030-06-12"
BOARDS = ["american", "american:today", "american:this-week", "american:this-month", f"challenge:{DAILY}"]

REMOVALS = {
    "ban": lambda player: player.ban(player),
    "delete": lambda player: ok(player.delete("/v1/me"), 204),
    "erase": lambda player: ok(player.operator.delete(f"/v1/admin/players/{player.id}"), 204),
}


def one_card_short(player, mode):
    return player.play(player.enter(DAILY) if mode == "daily" else player.start(), until=24)


def assert_no_trace(api, redis_server, player, removal):
    on_boards = [repr(value) for key, value in redis_server.contents().items() if b"ps:board:" in key]
    assert on_boards == []
    assert [api.board(board)["total"] for board in BOARDS] == [0] * len(BOARDS)
    if removal != "ban":
        # A finish that lost the race may have left jobs to analyse it, which find nothing and end.
        analysis = (b"ps:{work}:foresight", b"ps:{work}:skill")
        rest = {key: value for key, value in redis_server.settled().items() if not key.startswith(analysis)}
        assert player.id not in repr(rest)


@pytest.mark.slow
@pytest.mark.parametrize("removal", REMOVALS)
def test_a_removal_between_any_two_calls_of_the_25th_card_leaves_no_entry(
    node, relayed, relay, redis_server, removal
):
    for mode in ("ranked", "daily"):
        statuses, is_inside = [], True
        # On a cluster, how many calls there are depends on the player's shard.
        while is_inside:
            player, calls = node.api.guest(), len(statuses)
            game, remove = one_card_short(player, mode), partial(REMOVALS[removal], player)
            relay.after(calls, remove)
            statuses.append(player.via(relayed).place(game, 24, 24).status_code)
            if not (is_inside := relay.plan.pop(calls, None) is None):
                remove()
            was_stored = any(DIGESTS["finish"] in call for call in relay.calls[:calls])
            assert statuses[-1] == (200 if was_stored else 403 if removal == "ban" else 401)
            assert_no_trace(node.api, redis_server, player, removal)
        assert statuses.count(200) > 2 and len(set(statuses)) == 2


@pytest.mark.parametrize("removal", REMOVALS)
def test_a_25th_card_between_any_two_calls_of_a_removal_leaves_no_entry(
    node, relayed, relay, redis_server, removal
):
    total = relay.count(partial(REMOVALS[removal], relayed.api.guest()))
    answers = []
    for calls in range(total):
        player = node.api.guest()
        game = one_card_short(player, "ranked")
        relay.after(calls, lambda player=player, game=game: answers.append(player.place(game, 24, 24)))
        REMOVALS[removal](player.via(relayed))
        assert_no_trace(node.api, redis_server, player, removal)

    statuses = [answer.status_code for answer in answers]
    assert statuses == sorted(statuses)
    assert set(statuses) == {200, 403 if removal == "ban" else 401}


@pytest.mark.slow
@pytest.mark.parametrize("removal", REMOVALS)
def test_no_interleaving_of_a_25th_card_and_a_removal_leaves_an_entry(
    node, relayed, relay, redis_server, start_relayed, cleanup, removal
):
    other_relay = cleanup.enter_context(Relay(redis_server))
    other, chance, statuses = start_relayed(other_relay), random.Random(1), set()
    for mode in ("ranked", "daily") * 12:
        player = node.api.guest()
        game = one_card_short(player, mode)
        placed, _ = interleaved(
            chance,
            (relay, partial(player.via(relayed).place, game, 24, 24)),
            (other_relay, partial(REMOVALS[removal], player.via(other))),
        )
        statuses.add(placed.status_code)
        assert_no_trace(node.api, redis_server, player, removal)
    assert statuses == {200, 403 if removal == "ban" else 401}


@pytest.mark.parametrize("banned", [True, False])
def test_when_a_ban_and_an_unban_overlap_the_boards_follow_the_later(node, relayed, relay, banned):
    player = node.api.guest()
    game = player.play()
    node.api.ban(player, banned)
    relay.before("put_member", partial(node.api.ban, player, banned))
    relayed.api.ban(player, not banned)

    assert ok(node.api.operator.get(f"/v1/players/{player.id}"))["banned"] is banned
    assert [games_on(node.api, board) for board in BOARDS[:4]] == [[] if banned else [game["id"]]] * 4


def test_an_unban_does_not_bring_back_a_player_who_is_erased_meanwhile(node, relayed, relay, redis_server):
    player = node.api.guest()
    player.play()
    node.api.ban(player)
    relay.before("put_member", partial(REMOVALS["erase"], player))
    relayed.api.ban(player, False)
    assert_no_trace(node.api, redis_server, player, "erase")


def test_an_abandon_just_before_the_25th_card_is_written_wins(node, relayed, relay):
    player = node.api.guest()
    game = one_card_short(player, "ranked")
    relay.before("finish", partial(player.abandon, game))
    refused(player.via(relayed).place(game, 24, 24), 409, "game_over")
    assert games_on(node.api, "american") == []
    assert player.me()["stats"]["american"]["finished"] == 0


def test_a_25th_card_that_overtakes_the_24th_is_not_stored_unscored(node, relayed, relay):
    player = node.api.guest()
    game = player.play(until=23)
    relay.before("finish", partial(player.place, game, 23, 23))
    refused(player.via(relayed).place(game, 24, 24), 409, "wrong_turn")
    assert games_on(node.api, "american") == []
    assert player.play(player.read(game))["counted"]


def test_a_cup_that_is_cut_short_just_before_the_25th_card_is_written_stays_final(
    node, relayed, relay, clock
):
    node.api.cup(closes_at=clock.after(hours=1))
    player = node.api.guest()
    game = player.play(player.enter("cup"), until=24)
    clock.advance(minutes=10)
    final = []

    def close_it():
        times = dict.fromkeys(("closes_at", "final_at"), clock.after(minutes=-1))
        assert ok(node.api.operator.patch("/v1/admin/challenges/cup", times))["status"] == "closed"
        final.append(games_on(node.api, "challenge:cup"))

    relay.before("finish", close_it)
    # The operator's answer waits until the write's deadline has passed.
    refused(player.via(relayed).place(game, 24, 24), 503, "unavailable")
    wait_until(lambda: final, "the operator's answer")
    assert player.play(game)["counted"] is False
    assert [games_on(node.api, "challenge:cup")] == final == [[]]


def test_racing_starts_on_two_nodes_give_one_attempt(node, start_node):
    other = start_node()
    for _ in range(15):
        player = node.api.guest()
        answers = together(
            *[(player.via(n).post, f"/v1/challenges/{DAILY}/games") for n in (node, other) * 2]
        )
        assert sorted(answer.status_code for answer in answers) == [200, 200, 200, 201]
        assert [answer.json() for answer in answers] == ok(player.get("/v1/me/games"))["games"] * 4


def test_racing_starts_with_one_idempotency_key_give_one_game(node, start_node):
    player, other = node.api.guest(), start_node()
    for key in range(15):
        headers = {"Idempotency-Key": str(key)}
        starts = [partial(player.via(n).post, "/v1/games", headers=headers) for n in (node, other)]
        first, second = together(*starts)
        assert ok(first, 201) == ok(second, 201)
    assert player.me()["stats"]["american"]["started"] == 15


def test_racing_sign_ins_give_one_player_and_every_token_works(node, start_node):
    other = start_node()
    for account in map(str, range(15)):
        body = {"external_id": account}
        answers = together(*[(n.api.operator.post, "/v1/admin/players", body) for n in (node, other) * 2])
        assert sorted(answer.status_code for answer in answers) == [200, 200, 200, 201]
        assert len({node.api.using(answer.json()["token"]).me()["id"] for answer in answers}) == 1
    assert ok(node.api.operator.get("/v1/admin/players"))["total"] == 15


def test_overlapping_changes_to_a_cup_both_hold(node, relayed, relay, clock):
    node.api.cup(closes_at=clock.after(hours=1))
    path = "/v1/admin/challenges/cup"
    relay.before("save_challenge", partial(node.api.operator.patch, path, {"name": "Renamed"}))
    ok(relayed.api.operator.patch(path, {"closes_at": "2030-06-12T13:30:00Z"}))
    cup = ok(node.api.get("/v1/challenges/cup"))
    assert (cup["name"], cup["closes_at"]) == ("Renamed", "2030-06-12T13:30:00Z")


def test_an_extension_that_reaches_redis_late_does_not_reopen_a_revealed_cup(node, relayed, relay, clock):
    end = clock.after(seconds=2)
    node.api.cup(closes_at=end, final_at=end, reveals_at=end)
    later, seeds = dict.fromkeys(("closes_at", "final_at", "reveals_at"), clock.after(hours=1)), []

    def reveal():
        clock.advance(seconds=10)
        seeds.append(ok(node.api.get("/v1/challenges/cup"))["deal"]["seed"])

    relay.before("save_challenge", reveal)
    refused(relayed.api.operator.patch("/v1/admin/challenges/cup", later), 409, "challenge_closed")
    clock.advance(seconds=-10)  # Not even a clock that goes back.
    assert seeds[0] and ok(node.api.get("/v1/challenges/cup"))["status"] == "closed"
    refused(node.api.guest().post("/v1/challenges/cup/games"), 409, "challenge_not_open")
