"""Someone else's site, on another origin, and an embedded game as its reader meets it."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from tests.browser.messages import message

DAILY = "daily-american-2030-06-12"
GAME = '<poker-squares-game challenge="daily-american-today"></poker-squares-game>'
BOARD = '<poker-squares-board board="challenge:daily-american-today" limit="10"></poker-squares-board>'
# It restyles every element and class that the game has, and everything that can be inherited.
HOSTILE_STYLES = """
html { font-size: 62.5%; direction: rtl }
html { --card: 3px; --card-height: 3px; --felt: red; --width: 9px; --rem: 3px }
body { margin: 0 }
iframe { display: block }
* { color: #f0f !important; font: italic 900 40px/3 fantasy !important; letter-spacing: 9px !important;
    text-transform: uppercase !important; text-align: right; text-indent: 30px; white-space: pre }
button, h2, p, ol, .card, .grid, .square, .row, dialog, svg { display: none !important }
"""


class Publisher(ThreadingHTTPServer):
    """Serves one page from `localhost`, which to a browser is another site than the node's `127.0.0.1`."""

    daemon_threads = True

    def __init__(self, server_url):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.server_url, self.url = server_url, f"http://localhost:{self.server_port}/"
        self.files, self.policy = {}, ""
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def publish(self, body, *, lang="en", styles="", script=True):
        """Sets the page, under a policy that names nothing but its own styles and the game's server."""
        server = "/".join(self.server_url.split("/")[:3])
        self.policy = (
            f"default-src {server}; style-src 'self' {server}; img-src 'self'; "
            f"connect-src {server} {server.replace('http', 'ws')}"
        )
        tag = f'<script type="module" src="{self.server_url}/embed.js"></script>' * script
        self.files = {
            "/page.css": ("text/css", styles),
            "/": (
                "text/html; charset=utf-8",
                f'<!doctype html><html lang="{lang}"><meta name="viewport" content="width=device-width">'
                f'<title>Gazette</title><link rel="stylesheet" href="page.css">{tag}<body>{body}',
            ),
        }
        return self.url


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        kind, text = self.server.files.get(self.path, ("text/plain", ""))
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Security-Policy", self.server.policy)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


class Embed:
    """One element of a page or a frame."""

    def __init__(self, scope, selector="poker-squares-game", language="en"):
        self.element, self.language = scope.locator(selector), language
        self.sheet = self.element.get_by_role("dialog")
        self.cards = self.element.locator(".grid .card")

    def t(self, message_id, /, **values):
        return message(self.language, message_id, **values)

    def press(self, name, role="button"):
        self._takes_taps()
        self.element.get_by_role(role, name=name, exact=True).click()

    def shows(self, text):
        expect(self.element.get_by_text(text)).to_be_visible()

    def is_at_turn(self, turn):
        expect(self.element.locator(".status")).to_contain_text(
            self.t("cards-left", count=25 - turn) if turn < 25 else self.t("all-down")
        )

    def place(self, *squares):
        for square in squares:
            self._takes_taps()
            self.element.locator(".felt:not(.waiting)").wait_for()
            turn = self.cards.count()
            self.element.locator(".square").nth(square).click()
            self.is_at_turn(turn + 1)

    def _takes_taps(self):
        # Playwright waits for this by itself, but not inside a frame in Firefox.
        self.element.locator(".frame:not(.holding-taps)").wait_for()

    def set(self, **properties):
        self.element.evaluate("(element, properties) => void Object.assign(element, properties)", properties)


def stored_player(element, node, kind="guest"):
    """An API client with the token that the embeds keep in the page or frame that `element` is in."""
    prefix = f"poker-squares-{kind}:{node.url}/:"
    token, player = (
        json.loads(element.evaluate("(_, key) => localStorage[key]", prefix + key))
        for key in ("token", "player")
    )
    return node.api.using(token, player["id"])
