"""An unlisted challenge's id is its invitation, so it reaches only those who could already find it."""

import re
from itertools import product
from uuid import uuid4

import pytest

from tests.contracts.documents import ASYNCAPI, OPERATIONS
from tests.contracts.world import METRICS_TOKEN, SETTINGS
from tests.support.client import BOT, ok
from tests.support.waiting import wait_until

DAILY = "daily-american-2030-06-12"
LIVE = {"seconds_per_card": 120}


@pytest.fixture
def node(start_node):
    return start_node(**SETTINGS)


@pytest.fixture
def bot(node):
    return node.api.using(BOT["bot_token"])


def entries_told_to(client):
    events = ok(client.get("/v1/admin/events?limit=100"))["events"]
    return [[board["id"] for board in event["boards"]] for event in events if event["type"] == "entry"]


class Club:
    """Each kind of unlisted challenge, played and put in a public series, and every other id of them."""

    def __init__(self, api, clock):
        self.api, closes_at = api, clock.after(hours=2)
        host, member, quitter = api.guest(), api.verified("user-1"), api.guest()
        api.cup(id="public-cup", closes_at=closes_at)
        api.cup(id="secret-cup", listed=False, closes_at=closes_at)
        api.cup(id="secret-final", listed=False, live=LIVE, closes_at=closes_at)
        api.cup(id="secret-later", opens_at=clock.after(hours=1), closes_at=closes_at)
        own, own_live = host.host(closes_at=closes_at)["id"], host.host(live=LIVE)["id"]
        self.secrets = {"secret-cup", "secret-final", "secret-later", own, own_live}
        api.series([DAILY, "public-cup", *self.secrets])
        ok(api.operator.patch("/v1/admin/challenges/secret-later", {"listed": False}))

        games = [member.play(member.enter(each)) for each in (DAILY, "public-cup", "secret-cup", own)]
        games += [quitter.abandon(quitter.enter(own)), quitter.play(quitter.enter("secret-cup"), until=3)]
        for live in ("secret-final", own_live):
            seat = host.enter(live)
            api.operator.close_challenge(live)
            games.append(host.play(seat))
        self.member = member
        self.ids = {
            "game_id": [game["id"] for game in games],
            "player_id": [host.id, member.id, quitter.id],
            "challenge_id": [DAILY, "public-cup", "secret"],
            "series_id": ["league", "daily-american-this-month"],
            "board": ["american", "series:league", "challenge:public-cup", "challenge:secret"],
            "table_id": ["american"],
            "code": ["222222"],
        }

    def strangers(self):
        """New ones each time, since some routes end a token or erase its player."""
        api, banned = self.api, self.api.guest()
        api.ban(banned)
        return {
            "nobody": api,
            "a guest": api.guest(),
            "an account": api.verified(uuid4().hex),
            "a banned guest": banned,
            "a forger": api.using(f"{self.member.id}_{'0' * 48}"),
            "the bot": api.using(BOT["bot_token"]),
            "the monitor": api.using(METRICS_TOKEN),
        }

    def paths(self, template):
        names = re.findall(r"{(\w+)}", template)
        for values in product(*(self.ids[name] for name in names)):
            yield template.format(**dict(zip(names, values, strict=True)))

    def queries(self, operation):
        """Each value of each choice, in the longest page and with live games where those can be asked for."""
        schemas = {p["name"]: p["schema"] for p in operation.get("parameters", []) if p["in"] == "query"}
        widest = {name: value for name, value in {"limit": 100, "live": "true"}.items() if name in schemas}
        choices = [(name, value) for name, schema in schemas.items() for value in schema.get("enum", [])]
        choices += [(name, self.member.id) for name in ("around", "players") if name in schemas]
        return [widest, *(widest | {name: value} for name, value in choices)]

    def found_by(self, callers, methods):
        """Each secret id that any route or socket gives to any of the callers, with who got it and where."""
        found, clients = set(), callers()

        def look(text, *where):
            found.update((secret, *where) for secret in self.secrets if secret in text)

        for template in (channel["address"] for channel in ASYNCAPI["channels"].values()):
            for (who, client), path in product(clients.items(), self.paths(template)):
                with client.socket(path) as socket:
                    if "{game_id}" in template:
                        socket.send({"type": "hello", "token": client.token})
                    look(str(socket.next()), who, template)
        for method, template, operation in (each for each in OPERATIONS.values() if each[0] in methods):
            body = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
            requests = product(clients.items(), self.paths(template), self.queries(operation))
            for (who, client), path, query in requests:
                answer = client.request(method, path, body.get("example"), params=query)
                assert answer.status_code < 500, (who, method, path, answer.text)
                look(f"{answer.headers.multi_items()} {answer.text}", who, template)
            if method == "DELETE" and template.startswith("/v1/me"):
                clients = callers()
        return found


@pytest.mark.parametrize("hours_later", [0, 4], ids=["while open", "once revealed"])
def test_no_route_socket_or_log_line_gives_a_stranger_an_unlisted_id(node, clock, caplog, hours_later):
    club = Club(node.api, clock)
    clock.advance(hours=hours_later)

    assert club.found_by(club.strangers, {method for method, _, _ in OPERATIONS.values()}) == set()
    logged = [vars(record) for record in caplog.records if record.name.startswith("poker_squares")]
    assert not any(secret in str(logged) for secret in club.secrets)

    # The same search does find them where they may be shown.
    found = club.found_by(lambda: {"the operator": node.api.operator}, {"GET"})
    assert {secret for secret, _, _ in found} == club.secrets
    assert {where for _, _, where in found} >= {
        *("/v1/admin/events", "/v1/series", "/v1/series/{series_id}"),
        *("/v1/games/{game_id}", "/v1/games/{game_id}/socket"),
    }


def test_the_bot_is_told_of_a_game_at_an_unlisted_challenge_only_as_far_as_it_raised_a_series(
    node, clock, bot
):
    player = node.api.verified("user-1")
    node.api.cup(id="secret", listed=False, closes_at=clock.after(hours=1))
    node.api.cup(id="public", closes_at=clock.after(hours=1))
    node.api.series(["secret"])
    own = player.host()["id"]
    for challenge_id in (own, "secret", "public"):
        player.play(player.enter(challenge_id))

    assert entries_told_to(bot) == [["series:league"], ["challenge:public"]]
    assert entries_told_to(node.api.operator) == [
        *([f"challenge:{own}"], ["challenge:secret", "series:league"], ["challenge:public"])
    ]


def test_the_bots_cursor_goes_on_past_events_that_it_is_not_shown(node, bot):
    wait_until(lambda: len(node.api.events()) == 2, "the dailies to open")
    cursor, player = ok(bot.get("/v1/admin/events"))["cursor"], node.api.guest()
    player.play(player.enter(player.host()["id"]))
    ranked = player.play()
    page = ok(bot.get("/v1/admin/events", params={"after": cursor, "limit": 1}))
    assert [event["game_id"] for event in page["events"]] == [ranked["id"]]


def test_events_that_were_stored_while_a_cup_was_listed_are_hidden_once_it_is_not(node, clock, bot):
    node.api.cup(id="secret", closes_at=clock.after(hours=1))
    player = node.api.guest()
    player.play(player.enter("secret"))
    wait_until(lambda: len(node.api.events("challenge_opened")) == 3, "the cup to open")
    assert bot.get("/v1/admin/events").text.count('"challenge:secret"') == 2

    clock.advance(seconds=-1)  # `listed` can change only before the opening.
    ok(node.api.operator.patch("/v1/admin/challenges/secret", {"listed": False}))
    assert "secret" not in bot.get("/v1/admin/events").text


def test_a_series_counts_an_unlisted_cup_and_names_it_only_to_the_operator(node, clock):
    node.api.cup(id="secret", listed=False, closes_at=clock.after(hours=1))
    node.api.cup(id="public", live=LIVE, closes_at=clock.after(hours=1))
    every = ["public", "secret", "daily-american-2040-01-01"]
    assert node.api.series(every)["challenges"] == every
    player = node.api.guest()
    game = player.play(player.enter("secret"))

    assert ok(node.api.operator.get("/v1/series/league"))["challenges"] == every
    assert ok(node.api.get("/v1/series/league"))["challenges"] == ["public", "daily-american-2040-01-01"]
    assert [entry["score"] for entry in node.api.board("series:league")["entries"]] == [game["score"]]


def test_a_revealed_game_names_its_unlisted_challenge_only_to_those_who_have_a_part_in_it(node, clock):
    host, player, rival, stranger = (node.api.guest() for _ in range(4))
    own = host.host(closes_at=clock.after(hours=1))["id"]
    node.api.cup(closes_at=clock.after(hours=1))
    game, listed = player.play(player.enter(own), until=3), player.enter("cup")
    rival.enter(own)
    clock.advance(hours=3)

    for insider in (host, player, rival, node.api.operator):
        assert insider.read(game)["challenge_id"] == own
    assert stranger.read(game) == player.read(game) | {"challenge_id": None}
    assert stranger.read(listed)["challenge_id"] == "cup"
    with stranger.join(game) as outside, rival.join(game) as inside:
        for socket in (outside, inside):
            socket.expect("snapshot")
        player.play(game)
        for socket, named in ((outside, None), (inside, own)):
            assert {socket.expect("placed")["game"]["challenge_id"] for _ in range(22)} == {named}
