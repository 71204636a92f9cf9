"""Every dump in this folder must open, read as it did when it was made, and take further play."""

import json
import random
import re
from types import SimpleNamespace

import pytest

from poker_squares.core.installation import KEY
from poker_squares.core.keys import PLAYER_PARTS, SHARED, of_board, of_challenge, of_player
from tests.migrations import dump
from tests.migrations.migrating import when_ready
from tests.skill import model as skill_model
from tests.support import model
from tests.support.client import ok, refused
from tests.support.scores import hidden_seed
from tests.support.waiting import wait_until

pytestmark = pytest.mark.redis

DUMPS = sorted(dump.FOLDER.glob("format-*.json"))


@pytest.fixture(params=DUMPS, ids=lambda path: path.stem)
def saved(request):
    return dump.load(request.param)


@pytest.fixture
def open_dump(redis_server, start_node, clock):
    def open_dump(saved):
        dump.write_keys(redis_server, saved["keys"])
        clock.set(saved["made"]["at"])
        api = when_ready(start_node())
        players = {name: api.using(each["token"], each["id"]) for name, each in saved["players"].items()}
        return SimpleNamespace(
            api=api,
            players=players | {"operator": api.operator},
            games={name: {"id": game_id} for name, game_id in saved["games"].items()},
            answers=saved["answers"],
        )

    return open_dump


@pytest.fixture
def opened(open_dump, saved):
    return open_dump(saved)


def format_of(saved):
    return json.loads(saved["keys"][KEY]["string"])["format"]


def known_part(now, then):
    """`now` without the fields that the API has gained since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: known_part(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(known_part, now, then))
    return now


def assert_answers_as_saved(saved, callers):
    assert len(saved["answers"]) > 20
    for question, then in saved["answers"].items():
        who, path = question.split(": ")
        if path == "/v1/series" and format_of(saved) < 3:
            # The dump's league has an unlisted cup, which only the operator is shown. The list has also
            # gained each table's week, after all that it had.
            who, path, then = "operator", f"{path}?limit={then['total']}", then | {"total": then["total"] + 2}
        assert known_part(ok(callers[who].get(path)), then) == then, question


def test_the_latest_dump_has_every_kind_of_key_and_no_other_once_migrated(open_dump, redis_server):
    open_dump(dump.load(DUMPS[-1]))
    named = {of_player("", part) for part in PLAYER_PARTS} | {
        *of_challenge("").values(),
        *SHARED.values(),
        of_board(""),
    }
    keys = map(bytes.decode, redis_server.contents())
    ids = r"(?<=\{)\w{16}(?=\})|(?<=\{challenge:)[^}]+|(?<=^ps:board:).*|(?<=[^}]):(hosted|unlisted)$"
    # Jobs, the heartbeat of live games, join codes and the counts behind limits come and go by themselves.
    found = {
        re.sub(ids, "", key)
        for key in keys
        if not key.startswith(("ps:{work}", "ps:limit:", "ps:{live}", "ps:join-code:"))
    }
    # The first lasts only as long as a 25th card's settling.
    passing = {of_player("", "raised"), SHARED["heartbeat"], SHARED["running"]}
    assert found == named - passing


@pytest.mark.redis
def test_everything_reads_as_it_did(open_dump, saved):
    if format_of(saved) == 1:
        # Format 1 answered as though this erasure had not begun, and the migration would finish it.
        del saved["keys"][of_player(saved["players"]["erasing"]["id"], "profile")]["hash"]["erasing"]
    opened = open_dump(saved)
    assert_answers_as_saved(saved, opened.players)


def test_games_under_way_play_on_with_their_deals(opened):
    guest, verified = opened.players["guest"], opened.players["verified"]
    squares = [square * 7 % 25 for square in range(25)]
    practice = guest.play(guest.read(opened.games["practice"]), squares)
    assert practice["grid"] == model.grid_of(model.cards_of("größe 🂡"), squares)

    for name, board in (("last card", "american:2030-06-13"), ("open cup", "challenge:open-cup")):
        game = verified.play(verified.read(opened.games[name]), squares)
        entries = opened.api.board(board)["entries"]
        assert [(entry["game_id"], entry["score"]) for entry in entries] == [(game["id"], game["score"])]
    assert verified.me()["stats"]["american"]["finished"] == 1


def test_a_player_gets_a_skill_from_their_old_games_when_they_next_play(
    opened, saved, redis_server, clock, prompt_jobs
):
    guest, played = opened.players["guest"], []
    for game in reversed(ok(guest.get("/v1/me/games?limit=100"))["games"]):
        placements = ok(guest.get(f"/v1/games/{game['id']}/placements"))["placements"]
        squares = [each["row"] * 5 + each["col"] for each in placements]
        squares += [square for square in range(25) if square not in squares]
        if game["mode"] in ("ranked", "challenge"):
            seed = hidden_seed(redis_server, game)[0]
            played.append(skill_model.Played(game["id"], game["table"], seed, tuple(squares), game["turn"]))
    assert 25 in [game.turns for game in played]
    assert ok(opened.api.operator.get(f"/v1/players/{guest.id}"))["last_played_at"]

    clock.advance(hours=1)
    for _ in range(max(1, 3 - sum(game.turns == 25 for game in played if game.table == "american"))):
        played.append(skill_model.play(redis_server, guest, random.Random(1), guest.start(table="american")))
    assert skill_model.check(redis_server, clock, guest, played)["american"]
    if format_of(saved) >= 3:
        return  # Its activity was counted from the start.
    wait_until(
        lambda: ok(opened.api.operator.get("/v1/admin/activity"))["periods"][0]["finished"], "the counts"
    )
    for by in ("day", "week", "month"):
        [period] = ok(opened.api.operator.get(f"/v1/admin/activity?by={by}"))["periods"]
        assert (period["players"], period["new_players"]) == (1, 0)


def test_repeats_find_what_was_stored(opened):
    guest, verified = opened.players["guest"], opened.players["verified"]
    assert (
        ok(guest.post("/v1/games", headers={"Idempotency-Key": "once"}), 201)["id"]
        == (opened.games["keyed"]["id"])
    )
    assert ok(verified.post("/v1/challenges/open-cup/games"))["id"] == opened.games["open cup"]["id"]
    signed_in = ok(opened.api.operator.post("/v1/admin/players", {"external_id": "account-1"}))
    assert signed_in["player"]["id"] == verified.id


def test_a_newcomer_gets_the_same_daily_deal_and_is_listed_first(opened):
    newcomer = opened.api.guest()
    attempt = newcomer.enter("daily-english-2030-06-13")
    assert attempt["deal"] == opened.players["guest"].read(opened.games["second daily"])["deal"]
    assert ok(opened.api.operator.get("/v1/admin/players"))["players"][0]["id"] == newcomer.id


def test_a_ban_holds_and_can_be_lifted(opened):
    banned = opened.players["banned"]
    refused(banned.post("/v1/games"), 403, "banned")
    opened.api.ban(banned, False)
    entry = ok(opened.api.get(f"/v1/leaderboards/american/players/{banned.id}"))
    assert entry["game_id"] == opened.games["banned"]["id"]


def test_a_cup_can_be_changed(opened):
    cup = ok(opened.api.operator.patch("/v1/admin/challenges/open-cup", {"name": "Renamed"}))
    assert (cup["name"], cup["verified_only"]) == ("Renamed", True)


def test_an_erasure_that_was_cut_short_is_finished(opened, saved, start_node, redis_server, clock):
    erasing = opened.players["erasing"]
    refused(erasing.get("/v1/me"), 401, "unauthenticated")
    # The migration finishes those of format 1, and leaves later ones to their jobs or to the sweep.
    assert (erasing.id in repr(redis_server.contents())) == (format_of(saved) > 1)
    clock.advance(hours=2)  # The dump may hold the lease of a sweep that has just run.
    start_node(retention_days=30)
    wait_until(lambda: erasing.id not in repr(redis_server.contents()), "the erasure")


def test_attempts_names_and_the_months_league_cover_what_was_played_before_them(opened):
    api, guest = opened.api, opened.players["guest"]
    daily = guest.read(opened.games["daily"])

    def figures():
        return [
            (each["game_id"], each["foresight"] is not None)
            for each in api.attempts(daily["challenge_id"])["attempts"]
        ]

    wait_until(lambda: figures() == [(daily["id"], True)], "the attempt to be listed and analysed")
    assert [(e["score"], e["played"]) for e in api.board("series:daily-american-2030-06")["entries"]] == [
        (daily["score"], 1)
    ]
    assert [each["id"] for each in ok(api.operator.get("/v1/admin/players?name=ZO"))["players"]] == [guest.id]
    api.void(daily)
    assert api.board(f"challenge:{daily['challenge_id']}")["total"] == 0
