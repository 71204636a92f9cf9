import re
from email.utils import format_datetime

from playwright.sync_api import expect

from tests.browser.screen import PLAY_DAILY, Screen, card_name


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
        rf"[🟩🟨⬜]{{5}} rows\n[🟩🟨⬜]{{5}} columns\n{node.url}/#/daily/american",
        screen.page.evaluate("navigator.clipboard.readText()"),
    )

    screen.press("Close")
    screen.go("Daily")
    screen.shows(f"You scored {game['score']}, ranked #1 of 1.")
    screen.shows("1-day streak")
    expect(screen.main.get_by_role("button", name=PLAY_DAILY)).to_have_count(0)


def test_the_countdown_keeps_the_servers_time_and_brings_the_next_deal(node, clock, new_device):
    def dated(route):
        answer = route.fetch()
        route.fulfill(response=answer, headers=answer.headers | {"date": format_datetime(clock.now, True)})

    page = new_device()
    page.clock.install()
    page.route("**/v1/**", dated)
    screen = Screen(page, node).open("daily")
    screen.shows("Wednesday 12 June")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"11:5\d:\d\d"))

    clock.advance(hours=12)
    page.clock.fast_forward("12:00:00")
    screen.shows("Thursday 13 June")


def test_a_past_daily_is_practised_on_the_same_cards(node, clock, screen):
    first_card = node.api.guest().enter("daily-english-2030-06-12")["next_card"]
    clock.advance(days=1)
    screen.go("Daily")
    row = screen.main.get_by_role("listitem").filter(has_text="Wednesday 12 June English")
    row.get_by_role("button", name="Practise").click()

    screen.shows("Practice game")
    screen.shows("of 70")
    expect(screen.next_card).to_have_accessible_name(f"Next card: {card_name(first_card)}")


def test_a_verified_only_challenge_refuses_a_guest_and_admits_a_verified_player(node, clock, screen):
    node.api.cup(closes_at=clock.after(days=2), verified_only=True)
    screen.go("Daily")
    screen.shows("Verified players only")
    screen.press("Play")
    expect(screen.notice).to_contain_text("This challenge is for verified players.")

    screen.sign_in(node.api.verified("member-1")).go("Daily")
    screen.press("Play")
    screen.shows("Challenge game")
    screen.press("American scoring")
    expect(screen.notice).to_contain_text("A challenge keeps its table.")
    screen.place(0)
    assert (screen.game["challenge_id"], screen.game["table"]) == ("cup", "american")
