import csv
import io
import random
from collections import defaultdict
from datetime import timedelta
from zoneinfo import ZoneInfo

import openpyxl
import pytest

from tests.support.client import ok, refused
from tests.support.waiting import wait_until

pytestmark = pytest.mark.redis

ZONE = "Asia/Kathmandu"  # Its days begin at a quarter past the hour in UTC.
NAMES = {"day": "%Y-%m-%d", "week": "%G-W%V", "month": "%Y-%m"}


def activity(api, **params):
    return ok(api.operator.get("/v1/admin/activity", params=params))


def expected(log, by, today):
    """`log` has the day, the player and the kind of each thing that happened."""
    days = [today - timedelta(n) for n in range((today - log[0][0]).days + 1)]
    happened = defaultdict(list)
    for day, player, kind in log:
        happened[day.strftime(NAMES[by]), kind].append(player)
    periods, ever, before = [], set(), set()
    for name in dict.fromkeys(day.strftime(NAMES[by]) for day in reversed(days)):
        players = set(happened[name, "card"])
        periods.append(
            {
                "id": name,
                "players": len(players),
                "new_players": len(players - ever),
                "returning_players": len(players & before),
                "games": len(happened[name, "start"]),
                "finished": len(happened[name, "finish"]),
            }
        )
        ever, before = ever | players, players
    return periods[::-1]


@pytest.mark.parametrize("seed", [1, 2])
def test_the_counts_are_those_of_what_was_played(start_node, clock, seed):
    clock.set("2030-11-20T18:14:00Z")
    api, chance, log = start_node(timezone=ZoneInfo(ZONE)).api, random.Random(seed), []
    players, games = [api.guest() for _ in range(6)], {}
    for _ in range(60):
        player, today = chance.choice(players), clock.now.astimezone(ZoneInfo(ZONE)).date()
        if player not in games:
            games[player] = player.start(practice=chance.random() < 0.5)
            log.append((today, player, "start"))
        if cards := chance.choice([0, 1, 24]):
            games[player] = player.play(games[player], until=min(games[player]["turn"] + cards, 25))
            log.append((today, player, "card"))
        if games[player]["status"] == "finished":
            ok(player.place(games.pop(player), 24, 24))  # A repeat counts nothing.
            log.append((today, player, "finish"))
        clock.advance(minutes=chance.choice([0, 1, 1439, 1440, 5 * 1440]))

    ok(players[0].delete("/v1/me"), 204)
    today = clock.now.astimezone(ZoneInfo(ZONE)).date()
    for by in NAMES:
        periods = expected(log, by, today)
        wait_until(
            lambda by=by, periods=periods: activity(api, by=by, limit=100)["periods"] == periods[:100], by
        )
        assert activity(api, by=by, offset=1, limit=2) == {
            "periods": periods[1:3],
            "total": len(periods),
            "offset": 1,
        }


def test_before_any_play_there_is_one_empty_period(node):
    [period] = activity(node.api, by="week")["periods"]
    assert (period["id"], period["players"], period["games"]) == ("2030-W24", 0, 0)


def test_only_the_operator_sees_when_a_player_last_placed_a_card(node, clock):
    player = node.api.guest()
    game, path = player.start(), f"/v1/players/{player.id}"
    assert ok(node.api.operator.get(path))["last_played_at"] is None
    for until in (1, 25):
        clock.advance(minutes=1)
        game = player.play(game, until=until)
        assert ok(node.api.operator.get(path))["last_played_at"] == clock.now.strftime("%Y-%m-%dT%H:%M:%SZ")
    assert "last_played_at" not in player.me() | ok(node.api.get(path))


def test_every_player_is_exported_with_their_record(node, finish, prompt_jobs, monkeypatch):
    monkeypatch.setattr("poker_squares.moderation.player_export._PAGE", 2)
    api = node.api
    players = [api.verified("user-1", "=Zoë"), *(api.guest() for _ in range(4))]
    for score in (100, 110, 121):
        finish(players[0], score)
    skill = wait_until(lambda: players[0].me()["skill"]["american"], "the skill")

    rows = list(csv.DictReader(io.StringIO(api.operator.get("/v1/admin/players?format=csv").text)))
    assert [row["player_id"] for row in rows] == [each.id for each in players]
    assert rows[0] == rows[0] | {
        "name": "'=Zoë",
        "external_id": "user-1",
        "last_played_at": "2030-06-12T12:00:00Z",
        "american_games": "3",
        "american_best": "121",
        "american_average": "110.33",
        "american_skill": str(skill["value"]),
        "american_change": "",
        "english_games": "0",
    }
    assert rows[1]["last_played_at"] == ""
    book = openpyxl.load_workbook(io.BytesIO(api.operator.get("/v1/admin/players?format=xlsx").content))
    first = dict(zip(*list(book.active.values)[:2], strict=True))
    assert (first["name"], first["american_skill"]) == ("=Zoë", skill["value"])
    refused(api.operator.get("/v1/admin/players?format=csv&banned=false"), 400, "invalid_request")
