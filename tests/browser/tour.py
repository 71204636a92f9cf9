"""Every view and sheet of the site in turn, with long names, for tests that must hold on all of them."""

from playwright.sync_api import expect

from tests.browser.screen import Stall
from tests.support.waiting import wait_until

LONG_NAME = "Wolfeschlegelsteinhausenbergerdo"
DAILY = "daily-american-2030-06-13"


def set_scene(node, clock):
    """Gives the installation a past, some challenges and other players."""
    api = node.api
    api.cup(closes_at=clock.after(days=3), verified_only=True, description="The winner deals next week.")
    api.cup(id="next", name="M" * 60, opens_at=clock.after(days=3), closes_at=clock.after(days=4))
    clock.advance(days=1)
    api.series([DAILY, "cup", "next"], name="Summer League")
    for player in (api.verified("member-1", LONG_NAME), api.guest("Ada"), api.guest()):
        player.play()
        player.play(player.enter(DAILY), range(24, -1, -1))


def tour(screen):
    """Brings up each view and sheet in turn, and yields its name."""
    screen.open("you")
    yield "signed out"
    screen.open("challenge/daily-american-2030-06-12")
    yield "a past daily"
    yield from a_game(screen)
    yield from after_a_game(screen)
    yield from the_tabs(screen)
    yield from signing_in(screen)
    yield from with_friends(screen)
    yield from a_live_game(screen)
    yield from practice(screen)
    screen.open("nowhere")
    yield "no such page"


def a_game(screen):
    t = screen.t
    screen.go(t("tab-play"))
    yield "a first card"
    screen.play_elsewhere(until=22)
    yield "a game"
    for button in ["how-to-play", "language", "scores", "new-game"]:
        screen.press(t(button))
        yield button
        screen.press(t("close"))
    screen.press(t("new-game"))
    screen.press(t("practise"))
    screen.sheet.get_by_text(t("give-up-question")).wait_for()
    yield "giving up"
    screen.press(t("keep-playing"))

    stall = Stall(screen.page, "**/placements")
    screen.tap(22)
    screen.shows(t("unsent"))
    yield "an unsent card"
    stall.end()
    screen.is_at_turn(23)


def after_a_game(screen):
    t = screen.t
    game = screen.play_elsewhere()
    yield "the result"
    screen.sheet.locator("summary").click()
    yield "the check of a deal"
    screen.press(t("share"))
    yield "sharing"
    screen.press(t("close"))
    yield "a finished game"
    screen.open(f"replay/{game['id']}/12")
    yield "a replay"
    screen.press(t("review"), "link")
    screen.shows(t("review-costliest"))
    yield "a review"


def the_tabs(screen):
    t = screen.t
    screen.open("daily")
    yield "an unplayed daily"
    screen.press(t("daily-play"))
    screen.is_at_turn(0)
    screen.play_elsewhere(until=11)
    yield "a daily game"
    screen.play_elsewhere()
    yield "a daily's result"
    screen.press(t("close"))
    screen.player.play(until=3)
    screen.player.play()
    wait_until(lambda: screen.player.me()["skill"]["american"], "a skill")
    for tab in ["boards", "you", "daily"]:
        screen.go(t(f"tab-{tab}"))
        yield tab
    screen.open("boards/series:daily-american-this-month")
    yield "a league"
    screen.open("boards/series:league")
    yield "a series"
    screen.main.get_by_role("link", name=LONG_NAME).click()
    # In German the same word is also in a sentence, on this page and on the one before.
    screen.main.get_by_text(t("series-counts"), exact=True).wait_for()
    yield "a rival's results in a series"
    screen.open("boards/skill:american")
    yield "the board of skill"
    screen.open("challenge/cup")
    yield "a cup for members"
    screen.open("challenge/next")
    yield "a cup to come"


def signing_in(screen):
    t = screen.t
    screen.go(t("tab-you"))
    screen.press(t("devices-add"))
    screen.sheet.get_by_role("textbox").wait_for()
    yield "another device"
    screen.open("sign-in/code")
    yield "a dead sign-in link"
    screen.open(f"sign-in/{screen.server.api.link('ada', name=LONG_NAME)['code']}")
    yield "a sign-in link"
    screen.open("sign-in-failed/misconfigured")
    yield "a failed sign-in"


def with_friends(screen):
    api = screen.server.api
    friend = api.guest(LONG_NAME)
    challenge = screen.player.host()["id"]
    screen.open(f"challenge/{challenge}")
    yield "an invitation"
    for player in (friend, screen.player):
        player.play(player.enter(challenge))
    expect(screen.main.locator(".small-grid")).to_have_count(2)
    yield "friends' grids"
    screen.open(f"challenge/{friend.host(name=LONG_NAME * 3)['id']}")
    yield "a friend's invitation"


def a_live_game(screen):
    t, api = screen.t, screen.server.api
    friend, namesake = api.guest(LONG_NAME), api.guest(LONG_NAME)
    screen.open("join").page.get_by_label(t("join-code")).fill("222222")
    screen.press(t("join-verb"))
    screen.shows(t("join-wrong"))
    yield "a wrong code"
    screen.open("daily").press(t("live-game"), "link")
    screen.page.get_by_label(t("your-name")).fill(LONG_NAME)
    yield "a new live game"
    screen.press(t("host-open-lobby"))
    screen.shows(t("live-seats-taken", count=0))
    yield "an empty lobby"
    screen.press(t("live-take-seat"))
    screen.shows(t("live-seats-taken", count=1))
    [seat] = screen.player.get("/v1/me/games?live=true&limit=1").json()["games"]
    live = seat["challenge_id"]
    other, _ = friend.enter(live), namesake.enter(live)
    screen.shows(t("live-seats-taken", count=3))
    yield "a lobby"
    screen.press(t("live-remove"))
    yield "the choice of a seat to remove"
    screen.open(f"live/{live}/screen")
    yield "a projector's lobby"
    screen.open("")
    yield "a game, with a seat elsewhere"
    screen.player.close_challenge(live)
    screen.sheet.wait_for()
    yield "the call to a seat"
    screen.press(t("live-to-seat"), "link")
    screen.main.get_by_role("heading", name=t("live-scores"), exact=True).wait_for()
    yield "a seat"
    screen.press(t("live-pause"))
    screen.shows(t("live-paused-to-place"))
    yield "a paused seat"
    screen.open(f"live/{live}/screen")
    yield "a projector"
    screen.player.delete(f"/v1/challenges/{live}/seats/{namesake.id}")
    screen.press(t("live-resume"))
    screen.main.get_by_role("button", name=t("live-pause"), exact=True).wait_for()
    for turn in range(25):
        for player, game, square in ((screen.player, seat, turn), (friend, other, turn * 7 % 25)):
            assert player.place(game, turn, square).is_success
    screen.main.get_by_role("button", name=t("rematch")).wait_for()
    yield "a projector's podium"
    screen.open(f"live/{live}")
    yield "a podium"
    friend.enter(watched := friend.host(live={"seconds_per_card": 120})["id"])
    screen.open(f"live/{watched}")
    yield "an invitation to a lobby"
    friend.close_challenge(watched)
    screen.shows(t("live-watching"))
    yield "a latecomer"
    screen.open("live/gone")
    yield "a cancelled game"


def practice(screen):
    screen.open("daily")
    screen.main.get_by_role("textbox").fill("warm")
    screen.page.keyboard.press("Enter")
    screen.is_at_turn(0)
    screen.play_elsewhere(until=7)
    screen.page.locator("[data-mark=heat-0]").first.wait_for()
    yield "hints"
