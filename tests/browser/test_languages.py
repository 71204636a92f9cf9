import re

import pytest
from playwright.sync_api import expect

from tests.browser.messages import LANGUAGES
from tests.browser.screen import Screen
from tests.support import model

pytestmark = pytest.mark.slow

# As Chromium's translator does, this puts `<font>` elements in place of each text that may be translated.
TRANSLATE = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found) {
        const parent = text.parentElement;
        if (!text.data.trim() || !parent.translate || parent.closest("font, svg")) continue;
        const font = document.createElement("font");
        font.append(Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }));
        text.replaceWith(font);
    }
}"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_game_and_a_daily_are_played_in_the_browsers_language(node, new_device, language):
    region = {"en": "en-GB", "de": "de-AT", "fr": "fr-CA", "es": "es-MX", "pt": "pt-BR"}.get(
        language, language
    )
    screen = Screen(new_device(locale=region), node, language=language).open()
    t = screen.t
    expect(screen.page.locator("html")).to_have_attribute("lang", language)
    rank, suit = screen.game["next_card"]
    card = t("card", rank=t("card-rank", rank=rank), suit=t("card-suit", suit=suit))
    expect(screen.announcer).to_have_text(t("said-next", card=card, count=25))

    for daily in (False, True):
        if daily:
            screen.press(t("todays-daily"), "link")
            screen.press(t("daily-play"))
            screen.is_at_turn(0)
        screen.place(0, 1, 2, 3, 4)
        [line] = screen.game["lines"]
        expect(screen.page.locator(".result")).to_contain_text(t("hand-short", hand=line["hand"]))
        screen.play_elsewhere(until=24)
        screen.place(24)
        expect(screen.sheet.locator(".total")).to_have_text(
            f"{screen.game['score']} {t('out-of', total=200)}"
        )
    screen.press(t("share"))
    assert t("streak", count=1) in screen.sheet.get_by_role("textbox").input_value()


def test_a_player_changes_the_language_and_it_is_kept(node, new_device):
    screen = Screen(new_device(locale="xx-IT", timezone_id="UTC"), node).open()
    screen.place(0)
    screen.press("Language")
    screen.press("Deutsch")
    german = Screen(screen.page, node, language="de")
    german.is_at_turn(1)

    screen.page.reload()
    german.settle().open("challenge/daily-american-today").shows(re.compile(r"13\. Juni 2030, 0?0:00"))
    german.open("you")
    expect(german.main.get_by_role("heading", level=1)).to_have_text(re.compile(r"^\s*Gast \d+"))


def test_a_language_that_cannot_be_fetched_does_not_stop_the_game(node, new_device):
    page = new_device(locale="fr-FR")
    page.route("**/*.ftl", lambda route: route.abort(), times=1)
    screen = Screen(page, node).open()
    screen.place(0)
    screen.open("you")
    expect(page.locator("html")).to_have_attribute("lang", "fr")


def test_a_language_that_is_chosen_offline_comes_with_the_connection(screen):
    screen.page.context.set_offline(True)
    screen.press("Language")
    screen.press("Deutsch")
    expect(screen.notice).to_contain_text("The server did not answer.")
    screen.page.context.set_offline(False)
    Screen(screen.page, screen.server, language="de").is_at_turn(0)
    expect(screen.page.get_by_role("button", name="Sprache")).to_be_focused()


def test_a_browsers_own_translation_alters_no_card_and_freezes_no_figure(node, screen):
    screen.practise("translated")
    for turn in range(3):
        screen.page.evaluate(TRANSLATE)
        screen.place(turn)
    screen.page.evaluate(TRANSLATE)
    ranks = [card[0].replace("T", "10") for card in model.cards_of("translated")[:3]]
    expect(screen.cards).to_have_text(ranks)
    expect(screen.main.locator(".toolbar")).to_contain_text("«Scores»")
    screen.play_elsewhere()

    node.api.guest("First").play()
    screen.open("boards/american").page.evaluate(TRANSLATE)
    screen.shows("«1 player»")
    expect(screen.main.locator(".name")).to_have_text("First")
    node.api.guest("Second").play()
    expect(screen.main.locator(".leaderboard > p")).to_have_text("2 players")
