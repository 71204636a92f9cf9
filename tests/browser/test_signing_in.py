import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PLAY_DAILY, Screen
from tests.support.processes import Process, free_port
from tests.support.programs import npm_packages, require

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent


class Site(BaseHTTPRequestHandler):
    """The operator's own, where Ada is logged in."""

    def do_GET(self):
        query = dict(parse_qsl(urlsplit(self.path).query))
        self.send_response(302)
        self.send_header("Location", self.server.api.link("ada", name="Ada Lovelace", **query)["url"])
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def with_site(start_node, cleanup):
    def start(**settings):
        site = cleanup.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Site))
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        cleanup.callback(site.shutdown)
        node = start_node(sign_in_url=f"http://127.0.0.1:{site.server_port}/poker", **settings)
        site.api = node.api
        return node

    return start


@pytest.fixture
def with_provider(start_node, cleanup, monkeypatch):
    def start(root_path):
        npm_packages(HERE)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        port, provider = free_port(), cleanup.enter_context(Process())
        client = {"oidc_client_id": "poker", "oidc_client_secret": "client-secret-of-the-tests"}
        node = start_node(oidc_issuer=f"http://127.0.0.1:{port}", root_path=root_path, **client)
        provider.spawn(
            [require("node"), HERE / "provider.js", str(port), f"{node.url}{root_path}/sign-in/callback"]
        )
        provider.wait_until(lambda: "Listening" in provider.log, "the provider")
        return node

    return start


def sign_in(screen, way, login="ada"):
    screen.press("Sign in")
    if way == "provider":
        screen.page.get_by_placeholder("Enter any login").fill(login)
        screen.page.get_by_placeholder("and password").fill("any")
        screen.page.get_by_role("button", name="Sign-in").click()
        screen.page.get_by_role("button", name="Continue").click()


@pytest.mark.parametrize(
    ("way", "root_path"), [("provider", ""), ("provider", "/games/poker"), ("site", "/poker")]
)
def test_a_guest_signs_in_finishes_the_daily_and_finds_both_games_on_a_second_device(
    request, new_device, way, root_path
):
    node = request.getfixturevalue(f"with_{way}")(root_path=root_path)
    screen = Screen(new_device(), node, f"{root_path}/")
    screen.page.context.route(
        lambda url: "127.0.0.1" not in url, lambda route: route.abort()
    )  # The provider's fonts.
    guest = screen.open().player.id
    screen.play_elsewhere()
    expect(screen.sheet).to_contain_text("data is cleared. Sign in")
    screen.open("daily").press(PLAY_DAILY)
    screen.shows("Daily game")
    screen.place(0, 1)

    screen.go("You")
    sign_in(screen, way)
    screen.shows("your games come with you")
    screen.press("Continue")
    expect(screen.notice).to_have_text("Signed in as Ada Lovelace. Your games came with you.")
    screen.shows("Your record")
    assert screen.page.url.endswith(f"{root_path}/#/you") and screen.player.id == guest
    screen.go("Play")
    assert screen.play_elsewhere()["counted"] and screen.player.me()["verified"]

    second = Screen(new_device(), node, f"{root_path}/")
    second.page.context.route(lambda url: "127.0.0.1" not in url, lambda route: route.abort())
    sign_in(second.open("you"), way)
    second.shows("Sign in as Ada Lovelace?")
    second.press("Continue")
    second.shows("Finished games")
    games = second.main.get_by_role("link", name="points").filter(has_not_text="costliest")
    expect(games).to_have_count(2)


def test_a_link_asks_first_and_a_guest_who_cannot_be_adopted_stays_on_the_device(node, screen):
    member, guest = node.api.verified("ada", "Ada"), screen.player
    screen.place(0)
    url = node.api.link("ada", next="boards")["url"]
    screen.page.goto(url)
    screen.press("Not now")
    screen.shows("Leagues")
    assert screen.player.id == guest.id

    screen.page.goto(url)
    screen.press("Continue")
    expect(screen.notice).to_have_text("Signed in as Ada. Your guest is still here, under You.")
    assert screen.player.id == member.id
    screen.go("You")
    screen.press("Switch")
    screen.confirm("Sign out")
    screen.shows("24 cards left")
    assert screen.player.id == guest.id


def test_a_used_or_mangled_link_says_so_and_offers_a_new_sign_in(with_site, new_device):
    node = with_site()
    link = node.api.link("ada")
    node.api.post("/v1/sign-ins", {"code": link["code"]})
    for url in (link["url"], link["url"][:-9]):
        screen = Screen(new_device(), node)
        screen.page.goto(url)
        screen.shows("This link no longer works")
    screen.press("Sign in")
    screen.press("Continue")
    screen.is_at_turn(0)
    assert screen.player.me()["verified"]


def test_with_guests_off_every_screen_offers_a_sign_in_that_comes_back_to_it(with_site, new_device):
    screen = Screen(new_device(), with_site(allow_guests=False))
    for route in ("", "you", "daily", "boards/english"):
        screen.open(route)
        expect(screen.page.get_by_role("button", name="Sign in", exact=True).first).to_be_visible()
        expect(screen.page.get_by_role("button", name="guest")).to_have_count(0)
    screen.press("Sign in")
    screen.press("Continue")
    expect(screen.notice).to_have_text("Signed in as Ada Lovelace.")
    assert screen.page.url.endswith("#/boards/english")


def test_a_cup_for_members_offers_a_sign_in_and_a_guest_is_told_once_how_to_keep_their_games(
    with_site, clock, new_device
):
    node = with_site()
    node.api.cup(closes_at=clock.after(days=1), verified_only=True)
    screen = Screen(new_device(), node).open()
    screen.play_elsewhere()
    expect(screen.sheet).to_contain_text("A guest is lost")
    screen.press("Close")
    screen.press("Result")
    expect(screen.sheet).to_contain_text("Best ranked")
    expect(screen.sheet).not_to_contain_text("A guest is lost")

    screen.open("challenge/cup").press("Sign in")
    screen.press("Continue")
    screen.press("Play")
    screen.shows("Challenge game")


def test_after_a_sign_out_the_provider_asks_who_is_signing_in(with_provider, new_device):
    screen = Screen(new_device(), with_provider(root_path="/poker"), "/poker/")
    screen.page.context.route(lambda url: "127.0.0.1" not in url, lambda route: route.abort())
    sign_in(screen.open("you"), "provider")
    screen.shows("Sign in as Ada Lovelace?")
    screen.press("Continue")
    screen.press("Sign out")
    screen.press("Play as a new guest")
    screen.shows("You are a guest")

    screen.press("Sign in")
    expect(screen.page.get_by_placeholder("Enter any login")).to_be_visible()


def test_a_link_that_is_only_opened_signs_nobody_in_and_still_works(node, new_device):
    url = node.api.link("ada", name="Ada", next="you")["url"]
    scanner, ada = (Screen(new_device(), node) for _ in range(2))
    scanner.page.goto(url)
    expect(scanner.main.get_by_role("heading", level=1)).to_have_text("Sign in as Ada?")
    scanner.open("you").shows("You are not signed in")

    ada.page.goto(url)
    ada.press("Continue")
    expect(ada.main.get_by_role("heading", level=1)).to_contain_text("Ada")
    ada.shows("Your record")


def test_a_link_whose_answer_was_lost_works_again_after_a_reload(node, screen):
    def lose_answer(route):
        route.fetch()
        answered.append(route)

    answered = []
    screen.place(0)
    screen.page.goto(node.api.link("ada", name="Ada")["url"])
    screen.page.route("**/v1/sign-ins", lose_answer, times=1)
    screen.press("Continue")
    while not answered:
        screen.page.wait_for_timeout(20)

    screen.page.reload()
    screen.shows("Sign in as Ada?")
    screen.press("Continue")
    expect(screen.notice).to_contain_text("Signed in as Ada.")
    screen.is_at_turn(1)
