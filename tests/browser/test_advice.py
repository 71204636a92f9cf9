import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import Screen, card_name
from tests.support import model
from tests.support.client import ok


def test_hints_shade_every_empty_square_of_a_practice_game(screen):
    expect(screen.main.get_by_role("button", name="Hints")).to_have_count(0)
    screen.practise("  hinted ")
    assert screen.game["deal"]["seed"] == "hinted"
    screen.press("Hints")
    shaded = screen.page.locator("[data-mark^=heat]")
    expect(shaded).to_have_count(25)

    screen.place(0, 6, 7)
    expect(shaded).to_have_count(22)
    best, *_, worst = ok(screen.player.get(f"/v1/games/{screen.game['id']}/hint"))["squares"]
    best_square, worst_square = (screen.square(hint["row"] * 5 + hint["col"]) for hint in (best, worst))
    assert float(best_square.inner_text()) == pytest.approx(best["expected_score"], abs=0.5)
    assert "best, expect" in best_square.get_attribute("aria-label")
    given_up = re.search(r"gives up ([\d.]+) points", worst_square.get_attribute("aria-label"))[1]
    assert float(given_up) == pytest.approx(best["expected_score"] - worst["expected_score"], abs=0.5)

    screen.press("Hints")
    expect(shaded).to_have_count(0)


def test_a_review_compares_with_the_computer_and_shows_the_costliest_placements(screen):
    screen.practise("reviewed")
    game = screen.play_elsewhere()
    review = ok(screen.player.get(f"/v1/games/{game['id']}/review"))
    screen.sheet.get_by_role("link", name="Review").click()

    screen.shows(f"The computer did better by {review['computer_score'] - game['score']} points")
    screen.shows(f"your placements cost about {review['mistakes']:.0f}.")
    figures = screen.main.locator(".fact b").all_inner_texts()
    *parts, total = (int(text.replace("\N{MINUS SIGN}", "-").lstrip("= ")) for text in figures)
    assert sum(parts) == total == game["score"]
    assert screen.page.locator(".trend").get_attribute("d").count("L") == 25

    costliest = sorted(review["placements"], key=lambda placement: -placement["loss"])[:3]
    expect(screen.cards).to_have_count(costliest[0]["turn"] + 1)
    for placement in costliest:
        name = f"Card {placement['turn'] + 1}: {card_name(placement['card'])}"
        screen.main.get_by_role("button", name=name).click()
        expect(screen.cards).to_have_count(placement["turn"] + 1)
        expect(screen.square(placement["best"]["row"] * 5 + placement["best"]["col"])).to_have_text("Best")

    screen.page.locator(".slip").first.click()
    expect(screen.main.get_by_role("slider")).to_have_value(str(costliest[0]["turn"] + 1))


def test_a_game_that_followed_every_hint_matches_the_computer(node, new_device):
    player = node.api.guest()
    game = player.start(seed="obedient", table="english")
    for turn in range(25):
        best = ok(player.get(f"/v1/games/{game['id']}/hint"))["squares"][0]
        ok(player.place(game, turn, best["row"] * 5 + best["col"]))

    screen = Screen(new_device(), node).open(f"review/{game['id']}")
    screen.shows("This player matched the computer")
    screen.shows("the computer found no better square for any card")
    screen.press("Practise deal")
    first_card = card_name(model.cards_of("obedient")[0])
    expect(screen.next_card).to_have_accessible_name(f"Next card: {first_card}")
