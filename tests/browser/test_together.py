import re

import pytest
from playwright.sync_api import expect

from poker_squares.rules.hands import Hand
from tests.browser.screen import DESKTOP, Screen
from tests.support.tables import new_table

pytestmark = pytest.mark.slow


def visit(page, node, url):
    page.goto(url)
    return Screen(page, node).settle()


def test_a_friend_is_challenged_in_two_taps_and_both_then_see_both_grids(node, screen, new_device):
    screen.press("New game")
    screen.press("Challenge a friend")
    friend = visit(new_device(), node, screen.scan())
    for each, squares in ((screen, range(25)), (friend, range(24, -1, -1))):
        each.press("Play")
        each.shows("Challenge game")
        each.play_elsewhere(squares)
        each.press("Compare with your friends", "link")
    for each in (screen, friend):
        expect(each.main.locator(".small-grid .card")).to_have_count(50)
    screen.go("Daily")
    screen.shows("Friendly challenge")


def test_three_play_live_and_one_drops_out_and_returns(node, clock, prompt_jobs, screen, new_device):
    screen.open("daily").press("Live game")
    screen.sheet.get_by_role("button", name="Steady").click()
    url = screen.scan()
    players = host, _, dropper = [screen, *(visit(new_device(), node, url) for _ in range(2))]
    projector = visit(new_device(**DESKTOP), node, f"{url}/screen")
    for player, name in zip(players, ("Ada", "<b>Bo</b>", "Cy"), strict=True):
        player.page.get_by_label("Your name").fill(name)
        player.press("Take a seat")
        player.shows("You have a seat.")
    projector.shows("3 seats taken")
    host.shows("3 seats taken")
    host.press("Start the game")

    def place(player, turn, square):
        player.is_at_turn(turn)
        expect(player.next_card).to_have_accessible_name(re.compile("Next card"))
        player.tap(square)

    for player in players[:2]:
        place(player, 0, 0)
    projector.shows("2 of 3 placed")
    expect(dropper.main.get_by_role("timer")).to_have_text(re.compile(r"^1?\d seconds left"))
    place(dropper, 0, 12)
    dropper.is_at_turn(1)
    dropper.page.goto("about:blank")
    for player in players[:2]:
        place(player, 1, 1)
    projector.shows("2 of 3 placed")
    clock.advance(seconds=15)
    projector.shows("Card 3 of 25")

    dropper.page.goto(node.url)
    dropper.shows(re.compile("Time ran out, so the .* went on row 1, column 1."))
    for player, square in zip(players, (2, 2, 1), strict=True):
        place(player, 2, square)
    projector.shows("Card 4 of 25")
    seats = [
        (each.player, each.player.get("/v1/me/games?live=true&limit=1").json()["games"][0])
        for each in players
    ]
    for turn in range(3, 25):
        for (player, game), square in zip(seats, (turn, turn, turn - (turn <= 12)), strict=True):
            assert player.place(game, turn, square).is_success

    for each in (*players, projector):
        expect(each.main.locator(".small-grid")).to_have_count(3)
        expect(each.main.get_by_role("link", name="<b>Bo</b>")).to_be_visible()
    host.press("Rematch")
    assert host.scan() != url
    dropper.page.goto(node.url)
    dropper.shows("Ranked game")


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
