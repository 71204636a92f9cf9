"""Skill on a player's phone, and activity in the console."""

import csv
import json
import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.console import Console
from tests.browser.screen import PLAY_DAILY
from tests.skill import model
from tests.support.client import ok

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("prompt_jobs")]

SPLIT = re.compile(r"Luck (?:added (\d+)|took away (\d+)|was even).*, and your placements cost about (\d+)\.")


def split_shown(screen):
    good, bad, cost = SPLIT.search(screen.sheet.get_by_text(SPLIT).inner_text()).groups("0")
    return int(good) - int(bad), int(cost)


def split_of(screen, game):
    review = ok(screen.player.get(f"/v1/games/{game['id']}/review"))
    cost = round(review["mistakes"])
    return game["score"] - round(review["expected_score"]) + cost, cost


def test_a_result_splits_luck_from_play_with_no_review(screen):
    asked = []
    screen.page.on("request", lambda request: asked.append(request.url))
    game = screen.play_elsewhere()
    assert split_shown(screen) == split_of(screen, game)
    assert not [url for url in asked if url.endswith("/review")]


def test_it_falls_back_on_the_review_while_the_analysis_is_behind(screen, monkeypatch):
    monkeypatch.setattr("poker_squares.skill.rating._DELAY", 600_000)
    game = screen.play_elsewhere()
    assert split_shown(screen) == split_of(screen, game)


def test_an_attempts_luck_waits_for_the_reveal(screen, redis_server, clock):
    screen.open("daily").press(PLAY_DAILY)
    screen.is_at_turn(0)
    screen.shows("Finish by")
    game = screen.play_elsewhere()
    model.rated(redis_server, clock, screen.player)
    expect(screen.sheet).to_contain_text("Luck or skill?")
    clock.advance(days=1)
    screen.page.reload()
    screen.press("Result")
    assert split_shown(screen) == split_of(screen, game)


def test_you_counts_down_to_a_skill_and_leads_to_its_board_and_the_costliest_card(
    screen, redis_server, clock
):
    player, chance = screen.player, random.Random(1)
    screen.open("you").shows("Finish 3 more games to see your skill.")
    played = [model.play(redis_server, player, chance) for _ in range(2)]
    screen.shows("Finish 1 more game to see your skill.")
    played += [model.play(redis_server, player, chance) for _ in range(7)]
    skill = model.check(redis_server, clock, player, played)["american"]
    screen.page.reload()
    screen.shows("Finish 1 more game to get on it.")
    expect(screen.main.locator(".fact", has_text="±")).to_contain_text(f"{round(skill['value'] + 1e-9)} ± ")
    expect(
        screen.main.get_by_role("img", name="In your latest 9 games").locator("circle.faint")
    ).to_have_count(9)

    costliest = ok(player.get("/v1/me/progress"))["costliest"]
    screen.main.get_by_role("link", name="Your costliest recent placement").click()
    screen.shows(re.compile(r"was better by \d"))
    assert screen.page.url.endswith(f"review/{costliest['game_id']}/{costliest['turn'] + 1}")

    screen.go("Boards")
    screen.press("Skill", "link")
    screen.shows("To get on it, finish 10 of your latest 20")
    screen.shows("Nobody is on this board yet.")
    player.play()
    expect(screen.main.locator(".entries .own")).to_have_count(1)
    screen.press("English", "link")
    expect(screen.page).to_have_url(re.compile("skill(:|%3A)english$"))


def downloaded(screen, button):
    with screen.page.expect_download() as download:
        screen.press(button)
    return download.value.path().read_text(encoding="utf-8")


def test_a_player_downloads_their_data(screen):
    game = screen.game
    data = json.loads(downloaded(screen.open("you"), "Download my data"))
    assert [each["id"] for each in data["games"]] == [game["id"]]


def test_the_console_charts_activity_and_exports_players(node, clock, new_device):
    regular, newcomer = node.api.guest("Ada"), node.api.guest("Bo")
    node.api.guest("Cy")
    regular.play()
    clock.advance(days=1)
    regular.play(until=1)
    newcomer.play()
    console = Console(new_device(), node).unlock()
    expect(console.main.get_by_role("img", name="in the latest 2 days")).to_have_count(2)
    console.main.get_by_text("The figures").click()
    expect(console.main.locator("details td")).to_have_text(list("21121" + "11011"))
    console.press("Month", "link")
    console.shows("This month, so far")
    expect(console.main.locator("details td")).to_have_text(list("22032"))

    console.open("players")
    expect(console.main.get_by_role("link", name="Ada")).to_contain_text("last played")
    expect(console.main.get_by_role("link", name="Cy")).to_contain_text("has not played")
    rows = csv.DictReader(downloaded(console, "For other programs (.csv)").splitlines())
    assert [row["name"] for row in rows] == ["Ada", "Bo", "Cy"]
    data = json.loads(downloaded(console.open(f"player/{regular.id}"), "Download their data"))
    assert len(data["games"]) == 2
