from playwright.sync_api import expect

from tests.browser.screen import PLAY_DAILY, Screen
from tests.support.client import ok


def test_a_second_device_carries_on_until_its_token_is_revoked(node, screen, new_device):
    screen.place(0, 1)
    screen.go("You")
    screen.press("Add a device")
    token = screen.sheet.get_by_role("textbox").input_value()
    screen.press("Close")

    second = Screen(new_device(), node).sign_in(node.api.using(token))
    second.go("Play")
    second.is_at_turn(2)
    second.place(2)

    screen.press("Sign out others")
    expect(screen.notice).to_have_text("Every other device is signed out.")
    expect(second.main.get_by_role("heading")).to_have_text("You have been signed out")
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


def test_a_name_that_is_too_long_is_refused_with_the_limit_and_left_to_edit(screen):
    screen.go("You")
    screen.page.get_by_label("Name").fill("n" * 33)
    screen.press("Save")
    expect(screen.notice).to_contain_text("32")
    expect(screen.page.get_by_label("Name")).to_have_value("n" * 33)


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
