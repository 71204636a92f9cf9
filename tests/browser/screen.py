"""The web client as a player meets it: by the roles and names of what is on the page."""

import json
import re

from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1280, "height": 720}, "has_touch": False, "is_mobile": False}
PLAY_DAILY = "Play today\N{RIGHT SINGLE QUOTATION MARK}s deal"
FOLLOW = "hash => new Promise((done) => { onhashchange = () => done(); location.hash = hash; })"
RANKS = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def card_name(card):
    return f"{RANKS.get(card[0], card[0])} of {SUITS[card[1]]}"


class Screen:
    """A page of the client of `server`, which is a node or a service. A square is `row * 5 + col`."""

    def __init__(self, page, server, path="/"):
        self.page, self.server, self.path = page, server, path
        self.main = page.get_by_role("main")
        self.sheet = page.get_by_role("dialog")
        self.notice = page.locator(".notice")
        self.connection = page.locator("#connection")
        self.announcer = page.locator("#announcer")
        self.next_card = page.locator(".next-card")
        self.score = page.locator(".score b")
        self.cards = page.locator(".grid .card")

    def open(self, route=""):
        """Follows a link to another route, and waits for its view."""
        if self.page.url == "about:blank":
            self.page.goto(f"{self.server.url}{self.path}#/{route}")
        else:
            self.page.evaluate(FOLLOW, f"#/{route}")
        return self.settle()

    def settle(self):
        self.page.wait_for_selector("main:not([aria-busy]) > div")
        return self

    def another_tab(self):
        return Screen(self.page.context.new_page(), self.server, self.path).open()

    def go(self, tab):
        link = self.page.get_by_role("navigation", name="Main").get_by_role("link", name=tab)
        link.click()
        expect(link).to_have_attribute("aria-current", "page")
        self.settle()

    def press(self, name, role="button"):
        """Presses a control of the open sheet, or else of the page."""
        (self.sheet if self.sheet.count() else self.page).get_by_role(role, name=name, exact=True).click()

    def paste_token(self, text):
        self.page.get_by_label("Token").fill(text)
        self.press("Sign in")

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
        return self.page.get_by_label(f"Row {square // 5 + 1}, column {square % 5 + 1}:")

    def place(self, *squares):
        """Taps each square, and waits for the server's answer to it."""
        for square in squares:
            turn = self.cards.count()
            self.square(square).tap()
            self.is_at_turn(turn + 1)

    def is_at_turn(self, turn):
        self.shows(re.compile(rf"^{25 - turn} cards? left") if turn < 25 else "All 25 cards are down")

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
            self.page.get_by_role("dialog", name="Result").wait_for()
        return game
