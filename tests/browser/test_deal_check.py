import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.screen import Screen
from tests.support import model
from tests.support.programs import require


@pytest.mark.parametrize("forgery", ["commitment", "card"])
def test_a_deal_that_differs_from_its_commitment_is_called_out(node, new_device, forgery):
    player = node.api.guest()
    game = player.play(player.start(seed="honest"))
    honest = {"commitment": model.commitment("honest"), "card": f'"{model.cards_of("honest")[24]}"'}[forgery]
    forged = {"commitment": model.commitment("other"), "card": f'"{model.cards_of("honest")[0]}"'}[forgery]

    def forge(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace(honest, forged))

    page = new_device()
    page.route("**/v1/games/**", forge)
    Screen(page, node).open(f"replay/{game['id']}")
    expect(page.locator("summary")).to_have_text("This deal does not match its commitment")


def test_without_crypto_subtle_the_page_gives_commands_that_check_the_deal(node, new_device):
    require("sha256sum")
    seed = "it's $HOME & `more`"
    player = node.api.guest()
    game = player.play(player.start(seed=seed))
    page = new_device()
    page.add_init_script("delete Crypto.prototype.subtle")
    Screen(page, node).open(f"replay/{game['id']}")

    expect(page.locator("summary")).to_have_text("Check this deal yourself")
    expect(page.get_by_text(seed, exact=True)).to_be_visible()
    printed = subprocess.check_output([require("bash"), "-c", page.locator("pre").inner_text()], text=True)
    assert printed.split() == [model.commitment(seed), "-", *model.cards_of(seed)]
