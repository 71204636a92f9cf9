"""The guides, run as they are printed."""

import csv
import json
import re
from datetime import UTC, datetime, timedelta

import pytest

from tests.support import model
from tests.support.client import ADMIN_TOKEN, ok
from tests.support.clock import Clock
from tests.support.pages import ROOT, run_blocks, shell_blocks
from tests.support.programs import require


@pytest.fixture
def clock():
    """Stopped at the real time: a page works out times from that, and a daily must not close in mid-test."""
    return Clock(datetime.now(UTC).isoformat())


@pytest.fixture
def run(node):
    require("jq")
    return lambda page: run_blocks(shell_blocks(page), node.url, POKER_SQUARES_ADMIN_TOKEN=ADMIN_TOKEN)


def values(printed):
    return [json.loads(line) for line in printed.splitlines()]


def test_the_challenges_page_runs_a_daily_a_cup_a_friendly_a_live_game_and_a_series(clock, run):
    _, daily, cup, extension, export, own, live, series = run("docs/challenges.md")

    ended, entry, streak = values(daily)
    assert ended["counted"]
    assert (entry, streak) == (
        {"rank": 1, "name": "Ada", "score": ended["score"]},
        {"current": 1, "longest": 1},
    )
    account = "discord:80351110224678912"

    (made, ended), [extended] = values(cup), values(extension)
    assert (made["status"], made["leaderboard"], ended["counted"]) == ("open", "challenge:weekend-cup", True)
    for answer, days in ((made, 2), (extended, 3)):
        assert round((datetime.fromisoformat(answer["closes_at"]) - clock.now) / timedelta(days=1)) == days
    [row] = csv.DictReader(export.splitlines())
    assert (row["rank"], row["external_id"], row["score"]) == ("1", account, str(ended["score"]))
    assert values(own)[0]["counted"] and values(own)[1] == {"status": "finishing", "listed": False}
    assert (
        values(live)[0] == {"status": "finishing", "turn": 0, "placed": [False]}
        and values(live)[1]["counted"]
    )
    deals = ["weekend-cup", "daily-english-2099-01-01", "daily-english-2099-01-02"]
    assert series.splitlines() == ['{"name":"Ada","played":1}', "series:winter", "null", *deals]


def test_the_sign_in_page_links_a_site_and_a_bot(start_node):
    require("jq")
    node, tokens = start_node(bot_token="bot", bot_prefix="discord:"), {"POKER_SQUARES_BOT_TOKEN": "bot"}
    link, used, bot = run_blocks(
        shell_blocks("docs/sign-in.md"), node.url, POKER_SQUARES_ADMIN_TOKEN=ADMIN_TOKEN, **tokens
    )
    assert re.fullmatch(rf"{node.url}/#/sign-in/[\w-]+/daily", link)
    previewed, signed_in = used.splitlines()
    assert (previewed, values(signed_in)) == ("Ada", [{"adopted": True, "name": "Ada", "verified": True}])
    url, name = bot.splitlines()
    assert (
        ok(node.api.post("/v1/sign-ins", {"code": url.rpartition("/")[2]}))["player"]["name"]
        == name
        == "Grace"
    )


def test_the_moderation_events_and_tables_pages_run(node, clock, run):
    player = node.api.guest("Grace")
    player.play(player.enter(f"daily-american-{clock.now:%F}"))
    assert run("docs/events.md")[0] in ("challenge_opened", "entry")
    void, ban = map(values, run("docs/moderation.md"))
    assert (void, ban) == ([[], ["Grace"]], [[], ["Grace H"], ["Grace H"], []])
    assert values(*run("docs/tables.md")) == [
        {"id": "flush-fever", "computer": "training"},
        {"retired": True},
    ]


def test_the_leaderboards_page_prints_what_it_shows(node, clock, finish, run):
    clock.set("2026-12-25T12:00:00Z")
    for name, score in {"Ada": 120, "Bo": 75, "Cy": 75, "Di": 40, "Ed": 12}.items():
        finish(node.api.guest(name), score)
        clock.advance(minutes=5)
    page = (ROOT / "docs/leaderboards.md").read_text()

    assert run("docs/leaderboards.md") == re.findall(r"```text\n(.*?)\n```", page, re.DOTALL)

    board = node.api.board("american:this-week", limit=1)
    board["entries"][0]["game_id"] = board["entries"][0]["player"]["id"] = "..."
    assert board == json.loads(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1])
    with node.api.socket(re.search(r'"ws://[^/]+(.*?)"', page)[1]) as socket:
        assert socket.expect("leaderboard")["leaderboard"]["total"] == 5


def test_the_fairness_page_verifies_a_deal_and_runs_the_computer_player(node, run):
    require("sha256sum")
    _, hashes, deals, verdict, advice = run("docs/fairness.md")

    [entry] = node.api.board("american")["entries"]
    seed = node.api.read({"id": entry["game_id"]})["deal"]["seed"]
    assert hashes.splitlines() == [model.commitment(seed)] * 2
    assert deals.splitlines() == [" ".join(model.cards_of(seed))] * 2
    assert model.commitment(seed) in verdict
    assert re.fullmatch(r"row [0-4], column [0-4]", advice)
    assert ok(node.api.get(f"/v1/players/{entry['player']['id']}"))["stats"]["american"]["started"] == 2
