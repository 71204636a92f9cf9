import random
import re
from datetime import datetime

import pytest

from tests.support import model
from tests.support.client import ok, refused


def test_a_new_ranked_game_shows_one_card_and_a_commitment(api):
    player = api.guest()
    game = ok(player.post("/v1/games"), 201)

    assert game == {
        "id": game["id"],
        "player_id": player.id,
        "mode": "ranked",
        "challenge_id": None,
        "table": "american",
        "status": "active",
        "turn": 0,
        "next_card": game["next_card"],
        "cards_left": 25,
        "grid": [[None] * 5] * 5,
        "lines": [],
        "score": 0,
        "won": None,
        "grade": None,
        "counted": None,
        "deal": {"algorithm": "sha256-sort-v1", "commitment": game["deal"]["commitment"], "seed": None},
        "created_at": game["created_at"],
        "finished_at": None,
    }
    assert game["next_card"] in model.DECK
    assert re.fullmatch(r"[\w-]+", game["id"], re.ASCII)
    assert player.read(game) == api.read(game) == api.guest().read(game) == game


@pytest.mark.parametrize("table", ["american", "english"])
def test_every_answer_of_a_ranked_game_agrees_with_the_seed_shown_at_the_end(node, clock, table):
    player = node.api.guest()
    squares = random.Random(table).sample(range(25), 25)
    started = player.start(table=table)
    answers, times = [], []
    for turn, square in enumerate(squares):
        # Quick taps, a pause, and a game left for months.
        clock.advance(seconds=[0, 1, 200, 70_000, 10_000_000][turn % 5])
        times.append(clock.now)
        answers.append(ok(player.place(started, turn, square)))

    finished = answers[-1]["game"]
    seed = finished["deal"]["seed"]
    assert re.fullmatch(r"[0-9a-f]{32,}", seed)
    assert started["deal"]["commitment"] == finished["deal"]["commitment"] == model.commitment(seed)
    cards = model.cards_of(seed)
    assert started["next_card"] == cards[0]

    lines = []
    for turn, answer in enumerate(answers):
        grid = model.grid_of(cards, squares[: turn + 1])
        earlier, lines = lines, model.lines_of(grid, table)
        placement = dict(answer["placement"])
        assert datetime.fromisoformat(placement.pop("placed_at")) == times[turn]
        row, col = divmod(squares[turn], 5)
        assert placement == {"turn": turn, "card": cards[turn], "row": row, "col": col}
        assert answer["scored"] == [line for line in lines if line not in earlier]
        progress = {
            "turn": turn + 1,
            "next_card": [*cards, None][turn + 1],
            "cards_left": 24 - turn,
            "grid": grid,
            "lines": lines,
            "score": sum(line["points"] for line in lines),
        }
        assert answer["game"] == (started if turn < 24 else finished) | progress

    assert (finished["status"], finished["won"], finished["counted"]) == ("finished", False, True)
    assert datetime.fromisoformat(finished["finished_at"]) == clock.now
    assert node.api.read(finished) == finished
    replay = ok(node.api.get(f"/v1/games/{finished['id']}/placements"))
    assert replay == {"placements": [answer["placement"] for answer in answers], "missed": []}


def test_a_game_is_resumed_after_a_restart(node):
    player = node.api.guest()
    game = player.play(until=12)
    node.stop()
    node.start()
    assert ok(player.get("/v1/me/games?status=active"))["games"] == [game]
    assert player.play(game)["status"] == "finished"


@pytest.mark.parametrize(
    ("typed", "seed"),
    [
        ("42", "42"),
        (42, "42"),
        (0, "0"),
        (" Hello World\n", "Hello World"),
        ("cafe\u0301 ♠", "café ♠"),
        ("00112233445566778899AABBCCDDEEFF", "00112233445566778899AABBCCDDEEFF"),
        ("🂡" * 128, "🂡" * 128),
    ],
)
def test_a_seed_starts_a_practice_game_on_that_deal(api, typed, seed):
    player = api.guest()
    game = player.play(player.start(seed=typed), until=5)
    assert game["mode"] == "practice"
    assert game["deal"] == {"algorithm": "sha256-sort-v1", "commitment": model.commitment(seed), "seed": seed}
    assert [*game["grid"][0], game["next_card"]] == model.cards_of(seed)[:6]
    assert api.read(game) == game


def test_a_practice_game_shows_its_seed_and_counts_on_nothing(api):
    player = api.guest()
    before = player.me()
    game = player.start(practice=True)
    assert game["next_card"] == model.cards_of(game["deal"]["seed"])[0]

    assert player.play(game)["counted"] is False
    assert player.me() == before
    refused(api.get(f"/v1/leaderboards/american/players/{player.id}"), 404, "not_found")


def test_a_game_uses_the_players_table_unless_it_names_one(api):
    player = api.guest()
    assert player.start(table="english")["table"] == "english"
    assert player.me()["table"] == "american"
    ok(player.patch("/v1/me", {"table": "english"}))
    assert player.start()["table"] == "english"


def change_table(player, game, table):
    return ok(player.put(f"/v1/games/{game['id']}/table", {"table": table}))


def started(player):
    return {table: stats["started"] for table, stats in player.me()["stats"].items()}


def test_before_the_first_card_a_table_change_applies_now_and_moves_the_started_count(api):
    player = api.guest()
    game = player.start()
    for _ in range(2):
        assert change_table(player, game, "english") == {
            "applies": "now",
            "game": game | {"table": "english"},
        }
        assert started(player) == {"american": 0, "english": 1}
    assert player.me()["table"] == "english"

    finished = player.play(game)
    assert finished["lines"] == model.lines_of(finished["grid"], "english")
    assert ok(api.get(f"/v1/leaderboards/english/players/{player.id}"))["game_id"] == game["id"]
    refused(api.get(f"/v1/leaderboards/american/players/{player.id}"), 404, "not_found")


def test_changing_the_table_of_a_practice_game_moves_no_count(api):
    player = api.guest()
    assert change_table(player, player.start(seed="42"), "english")["applies"] == "now"
    assert started(player) == {"american": 0, "english": 0}


@pytest.mark.parametrize("stage", ["one card down", "finished", "abandoned"])
def test_later_a_table_change_applies_from_the_next_game(api, stage):
    player = api.guest()
    game = player.start()
    game = (
        player.abandon(game)
        if stage == "abandoned"
        else player.play(game, until=25 if stage == "finished" else 1)
    )

    assert change_table(player, game, "english") == {"applies": "next_game", "game": game}
    assert started(player) == {"american": 1, "english": 0}
    assert player.start()["table"] == "english"


def test_abandoning_shows_the_seed_and_can_be_repeated(api):
    player = api.guest()
    game = player.play(until=6)
    abandoned = player.abandon(game)

    assert (abandoned["status"], abandoned["turn"], abandoned["next_card"]) == ("abandoned", 6, None)
    assert (abandoned["won"], abandoned["grade"], abandoned["counted"]) == (None, None, None)
    assert (
        abandoned["grid"]
        == game["grid"]
        == model.grid_of(model.cards_of(abandoned["deal"]["seed"]), range(6))
    )
    assert player.abandon(game) == api.read(game) == abandoned
    assert len(ok(api.get(f"/v1/games/{game['id']}/placements"))["placements"]) == 6
    refused(player.place(game, 6, 6), 409, "game_over")


def test_abandoning_at_a_turn_that_the_game_has_left_changes_nothing(api):
    player = api.guest()
    game = player.play(until=24)
    path = f"/v1/games/{game['id']}/abandon"

    for turn in (0, 23, 25):
        refused(player.post(path, {"turn": turn}), 409, "wrong_turn")
    assert player.read(game) == game
    abandoned = ok(player.post(path, {"turn": 24}))
    assert abandoned["status"] == "abandoned"
    assert ok(player.post(path, {"turn": 24})) == abandoned


def test_a_finished_game_cannot_be_abandoned(api):
    player = api.guest()
    game = player.play()
    refused(player.post(f"/v1/games/{game['id']}/abandon"), 409, "game_over")
    assert player.read(game) == game
