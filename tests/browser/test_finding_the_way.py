"""Links, Back, the focus, and the way back to what the player was doing."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, PLAY_DAILY, Screen, Stall
from tests.browser.test_accessibility import FAULTS

pytestmark = pytest.mark.slow

DAILY = "daily-american-2030-06-12"


@pytest.mark.parametrize("start", ["#/", "go/"])
def test_a_link_opens_its_page_whatever_a_chat_put_after_it(node, new_device, start):
    page = new_device()
    for ending in (".", ")", "”", "?fbclid=x"):
        page.goto("about:blank")
        page.goto(f"{node.url}/{start}daily/english{ending}")
        expect(page.locator(".today .eyebrow")).to_have_text("English daily")


def test_back_closes_a_sheet_and_otherwise_leaves_the_page(screen):
    page = screen.page
    screen.go("You")
    screen.go("Play")
    screen.press("Scores")
    page.go_back()
    expect(screen.sheet).to_have_count(0)
    screen.place(0)

    screen.press("Scores")
    screen.press("Close")
    screen.press("New game")
    screen.sheet.get_by_role("link", name="daily").click()
    screen.shows("Past deals")
    page.go_back()
    screen.is_at_turn(1)
    screen.press("How to play")
    screen.press("Got it")
    page.evaluate("history.back()")
    screen.shows("Your record")


def test_the_focus_stays_on_a_rank_or_a_row_while_others_finish(node, new_device):
    screen = Screen(new_device(**DESKTOP), node).open()
    screen.play_elsewhere()
    rank = screen.sheet.get_by_role("link", name="Rank today")
    rank.focus()
    node.api.guest().play()
    expect(rank).to_contain_text("of 2")
    expect(rank).to_be_focused()

    screen.page.keyboard.press("Enter")
    rows = screen.main.locator(".entries a")
    expect(rows).to_have_count(2)
    rows.last.focus()
    href = rows.last.get_attribute("href")
    for _ in range(4):
        node.api.guest().play()
    expect(rows).to_have_count(6)
    expect(screen.page.locator(":focus")).to_have_attribute("href", href)


def test_when_a_game_ends_elsewhere_the_focus_moves_to_the_next_action(node, new_device):
    screen = Screen(new_device(**DESKTOP), node).open()
    screen.main.get_by_role("button", name="New game").focus()
    screen.player.abandon(screen.game)
    expect(screen.main.get_by_role("button", name="Play again")).to_be_focused()


def test_a_ranked_game_that_practice_replaced_is_offered_back_in_every_tab(node, screen):
    screen.place(0, 1)
    ranked, other = screen.game, screen.another_tab()
    screen.open(f"replay/{node.api.guest().play()['id']}").press("Practise deal")
    other.shows("Practice game")
    other.press("Back to your ranked game (2 cards down)")
    screen.shows("Ranked game")
    screen.is_at_turn(2)
    assert screen.game == ranked


def test_a_daily_and_a_seed_are_not_forgotten_when_they_take_each_others_place(screen):
    screen.practise("kept")
    screen.place(0)
    screen.open("daily").press(PLAY_DAILY)
    screen.shows("Daily game")
    screen.go("You")
    screen.main.get_by_role("listitem").filter(has_text="Practice").get_by_role("button").click()
    screen.is_at_turn(1)
    screen.play_elsewhere()
    screen.press("Play again")
    screen.is_at_turn(0)
    assert screen.game["deal"]["seed"] == "kept"
    screen.press("Daily game · Carry on")
    screen.shows("Finish by")


def test_play_again_deals_the_same_cards_after_a_seed_and_others_without(screen):
    for seed in ("chosen", ""):
        screen.practise(seed)
        expect(screen.sheet).to_have_count(0)
        screen.is_at_turn(0)
        first = screen.play_elsewhere()
        screen.press("Play again")
        screen.is_at_turn(0)
        assert (screen.game["deal"]["seed"] == first["deal"]["seed"]) == bool(seed)


def test_a_hint_that_failed_is_tried_again(screen):
    screen.page.route("**/hint", lambda route: route.fulfill(status=500, json={"code": "internal"}), times=1)
    screen.practise("again")
    expect(screen.notice).to_contain_text("The hints are delayed.")
    expect(screen.page.locator("[data-mark^=heat]")).to_have_count(25)


def test_a_review_reopens_at_its_card_with_the_caption_in_view(screen):
    game = screen.play_elsewhere()
    caption = screen.main.locator(".caption")
    screen.open(f"review/{game['id']}/7").press("Next card")
    for reopen in (screen.page.reload, lambda: screen.open("you").open(f"review/{game['id']}")):
        reopen()
        expect(screen.settle().cards).to_have_count(8)
        expect(caption).to_be_in_viewport(ratio=1)
    expect(screen.open(f"review/{game['id']}/3").cards).to_have_count(3)


def test_daily_and_boards_open_on_what_the_player_has_played(screen):
    score = screen.player.play(screen.player.enter("daily-english-2030-06-12"))["score"]
    screen.go("Daily")
    screen.shows(f"You scored {score}, ranked #1 of 1.")

    screen.go("Boards")
    own = screen.main.locator("section", has_text="Where you stand").get_by_role("listitem")
    expect(own).to_contain_text(["English · One attempt each", "English league, June 2030"])
    expect(own.last).to_be_in_viewport()
    expect(screen.main.locator(".entries .own")).to_contain_text(f"You{score}")


def test_yesterdays_shared_daily_leads_a_newcomer_to_todays(node, clock, new_device):
    clock.advance(days=1)
    screen = Screen(new_device(timezone_id="UTC"), node).open("challenge/daily-english-2030-06-12")
    # It closed when it said that it would, and not when its board became final.
    screen.shows("Closed 13 Jun 2030, 0:00")
    screen.press("Today\N{RIGHT SINGLE QUOTATION MARK}s daily", "link")
    screen.press(PLAY_DAILY)
    screen.is_at_turn(0)
    assert screen.game["challenge_id"] == "daily-english-2030-06-13"


def test_paging_through_a_tie_shows_the_new_rows_in_order(node, clock, screen):
    for player in [screen.player, *(node.api.guest(f"Rival {n}") for n in range(44))]:
        clock.advance(seconds=1)
        player.play(player.enter(DAILY))
    screen.open(f"challenge/{DAILY}").press("Lower", "link")
    screen.shows("26 to 45 of 45 players")
    rows = screen.main.locator(".entries li")
    expect(rows.first).to_contain_text("You")
    expect(rows.nth(1)).to_contain_text("Rival 24")
    expect(rows.nth(1)).to_be_in_viewport()


def test_you_names_cups_and_says_what_is_void_late_or_banned(node, clock, screen):
    player = screen.player
    for name in ("void", "late"):
        node.api.cup(id=name, name=f"The {name} cup", closes_at=clock.after(hours=1))
    node.api.void(player.play(player.enter("void")))
    late = player.enter("late")
    clock.advance(hours=3)
    screen.go("You")
    expect(screen.main.get_by_role("listitem").first).to_contain_text(
        re.compile("late cup.*too late to count")
    )

    player.play(late)
    node.api.ban(player)
    screen.page.reload()
    screen.shows("This player is banned")
    expect(screen.main.get_by_role("link", name="The void cup")).to_contain_text("Made void by a moderator")
    expect(screen.main.get_by_role("link", name="The late cup")).to_contain_text("Finished too late to count")
    expect(screen.main.get_by_role("button", name="Delete my player")).to_have_count(0)


@pytest.mark.parametrize("leaving", ["the page", "the view"])
def test_a_slow_sign_in_is_seen_through_after_the_player_has_left(node, screen, leaving):
    screen.place(0)
    guest, answers = screen.player, []
    screen.page.goto(node.api.link("ada", name="Ada")["url"])
    screen.page.route("**/v1/sign-ins", lambda route: answers.append((route, route.fetch())), times=1)
    screen.press("Continue")
    while not answers:
        screen.page.wait_for_timeout(20)

    if leaving == "the page":
        screen.page.goto("about:blank")
        screen.open("you")
    else:
        with screen.page.expect_response(lambda answer: answer.status == 401):
            screen.page.get_by_role("link", name="You", exact=True).click()
        answers[0][0].fulfill(response=answers[0][1])
    expect(screen.notice).to_contain_text("Signed in as Ada.")
    expect(screen.main.get_by_role("heading", level=1)).to_contain_text("Ada")
    assert screen.player.me()["id"] == guest.id


@pytest.mark.parametrize("part", ["url", "code"])
def test_a_device_link_pasted_into_the_token_box_is_accepted(node, new_device, part):
    link = node.api.guest("Ada").post("/v1/me/sign-in-links", {"next": "#/you"}).json()
    screen = Screen(new_device(), node).open("you")
    screen.paste_token(f" “{link[part]}” ")
    screen.press("Continue")
    screen.shows("Your record")


def test_a_bad_name_in_a_lobby_is_explained(node, new_device):
    lobby = node.api.guest().host(live={"seconds_per_card": 15})
    screen = Screen(new_device(), node).open(f"live/{lobby['id']}")
    screen.page.get_by_label("Your name").fill("\N{HANGUL FILLER}")
    screen.press("Take a seat")
    expect(screen.notice).to_contain_text("A name needs a character that can be seen")


def test_a_sign_in_that_the_provider_failed_is_explained_in_the_players_language(start_node, new_device):
    provider = {
        "oidc_issuer": "http://127.0.0.1:1",
        "oidc_client_id": "poker",
        "oidc_client_secret": "s" * 20,
    }
    screen = Screen(new_device(locale="de"), start_node(**provider), language="de")
    screen.page.goto(f"{screen.url}sign-in?next=%23/daily")
    screen.shows(screen.t("provider-failure", reason="down"))
    again = screen.main.get_by_role("link", name=screen.t("provider-again"))
    expect(again).to_have_attribute("href", f"{screen.url}sign-in?next=%23%2Fdaily")


@pytest.mark.parametrize("color", ["#fde68a", "#767676", "#1a0033"])
def test_the_operators_name_colour_and_page_are_on_the_site(start_node, new_device, axe_source, color):
    name = "<i>Harbour</i> Card Club"
    node = start_node(site_name=name, site_color=color, about_url="https://example.com/about")
    page = new_device(**DESKTOP)
    page.add_init_script(axe_source)
    stall = Stall(page, "**/v1/**")
    page.goto(node.url)
    expect(page.get_by_role("banner")).to_contain_text(name)
    stall.end()

    screen = Screen(page, node).settle()
    rgb = ", ".join(str(channel) for channel in bytes.fromhex(color[1:]))
    expect(page.get_by_role("banner")).to_have_css("background-color", f"rgb({rgb})")
    expect(page.get_by_role("link", name="About this site")).to_have_attribute(
        "href", "https://example.com/about"
    )
    assert (page.title(), page.evaluate(FAULTS)) == (name, [])
    screen.play_elsewhere()
    screen.press("Share")
    assert screen.sheet.get_by_role("textbox").input_value().startswith(f"{name} ranked\n")
