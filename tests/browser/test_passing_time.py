"""A page that is left open, or whose device sleeps, shows what is true now."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PLAY_DAILY, Screen

pytestmark = pytest.mark.slow

DAILY = "daily-american-2030-06-12"
# The page reads again every 30 s whatever happens, which is longer than a test waits. So a page that
# stays open for a few seconds shows that it knew the moment.
JUST_BEFORE = {"midnight": "2030-06-12T23:59:56Z", "reveal": "2030-06-13T01:00:56Z"}


@pytest.fixture
def timed(node, new_device):
    return Screen(new_device(timezone_id="UTC"), node).keep_time()


def test_daily_left_open_passes_midnight_the_close_and_the_reveal(clock, timed):
    player = timed.open().player
    player.play(player.enter(DAILY), until=20)
    clock.set(JUST_BEFORE["midnight"])
    timed.open("daily").shows("5 cards left to place.")
    timed.main.get_by_label("Seed").fill("half typed")

    timed.stay_open(seconds=5)
    expect(timed.main.locator(".today")).to_contain_text("Thursday 13 June 2030")
    expect(timed.main.locator("section").first).to_contain_text("Still to finish Wednesday 12 June 2030")

    timed.stay_open(hours=1, seconds=55)
    past = timed.main.get_by_role("listitem").filter(has_text="American daily")
    expect(past).to_contain_text("too late to count · Closed, and sealed until 13 Jun 2030")
    timed.stay_open(seconds=5)
    expect(past.get_by_role("button")).to_have_text("Practise")
    expect(timed.main.get_by_label("Seed")).to_have_value("half typed")


def test_a_device_that_sleeps_through_midnight_and_the_reveal_wakes_up_to_date(timed):
    timed.open("daily").press(PLAY_DAILY)
    timed.shows("Daily game")
    score = timed.play_elsewhere()["score"]
    expect(timed.sheet).to_contain_text("Deal sealed until 13 Jun 2030")
    timed.sleep(hours=14)
    expect(timed.sheet).to_contain_text("Deal verified: the cards were fixed before the first move")

    timed.open("daily").shows("Thursday 13 June 2030")
    timed.sleep(days=1)
    expect(timed.main.locator(".today")).to_contain_text("Friday 14 June 2030")
    expect(timed.main.get_by_role("listitem").filter(has_text=f"You scored {score}")).to_have_count(1)
    timed.shows("Streak ended.")


@pytest.mark.parametrize("board", ["american:today", "challenge:daily-american-today"])
def test_a_board_left_open_moves_to_the_new_day(node, clock, timed, board):
    player = node.api.guest("Yesterday's best")
    player.play()
    player.play(player.enter(DAILY))
    clock.set(JUST_BEFORE["midnight"])
    timed.open(f"boards/{board}").shows("Yesterday's best")

    timed.stay_open(seconds=5)
    timed.shows("Thursday 13 June 2030")
    timed.shows("Nobody is on this board yet.")


def test_a_cups_page_opens_closes_and_is_revealed(node, clock, timed):
    node.api.cup(opens_at=clock.after(seconds=4), closes_at=clock.after(hours=1))
    timed.open("challenge/cup").shows("This board has not opened yet.")
    buttons = timed.main.get_by_role("button")
    expect(buttons).to_have_text(["Link"])

    timed.stay_open(seconds=5)
    expect(buttons).to_have_text(["Play", "Link"])
    rival = node.api.guest("Rival")
    rival.play(rival.enter("cup"))
    timed.stay_open(hours=1)
    timed.shows("Attempts under way count until 12 Jun 2030, 14:00")
    expect(buttons).to_have_text(["Link"])

    timed.sleep(hours=2)
    expect(buttons).to_have_text(["Practise", "Link"])
    expect(timed.main.get_by_role("link", name="Rival")).to_be_visible()


def test_a_game_says_when_it_can_no_longer_count(timed):
    timed.open("daily").press(PLAY_DAILY)
    timed.shows("Wednesday 12 June 2030 Finish by 13 Jun 2030")
    timed.sleep(hours=13)
    timed.shows("It has closed, so this game can no longer count.")
    timed.play_elsewhere()
    expect(timed.sheet).to_contain_text("This game finished too late for its board")


def test_replays_open_at_the_reveal(node, clock, timed):
    player, rival = timed.open().player, node.api.guest()
    own, hidden = (each.play(each.enter(DAILY)) for each in (player, rival))
    clock.set(JUST_BEFORE["reveal"])
    timed.open(f"replay/{own['id']}/3").shows("Deal sealed until")
    timed.press("Next card")
    timed.stay_open(seconds=5)
    timed.shows("Practise deal")
    expect(timed.cards).to_have_count(4)

    clock.set(JUST_BEFORE["reveal"])
    timed.open(f"replay/{hidden['id']}").shows("Not yet")
    timed.stay_open(seconds=30)
    timed.shows("Card 25:")


def test_a_rank_follows_the_board(node, screen):
    def finish_daily():
        rival = node.api.guest()
        rival.play(rival.enter(DAILY))

    screen.open("daily").press(PLAY_DAILY)
    screen.shows("Daily game")
    screen.play_elsewhere()
    finish_daily()
    expect(screen.sheet).to_contain_text("#1 of 2 Rank")

    screen.open("daily").shows("ranked #1 of 2.")
    finish_daily()
    screen.shows("ranked #1 of 3.")


def test_a_busy_board_does_not_make_a_page_read_everything_each_second(node, timed):
    sockets, reads = [], []
    timed.page.route_web_socket("**/leaderboards/**", lambda socket: sockets.append(socket))
    timed.open("boards").shows("Nobody is on this board yet.")
    timed.page.on("request", lambda request: request.url.endswith("/distribution") and reads.append(request))

    for total in range(1, 41):
        sockets[-1].send(json.dumps({"type": "leaderboard", "leaderboard": {"total": total}}))
        timed.stay_open(seconds=1)
    node.api.guest("Last").play()
    sockets[-1].send(json.dumps({"type": "leaderboard", "leaderboard": {"total": 0}}))
    timed.stay_open(seconds=10)

    timed.shows("Last")
    assert len(reads) <= 12
