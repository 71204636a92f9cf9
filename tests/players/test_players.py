import re
from datetime import datetime

import pytest

from tests.support.client import ok, refused

NO_GAMES = {"started": 0, "finished": 0, "won": 0, "best": None, "average": None}


def test_a_new_guest_has_a_token_and_an_empty_record(node, clock):
    answer = ok(node.api.post("/v1/players", {"name": "Ada"}), 201)
    player = answer["player"]

    assert set(answer) == {"player", "token"}
    assert player == {
        "id": player["id"],
        "name": "Ada",
        "verified": False,
        "table": "american",
        "created_at": player["created_at"],
        "stats": {"american": NO_GAMES, "english": NO_GAMES},
        "streak": {"current": 0, "longest": 0},
        "skill": {"american": None, "english": None},
    }
    assert re.fullmatch(r"[\w-]+", player["id"], re.ASCII)
    assert datetime.fromisoformat(player["created_at"]) == clock.now
    assert player["created_at"].endswith("Z")
    assert node.api.using(answer["token"]).me() == player
    assert ok(node.api.get(f"/v1/players/{player['id']}")) == player


def test_a_guest_who_sends_no_body_is_given_a_name(api):
    assert 1 <= len(ok(api.post("/v1/players"), 201)["player"]["name"]) <= 32


def test_two_players_may_share_a_name(api):
    assert api.guest("Ada").id != api.guest("Ada").id


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ada \n", "Ada"),
        ("\u00a0Ada\u3000", "Ada"),
        ("Rene\u0301e", "Renée"),
        ("e\u0301" * 32, "é" * 32),
        (" " + "x" * 32 + " ", "x" * 32),
        ("🂡" * 32, "🂡" * 32),
        ("山田 太郎", "山田 太郎"),
        ("می\u200cروم", "می\u200cروم"),
        ("👩\u200d👩\u200d👧", "👩\u200d👩\u200d👧"),
        ("\u200eAda \u200b", "Ada"),
        ("007", "007"),
        ("false", "false"),
        ('<b>"a\\b"</b> {c}:%s', '<b>"a\\b"</b> {c}:%s'),
    ],
)
def test_a_name_is_trimmed_and_composed_and_otherwise_kept(api, typed, name):
    assert api.guest(typed).me()["name"] == name
    assert ok(api.guest().patch("/v1/me", {"name": typed}))["name"] == name


@pytest.mark.parametrize(
    "name",
    [
        "\u200b",
        "\u3164",
        "\u2800 \ufe0f",
        "   ",
        "x" * 33,
        "a\nb",
        "a\x00b",
        "a\x7fb",
        "a\x9bb",
        "a\u202eb",
        "a\u202db",
        "a\u2067b",
        7,
    ],
)
def test_a_bad_name_is_refused_wherever_someone_types_one(api, name):
    player = api.guest("Ada")
    for response in (
        api.post("/v1/players", {"name": name}),
        player.patch("/v1/me", {"name": name}),
        api.operator.patch(f"/v1/admin/players/{player.id}", {"name": name}),
    ):
        assert "name" in refused(response, 400, "invalid_request").lower()
    assert player.me()["name"] == "Ada"


@pytest.mark.parametrize("name", ["x" * 33, "a\nb", " ", "\u3164"])
def test_a_known_account_signs_in_whatever_name_comes_with_it(api, name):
    account = f"known-{name.encode().hex()}"
    player = api.verified(account, "Ada")
    answer = ok(api.operator.post("/v1/admin/players", {"external_id": account, "name": name}))
    assert api.using(answer["token"]).me() == player.me()
    assert answer["player"]["name"] == "Ada"


def test_a_patch_changes_only_what_it_names(api):
    player = api.guest("Ada")
    before = player.me()
    assert ok(player.patch("/v1/me", {})) == before
    assert ok(player.patch("/v1/me", {"table": "english"})) == before | {"table": "english"}
    assert ok(player.patch("/v1/me", {"name": "Bo"})) == before | {"table": "english", "name": "Bo"}


def test_a_patch_with_one_bad_field_applies_neither(api):
    player = api.guest("Ada")
    refused(player.patch("/v1/me", {"name": "Bo", "table": "french"}), 400, "invalid_request")
    assert player.me()["name"] == "Ada"


def another_device(player):
    return player.using(ok(player.post("/v1/me/tokens"), 201)["token"], player.id)


def test_a_second_token_is_the_same_player(api):
    player = api.guest()
    device = another_device(player)
    assert device.token != player.token
    assert device.play(player.start(), until=1)["turn"] == 1


def test_only_the_newest_twenty_tokens_work_even_when_made_in_one_millisecond(node):
    devices = [node.api.guest()]
    for _ in range(22):
        devices.append(another_device(devices[-1]))
    assert [device.get("/v1/me").status_code for device in devices] == [401] * 3 + [200] * 20


def test_signing_out_elsewhere_keeps_only_the_callers_token(api):
    first = api.guest()
    second, third = another_device(first), another_device(first)
    game = first.start()

    ok(second.delete("/v1/me/tokens"), 204)

    assert [device.get("/v1/me").status_code for device in (first, second, third)] == [401, 200, 401]
    refused(first.place(game, 0, 0), 401, "unauthenticated")


def test_redis_never_holds_a_token(node, redis_server):
    guest = node.api.guest()
    players = [guest, another_device(guest), node.api.verified("account-1"), node.api.operator]
    stored = repr(redis_server.contents())
    assert guest.id in stored
    assert [player for player in players if player.token[-16:] in stored] == []


def test_stats_count_ranked_games_by_table(api):
    player = api.guest()
    scores = [player.play()["score"] for _ in range(3)]
    player.abandon(player.start())
    player.start(table="english")
    player.play(player.start(practice=True))

    assert player.me()["stats"] == {
        "american": {
            "started": 4,
            "finished": 3,
            "won": 0,
            "best": max(scores),
            "average": pytest.approx(sum(scores) / 3, abs=0.05),
        },
        "english": NO_GAMES | {"started": 1},
    }


def test_a_deleted_guest_is_gone_with_their_tokens_games_and_entries(api):
    player = api.guest()
    device = another_device(player)
    games = [player.play(), player.start(), player.abandon(player.start(practice=True))]

    ok(player.delete("/v1/me"), 204)

    refused(player.get("/v1/me"), 401, "unauthenticated")
    refused(device.post("/v1/games"), 401, "unauthenticated")
    refused(api.get(f"/v1/players/{player.id}"), 404, "not_found")
    refused(api.get(f"/v1/leaderboards/american/players/{player.id}"), 404, "not_found")
    for game in games:
        refused(api.get(f"/v1/games/{game['id']}"), 404, "not_found")


def test_a_verified_player_cannot_delete_themselves(api):
    player = api.verified("stays")
    refused(player.delete("/v1/me"), 403, "forbidden")
    assert player.me()["verified"]


def test_history_is_newest_first_by_status_and_paged(node, clock):
    player = node.api.guest()
    node.api.guest().start()
    games = []
    for _ in range(6):
        games.insert(0, player.start())
        clock.advance(seconds=1)
    # They end out of order, and are still listed by when they began.
    games[1] = player.play(games[1])
    games[4] = player.play(games[4])
    games[2] = player.abandon(games[2])
    games[3] = player.play(games[3], until=7)

    def history(**params):
        return ok(player.get("/v1/me/games", params=params))

    assert history() == {"games": games, "total": 6, "offset": 0}
    for offset in range(8):
        assert history(limit=2, offset=offset) == {
            "games": games[offset : offset + 2],
            "total": 6,
            "offset": offset,
        }
    for status in ("active", "finished", "abandoned"):
        wanted = [game for game in games if game["status"] == status]
        assert history(status=status) == {"games": wanted, "total": len(wanted), "offset": 0}
        assert history(status=status, offset=1, limit=1)["games"] == wanted[1:2]


def test_a_list_gives_25_by_default_and_keeps_its_order_within_one_millisecond(node):
    player = node.api.guest()
    newest_first = [player.start() for _ in range(27)][::-1]
    assert ok(player.get("/v1/me/games")) == {"games": newest_first[:25], "total": 27, "offset": 0}
    assert ok(player.get("/v1/me/games?limit=100"))["games"] == newest_first
