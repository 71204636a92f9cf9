"""Join codes, seats that leave or are removed, cancelling, rematches and the host's download."""

import csv
import io
import re
from functools import partial

import openpyxl
import pytest

from tests.live.room import LIVE, Room
from tests.support.client import ok, refused
from tests.support.races import together
from tests.support.waiting import wait_until

pytestmark = pytest.mark.redis


def test_a_code_finds_its_lobby_however_it_is_typed_and_ends_at_the_start(node):
    room = Room(node.api, 1)
    code = room.challenge()["join_code"]
    assert re.fullmatch("[^01ILO5S8BZUG]{6}", code) and node.api.guest().host()["join_code"] is None
    wide = "".join(chr(ord(each) + 0xFEE0) for each in code)
    for typed in (
        code,
        code.lower(),
        f" {code[:3]} {code[3:]}\u200b",
        "-".join(code),
        "\u2013".join(code),
        wide,
    ):
        assert ok(node.api.get(f"/v1/join-codes/{typed}")) == room.challenge()
    assert ok(room.host.get(f"/v1/join-codes/{code}"))["game_id"] == room.games[0]["id"]
    refused(node.api.get(f"/v1/join-codes/{code[:5]}"), 404, "not_found")
    assert room.start()["join_code"] is None
    refused(node.api.get(f"/v1/join-codes/{code}"), 404, "not_found")


def test_a_cup_has_its_code_while_it_is_open_and_live(node, clock, redis_server):
    path = "/v1/admin/challenges/cup"
    node.api.cup(opens_at=clock.after(hours=1), closes_at=clock.after(hours=2))
    assert ok(node.api.operator.patch(path, {"live": LIVE}))["join_code"] is None
    clock.advance(hours=1)
    code = ok(node.api.get("/v1/challenges/cup"))["join_code"]
    assert ok(node.api.operator.patch(path, {"closes_at": clock.after(days=9)}))["join_code"] == code
    redis_server.skip(8 * 86400)
    assert ok(node.api.get(f"/v1/join-codes/{code}"))["id"] == "cup"


def test_two_lobbies_never_share_a_code(node, monkeypatch):
    monkeypatch.setattr("poker_squares.live.join_codes._new_code", iter(["CCCCCC"] * 3 + ["DDDDDD"]).__next__)
    assert [node.api.guest().host(live=LIVE)["join_code"] for _ in range(2)] == ["CCCCCC", "DDDDDD"]


def test_only_wrong_codes_are_limited_and_then_no_code_is_answered(start_node, redis_server):
    api = start_node(rate_limits=True, trusted_proxies=("127.0.0.1",)).api
    right = f"/v1/join-codes/{api.guest().host(live=LIVE)['join_code']}"
    guesser = api.at("203.0.113.1")
    for _ in range(60):
        ok(guesser.get(right))
        refused(guesser.get("/v1/join-codes/222222"), 404, "not_found")
    for path in ("/v1/join-codes/222222", right):
        refused(guesser.get(path), 429, "rate_limited")
    ok(api.at("203.0.113.2").get(right))
    redis_server.skip(60)
    ok(guesser.get(right))


def test_a_game_with_no_seats_does_not_start_and_its_lobby_stays(node):
    room = Room(node.api, 0, host=node.api.guest())
    for caller in (room.host, node.api.operator):
        refused(caller.post(f"{room.path}/close"), 409, "no_seats")
    node.api.guest().enter(room.id)
    assert room.start()["status"] == room.start()["status"] == "finishing"


def test_a_seat_can_be_given_up_and_taken_again_until_the_start(node):
    room = Room(node.api, 2)
    leaver = room.players[1]
    refused(room.remove(0, by=leaver), 403, "forbidden")
    for _ in range(2):
        ok(room.remove(1, by=leaver), 204)
    assert len(room.round()["seats"]) == node.api.attempts(room.id)["total"] == 1
    assert (
        ok(leaver.get("/v1/me/games?live=true"))["total"] == ok(leaver.get("/v1/me/challenges"))["total"] == 0
    )
    refused(room.remove(1), 404, "not_found")

    ok(room.remove(0), 204)
    assert room.challenge()["host_id"] == room.host.id, "a host who gives up her seat is still the host"
    room.games = [player.enter(room.id) for player in room.players]
    room.start()
    refused(room.remove(1, by=leaver), 409, "challenge_started")
    assert len(room.play().board()) == 2


@pytest.mark.parametrize("cards", [None, 3, 25])
def test_a_removed_seat_leaves_the_round_and_the_board_and_cannot_return(node, redis_server, cards):
    room = Room(node.api, 2)
    removed = room.players[1]
    if cards:
        room.start()
        room.play(turns=range(cards))
    if cards == 3:
        ok(room.place(0, 3))
    for _ in range(2):
        ok(room.remove(1), 204)
    assert room.seats("player") == [{"id": room.host.id, "name": "Seat 0", "verified": False}]
    for answer in (
        removed.post(f"{room.path}/games"),
        room.place(1, min(cards or 0, 24)),
        room.remove(1, by=removed),
        removed.post(f"{room.path}/rematch"),
    ):
        refused(answer, 403, "forbidden")

    room.start()
    room.play([0], {None: range(25), 3: range(4, 25), 25: []}[cards])
    assert (room.challenge()["status"], room.board()) == ("closed", [room.host.id])
    assert node.api.read(room.games[1])["deal"] == room.challenge()["deal"]
    assert not room.read(1)["counted"] and room.read(1)["turn"] == (cards or 0)
    ok(removed.delete("/v1/me"), 204)
    wait_until(lambda: removed.id not in repr(redis_server.settled()), "the player to be forgotten")


def test_the_operators_removal_takes_a_result_out_of_its_series(node, clock):
    node.api.cup(live=LIVE, closes_at=clock.after(hours=1))
    node.api.series(["cup"])
    seat = (player := node.api.guest()).enter("cup")
    node.api.operator.close_challenge("cup")
    player.play(seat)
    assert node.api.board("series:league")["total"] == 1
    ok(node.api.operator.delete(f"/v1/challenges/cup/seats/{player.id}"), 204)
    assert node.api.board("series:league")["total"] == node.api.board("challenge:cup")["total"] == 0


@pytest.mark.slow
@pytest.mark.parametrize("script", ["void", "remove_seat"])
def test_a_removal_that_is_cut_short_is_finished(node, relay, relayed, script):
    room = Room(node.api, 2)
    room.start()
    room.play()
    relay.cut_before(script)
    refused(room.remove(1, by=room.host.via(relayed)), 503, "unavailable")
    wait_until(lambda: len(room.round()["seats"]) == 1, "another node to finish the removal")
    assert room.board() == [room.host.id]


def test_cancelling_ends_the_lobby_its_seats_and_its_sockets(node, redis_server):
    room = Room(node.api, 3)
    code = room.challenge()["join_code"]
    ok(room.remove(2), 204)
    refused(room.players[1].delete(room.path), 403, "forbidden")
    with node.api.socket(f"{room.path}/socket") as screen, room.players[1].join(room.games[1]) as seat:
        screen.expect("round"), seat.expect("snapshot")
        ok(room.host.delete(room.path), 204)
        while (last := screen.next())["type"] == "round":
            pass
        assert (last["code"], "cancelled" in last["detail"]) == ("not_found", True)
        assert seat.expect("error")["code"] == "not_found"
        assert screen.close_code() == seat.close_code() == 4404
    for answer in (
        node.api.get(room.path),
        room.host.post(f"{room.path}/games"),
        node.api.get(f"/v1/join-codes/{code}"),
    ):
        refused(answer, 404, "not_found")
    for player in room.players:
        lists = ("games?live=true", "challenges", "challenges?hosted=true")
        assert [ok(player.get(f"/v1/me/{each}"))["total"] for each in lists] == [0, 0, 0]
    left = repr({key: value for key, value in redis_server.settled().items() if room.id.encode() in key})
    assert [player for player in room.players if player.id in left] == []


def test_only_a_live_game_that_has_not_started_can_be_cancelled(node):
    room = Room(node.api, 1)
    room.start()
    refused(room.host.delete(room.path), 409, "challenge_started")
    refused(room.host.delete(f"/v1/challenges/{room.host.host()['id']}"), 404, "not_found")


def test_a_seat_that_is_taken_as_its_lobby_is_cancelled_leaves_no_game(node, relay, relayed):
    room, late = Room(node.api, 1), node.api.guest()
    relay.before("take_seat", lambda: ok(room.host.delete(room.path), 204))
    refused(late.via(relayed).post(f"{room.path}/games"), 409, "challenge_not_open")
    assert ok(late.get("/v1/me/games?live=true"))["total"] == 0


def played(api, seats, host=None):
    room = Room(api, seats, host)
    refused(room.host.post(f"{room.path}/rematch"), 409, "game_not_finished")
    room.start()
    return room.play()


def test_three_presses_at_once_make_one_rematch_with_three_seats(node, start_node):
    room, other, stranger = played(node.api, 3), start_node(), node.api.guest()
    path = f"{room.path}/rematch"
    refused(stranger.post(path), 403, "forbidden")
    callers = [room.players[0], room.players[1].via(other), room.players[2]]
    answers = together(*[partial(caller.post, path) for caller in callers])
    assert sorted(answer.status_code for answer in answers) == [200, 200, 201]
    [rematch] = {answer.json()["id"] for answer in answers}
    for caller, answer in zip(callers, answers, strict=True):
        is_host = answer.status_code == 201
        assert (answer.json()["host_id"] == caller.id) == is_host and answer.json()["game_id"]
        hosted = [each["id"] for each in ok(caller.get("/v1/me/challenges?hosted=true"))["challenges"]]
        assert (rematch in hosted) == is_host

    before, after = room.challenge(), ok(stranger.post(path))
    assert (before["rematch_id"], after["status"], after["game_id"]) == (rematch, "open", None)
    assert [after[field] for field in ("table", "live", "name")] == [
        before[f] for f in ("table", "live", "name")
    ]
    assert after["deal"]["commitment"] != before["deal"]["commitment"] and after["join_code"]
    assert len(ok(node.api.get(f"/v1/challenges/{rematch}/round"))["seats"]) == 3


def test_only_a_teacher_starts_her_classs_rematch_and_a_cancelled_one_is_replaced(node):
    room = played(node.api, 2, host=node.api.guest())
    path, pupil = f"{room.path}/rematch", room.players[0]
    refused(pupil.post(path), 403, "forbidden")
    first = ok(room.host.post(path), 201)
    assert first["game_id"] is None and ok(pupil.post(path))["game_id"]

    ok(room.host.delete(f"/v1/challenges/{first['id']}"), 204)
    refused(pupil.post(path), 403, "forbidden")
    second = ok(room.host.post(path), 201)
    assert room.challenge()["rematch_id"] == second["id"] != first["id"]
    ok(pupil.post(path))
    room.host.close_challenge(second["id"])
    late = ok(room.players[1].post(path))
    assert (late["id"], late["status"], late["game_id"]) == (second["id"], "finishing", None)


def test_the_rematch_of_a_cup_is_the_operators_and_keeps_guests_out(node, clock):
    node.api.cup(live=LIVE, verified_only=True, closes_at=clock.after(hours=1))
    seat = (member := node.api.verified("user-1")).enter("cup")
    node.api.operator.close_challenge("cup")
    member.play(seat)
    refused(member.post("/v1/challenges/cup/rematch"), 403, "forbidden")
    rematch = ok(node.api.operator.post("/v1/challenges/cup/rematch"), 201)
    assert (rematch["host_id"], rematch["name"], rematch["verified_only"]) == (None, "Weekend Cup", True)
    assert ok(member.post("/v1/challenges/cup/rematch"))["game_id"]


def test_a_host_downloads_her_own_boards_and_gets_no_account_ids(node):
    host, member = node.api.guest(), node.api.verified("secret-account", "=Ada")
    challenge = host.host()["id"]
    score = member.play(member.enter(challenge))["score"]
    path = f"/v1/leaderboards/challenge:{challenge}"
    text = host.get(f"{path}?format=csv").text
    [row] = csv.DictReader(io.StringIO(text))
    assert (row["name"], row["verified"], row["score"]) == ("'=Ada", "true", str(score))
    header, cells = openpyxl.load_workbook(io.BytesIO(host.get(f"{path}?format=xlsx").content)).active.values
    assert list(header) == list(row) and cells[2:5] == ("=Ada", True, score)
    assert "external_id" not in row and "secret-account" not in text + repr(cells)
    assert "secret-account" in node.api.operator.get(f"{path}?format=csv").text

    refused(member.get(f"{path}?format=csv"), 403, "forbidden")
    refused(host.get("/v1/leaderboards/american?format=csv"), 403, "forbidden")
    refused(node.api.using(f"{host.id}_{'0' * 48}").get(f"{path}?format=csv"), 401, "unauthenticated")


def test_a_player_lists_what_they_host_apart_from_what_they_entered(node, clock):
    player, hosted = node.api.guest(), []
    for fields in ({}, {"live": LIVE}):
        hosted.insert(0, player.host(**fields)["id"])
        player.enter(node.api.guest().host()["id"])
        clock.advance(seconds=1)
    page = ok(player.get("/v1/me/challenges?hosted=true"))
    assert (page["total"], [each["id"] for each in page["challenges"]]) == (2, hosted)
