import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PLAY_DAILY, Screen, card_name

pytestmark = pytest.mark.slow


def test_a_daily_is_played_once_and_shared_without_spoilers(node, new_device):
    screen = Screen(new_device(permissions=["clipboard-read", "clipboard-write"]), node).open("daily")
    screen.shows("No streak yet")
    screen.press(PLAY_DAILY)
    screen.shows("Daily game")
    screen.place(*range(25))

    game = screen.game
    assert game["challenge_id"] == "daily-american-2030-06-12"
    expect(screen.sheet.locator(".fact")).to_contain_text(["#1 of 1 Rank", "1 day Streak"])
    expect(screen.sheet).to_contain_text("Deal sealed until")

    screen.press("Share")
    screen.press("Copy")
    expect(screen.notice).to_have_text("Copied.")
    assert re.fullmatch(
        rf"Poker Squares daily 2030-06-12\n{game['score']} American points?( · [\w ]+)?\n"
        rf"#1 of 1 · 1-day streak\n"
        rf"[🟩🟨⬜]{{5}} rows\n[🟩🟨⬜]{{5}} columns\n{node.url}/go/challenge/daily-american-2030-06-12",
        screen.page.evaluate("navigator.clipboard.readText()"),
    )

    screen.press("Close")
    screen.go("Daily")
    screen.shows(f"You scored {game['score']}, ranked #1 of 1.")
    screen.shows("1-day streak")
    expect(screen.main.get_by_role("button", name=PLAY_DAILY)).to_have_count(0)


def test_the_countdown_keeps_the_servers_time_and_brings_the_next_deal(node, new_device):
    screen = Screen(new_device(), node).keep_time().open("daily")
    screen.shows("Wednesday 12 June 2030")
    expect(screen.page.get_by_role("timer")).to_have_text(re.compile(r"11:5\d:\d\d"))

    screen.stay_open(hours=12)
    screen.shows("Thursday 13 June 2030")


def test_a_past_daily_is_practised_on_the_same_cards(node, clock, screen):
    first_card = node.api.guest().enter("daily-english-2030-06-12")["next_card"]
    clock.advance(days=1)
    screen.go("Daily")
    row = screen.main.get_by_role("listitem").filter(has_text="Wednesday 12 June 2030 English")
    row.get_by_role("button", name="Practise").click()

    screen.shows("Practice game")
    screen.shows("of 70")
    expect(screen.next_card).to_have_accessible_name(f"Next card: {card_name(first_card)}")


def test_a_verified_only_challenge_refuses_a_guest_and_admits_a_verified_player(node, clock, screen):
    node.api.cup(closes_at=clock.after(days=2), verified_only=True)
    screen.go("Daily")
    screen.shows("Verified players only")
    screen.main.get_by_role("link", name="Weekend Cup").click()
    screen.shows("signed-in members can enter. If you are one, ask its organiser for a sign-in link.")
    expect(screen.main.get_by_role("button", name="Play")).to_have_count(0)

    screen.sign_in(node.api.verified("member-1")).go("Daily")
    screen.press("Play")
    screen.shows("Challenge game")
    screen.press("American scoring")
    expect(screen.notice).to_contain_text("A challenge keeps its table.")
    screen.place(0)
    assert (screen.game["challenge_id"], screen.game["table"]) == ("cup", "american")


def test_a_cup_is_named_in_play_and_shared_by_its_own_page(node, clock, new_device):
    node.api.cup(table="english", closes_at=clock.after(days=2))
    screen = Screen(new_device(timezone_id="UTC"), node).open("daily")
    screen.main.get_by_role("link", name="Weekend Cup").click()
    screen.shows("Open until 14 Jun 2030, 12:00")
    screen.press("Play")
    screen.shows("Weekend Cup Finish by 14 Jun 2030, 13:00 to count.")
    game = screen.play_elsewhere()
    screen.press("Share")
    title, *_, link = screen.sheet.get_by_role("textbox").input_value().splitlines()
    assert title == "Poker Squares challenge Weekend Cup"

    screen.page.goto(link)
    screen.shows(f"You scored {game['score']}, ranked #1 of 1.")
    expect(screen.main.get_by_role("listitem")).to_contain_text(["You"])


def test_attempts_that_can_still_count_are_on_top_after_midnight(node, clock, screen):
    node.api.cup(closes_at=clock.after(hours=12))
    node.api.cup(id="next", name="Next Cup", opens_at=clock.after(days=2), closes_at=clock.after(days=3))
    player = screen.player
    player.enter("cup")
    player.play(player.enter("daily-american-2030-06-12"), until=24)
    clock.set("2030-06-13T00:30:00Z")

    screen.go("Daily")
    panels = screen.main.locator("section")
    expect(panels.first.get_by_role("listitem")).to_contain_text(["Weekend Cup", "1 card left to place"])
    expect(panels.filter(has_text="Coming up")).to_contain_text(
        "Next Cup American challenge · Opens 14 Jun 2030"
    )
    panels.first.get_by_role("button", name="Carry on").last.click()
    screen.is_at_turn(24)
    screen.place(24)
    expect(screen.sheet).to_contain_text("1 day Streak")

    clock.advance(days=2)
    screen.open("daily").shows("Streak ended. Best: 1 day")


def test_past_deals_put_the_last_to_close_first_and_repeat_no_row(node, clock, screen):
    node.api.cup(closes_at=clock.after(days=5))
    score = screen.player.play(screen.player.enter("cup"))["score"]
    clock.advance(days=5, hours=2)
    screen.go("Daily")
    rows = screen.main.locator("section").filter(has_text="Past deals").get_by_role("listitem")
    expect(rows.first).to_contain_text(f"Weekend Cup American challenge · You scored {score}")

    clock.advance(days=1)
    screen.press("Show more")
    expect(rows.last).to_contain_text("12 June 2030")
    texts = rows.all_inner_texts()
    assert len(set(texts)) == len(texts) >= 11

    rows.last.get_by_role("link").click()
    screen.shows("You did not play this deal.")
    screen.page.go_back()
    expect(rows).to_have_count(13)
    expect(rows.last).to_be_in_viewport()
