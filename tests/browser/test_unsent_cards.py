"""A card that the server has not confirmed looks so, and is sent later or reported."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import Screen, Stall

pytestmark = pytest.mark.slow


@pytest.fixture
def offline(screen):
    """The last card has been tapped with no connection."""
    screen.play_elsewhere(until=24)
    screen.read_card()
    screen.page.context.set_offline(True)
    screen.tap(24)
    screen.shows("Not sent yet")
    return screen


def test_a_card_looks_unsent_within_a_second(node, new_device):
    screen = Screen(new_device(), node)
    screen.page.clock.install()
    screen.open().page.clock.pause_at(screen.page.evaluate("Date.now() / 1000") + 5)
    stall = Stall(screen.page, "**/placements")
    screen.tap(0)
    screen.page.clock.run_for(600)
    expect(screen.page.locator("[data-mark=unsent]")).to_have_count(0)
    screen.page.clock.run_for(400)
    expect(screen.square(0)).to_have_attribute("data-mark", "unsent")
    assert screen.square(0).get_attribute("aria-label").endswith("Not sent yet")

    stall.wait()
    stall.end()
    screen.is_at_turn(1)
    expect(screen.page.locator("[data-mark=unsent]")).to_have_count(0)


def test_it_is_sent_after_the_player_has_opened_another_view(offline):
    offline.page.get_by_role("link", name="Boards").click()
    offline.page.context.set_offline(False)
    expect(offline.notice).to_contain_text("Your last card has now been sent. You scored")
    assert offline.game["counted"]


def test_it_is_sent_at_the_next_visit(node, offline):
    context = offline.page.context
    offline.page.close()
    context.set_offline(False)
    later = Screen(context.new_page(), node).open()
    later.is_at_turn(25)
    expect(later.notice).to_contain_text(f"You scored {later.game['score']}.")


def test_it_is_reported_if_the_game_has_ended_meanwhile(node, offline):
    context = offline.page.context
    offline.player.abandon(offline.game)
    offline.page.close()
    context.set_offline(False)
    later = Screen(context.new_page(), node).open("you")
    expect(later.notice).to_contain_text("A card that had not been sent could not be placed")
    assert "unsent" not in str(context.storage_state())


def test_a_table_that_was_chosen_offline_goes_with_the_first_card(node, screen):
    context = screen.page.context
    context.set_offline(True)
    screen.press("American scoring")
    screen.tap(0)
    screen.page.close()
    context.set_offline(False)
    later = Screen(context.new_page(), node).open()
    later.is_at_turn(1)
    assert later.game["table"] == "english"


def test_a_notice_the_banner_and_the_help_can_all_be_read_at_once(screen):
    screen.go("You")
    screen.page.context.set_offline(True)
    screen.press("Add a device")
    screen.page.get_by_label("Name").fill("n" * 33)
    screen.press("Save")
    parts = [
        screen.connection.locator("p"),
        screen.notice,
        screen.page.get_by_role("button", name="How to play"),
    ]
    screen.page.evaluate("scrollTo(0, 0)")
    for part in parts:
        expect(part).to_be_in_viewport(ratio=1)
    banner, notice, help_button = (part.bounding_box() for part in parts)
    assert banner["x"] + banner["width"] <= help_button["x"]
    assert max(each["y"] + each["height"] for each in (banner, help_button)) <= notice["y"]
