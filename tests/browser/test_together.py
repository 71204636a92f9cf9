import re

import pytest
from playwright.sync_api import expect

from poker_squares.rules.hands import Hand
from tests.browser.screen import Screen, visit
from tests.support.tables import new_table

pytestmark = pytest.mark.slow


def test_a_friend_is_challenged_by_name_and_both_then_see_both_grids(node, screen, new_device):
    screen.press("New game")
    screen.press("Challenge a friend", "link")
    screen.page.get_by_label("Your name").fill("Ada")
    screen.page.get_by_label("Title").fill("<i>Lunch</i>")
    screen.press("Make the challenge")
    friend = visit(new_device(), node, screen.scan())
    friend.shows("Ada challenges you.")
    friend.page.get_by_label("Your name").fill("Bo")
    for each, squares in ((screen, range(25)), (friend, range(24, -1, -1))):
        each.press("Play")
        each.shows("Challenge game")
        each.play_elsewhere(squares)
        each.press("Compare with your friends", "link")
    for each in (screen, friend):
        expect(each.main.locator(".small-grid .card")).to_have_count(50)
        expect(each.main.locator(".entries bdi")).to_have_text([re.compile("Ada|Bo")] * 2)

    screen.go("You")
    screen.main.locator("section", has_text="Games you hosted").get_by_role(
        "link", name="<i>Lunch</i>"
    ).click()
    screen.press("Close the challenge")
    screen.confirm("Close the challenge")
    screen.shows("Attempts under way count until")
    expect(friend.main.get_by_role("button", name="Close the challenge")).to_have_count(0)


def test_the_months_league_is_on_daily_and_series_are_on_boards(node, screen):
    node.api.series(["daily-american-2030-06-12"], name="Summer <i>League</i>")
    score = screen.player.play(screen.player.enter("daily-american-2030-06-12"))["score"]
    screen.go("Daily")
    expect(screen.main.locator("section", has_text="American league, June 2030")).to_contain_text(
        f"1 deal{score}"
    )
    screen.go("Boards")
    screen.press("Summer <i>League</i>", "link")
    expect(screen.main.get_by_role("heading", name="Summer <i>League</i>")).to_be_visible()
    screen.shows("scores in this series, added up.")
    screen.shows(f"You: {score}")


def test_an_operators_table_is_chosen_played_and_still_shown_once_retired(node, new_device):
    # Every deal scores four digits, which each screen must write in the same way.
    new_table(node.api, points=dict.fromkeys(Hand, -100) | {"high_card": -128}, win_at=-900)
    screen = Screen(new_device(), node).open()
    screen.press("American scoring")
    screen.press("Wild")
    expect(screen.notice).to_have_text("Wild scoring applies now.")
    game = screen.play_elsewhere()
    expect(screen.sheet.locator(".total")).to_have_text(f"{game['score']:,} of -900")
    width = float(screen.sheet.locator(".bar").evaluate("bar => parseFloat(bar.style.width)"))
    assert abs(width - min(100, (game["score"] + 1280) / 3.8)) < 0.01

    node.api.operator.patch("/v1/admin/tables/wild", {"retired": True})
    for route, text in (
        ("boards/wild", f"You: {game['score']:,}"),
        ("you", "Ranked · Wild"),
        (f"replay/{game['id']}", "· Wild ·"),
    ):
        screen.page.goto("about:blank")
        screen.open(route).shows(text)
