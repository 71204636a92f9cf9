"""A player finds a series, sees its deals, and can tell which results make each total."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import Screen

pytestmark = pytest.mark.slow

DAILY = "daily-american-2030-06-12"


def panel(screen, heading):
    return screen.main.locator("section", has=screen.page.get_by_role("heading", name=heading, exact=True))


def test_a_row_opens_the_results_that_make_its_total(node, clock, screen, finish):
    api, player, rival = node.api, screen.player, node.api.guest("Bo <b>")
    api.cup(id="first", name="First <i>Cup</i>", closes_at=clock.after(days=1))
    api.cup(id="secret", name="Secret Cup", listed=False, closes_at=clock.after(days=1))
    api.series(["first", "secret", DAILY, "daily-american-2030-07-01"], name="Season", best_of=2)
    api.series(["daily-american-2030-07-01"], id="later", name="Next season")
    for challenge, score in {"first": 13, DAILY: 5, "secret": 8}.items():
        finish(player, score, player.enter(challenge))
    finish(rival, 40, rival.enter("first"))

    screen.go("Daily")
    expect(panel(screen, "Series under way").get_by_role("link")).to_have_text([re.compile("Season")])
    expect(panel(screen, re.compile("American league, 10.+16 June 2030"))).to_contain_text("1 deal5")
    screen.open("challenge/first")
    panel(screen, "Counts towards").get_by_role("link", name="Season").click()
    screen.shows("The totals will be final on 2 Jul 2030")
    expect(panel(screen, "Deals").get_by_role("listitem")).to_contain_text(
        ["Wednesday 12 June 2030 Open until", "First <i>Cup</i> Open until", "Monday 1 July 2030 Upcoming"]
    )

    screen.main.get_by_role("link", name="21 points. Results").click()
    screen.shows("Total 21, ranked #2 of 2")
    rows = screen.main.get_by_role("listitem")
    expect(rows).to_contain_text(["Not among the best 5", "Counts 13", "Unlisted deal Counts 8"])
    screen.shows("1 deal is still to come.")
    assert "secret" not in screen.main.inner_html().lower()
    rows.get_by_role("link", name="First").click()
    screen.main.get_by_role("slider").wait_for()

    screen.open("boards/series:league").main.get_by_role("link", name="Bo <b>").click()
    expect(screen.main.get_by_role("heading", level=1)).to_have_text("Bo <b>")
    expect(rows).to_contain_text(["No result", "Counts 40"])
    expect(rows.get_by_role("link", name="First")).to_have_attribute("href", re.compile("challenge/first$"))

    api.ban(rival)
    screen.page.reload()
    screen.shows("No total in this series.")
    expect(screen.main).not_to_contain_text("Bo <b>")


def test_a_long_series_shows_a_visitor_the_deals_around_today_and_then_all(node, clock, new_device):
    node.api.series([f"daily-american-{clock.after(days=n)[:10]}" for n in range(120)])
    clock.advance(days=110)
    screen = Screen(new_device(), node).open("boards/series:league")
    deals = panel(screen, "Deals").get_by_role("listitem")
    expect(deals).to_contain_text([*["Closed"] * 3, "Monday 30 September 2030 Open", *["Upcoming"] * 3])
    screen.press("Show all 120 deals")
    expect(deals).to_have_count(120)
    screen.press("Open now: Monday 30 September 2030", "link")
    expect(panel(screen, "Counts towards").get_by_role("link")).to_have_count(3)


def test_pages_left_open_follow_a_week_to_its_end(node, clock, new_device, finish):
    clock.set("2030-06-16T23:59:56Z")
    rival = node.api.guest("Bo")
    game = finish(rival, 40, rival.enter("daily-american-2030-06-16"))
    screen = Screen(new_device(timezone_id="UTC"), node).keep_time()
    screen.open("boards/series:daily-american-this-week").shows("Open now: Sunday 16 June 2030")
    screen.stay_open(seconds=5)
    screen.shows("Open now: Monday 17 June 2030")
    screen.shows("Nobody is on this board yet.")

    screen.stay_open(minutes=59, seconds=55)
    screen.open(f"results/daily-american-2030-W24/{rival.id}").shows("will be final on 17 Jun 2030")
    screen.shows("Finishing")
    screen.stay_open(seconds=5)
    screen.shows("The totals are final.")
    expect(screen.main.get_by_role("link", name="Sunday")).to_have_attribute("href", re.compile(game["id"]))
