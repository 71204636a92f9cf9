"""The web client as a player meets it: by the roles and names of what is on the page."""

import io
import json
import re
from datetime import timedelta
from email.utils import format_datetime

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.messages import message

DESKTOP = {"viewport": {"width": 1280, "height": 720}, "has_touch": False, "is_mobile": False}
# The browser takes this name to loopback, but does not count it as a secure context.
PLAIN_HOST = "poker.test"
PLAY_DAILY = "Play today\N{RIGHT SINGLE QUOTATION MARK}s deal"
FOLLOW = "hash => new Promise((done) => { onhashchange = () => done(); location.hash = hash; })"
RANKS = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def card_name(card):
    return f"{RANKS.get(card[0], card[0])} of {SUITS[card[1]]}"


class Stall:
    """Holds the page's requests to a URL pattern, as a stalled link would, until `end()`."""

    def __init__(self, page, pattern):
        self.page, self.held, self.is_over = page, [], False
        page.route(pattern, lambda route: route.continue_() if self.is_over else self.held.append(route))

    def wait(self):
        while not self.held:
            self.page.wait_for_timeout(20)

    def end(self):
        self.is_over = True
        for route in self.held:
            route.continue_()


def deafen(page):
    """Gives the page sockets that bring no news, as after a sleep. A silent one would start polling."""
    page.add_init_script(
        """window.WebSocket = class {
            constructor() { setTimeout(() => this.onmessage?.({ data: '{"type": "nothing"}' })); }
            close() {}
        }"""
    )
    return page


class Screen:
    """A page of the client of `server`, which is a node or a service. A square is `row * 5 + col`."""

    def __init__(self, page, server, path="/", host="127.0.0.1", language="en"):
        self.page, self.server, self.path, self.language = page, server, path, language
        self.url = server.url.replace("127.0.0.1", host) + path
        self.main = page.get_by_role("main")
        self.sheet = page.get_by_role("dialog")
        self.notice = page.locator(".notice")
        self.connection = page.locator("#connection")
        self.announcer = page.locator("#announcer")
        self.next_card = page.locator(".next-card")
        self.score = page.locator(".score b")
        self.cards = page.locator(".grid .card")

    def t(self, message_id, /, **values):
        """A message of the client, in this screen's language."""
        return message(self.language, message_id, **values)

    def open(self, route=""):
        """Follows a link to another route, and waits for its view."""
        if self.page.url == "about:blank":
            self.page.goto(f"{self.url}#/{route}")
        else:
            self.page.evaluate(FOLLOW, f"#/{route}")
        return self.settle()

    def settle(self):
        self.page.wait_for_selector("main:not([aria-busy]) > div")
        return self

    def keep_time(self):
        """Before `open`: gives the page the node's clock, which the `Date` header would not have."""

        def dated(route):
            answer = route.fetch()
            date = format_datetime(self.server.clock.now, usegmt=True)
            route.fulfill(response=answer, headers=answer.headers | {"date": date})

        self.page.clock.install()
        self.page.route("**/v1/**", dated)
        return self

    def stay_open(self, **duration):
        """Time passes on the server and the device, whose timers run."""
        self.server.clock.advance(**duration)
        self.page.clock.fast_forward(round(timedelta(**duration).total_seconds() * 1000))

    def sleep(self, **duration):
        """Time passes on the server and the device, whose timers stand still."""
        self.server.clock.advance(**duration)
        now = self.page.evaluate("Date.now() / 1000")
        self.page.clock.set_system_time(now + timedelta(**duration).total_seconds())

    def another_tab(self):
        return Screen(self.page.context.new_page(), self.server, self.path).open()

    def go(self, tab):
        link = self.page.get_by_role("navigation", name=self.t("tabs")).get_by_role("link", name=tab)
        link.click()
        expect(link).to_have_attribute("aria-current", "page")
        self.settle()

    def press(self, name, role="button"):
        """Presses a control of the open sheet, or else of the page."""
        (self.sheet if self.sheet.count() else self.page).get_by_role(role, name=name, exact=True).click()

    def confirm(self, verb):
        """Waits for a sheet to ask. `press` would take a button of the same name on the page behind it."""
        self.sheet.get_by_role("button", name=verb, exact=True).click()

    def scan(self):
        """The text of the QR code on the screen, as a camera would read it."""
        picture = Image.open(io.BytesIO(self.page.get_by_role("img", name="QR code").screenshot()))
        return zxingcpp.read_barcode(picture).text

    def paste_token(self, text):
        self.page.get_by_label("Token").fill(text)
        self.press("Use token")

    def sign_in(self, player):
        self.open("you").paste_token(player.token)
        expect(self.page.get_by_role("heading", name="Your record")).to_be_visible()
        return self

    def practise(self, seed):
        self.press("New game")
        self.sheet.get_by_label("Seed").fill(seed)
        self.press("Practise")
        self.shows("Practice game")

    def square(self, square):
        name = self.t("square", row=square // 5 + 1, column=square % 5 + 1)
        return self.page.get_by_label(self.t("square-label", square=name, content="").strip())

    def place(self, *squares):
        """Taps each square, and waits for the server's answer to it."""
        for square in squares:
            turn = self.cards.count()
            self.tap(square)
            self.is_at_turn(turn + 1)

    def tap(self, square):
        self.read_card()
        if self.page.evaluate("navigator.maxTouchPoints"):
            self.square(square).tap()
        else:
            self.square(square).click()

    def read_card(self):
        self.page.wait_for_function("() => !document.querySelector('.waiting')")

    def is_at_turn(self, turn):
        left = re.escape(self.t("cards-left", count=25 - turn))
        self.shows(re.compile(f"^{left}") if turn < 25 else self.t("all-down"))

    def shows(self, text):
        self.main.get_by_text(text).wait_for()

    def stored(self, key):
        return json.loads(self.page.evaluate("key => localStorage[key]", f"poker-squares:{self.path}:{key}"))

    @property
    def player(self):
        """An API client with this browser's token."""
        return self.server.api.using(self.stored("token"), self.stored("player")["id"])

    @property
    def game(self):
        """The game on the table, as the server has it."""
        return self.player.read(self.stored("game"))

    def play_elsewhere(self, squares=range(25), until=25):
        """Plays on as the same player's other device would, which is quicker than tapping."""
        game = self.player.play(self.game, squares, until)
        self.is_at_turn(until)
        if until == 25:
            self.page.get_by_role("dialog", name=self.t("result")).wait_for()
        return game


def visit(page, server, url):
    page.goto(url)
    return Screen(page, server).settle()
