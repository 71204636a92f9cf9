import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, Screen, card_name, deafen
from tests.support import model


def test_a_first_visit_plays_a_whole_game_by_touch(node, new_device):
    screen = Screen(new_device(human=True, reduced_motion="no-preference"), node).open()
    screen.place(*range(25))

    game = screen.game
    cards = model.cards_of(game["deal"]["seed"])
    score = model.score_of(cards, range(25))
    expect(screen.sheet.locator(".total")).to_have_text(f"{score} of 200")
    expect(screen.sheet.locator(".fact")).to_have_text(
        [f"{score} Best ranked", "#1 of 1 Rank today", "#1 of 1 All-time rank"]
    )
    expect(screen.sheet).to_contain_text("Deal verified")

    screen.press("Close")
    for square, card in enumerate(cards):
        assert screen.square(square).get_attribute("aria-label").endswith(card_name(card))
    expect(screen.page.locator(".line b")).to_have_text([str(line["points"]) for line in game["lines"]])
    screen.press("Play again")
    screen.is_at_turn(0)
    assert screen.game["id"] != game["id"]


@pytest.mark.slow
def test_a_whole_game_is_played_by_keyboard_and_read_out(node, new_device):
    screen = Screen(new_device(**DESKTOP), node).open()
    keyboard = screen.page.keyboard
    expect(screen.announcer).to_have_text(f"Next card: {card_name(screen.game['next_card'])}. 25 left.")

    keyboard.press("ArrowDown")
    for turn in range(25):
        screen.read_card()
        keyboard.press("Enter" if turn % 2 else "Space")
        screen.is_at_turn(turn + 1)
        if turn == 4:
            expect(screen.announcer).to_contain_text("on row 5, column 1. Column 1:")
        keyboard.press("ArrowDown")
        if turn % 5 == 4:
            keyboard.press("ArrowRight")

    game = screen.game
    by_column = [game["grid"][turn % 5][turn // 5] for turn in range(25)]
    assert by_column == model.cards_of(game["deal"]["seed"])
    screen.sheet.wait_for()
    keyboard.press("Escape")
    expect(screen.sheet).to_have_count(0)


@pytest.mark.slow
def test_a_taken_square_keeps_its_card(screen):
    screen.place(7)
    screen.square(7).tap(force=True)
    expect(screen.announcer).to_have_text("That square is taken.")
    assert screen.game["turn"] == 1


@pytest.mark.slow
def test_a_reload_in_mid_game_carries_on(screen):
    screen.place(0, 1, 2, 3, 4, 12)
    before = screen.main.aria_snapshot()

    screen.page.reload()
    assert screen.settle().main.aria_snapshot() == before
    screen.place(24)
    assert screen.game["turn"] == 7


@pytest.mark.slow
def test_the_table_changes_now_before_the_first_card_and_next_game_after_it(screen):
    screen.press("American scoring")
    expect(screen.notice).to_have_text("English scoring applies now.")
    screen.shows("of 70")

    screen.place(0)
    screen.press("English scoring")
    expect(screen.notice).to_have_text("American scoring applies from your next game.")
    screen.shows("American next")
    first = screen.game
    assert first["table"] == "english"

    screen.press("Scores")
    expect(screen.sheet.get_by_role("row", name="Full house").get_by_role("cell")).to_have_text(["25", "10"])
    screen.press("Close")
    screen.press("New game")
    screen.sheet.get_by_role("button", name="Ranked game").click()
    with screen.page.expect_response("**/abandon"):
        screen.press("Give up")
    screen.shows("of 200")
    assert screen.player.read(first)["status"] == "abandoned"


@pytest.mark.slow
def test_a_fresh_deal_before_the_first_card_is_another_deal(screen):
    first = screen.game
    screen.press("New game")
    with screen.page.expect_response("**/abandon"):
        screen.sheet.get_by_role("button", name="Ranked game").click()
    assert screen.game["deal"]["commitment"] != first["deal"]["commitment"]


@pytest.mark.slow
def test_two_tabs_stay_in_step(screen):
    other = screen.another_tab()
    screen.press("American scoring")
    other.shows("of 70")

    screen.place(3)
    other.is_at_turn(1)
    other.place(4)
    screen.is_at_turn(2)
    assert screen.main.aria_snapshot() == other.main.aria_snapshot()

    other.press("New game")
    other.press("Practise")
    other.press("Give up")
    screen.shows("Practice game")


@pytest.mark.slow
def test_a_tab_that_missed_a_card_catches_up_and_places_nothing(node, new_device):
    screen = Screen(deafen(new_device()), node).open()
    screen.player.play(screen.game, until=1)

    screen.square(9).tap()
    screen.is_at_turn(1)
    expect(screen.square(9)).to_have_accessible_name("Row 2, column 5: empty")
    expect(screen.notice).to_have_text("Your card was not placed there: another tab or device moved first.")
    assert screen.game["turn"] == 1


@pytest.mark.slow
def test_the_grid_the_next_card_and_the_scores_fit_without_scrolling(screen):
    screen.practise("a tight fit")
    screen.play_elsewhere(until=24)

    for width, height in [(360, 640), (320, 520), (640, 360), (412, 760), (768, 1024), (1280, 620)]:
        screen.page.set_viewport_size({"width": width, "height": height})
        screen.page.wait_for_function("() => new Promise(requestAnimationFrame)")
        page = screen.page.locator("html")
        assert page.evaluate("page => [page.scrollWidth, page.scrollHeight]") == [width, height]
        for part in page.locator(".next-card, .score, .grid, .toolbar").all():
            expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.slow
def test_the_client_works_under_a_root_path_and_asks_for_nothing_outside_it(start_node, new_device):
    node, page, asked = start_node(root_path="/games/poker"), new_device(), []
    page.on("request", lambda request: asked.append(request.url))
    page.on("websocket", lambda socket: asked.append(socket.url.replace("ws:", "http:")))
    page.goto(f"{node.url}/games/poker")
    screen = Screen(page, node, "/games/poker/").settle()

    screen.place(0)
    game = screen.play_elsewhere()
    screen.press("Share")
    assert screen.sheet.get_by_role("textbox").input_value().endswith(f"/games/poker/go/replay/{game['id']}")
    assert [url for url in asked if not url.startswith(f"{node.url}/games/poker")] == []
