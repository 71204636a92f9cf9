import pytest
from playwright.sync_api import expect

from tests.browser.screen import PLAY_DAILY, Screen
from tests.support.client import ok

pytestmark = pytest.mark.slow


def test_a_second_device_carries_on_until_its_token_is_revoked(node, screen, new_device):
    screen.place(0, 1)
    screen.go("You")
    screen.press("Add a device")
    url = screen.scan()
    assert url == screen.sheet.get_by_role("textbox").input_value()
    screen.press("Close")

    second = Screen(new_device(), node)
    second.page.goto(url)
    second.press("Continue")
    second.shows("Your record")
    assert second.stored("token") != screen.stored("token")
    second.go("Play")
    second.is_at_turn(2)
    second.place(2)

    screen.press("Sign out others")
    screen.press("Cancel")
    ok(second.player.get("/v1/me"))
    screen.press("Sign out others")
    screen.confirm("Sign out others")
    expect(screen.notice).to_have_text("Every other device is signed out.")
    expect(second.main.get_by_role("heading", level=1)).to_have_text("You have been signed out")
    assert screen.game["turn"] == 3

    second.press("Play as a new guest")
    second.is_at_turn(0)
    assert second.player.id != screen.player.id


def test_with_guests_off_a_pasted_token_is_the_way_in(start_node, new_device):
    node = start_node(allow_guests=False)
    member = node.api.verified("member-1")
    screen = Screen(new_device(), node).open("daily")
    screen.press(PLAY_DAILY)
    screen.shows("Sign in to play")

    for route, wrong in [("play", member.token[:-1]), ("", "pásswörd ♠")]:
        screen.open(route).paste_token(wrong)
        screen.shows("That token does not work here.")
    screen.paste_token(f' "Bearer {member.token}" ')
    screen.is_at_turn(0)
    screen.place(0)
    assert screen.game["player_id"] == member.id


def test_a_banned_player_is_told_and_plays_on_once_the_ban_is_lifted(node, screen):
    node.api.ban(screen.player)
    screen.square(0).tap()
    expect(screen.notice).to_contain_text("banned")
    expect(screen.cards).to_have_count(0)

    node.api.ban(screen.player, False)
    screen.place(0)


def test_a_name_or_seed_that_is_refused_is_explained_and_left_to_edit(screen):
    screen.go("You")
    for name, why in {
        "n" * 33: "A name can have up to 32 characters. This one has 33.",
        "\N{HANGUL FILLER}": "A name needs a character that can be seen, and no control characters.",
        "🂡" * 32: "Name saved.",
    }.items():
        screen.page.get_by_label("Name").fill(name)
        screen.press("Save")
        expect(screen.notice).to_have_text(why)
        expect(screen.page.get_by_label("Name")).to_have_value(name)

    screen.go("Daily")
    screen.main.get_by_label("Seed").fill("s" * 129)
    screen.press("Practise")
    expect(screen.notice).to_have_text("A seed can have up to 128 characters. This one has 129.")


def sign_out_from_elsewhere(node, screen):
    elsewhere = node.api.using(ok(screen.player.post("/v1/me/tokens"), 201)["token"])
    ok(elsewhere.delete("/v1/me/tokens"), 204)


def test_a_device_that_was_signed_out_does_not_claim_to_have_deleted_the_player(node, screen):
    screen.go("You")
    sign_out_from_elsewhere(node, screen)
    screen.press("Delete my player")
    screen.press("Delete")
    screen.shows("You have been signed out")
    expect(screen.notice).to_have_text("You have been signed out on this device.")


def test_a_deletion_whose_answer_was_lost_is_still_a_deletion(screen):
    def lose_answer(route):
        route.fetch()
        route.abort()

    screen.go("You")
    screen.page.route("**/v1/me", lose_answer, times=1)
    screen.press("Delete my player")
    screen.press("Delete")
    expect(screen.notice).to_have_text("Your player has been deleted.")


@pytest.mark.parametrize("wish", ["daily", "review"])
def test_a_device_that_was_signed_out_is_asked_before_it_gets_a_new_guest(node, screen, wish):
    game = screen.player.play()
    screen.go("Boards")
    sign_out_from_elsewhere(node, screen)
    if wish == "daily":
        screen.go("Daily")
        screen.press(PLAY_DAILY)
    else:
        screen.open(f"review/{game['id']}")
    expect(screen.main.get_by_role("heading", level=1)).to_have_text("You have been signed out")
    assert ok(node.api.operator.get("/v1/admin/players"))["total"] == 1


def test_the_history_shows_the_times_that_it_is_ordered_by_and_repeats_no_game(node, clock, new_device):
    player, games = node.api.guest(), []
    for _ in range(7):
        clock.advance(minutes=1)
        games.append(player.start())
    for game in reversed(games):
        clock.advance(minutes=1)
        player.play(game)
    screen = Screen(new_device(timezone_id="UTC"), node).sign_in(player)

    player.play()
    screen.press("Show more")
    times = [f"Started 12 Jun 2030, 12:0{minute}" for minute in range(7, 0, -1)]
    expect(screen.main.locator(".rows .muted")).to_have_text(times)


def test_a_guest_is_deleted_only_after_confirming(node, screen):
    player = screen.player
    screen.go("You")
    screen.press("Delete my player")
    screen.press("Cancel")
    assert player.me()["id"] == player.id

    screen.press("Delete my player")
    screen.press("Delete")
    screen.shows("You are not signed in")
    assert ok(node.api.operator.get("/v1/admin/players"))["total"] == 0


def test_a_browser_that_refuses_storage_can_still_play(node, new_device):
    page = new_device()
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw Error('off') } })")
    screen = Screen(page, node).open()
    expect(screen.notice).to_contain_text("This browser is not saving data")
    screen.place(0, 1)
