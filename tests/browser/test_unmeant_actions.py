"""Nothing happens that the player did not mean: not by a second tap, a late answer or an early tap."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import Screen, Stall, deafen
from tests.support.client import ok

pytestmark = pytest.mark.slow


@pytest.fixture
def human(node, new_device):
    """A game with a card down, on a page whose time passes only when the test says."""
    screen = Screen(new_device(human=True), node)
    screen.page.clock.install()
    screen.open().place(0)
    screen.read_card()
    screen.page.clock.pause_at(screen.page.evaluate("Date.now() / 1000") + 5)
    return screen


def tap_twice(screen, control, gap_ms, meanwhile):
    box = control.bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    screen.page.touchscreen.tap(*spot)
    meanwhile()
    screen.page.clock.run_for(gap_ms)
    screen.page.evaluate(
        "document.addEventListener('click', (tap) => (window.hit = tap.target.tagName), true)"
    )
    screen.page.touchscreen.tap(*spot)
    assert screen.page.evaluate("window.hit") in (None, "HTML")


@pytest.mark.parametrize("gap_ms", [80, 280])
def test_a_second_tap_lands_neither_on_a_sheet_that_opens_nor_through_one_that_closes(human, gap_ms):
    tap_twice(human, human.main.get_by_role("button", name="New game"), gap_ms, human.sheet.wait_for)
    expect(human.sheet).to_have_accessible_name("New game")

    human.page.clock.run_for(1000)
    close = human.sheet.get_by_role("button", name="Close")
    tap_twice(human, close, gap_ms, lambda: human.page.locator("dialog").wait_for(state="detached"))
    assert (human.cards.count(), human.game["status"]) == (1, "active")


def test_a_second_tap_does_not_land_on_the_next_view(human):
    human.open("you")
    human.page.clock.run_for(1000)
    carry_on = human.main.get_by_role("button", name="Carry on")
    carry_on.scroll_into_view_if_needed()
    tap_twice(human, carry_on, 280, lambda: human.is_at_turn(1))


def test_a_tap_before_the_next_card_can_be_read_places_nothing_and_says_so(human):
    stall = Stall(human.page, "**/placements")
    human.square(1).tap()
    human.square(2).tap()
    expect(human.square(2)).to_have_text("Wait")

    stall.wait()
    stall.end()
    human.is_at_turn(2)
    human.page.clock.run_for(200)
    human.square(3).tap()
    expect(human.square(3)).to_have_text("Wait")
    expect(human.announcer).to_have_text("Not placed. Wait for the next card.")

    human.page.clock.run_for(200)
    human.square(4).tap()
    human.is_at_turn(3)
    assert [card is not None for card in human.game["grid"][0]] == [True, True, False, False, True]


def test_giving_up_a_game_with_cards_down_is_asked_for(screen):
    screen.place(0)
    screen.press("New game")
    screen.press("Practise")
    expect(screen.sheet).to_contain_text("You have placed 1 card.")
    screen.press("Keep playing")
    screen.place(1)
    assert ok(screen.player.get("/v1/me/games"))["total"] == 1


@pytest.fixture
def deaf(node, new_device):
    """A tab whose socket says nothing, as after a sleep."""
    return Screen(deafen(new_device()), node).open()


def choose_ranked(screen):
    screen.press("New game")
    screen.sheet.get_by_role("button", name="Ranked game").click()


def test_a_tab_that_is_behind_catches_up_and_asks_before_giving_up(deaf):
    game = deaf.player.play(deaf.game, until=23)
    choose_ranked(deaf)
    expect(deaf.sheet).to_contain_text("You have placed 23 cards.")
    expect(deaf.cards).to_have_count(23)

    game = deaf.player.play(game, until=24)
    deaf.press("Give up")
    expect(deaf.sheet).to_contain_text("You have placed 24 cards.")
    assert ok(deaf.player.get("/v1/me/games"))["games"] == [game]

    with deaf.page.expect_response("**/abandon"):
        deaf.press("Give up")
    deaf.is_at_turn(0)
    assert deaf.player.read(game)["status"] == "abandoned"


def test_a_game_that_moves_on_elsewhere_while_the_next_is_dealt_is_kept(deaf):
    game, stall = deaf.game, Stall(deaf.page, "**/v1/games")
    choose_ranked(deaf)
    stall.wait()
    game = deaf.player.play(game, until=1)
    stall.end()
    expect(deaf.notice).to_contain_text("so it was kept")
    assert deaf.player.read(game) == game


def test_a_card_that_was_on_its_way_at_the_question_does_not_keep_the_game(deaf):
    game, placing = deaf.game, Stall(deaf.page, "**/placements")
    deaf.tap(0)
    placing.wait()
    choose_ranked(deaf)
    expect(deaf.sheet).to_contain_text("You have placed 1 card.")
    dealing = Stall(deaf.page, "**/v1/games")
    deaf.press("Give up")
    dealing.wait()
    deaf.player.play(game, until=1)
    with deaf.page.expect_response(lambda answer: answer.url.endswith("/abandon") and answer.ok):
        dealing.end()
    assert deaf.player.read(game)["status"] == "abandoned"


@pytest.mark.parametrize("cards_down", [0, 1])
def test_a_new_game_that_was_backed_out_of_on_a_stalled_link_does_not_happen(screen, cards_down):
    screen.place(*range(cards_down))
    game = screen.game
    stall = Stall(screen.page, "**/v1/games")
    screen.press("New game")
    screen.sheet.get_by_role("button", name="Ranked game").click()
    if cards_down:
        screen.press("Give up")
    stall.wait()
    expect(screen.sheet.locator("[aria-busy]")).to_have_count(1)

    with screen.page.expect_event("requestfailed", lambda request: request.url.endswith("/v1/games")):
        screen.press("Close")
    stall.end()
    screen.place(5, 6)
    assert (screen.game["id"], screen.game["status"]) == (game["id"], "active")
