"""Changes that fall between the reading of the players and that of the shared keys."""

import json

import pytest

from poker_squares.backup import reading
from poker_squares.core.keys import SHARED, of_board, of_challenge, of_player
from tests.backup.community import DAILY, LIVE
from tests.support.boards import games_on
from tests.support.client import ok, refused
from tests.support.waiting import wait_until

pytestmark = pytest.mark.usefixtures("prompt_jobs")


def listed(api, query=""):
    page = ok(api.operator.get(f"/v1/admin/players{query}"))
    assert page["total"] == len(page["players"])
    return [player["id"] for player in page["players"]]


def seats_at(api, challenge_id):
    seats = ok(api.get(f"/v1/challenges/{challenge_id}/round"))["seats"]
    return {seat["player"]["id"]: (seat["placed"], seat["score"]) for seat in seats}


def test_what_came_after_the_players_were_read_leaves_no_trace(node, move, redis_server, target, clock):
    api, player, late = node.api, node.api.guest("Ada"), []
    first, last = player.play(), player.play(player.start(table="english"), until=24)
    lobby = player.host(live=LIVE)["id"]
    redis_server.at_rest(clock)

    def after():
        late.append(newcomer := api.verified("9"))
        newcomer.play()
        newcomer.enter(lobby)
        newcomer.host(name="Theirs")
        player.play(last)
        player.enter(lobby)
        ok(player.patch("/v1/me", {"name": "Bo"}))
        api.ban(player)

    new = move(after=after).api
    assert late[0].id not in repr(target.at_rest(clock))
    assert (games_on(new, "american"), new.board("english")["total"]) == ([first["id"]], 0)
    assert listed(new) == listed(new, "?name=ada") == listed(new, "?banned=false") == [player.id]
    assert seats_at(new, lobby) == {}
    assert [event["game_id"] for event in new.events("entry")] == [first["id"]]
    assert [new.verified("9").id, player.id] == listed(new)


def test_what_a_player_joined_just_before_they_were_read_is_there(node, move, clock):
    api, player, made = node.api, node.api.guest(), {}

    def before():
        api.cup(closes_at=clock.after(days=1))
        made["id"] = api.guest().host()["id"]
        made["games"] = [player.play(player.enter(each)) for each in ("cup", made["id"])]

    new = move(before=before).api
    for game in made["games"]:
        assert games_on(new, f"challenge:{game['challenge_id']}") == [game["id"]]
        wait_until(
            lambda game=game: new.attempts(game["challenge_id"])["attempts"][0]["foresight"] is not None,
            "the attempt's analysis",
        )
    assert "cup" in [each["id"] for each in ok(new.get("/v1/challenges"))["challenges"]]
    clock.advance(days=2)
    wait_until(
        lambda: any(event["challenge"]["id"] == "cup" for event in new.events("challenge_closed")),
        "the cup's job",
    )


def test_series_that_were_changed_meanwhile_agree_with_the_players(node, move, target, clock):
    api, player = node.api, node.api.guest()
    api.cup(closes_at=clock.after(days=1))
    api.series(["cup"], id="old")
    api.series(["cup"], id="edited")
    game = player.play(player.enter("cup"))

    def after():
        ok(api.operator.patch("/v1/admin/series/edited", {"challenges": [DAILY]}))
        ok(api.operator.delete("/v1/admin/series/old"), 204)
        api.series(["cup"], id="new")

    new = move(after=after).api
    assert [entry["score"] for entry in new.board("series:new")["entries"]] == [game["score"]]
    assert new.board("series:edited")["total"] == 0
    assert target.client.keys(of_board("series:old*")) == []
    assert "series:old" not in repr(target.client.hkeys(of_player(player.id, "bests")))


def test_a_result_that_retention_kept_counts_in_a_series_that_is_made_meanwhile(
    node, move, redis_server, clock
):
    player, client = node.api.guest(), redis_server.client
    node.api.cup(closes_at=clock.after(days=1))
    game = player.play(player.enter("cup"))
    redis_server.at_rest(clock)
    bests = of_player(player.id, "bests")
    client.hset(of_player(player.id, "notes"), "kept:cup", client.hget(bests, "challenge:cup"))
    for part in ("bests", "entered", "attempts"):
        client.delete(of_player(player.id, part))
    new = move(after=lambda: node.api.series(["cup"])).api
    assert [entry["score"] for entry in new.board("series:league")["entries"]] == [game["score"]]


def test_a_player_who_was_erased_after_being_read_is_whole(node, move):
    player = node.api.verified("7")
    game = player.play()
    new = move(after=lambda: ok(node.api.operator.delete(f"/v1/admin/players/{player.id}"), 204)).api
    assert (listed(new), games_on(new, "american")) == ([player.id], [game["id"]])
    assert ok(new.operator.post("/v1/admin/players", {"external_id": "7"}))["player"]["id"] == player.id


def test_a_player_who_was_erased_before_being_read_leaves_no_trace(node, move, redis_server, target, clock):
    player = node.api.guest()
    player.play()
    redis_server.at_rest(clock)
    move(before=lambda: ok(player.delete("/v1/me"), 204))
    assert player.id not in repr(target.at_rest(clock))


def test_a_guest_who_signed_in_after_being_read_is_a_guest_and_the_account_is_free(node, move):
    guest = node.api.guest()
    restored = move(after=lambda: ok(guest.post("/v1/sign-ins", {"code": node.api.link("7")["code"]})))
    assert not guest.via(restored).me()["verified"]
    assert restored.api.verified("7").id != guest.id


def test_an_account_that_changed_hands_has_one_player(node, move, redis_server):
    erased, heir = node.api.verified("7"), node.api.guest()
    # As if the first had been read before their erasure, and the second after signing in.
    redis_server.client.hset(of_player(heir.id, "profile"), "external_id", "7")
    redis_server.client.hset(SHARED["accounts"], "7", heir.id)
    restored = move()
    assert listed(restored.api) == [heir.id]
    refused(erased.via(restored).get("/v1/me"), 401, "unauthenticated")


def test_changes_that_players_were_caught_in_are_finished(node, move, redis_server, target, clock):
    api, client = node.api, redis_server.client
    leaving, claiming, adopted = api.guest(), api.guest(), api.guest()
    leaving.play()
    redis_server.at_rest(clock)
    client.hset(of_player(leaving.id, "profile"), "erasing", 1)
    client.hset(of_player(claiming.id, "profile"), mapping={"external_id": "1", "claiming": 1})
    client.zrem(SHARED["players"], claiming.id)
    client.hset(of_player(adopted.id, "profile"), "adopting", json.dumps({"account": "2", "code": "c"}))

    new = move().api
    assert leaving.id not in repr(target.at_rest(clock))
    assert set(listed(new)) == {claiming.id, adopted.id}
    for account, player in (("1", claiming), ("2", adopted)):
        assert (
            ok(new.operator.post("/v1/admin/players", {"external_id": account}))["player"]["id"] == player.id
        )


def test_a_last_card_that_had_not_reached_its_boards_does(node, relay, relayed, move, target):
    player = node.api.guest()
    game = player.play(until=24)
    relay.cut_before("read_truths")
    refused(player.via(relayed).place(game, 24, 24), 503, "unavailable")
    new = move().api
    assert games_on(new, "american") == [event["game_id"] for event in new.events("entry")] == [game["id"]]
    assert not target.client.exists(of_player(player.id, "raised"))


def test_half_read_events_are_dropped(node, move, redis_server, target, clock):
    games = [node.api.guest().play() for _ in range(3)]
    redis_server.at_rest(clock)
    client = redis_server.client
    client.hdel(SHARED["events"], games[0]["id"])
    client.hset(SHARED["feed"], "last", int(client.zscore(SHARED["events_in_order"], games[2]["id"])) - 1)
    assert [event["game_id"] for event in move().api.events("entry")] == [games[1]["id"]]
    assert target.client.zrange(SHARED["events_by_player"], 0, -1) == [games[1]["id"].encode()]


class TestALiveGame:
    @pytest.fixture(autouse=True)
    def room(self, node):
        self.players = node.api.guest(), node.api.guest()
        self.id = self.players[0].host(live=LIVE)["id"]
        self.seats = [player.enter(self.id) for player in self.players]

    def start(self):
        self.players[0].close_challenge(self.id)

    def play(self, node, turns):
        for turn in turns:
            for player, seat in zip(self.players, self.seats, strict=True):
                ok(player.via(node).place(seat, turn, turn))

    def test_seats_catch_up_with_the_cards_that_were_called(self, node, move):
        self.start()
        self.play(node, range(3))
        restored = move(after=lambda: self.play(node, range(3, 10)))
        games = [each.via(restored).read(seat) for each, seat in zip(self.players, self.seats, strict=True)]
        assert seats_at(restored.api, self.id) == {
            game["player_id"]: (False, game["score"]) for game in games
        }
        assert [game["turn"] for game in games] == [3, 3]
        self.play(restored, range(3, 25))
        assert set(games_on(restored.api, f"challenge:{self.id}")) == {seat["id"] for seat in self.seats}

    def test_seats_are_given_up_if_it_ended_meanwhile(self, node, move):
        self.start()
        self.play(node, range(20))
        restored = move(after=lambda: self.play(node, range(20, 25)))
        for player, seat in zip(self.players, self.seats, strict=True):
            game = player.via(restored).read(seat)
            assert (game["status"], game["turn"]) == ("abandoned", 20)
        assert ok(restored.api.get(f"/v1/challenges/{self.id}"))["status"] == "closed"

    def test_a_removal_meanwhile_holds(self, node, move):
        self.start()
        host, other = self.players
        restored = move(after=lambda: ok(host.delete(f"/v1/challenges/{self.id}/seats/{other.id}"), 204))
        assert list(seats_at(restored.api, self.id)) == [host.id]
        assert other.via(restored).read(self.seats[1])["status"] == "abandoned"

    def test_a_player_who_left_the_lobby_meanwhile_has_their_seat(self, move):
        other = self.players[1]
        restored = move(after=lambda: ok(other.delete(f"/v1/challenges/{self.id}/seats/{other.id}"), 204))
        assert set(seats_at(restored.api, self.id)) == {player.id for player in self.players}

    def test_a_cancellation_meanwhile_takes_the_seats(self, move):
        restored = move(after=lambda: ok(self.players[0].delete(f"/v1/challenges/{self.id}"), 204))
        for player, seat in zip(self.players, self.seats, strict=True):
            assert player.via(restored).get(f"/v1/games/{seat['id']}").status_code == 404
            assert ok(player.via(restored).get("/v1/me/challenges"))["total"] == 0


def test_attempts_at_a_challenge_that_retention_deleted_meanwhile_go_too(node, move, redis_server, target):
    player = node.api.guest()
    friendly = node.api.guest().host()["id"]
    player.play(player.enter(friendly))
    restored = move(after=lambda: redis_server.client.delete(*of_challenge(friendly).values()))
    assert ok(player.via(restored).get("/v1/me/games"))["total"] == 0
    assert not target.client.exists(of_board(f"challenge:{friendly}"))


@pytest.mark.parametrize("changes", [1, 10])
def test_a_player_with_too_many_games_for_one_call_is_whole(node, move, monkeypatch, changes):
    player = node.api.guest()
    old = [player.play(until=24) for _ in range(min(changes, 4))]
    for _ in range(3):
        player.start()
    monkeypatch.setattr(reading, "_MOST_GAMES", 2)
    script_command, expected = reading.script_command, min(changes, reading._TRIES_IN_PAGES)

    def finishing_an_old_game_first(name, *given, **arguments):
        if name == "read_old_games" and old:
            player.play(old.pop())
        return script_command(name, *given, **arguments)

    monkeypatch.setattr(reading, "script_command", finishing_an_old_game_first)
    restored = player.via(move())
    finished = ok(restored.get("/v1/me/games?status=finished"))
    assert restored.me()["stats"]["american"]["finished"] == finished["total"] == expected
    assert ok(restored.get("/v1/me/games"))["total"] == restored.me()["stats"]["american"]["started"]
