import json

import msgspec
import pytest

from poker_squares.core.keys import PLAYER_PARTS
from poker_squares.player_data.wire import PlayerExport
from tests.skill.model import rated
from tests.support import model
from tests.support.client import ok, refused
from tests.support.scores import hidden_seed
from tests.support.waiting import wait_until

pytestmark = [pytest.mark.redis, pytest.mark.usefixtures("prompt_jobs")]

DAILY = "daily-american-2030-06-12"
# Keys, and fields of `profile` and `notes`, that no download has.
LEFT_OUT = {
    "profile token, profile tokens, passes, links, profile adopted_by": "secrets' hashes, and their count",
    "requests, requests-by-age, limit:games, limit:advice, limit:hosting, limit:export": "gone within a day",
    "source": "a keyed hash of an address, gone within a day",
    "raised, unweighed, unrated, reveals, profile reread_history": "the service's notes of work to do",
    "profile games, profile active_at": "the last game's serial number, and retention's clock",
    "profile erasing, profile claiming": "set only while a player is being made or erased",
}


def exported_checks(data):
    """For each key or field, a check that the download has what is stored there."""
    player, ids = data["player"], {game["id"][16:] for game in data["games"]}
    games = {game["challenge_id"]: game for game in data["games"]}
    attempts = {each["challenge_id"]: each for each in data["attempts"]}
    challenges = {each["id"]: each for each in data["challenges"]}
    boards = {each["board"] for each in data["entries"]}

    def is_game(key, _):
        return key in ids

    def stat(name):
        return lambda table, value: player["stats"][table][name] == int(value)

    return {
        **dict.fromkeys(("games", "history", "by-status", "seat-history", "seats-by-status"), is_game),
        **{f"profile {name}": stat(name) for name in ("started", "finished", "won", "best")},
        "profile points": lambda table, total: (
            player["stats"][table]["average"] * 3 == pytest.approx(int(total))
        ),
        "profile name": lambda _, name: player["name"] == name,
        "profile table": lambda _, table: player["table"] == table,
        "profile external_id": lambda _, account: player["external_id"] == account,
        "profile created_at": lambda *_: player["created_at"],
        "profile played_at": lambda *_: player["last_played_at"],
        "profile banned": lambda *_: player["banned"],
        "profile name_locked": lambda *_: player["name_locked"],
        "profile foresight": lambda _, odds: player["foresight"] == float(odds),
        "profile skill": lambda table, skill: list(player["skill"][table].values()) == json.loads(skill),
        "bests": lambda board, _: board.partition("@")[0] in boards,
        "attempts": lambda challenge, key: attempts[challenge]["game_id"].endswith(key),
        "challenges": lambda challenge, _: challenge in challenges,
        "hosted": lambda challenge, _: challenges[challenge]["host_id"] == player["id"],
        "notes host": lambda challenge, _: challenges[challenge]["host_id"] == player["id"],
        "notes network": lambda challenge, network: attempts[challenge]["network"] == network,
        "notes odds": lambda challenge, odds: attempts[challenge]["foresight"] == json.loads(odds)[1],
        "notes void": lambda challenge, _: attempts[challenge]["void"],
        "notes kept": lambda challenge, _: f"challenge:{challenge}" in boards,
        "notes missed": lambda challenge, turns: games[challenge]["missed"] == list(map(int, turns.split())),
        "dailies": lambda *_: data["dailies"] == ["2030-06-12"],
        "figures": lambda *_: [len(each["losses"]) for each in data["figures"]] == [25] * 4,
    }


def stored(redis, player):
    """The kind, subject and value of each thing in the player's keys."""
    client, prefix = redis.client, f"ps:{{{player.id}}}:"
    for key in (key.decode() for key in redis.contents() if key.startswith(prefix.encode())):
        part, kind = key.removeprefix(prefix), client.type(key)
        if kind == b"string":
            yield part, "", ""
        elif kind == b"zset":
            yield from ((part, member.decode(), "") for member in client.zrange(key, 0, -1))
        else:
            for field, value in client.hgetall(key).items():
                name, _, subject = field.decode().partition(":")
                text = value.decode(errors="replace")
                yield (
                    (f"{part} {name}", subject, text)
                    if part in ("profile", "notes")
                    else (part, field.decode(), text)
                )


def not_exported(redis, player, data):
    checks, left_out = exported_checks(data), ", ".join(LEFT_OUT).split(", ")
    return [
        (kind, subject)
        for kind, subject, value in stored(redis, player)
        if kind not in left_out and not (kind in checks and checks[kind](subject, value))
    ]


@pytest.fixture
def veteran(start_node, redis_server, clock):
    """A player who has done everything, and is in the middle of a ranked game, a cup and a live game."""
    api = start_node(rate_limits=True).api
    player, other = api.verified("user-1", "Ada"), api.guest()
    for _ in range(3):
        player.play()
    player.play(player.enter(DAILY))
    for cup in ("cup", "void-cup"):
        api.cup(id=cup, closes_at=clock.after(days=1))
    api.series(["cup", DAILY])
    api.void(player.play(player.enter("void-cup")))
    player.play(player.enter("cup"), until=3)
    player.play(until=3)
    ok(player.post("/v1/games", {"seed": "42"}, headers={"Idempotency-Key": "once"}), 201)
    live = player.host(live={"seconds_per_card": 10})["id"]
    seat, others = player.enter(live), other.enter(live)
    player.close_challenge(live)
    ok(other.place(others, 0, 0))
    clock.advance(seconds=10)
    wait_until(lambda: player.read(seat)["turn"] == 1, "the missed card")
    ok(player.place(seat, 1, 1))
    ok(api.operator.patch(f"/v1/admin/players/{player.id}", {"banned": True, "name_locked": True}))
    rated(redis_server, clock, player)
    redis_server.at_rest(clock)
    return player


def test_all_that_is_stored_is_exported_or_left_out_for_a_reason(veteran, redis_server):
    data = ok(veteran.operator.get(f"/v1/admin/players/{veteran.id}/export"))
    msgspec.convert(data, PlayerExport)
    assert not_exported(redis_server, veteran, data) == []
    known = {kind.split()[0] for kind in (*exported_checks(data), *", ".join(LEFT_OUT).split(", "))}
    assert known == set(PLAYER_PARTS.values())

    redis_server.client.hset(f"ps:{{{veteran.id}}}:profile", "shoe_size", 9)
    lost = data["games"].pop(0)["id"][16:]
    assert {*not_exported(redis_server, veteran, data)} >= {("profile shoe_size", ""), ("games", lost)}


def test_a_players_own_download_lacks_only_the_evidence_and_has_no_secret(veteran, redis_server):
    answer = veteran.get("/v1/me/export")
    assert answer.headers["content-disposition"] == f'attachment; filename="poker-squares-{veteran.id}.json"'
    own, whole = ok(answer), ok(veteran.operator.get(f"/v1/admin/players/{veteran.id}/export"))
    del whole["player"]["foresight"]
    whole["attempts"] = [
        {name: each[name] for name in ("challenge_id", "game_id", "void")} for each in whole["attempts"]
    ]
    assert own == whole
    assert veteran.token not in answer.text

    for game in own["games"]:
        placements = ok(veteran.get(f"/v1/games/{game['id']}/placements"))
        assert game == veteran.read(game) | placements
    hidden = [game for game in own["games"] if game["deal"]["seed"] is None]
    assert sorted(game["mode"] for game in hidden) == ["challenge"] * 3 + ["live", "ranked"]
    for game in hidden:
        seed = hidden_seed(redis_server, game)[0]
        assert seed not in answer.text
        seen = game["turn"] + (game["mode"] != "live")
        assert not [card for card in model.cards_of(seed)[seen:] if f'"{card}"' in json.dumps(game)]


def test_it_is_rate_limited_for_a_player_and_whole_across_pages(start_node, monkeypatch):
    monkeypatch.setattr("poker_squares.player_data.store._PAGE", 2)
    player = start_node(rate_limits=True).api.guest()
    ids = [player.enter(player.host()["id"])["id"] for _ in range(5)]
    for _ in range(5):
        data = ok(player.get("/v1/me/export"))
        assert [each["id"] for each in data["games"]] == ids
        assert sorted(each["game_id"] for each in data["attempts"]) == sorted(ids)
    answer = player.get("/v1/me/export")
    refused(answer, 429, "rate_limited")
    assert 3500 < int(answer.headers["retry-after"]) <= 3600
    ok(player.operator.get(f"/v1/admin/players/{player.id}/export"))
