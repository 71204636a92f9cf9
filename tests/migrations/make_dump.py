"""Plays a little of everything, and saves the store with what the API said of it.

    .venv/bin/python -m tests.migrations.make_dump tests/migrations/format-3.json

A released dump is never made again, as it stands for data that operators have. When the store gains a kind
of record, add it here and make another file beside the old ones.
"""

import sys
from pathlib import Path
from unittest.mock import patch

from poker_squares.core import keys
from tests.migrations import dump
from tests.support.client import ok
from tests.support.clock import Clock
from tests.support.node import InProcessNode
from tests.support.redis_server import RedisServer
from tests.support.tables import TRAINER, barely_trained, new_table
from tests.support.waiting import wait_until

FIRST_DAILY, SECOND_DAILY = "daily-american-2030-06-12", "daily-english-2030-06-13"
BOARDS = [
    "american",
    "english",
    "american:2030-06-12",
    "american:2030-W24",
    "american:2030-06",
    "series:league",
    "series:daily-american-2030-06",
    "series:daily-american-2030-W24",
    "skill:english",
]
CHALLENGES = [FIRST_DAILY, SECOND_DAILY, "open-cup", "past-cup"]


def play(api, clock):
    guest, verified = api.guest("Zoë 花子"), api.verified("account-1", "Ada")
    banned, erasing = api.guest("Banned"), api.guest("Erasing")
    api.cup(id="past-cup", name="Past Cup", closes_at=clock.after(hours=1))
    api.cup(id="open-cup", name="Open Cup", closes_at=clock.after(days=7), verified_only=True)

    def slowly(player, game=None, until=25):
        game = game or player.start()
        for turn in range(until):
            clock.advance(milliseconds=1234)
            game = player.play(game, squares=[square * 7 % 25 for square in range(25)], until=turn + 1)
        return game

    games = {
        "ranked": slowly(guest),
        "english": slowly(verified, verified.start(table="english")),
        "banned": slowly(banned),
        "erasing": slowly(erasing),
        "abandoned": guest.abandon(slowly(guest, until=3)),
        "practice": slowly(guest, guest.start(seed="größe 🂡"), until=6),
        "daily": slowly(guest, guest.enter(FIRST_DAILY)),
        "past cup": slowly(verified, verified.enter("past-cup")),
        "open cup": slowly(verified, verified.enter("open-cup"), until=4),
    }
    clock.advance(days=1)
    games |= {
        "second daily": slowly(guest, guest.enter(SECOND_DAILY)),
        "last card": slowly(verified, until=24),
        "keyed": ok(guest.post("/v1/games", headers={"Idempotency-Key": "once"}), 201),
    }
    ok(guest.get(f"/v1/games/{games['practice']['id']}/hint"))
    ok(guest.patch("/v1/me", {"table": "english"}))
    api.ban(banned)
    play_as_regulars(api, clock)
    games |= play_together(api, clock, guest, verified)
    second_device = guest.using(ok(guest.post("/v1/me/tokens"), 201)["token"], guest.id)
    players = {"guest": guest, "second device": second_device, "verified": verified, "banned": banned}
    return players | {"erasing": erasing}, games


def play_together(api, clock, guest, verified):
    new_table(api)
    wait_until(lambda: ok(api.get("/v1/tables/wild"))["computer"] == "ready", "the table's computer player")
    api.cup(
        id="wild-cup", table="wild", listed=False, description="For members", closes_at=clock.after(days=7)
    )
    api.series(["wild-cup"], best_of=1)
    live = guest.host(live={"seconds_per_card": 120})["id"]
    games = {
        "wild": verified.play(verified.enter("wild-cup")),
        "void": guest.play(guest.enter("wild-cup")),
        "seat": guest.enter(live),
    }
    api.void(games["void"])
    guest.close_challenge(live)
    guest.play(games["seat"], until=3)
    ok(verified.post("/v1/me/sign-in-links"), 201)
    ok(api.operator.post("/v1/admin/players", {"external_id": "account-1", "expires_in": 600}))
    wait_until(
        lambda: None not in [each["foresight"] for each in api.attempts("wild-cup")["attempts"]],
        "the figures",
    )
    return games


def play_as_regulars(api, clock):
    """Stores skill, a missed card, a removed seat, and the count of an erased player's attempt."""
    regular, absent, unwelcome, leaver = (
        api.guest(name) for name in ("Regular", "Absent", "Unwelcome", "Gone")
    )
    for _ in range(10):
        regular.play(regular.start(table="english"))
    wait_until(lambda: api.board("skill:english")["total"], "the skill")
    ok(regular.get("/v1/me/export"))
    leaver.enter(SECOND_DAILY)
    ok(leaver.delete("/v1/me"), 204)

    live = regular.host(live={"seconds_per_card": 3})["id"]
    seat, *_ = (each.enter(live) for each in (regular, absent, unwelcome))
    regular.close_challenge(live)
    ok(regular.delete(f"/v1/challenges/{live}/seats/{unwelcome.id}"), 204)
    regular.play(seat, until=1)
    clock.advance(seconds=4)
    wait_until(lambda: regular.read(seat)["next_card"], "the missed card")
    ok(regular.post(f"/v1/challenges/{live}/pause"))
    regular.host(live={"seconds_per_card": 15})  # A lobby, with its code.


def questions(players, games):
    yield from ((who, "/v1/me") for who in players if who != "erasing")
    yield from ((who, "/v1/me/games") for who in ("guest", "verified", "banned"))
    yield from (("guest", f"/v1/me/games?status={status}&limit=1") for status in ("active", "abandoned"))
    yield from (("operator", f"/v1/games/{games[name]['id']}/placements") for name in ("ranked", "open cup"))
    yield from (
        ("operator", f"/v1/admin/players?{query}") for query in ("banned=true", "external_id=account-1")
    )
    for board in [*BOARDS, *(f"challenge:{challenge}" for challenge in CHALLENGES)]:
        yield "operator", f"/v1/leaderboards/{board}"
    yield from (
        ("guest", path)
        for path in ("/v1/me/challenges", "/v1/me/games?live=true", "/v1/series", "/v1/tables")
    )
    for path in (
        "admin/challenges/wild-cup/attempts",
        "admin/players?name=z",
        "admin/events?limit=5",
        "admin/activity",
    ):
        yield "operator", f"/v1/{path}"
    yield "operator", f"/v1/series/league/players/{players['verified'].id}"
    yield "guest", f"/v1/challenges/{games['seat']['challenge_id']}/round"
    yield from (("verified", f"/v1/challenges?status={status}") for status in ("open", "closed"))


def make():
    clock = Clock("2030-06-12T12:00:00Z")
    with (
        RedisServer() as server,
        InProcessNode(server.start().url, clock, rate_limits=True, retention_days=30) as node,
    ):
        node.start()
        wait_until(lambda: server.client.exists("ps:sweep"), "the first sweep")
        with patch(TRAINER, barely_trained):
            players, games = play(node.api, clock)
        wait_until(
            lambda: not server.client.exists("ps:{work}:foresight", "ps:{work}:series", "ps:{work}:skill"),
            "the jobs",
        )
        # The first step alone, as an erasure that was cut short leaves it.
        server.client.hset(keys.of_player(players["erasing"].id, "profile"), "erasing", 1)
        # As the first sign-in through a provider leaves it.
        server.client.set(keys.SHARED["first_issuer"], "https://id.example.com")
        askers = players | {"operator": node.api.operator}
        return {
            "made": {"at": clock.now.isoformat()},
            "players": {name: {"id": player.id, "token": player.token} for name, player in players.items()},
            "games": {name: game["id"] for name, game in games.items()},
            "keys": dump.read_keys(server),
            "answers": {
                f"{who}: {path}": ok(askers[who].get(path)) for who, path in questions(players, games)
            },
        }


if __name__ == "__main__":
    path = Path(sys.argv[1])
    if path.exists():
        sys.exit(f"{path} exists. Choose a new name.")
    dump.save(path, make())
