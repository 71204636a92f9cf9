"""A whole game, the daily and the check of a deal, in Firefox and on plain HTTP."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PLAIN_HOST, PLAY_DAILY, Screen

pytestmark = pytest.mark.slow

VERIFIED = "Deal verified: the cards were fixed before the first move"


@pytest.fixture
def firefox(firefox_page, node):
    return Screen(firefox_page, node).open()


@pytest.fixture
def plain_http(new_device, node):
    screen = Screen(new_device(), node, host=PLAIN_HOST).open()
    assert screen.page.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
    return screen


@pytest.mark.parametrize("where", ["firefox", "plain_http"])
def test_a_game_and_the_daily_are_played_and_their_deals_verified(request, driver, clock, where):
    screen = request.getfixturevalue(where)
    screen.place(*range(25))
    expect(screen.sheet.locator(".total")).to_have_text(f"{screen.game['score']} of 200")
    expect(screen.sheet).to_contain_text(VERIFIED)

    screen.press("Today\N{RIGHT SINGLE QUOTATION MARK}s daily", "link")
    screen.press(PLAY_DAILY)
    screen.shows("Daily game")
    screen.place(0, 1)
    game = screen.play_elsewhere()
    expect(screen.sheet).to_contain_text("1 day Streak")
    expect(screen.sheet).to_contain_text("Deal sealed until")

    clock.advance(days=1)
    screen.open(f"replay/{game['id']}").shows(VERIFIED)
