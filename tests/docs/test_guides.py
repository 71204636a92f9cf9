"""The pages on challenges, leaderboards and fairness, run as they are printed."""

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


def test_the_challenges_page_runs_a_daily_a_sign_in_a_cup_and_a_ban(clock, run):
    _, daily, sign_in, cup, extension, export, moderation = run("docs/challenges.md")

    ended, entry, streak = values(daily)
    assert ended["counted"]
    assert (entry, streak) == (
        {"rank": 1, "name": "Ada", "score": ended["score"]},
        {"current": 1, "longest": 1},
    )
    account = "discord:80351110224678912"
    assert values(sign_in) == [{"name": "Grace", "verified": True, "external_id": account}]

    (made, ended), [extended] = values(cup), values(extension)
    assert (made["status"], made["leaderboard"], ended["counted"]) == ("open", "challenge:weekend-cup", True)
    for answer, days in ((made, 2), (extended, 3)):
        assert round((datetime.fromisoformat(answer["closes_at"]) - clock.now) / timedelta(days=1)) == days
    [row] = csv.DictReader(export.splitlines())
    assert (row["rank"], row["external_id"], row["score"]) == ("1", account, str(ended["score"]))
    assert values(moderation) == [[], ["Grace H"], []]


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
