"""Chromium, and pages that fail their test on a script error or a breach of the Content-Security-Policy."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screen import PLAIN_HOST, Screen
from tests.support.programs import npm_packages, require

HERE = Path(__file__).parent
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# Only a failing test waits this long.
PATIENCE_MS = 20_000
# The page ignores taps for a moment after the screen changes. Waiting that out at every step would double the
# time of a test, so it is lifted for all but a `human` one.
LET_TAPS_THROUGH = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":is(body, dialog), ::backdrop { pointer-events: auto !important }");
    document.adoptedStyleSheets = [sheet];
}"""


# Playwright runs an event loop while it is open, which would break asyncio tests in other packages.
@pytest.fixture(scope="package")
def driver():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(driver):
    flags = ["--no-proxy-server", f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"]
    # The shell is the same engine with no window around each page, and takes less than half the CPU.
    program = shutil.which("chromium-headless-shell") or require("chromium")
    with driver.chromium.launch(executable_path=program, args=flags) as chromium:
        yield chromium


@pytest.fixture
def new_device(browser):
    """Gives a blank page on a phone with storage of its own. Keywords are Playwright's context options."""
    contexts, faults = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def create(human=False, **options):
        context = browser.new_context(**PHONE | {"locale": "en-GB", "reduced_motion": "reduce"} | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda fault: faults.append(fault.error.stack))
        context.on("console", note_breach)
        if not human:
            context.add_init_script(LET_TAPS_THROUGH)
        return context.new_page()

    yield create
    for context in contexts:
        for page in context.pages:
            page.unroute_all(behavior="ignoreErrors")
        context.close()
    assert faults == []


@pytest.fixture
def firefox_page(driver):
    """A page in the system's own Firefox, which Playwright drives through WebDriver BiDi."""
    # Its clicks do not reach a frame that has a process of its own. Storage stays partitioned without that.
    prefs = {"fission.webContentIsolationStrategy": 0}
    with driver.firefox.launch(
        channel="moz-firefox", executable_path=require("firefox-esr"), firefox_user_prefs=prefs
    ) as browser:
        page, faults = browser.new_page(viewport={"width": 360, "height": 640}), []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda fault: faults.append(fault))
        yield page
    assert faults == []


@pytest.fixture
def screen(node, new_device):
    """The web client on a phone, just after a first visit to a new installation."""
    return Screen(new_device(), node).open()


@pytest.fixture(scope="session")
def axe_source():
    package = npm_packages(HERE) / "axe-core"
    return (package / "axe.min.js").read_text()
