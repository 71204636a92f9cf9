"""Safari 15.4: the check of our sources against MDN's data, and Chromium with everything newer taken away."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import HERE
from tests.browser.console import Console
from tests.browser.screen import Screen
from tests.browser.test_other_browsers import VERIFIED
from tests.contracts.documents import OPERATIONS
from tests.contracts.tools import run
from tests.support.pages import ROOT
from tests.support.programs import npm_packages, require

pytestmark = pytest.mark.slow

REMOVE_APIS = """(apis) => {
    const globals = [];
    for (const api of apis) {
        const path = api.split(".");
        const name = path.pop();
        const owner = path.reduce((object, key) => object?.[key], globalThis);
        if (path.length === 0 || owner === Window) globals.push(name);
        else if (name.endsWith("_static")) delete owner?.[name.replace("_static", "")];
        else for (const holder of [owner, owner?.prototype]) if (holder) Reflect.deleteProperty(holder, name);
    }
    // These go last, since the paths above start from them.
    for (const name of globals) delete globalThis[name];
}"""
REMOVE_PROPERTIES = """(properties) => {
    const strip = ({ style, cssRules = [] }) => {
        for (const name of [...(style ?? [])]) if (properties.includes(name)) style.removeProperty(name);
        [...cssRules].forEach(strip);
    };
    addEventListener("DOMContentLoaded", () => [...document.styleSheets].forEach(strip));
}"""
TOO_NEW = {
    "any.js": ("AbortSignal.any([]);", "api.AbortSignal.any_static"),
    "typed.js": ("[1].toSorted();", "javascript.builtins.Array.toSorted"),
    "untyped.js": ("export const f = (list) => list.toReversed();", "toReversed"),
    "inherited.js": ("document.body.checkVisibility();", "api.Element.checkVisibility"),
    "property.js": ("export const f = (element) => (element.inert = true);", "api.HTMLElement.inert"),
    "destructured.js": ("export const { groupBy } = Object;", "javascript.builtins.Object.groupBy"),
    "global.js": ("new CompressionStream('gzip');", "api.CompressionStream"),
    "option.js": ("document.body.focus({ focusVisible: true });", "focusVisible"),
    "template.ts": ("html`<div id=${1} popover></div>`;", "html.global_attributes.popover"),
    "types.ts": ("export const f = (list: number[]) => list.toSpliced(0);", "Array.toSpliced"),
    "lookbehind.js": ("/(?<=a)b/.test('');", "lookbehind"),
    "block.js": ("class A { static {} }", "initialization_blocks"),
    "flag.js": ("/a/v.test('');", "Parsing error"),
    "unit.css": ("a { width: 1cqw }", "container_query_length_units"),
    "function.css": ("a { --b: color-mix(in srgb, red, blue) }", "color-mix"),
    "value.css": ("a { grid-template-columns: subgrid }", "subgrid"),
    "selector.css": ("a:user-invalid { color: red }", "css.selectors.user-invalid"),
    "nesting.css": ("a { b { color: red } }", "nesting"),
    "range.css": ("@media (width > 1px) { a { color: red } }", "range_syntax"),
    "rule.css": ("@container (min-width: 1px) { a { color: red } }", "css.at-rules.container"),
    "tag.html": ("<search></search>", "html.elements.search"),
    "script.html": ("<script type='module'>URL.canParse('');</script>", "api.URL.canParse_static"),
    "style.html": ("<style>a { height: 1lh }</style>", "css.types.length.lh"),
}
OLD_ENOUGH = {
    "old.js": "export const f = (game) => [[1].at(-1), structuredClone(game.turn), { any() {} }.any()];",
    "old.css": "a:has(b) { height: 100dvh }",
}


def check(*arguments):
    npm_packages(ROOT)
    command = [require("node"), ".ci/safari/check.js", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_the_check_names_each_thing_that_is_too_new_and_nothing_else(tmp_path):
    for name, text in ({name: text for name, (text, _) in TOO_NEW.items()} | OLD_ENOUGH).items():
        (tmp_path / name).write_text(f"\n{text}")
    done = check(tmp_path)
    lines = [line.rpartition("/")[2] for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr) == (1, "")
    assert {line.partition(":")[0] for line in lines} == set(TOO_NEW)
    for name, (_, feature) in TOO_NEW.items():
        assert any(line.startswith(f"{name}:2:") and feature in line for line in lines), name


def test_the_check_finds_syntax_that_is_too_new_in_a_build(tmp_path):
    (tmp_path / "index.html").write_text("<script type='module'>class A { static {} }</script>")
    assert "index.html:1: Safari 15.4 lacks" in check("--built", tmp_path).stdout


def test_swagger_ui_is_served_in_syntax_that_safari_can_parse(node):
    npm_packages(ROOT)
    script = """
        import { newSyntax } from "./.ci/safari/scripts.js";
        const source = await (await fetch(process.argv[1])).text();
        console.log(source.includes("SwaggerUIBundle"), [...newSyntax(source)]);
    """
    url = f"{node.url}/docs/swagger-ui-bundle.js"
    assert run(require("node"), "--input-type=module", "--eval", script, url, cwd=ROOT) == "true []\n"


@pytest.fixture(scope="module")
def newer():
    npm_packages(ROOT)
    return json.loads(run(require("node"), HERE / "newer-than-safari.js"))


@pytest.fixture
def old_page(new_device, newer):
    page = new_device()
    page.add_init_script(f"({REMOVE_APIS})({json.dumps(newer['apis'])})")
    page.add_init_script(f"({REMOVE_PROPERTIES})({json.dumps(newer['properties'])})")
    return page


def test_a_game_is_played_on_a_grid_of_the_usual_size(node, screen, old_page):
    old = Screen(old_page, node).open()
    assert old_page.evaluate("[AbortSignal.any, [].toSorted, window.CompressionStream]") == [None] * 3
    old.place(0), screen.place(0)
    assert old.square(24).bounding_box() == screen.square(24).bounding_box()
    assert old.square(24).bounding_box()["width"] > 44

    # Leaving a view must still end its socket, which takes the signals that are combined without `any`.
    old.go("Boards")
    with old_page.expect_websocket(lambda socket: "/v1/games/" in socket.url) as opened:
        old.go("Play")
    with opened.value.expect_event("close"):
        old.go("You")
    old.go("Daily")
    old.go("Play")
    old.place(*range(1, 25))
    expect(old.sheet).to_contain_text(VERIFIED)
    old.open(f"replay/{old.game['id']}").shows(VERIFIED)


def test_friends_grids_fit_side_by_side(node, old_page):
    friend, old = node.api.guest(), Screen(old_page, node).open()
    challenge = friend.host()["id"]
    for player in (friend, old.player):
        player.play(player.enter(challenge))
    old.open(f"challenge/{challenge}")
    cards = old.main.locator(".small-grid .card")
    expect(cards).to_have_count(50)
    # A card's rank and suit are sized from its font, which is as large as the card is wide.
    old_page.wait_for_function(
        "(card) => Math.abs(parseFloat(getComputedStyle(card).fontSize) - card.offsetWidth) < 0.6",
        arg=cards.last.element_handle(),
    )
    first, last = cards.nth(0).bounding_box(), cards.nth(29).bounding_box()
    assert first["y"] == last["y"] and last["x"] + last["width"] < 360


def test_the_console_opens(node, old_page):
    node.api.guest("Zenobia")
    Console(old_page, node).unlock().open("players").shows("Zenobia")


def test_the_docs_open(node, old_page):
    old_page.set_viewport_size({"width": 1200, "height": 900})
    old_page.goto(f"{node.url}/docs")
    expect(old_page.locator(".opblock")).to_have_count(len(OPERATIONS))
    operation = old_page.locator(".opblock[id$='-create_guest']")
    operation.locator(".opblock-summary-control").click()
    operation.get_by_role("button", name="Execute").click()
    expect(operation.locator(".live-responses-table")).to_contain_text('"token"')
