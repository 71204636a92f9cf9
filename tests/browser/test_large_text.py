"""With its text at twice the size, everything wraps and grows, in every language."""

import pytest

from tests.browser.messages import LANGUAGES
from tests.browser.screen import DESKTOP, Screen
from tests.browser.tour import set_scene, tour

pytestmark = pytest.mark.slow

LAYOUT_FAULTS = """async (width) => {
    await new Promise(requestAnimationFrame);
    const scope = document.querySelector("dialog") ?? document.body;
    const name = (each) => `${each.localName}.${each.className} "${each.textContent.trim().slice(0, 30)}"`;
    const faults = document.documentElement.scrollWidth > width ? ["the page is too wide"] : [];
    for (const element of scope.querySelectorAll("*")) {
        const box = element.getBoundingClientRect();
        if (!box.width || element.closest("svg, .unseen, .fan, .absent, .window")) continue;
        if (box.right > width + 0.5 || box.left < -0.5) faults.push(`${name(element)} is off the screen`);
        if (element.matches("button, .button, .fact, .row, .choices a, .tabs a, .square, p, h1, h2")
            && !element.matches(".unseen, .seed") && element.scrollWidth > element.clientWidth + 1)
            faults.push(`${name(element)} overflows`);
        // A link within a sentence, and a row that is pressed as a whole, need no size of their own.
        if (element.matches("a:not(.empty a, .linked a), button:not(.square), input, summary")
            && Math.min(box.width, box.height) < 43.5)
            faults.push(`${name(element)} is a small target`);
    }
    return faults;
}"""


def device_with_text(new_device, percent, **options):
    page = new_device(**options)
    enlarge = f"document.documentElement.style.fontSize = '{percent}%'"
    page.add_init_script(f"addEventListener('DOMContentLoaded', () => {{ {enlarge} }})")
    return page


@pytest.mark.parametrize(
    ("language", "percent", "device"),
    [
        *((language, 200, {}) for language in LANGUAGES),
        ("fr", 125, {}),
        ("de", 100, {}),
        ("de", 200, DESKTOP),
    ],
    ids=lambda value: "desktop" if value is DESKTOP else value or "phone",
)
def test_every_screen_fits_and_has_targets_for_a_finger(node, clock, new_device, language, percent, device):
    set_scene(node, clock)
    page = device_with_text(new_device, percent, locale=language, **device)
    width = page.viewport_size["width"]
    faults = {
        name: page.evaluate(LAYOUT_FAULTS, width) for name in tour(Screen(page, node, language=language))
    }
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize(("language", "percent"), [("de", 200), ("pt", 200), ("fr", 125), ("es", 100)])
def test_the_grid_stays_still_through_a_game_and_its_hints_can_be_read(node, new_device, language, percent):
    screen = Screen(device_with_text(new_device, percent, locale=language), node, language=language).open()
    t, page = screen.t, screen.page
    screen.press(t("new-game"))
    screen.sheet.get_by_role("textbox").fill("still")
    screen.press(t("practise"))
    hint = page.locator("[data-mark^=heat]").first
    hint.wait_for()
    assert float(hint.evaluate("hint => getComputedStyle(hint).fontSize").removesuffix("px")) >= (
        18 if percent == 200 else 11
    )
    felt, legend = (page.locator(part).bounding_box() for part in (".felt", ".note p"))
    assert felt["y"] + felt["height"] <= legend["y"]

    places, game, player = set(), screen.game, screen.player
    for turn in range(1, 25):
        game = player.play(game, until=turn)
        screen.is_at_turn(turn)
        places.add(str(page.locator(".grid").bounding_box()))
    assert len(places) == 1
