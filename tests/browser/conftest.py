"""Chromium, and pages that fail their test on a script error or a breach of the Content-Security-Policy."""

from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screen import Screen
from tests.support.programs import npm_packages, require

HERE = Path(__file__).parent
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# Only a failing test waits this long.
PATIENCE_MS = 20_000


# Playwright runs an event loop while it is open, which would break asyncio tests in other packages.
@pytest.fixture(scope="package")
def browser():
    executable = require("chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=executable)
        yield chromium
        chromium.close()


@pytest.fixture
def new_device(browser):
    """Gives a blank page on a phone with storage of its own. Keywords are Playwright's context options."""
    contexts, faults = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def create(**options):
        context = browser.new_context(**PHONE | {"locale": "en-GB", "reduced_motion": "reduce"} | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda fault: faults.append(fault.error.stack))
        context.on("console", note_breach)
        return context.new_page()

    yield create
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def screen(node, new_device):
    """The web client on a phone, just after a first visit to a new installation."""
    return Screen(new_device(), node).open()


@pytest.fixture(scope="session")
def axe_source():
    package = npm_packages(HERE) / "axe-core"
    return (package / "axe.min.js").read_text()
