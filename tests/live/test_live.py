import json
import random
import re
from contextlib import suppress
from functools import partial

import pytest
from websockets.exceptions import ConnectionClosed

from tests.live.room import LIVE, SECONDS, Room
from tests.support import model
from tests.support.client import ok, refused
from tests.support.races import together
from tests.support.waiting import wait_until

pytestmark = pytest.mark.redis


def test_a_card_is_called_to_all_once_every_seat_has_placed_the_last(node):
    room = Room(node.api, 2)
    assert (room.games[0]["mode"], room.games[0]["next_card"], room.round()["card"]) == (
        "live",
        None,
        None,
    )
    refused(room.place(0, 0), 409, "card_not_called")
    with (
        room.players[1].join(room.games[1]) as socket,
        node.api.socket(f"/v1/challenges/{room.id}/socket") as screen,
    ):
        assert socket.expect("snapshot")["game"]["next_card"] is None
        assert screen.expect("round")["round"]["status"] == "open"
        assert room.start()["status"] == "finishing"
        refused(node.api.guest().post(f"/v1/challenges/{room.id}/games"), 409, "challenge_not_open")
        for turn in range(25):
            card = socket.expect("snapshot")["game"]["next_card"]
            while (shown := screen.expect("round")["round"])["turn"] != turn:
                assert (shown["turn"] or 0) <= turn
            assert (shown["card"], shown["ends_at"]) == (card, "2030-06-12T12:00:10Z")
            placed = ok(room.place(0, turn))
            assert (placed["placement"]["card"], placed["game"]["next_card"]) == (card, None)
            refused(room.place(0, turn + 1), 409, "card_not_called") if turn < 24 else None
            assert sorted(seat["placed"] for seat in room.round()["seats"]) == [False, True]
            refused(room.players[0].get(f"/v1/games/{room.games[1]['id']}"), 403, "forbidden")
            socket.place(turn, 24 - turn)
            assert socket.expect("placed")["game"]["next_card"] is None
        assert socket.close_code() == 1000
        while screen.expect("round")["round"]["status"] != "closed":
            pass
        assert screen.close_code() == 1000

    challenge = ok(node.api.get(f"/v1/challenges/{room.id}"))
    assert (challenge["status"], challenge["final_at"]) == ("closed", "2030-06-12T12:00:00Z")
    assert node.api.read(room.games[1])["deal"] == challenge["deal"] and challenge["deal"]["seed"]
    assert node.api.board(challenge["leaderboard"])["total"] == 2


def test_a_missed_card_goes_on_the_first_empty_square_and_three_misses_end_the_waiting(
    node, clock, prompt_jobs
):
    room = Room(node.api, 3)
    room.start()
    ok(room.place(1, 0, 1))
    room.players[2].abandon(room.games[2])
    for turn in range(4):
        ok(room.place(0, turn))
        if turn:
            clock.advance(seconds=SECONDS - 1)
            assert room.round()["turn"] == turn
            clock.advance(seconds=1)
        room.passes(turn)
    assert ok(room.place(0, 4))["game"]["next_card"] == room.read(1)["next_card"] is not None
    placements = ok(room.players[1].get(f"/v1/games/{room.games[1]['id']}/placements"))["placements"]
    assert [each["row"] * 5 + each["col"] for each in placements] == [1, 0, 2, 3, 4]

    ok(room.place(1, 5))
    ok(room.place(0, 5))
    assert ok(room.place(0, 6))["game"]["next_card"] is None, "a seat that is back is waited for again"


def test_only_the_last_card_closes_it_and_one_that_nobody_enters_ends_by_itself(node, clock, prompt_jobs):
    room, empty = Room(node.api, 1), node.api.cup(live=LIVE, closes_at=clock.after(minutes=1))
    assert empty["final_at"] == empty["reveals_at"] == "2030-06-12T12:05:10Z"
    room.start()
    clock.advance(days=2)
    wait_until(lambda: room.round()["paused"], "the game to pause itself")
    waiting = ok(node.api.get(f"/v1/challenges/{room.id}"))
    assert (waiting["status"], waiting["deal"]["seed"]) == ("finishing", None)
    moved = node.api.operator.patch(f"/v1/admin/challenges/{room.id}", {"closes_at": clock.after(days=1)})
    refused(moved, 409, "challenge_started")
    wait_until(lambda: ok(node.api.get("/v1/challenges/cup"))["status"] == "closed", "the empty one to end")
    assert [
        each["id"]
        for each in ok(node.api.get("/v1/challenges?status=closed&live=true&order=closed&limit=1"))[
            "challenges"
        ]
    ] == ["cup"]

    ok(room.players[0].delete("/v1/me"), 204)
    clock.advance(hours=1)
    ended = {"status": "closed", "turn": None, "card": None, "ends_at": None, "seats": [], "paused": False}
    wait_until(lambda: room.round() == ended, "its end")


def test_a_full_challenge_leaves_no_game_behind(node, monkeypatch):
    monkeypatch.setattr("poker_squares.live.seating.MOST_SEATS", 3)
    room, late = Room(node.api, 1), [node.api.guest() for _ in range(6)]
    answers = together(*[(player.post, f"/v1/challenges/{room.id}/games") for player in late])
    assert sorted(answer.json().get("code", "") for answer in answers) == [""] * 2 + ["challenge_full"] * 4
    for player, answer in zip(late, answers, strict=True):
        assert (
            ok(player.get("/v1/me/games?live=true"))["total"]
            == ok(player.get("/v1/me/challenges"))["total"]
            == answer.is_success
        )
    assert len(room.round()["seats"]) == node.api.attempts(room.id)["total"] == 3


def test_seats_are_listed_only_when_asked_for_and_then_in_their_places(node):
    player, chance, games = node.api.guest(), random.Random(1), []
    for _ in range(14):
        game = player.enter(player.host(live=LIVE)["id"]) if chance.random() < 0.5 else player.start()
        games.insert(0, player.abandon(game) if chance.random() < 0.4 else game)
    assert ok(player.get("/v1/me/games"))["games"] == [game for game in games if game["mode"] != "live"]
    for status in ("", "active", "abandoned"):
        wanted = [game for game in games if status in ("", game["status"])]
        for offset in range(len(wanted) + 1):
            page = ok(player.get(f"/v1/me/games?live=true&status={status}&offset={offset}&limit=3"))
            assert (page["total"], page["games"]) == (len(wanted), wanted[offset : offset + 3])


@pytest.mark.parametrize("seed", range(3))
def test_no_card_is_shown_early_and_no_square_is_chosen_late(
    node, start_node, clock, prompt_jobs, cleanup, seed
):
    chance, nodes = random.Random(seed), (node, start_node())
    room = Room(node.api, 6)
    # How often each places in time. The fifth gives up, and the last is never there.
    habits, gives_up_at, chosen = [1, 0.9, 0.7, 0.4, 0.9, 0], chance.randrange(25), {}
    sockets = [
        cleanup.enter_context(p.via(nodes[n % 2]).join(g))
        for n, (p, g) in enumerate(zip(room.players, room.games, strict=True))
    ]
    sockets.append(cleanup.enter_context(nodes[1].api.socket(f"/v1/challenges/{room.id}/socket")))
    told, called = [], []

    def place(seat, turn, square=None):
        player, game = room.players[seat].via(chance.choice(nodes)), room.games[seat]
        square = chance.randrange(25) if square is None else square
        answer = player.place(game, turn, square)
        told.append(answer.json())
        if answer.is_success:
            assert chosen.setdefault((seat, turn), square) == square
        return answer

    def hear():
        for socket in sockets:
            with suppress(TimeoutError, ConnectionClosed):
                while True:
                    told.append(socket.receive(timeout=0))
        shown = set(re.findall(r'"([2-9TJQKA][CDHS])"', json.dumps(told)))
        now = room.round()  # Read after them, so it has called at least what they could have been told of.
        # There is no turn once the last has ended, which is a moment before the round closes.
        assert len(shown) <= (25 if now["turn"] is None else now["turn"] + 1)

    room.start()
    while (now := room.round())["status"] != "closed":
        if (turn := now["turn"]) is None:
            continue
        called.append((turn, now["card"]))
        if turn >= gives_up_at:
            room.players[4].post(f"/v1/games/{room.games[4]['id']}/abandon")
        if turn:
            late = chance.randrange(6)
            before = ok(room.players[late].get(f"/v1/games/{room.games[late]['id']}/placements"))[
                "placements"
            ]
            if (answer := place(late, turn - 1)).is_success:
                assert answer.json()["placement"] == before[turn - 1]
        hear()
        tries = [
            partial(place, seat, turn)
            for seat, habit in enumerate(habits)
            if chance.random() < habit
            for _ in range(4)
        ]
        together(*tries, *[partial(clock.advance, seconds=SECONDS)] * (chance.random() < 0.5))
        hear()
        if room.round()["turn"] == turn and not any(room.seats("placed")):
            # Four random squares were all taken, or time ran out first. The game is waiting for a card.
            any(place(0, turn, square).is_success for square in range(25))
        if room.round()["turn"] == turn:
            clock.advance(seconds=SECONDS)
        room.passes(turn)

    cards = model.cards_of(ok(node.api.get(f"/v1/challenges/{room.id}"))["deal"]["seed"])
    assert all(cards[turn] == card for turn, card in called)
    scores = {}
    for seat, game in enumerate(room.games):
        squares = [
            p["row"] * 5 + p["col"]
            for p in ok(node.api.get(f"/v1/games/{game['id']}/placements"))["placements"]
        ]
        for turn, square in enumerate(squares):
            assert square == chosen.get((seat, turn), min(set(range(25)) - set(squares[:turn])))
        if len(squares) == 25 and len(room.placements(seat)["missed"]) < 25:
            scores[game["id"]] = model.score_of(cards, squares)
    entries = node.api.board(f"challenge:{room.id}")["entries"]
    assert {entry["game_id"]: entry["score"] for entry in entries} == scores and len(scores) >= 4
