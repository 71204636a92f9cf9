import random

import numpy as np
import openpyxl
import pytest
from playwright.sync_api import expect

from poker_squares.computer.arrays import numbered
from poker_squares.computer.training.foresight.players import noisy_copy
from poker_squares.rules.tables import AMERICAN
from tests.browser.screen import DESKTOP, Screen
from tests.browser.test_accessibility import FAULTS
from tests.support.boards import games_on
from tests.support.cheats import play_knowing
from tests.support.client import ADMIN_TOKEN, ok
from tests.support.scores import CARDS, rig
from tests.support.waiting import wait_until

DAILY = "daily-american-2030-06-12"
HTML = "<img src=x onerror=alert(1)>"


def unlocked(page, node, path="/admin"):
    console = Screen(page, node, path).open()
    page.get_by_label("token").fill(ADMIN_TOKEN)
    page.keyboard.press("Enter")
    console.shows("The store")
    return console


def confirm(console, verb):
    console.press(verb)
    console.confirm(verb)
    expect(console.sheet).to_have_count(0)


def test_without_the_token_it_shows_nothing(start_node, new_device):
    node = start_node(root_path="/poker")
    player, page = node.api.guest("Zenobia"), new_device()
    page.goto(f"{node.url}/poker/admin/#/player/{player.id}")
    console = Screen(page, node).settle()
    for wrong in ("guess", player.token):
        page.get_by_label("token").fill(wrong)
        console.press("Unlock")
        console.shows("That is not the operator")
        expect(page.get_by_label("token")).to_have_value("")
        assert "Zenobia" not in page.content()
    page.get_by_label("token").fill(ADMIN_TOKEN)
    console.press("Unlock")
    console.shows("Zenobia")
    console.press("Lock")
    page.get_by_label("token").wait_for()
    assert "Zenobia" not in page.content() and ADMIN_TOKEN not in page.evaluate(
        "JSON.stringify([localStorage, sessionStorage])"
    )


@pytest.mark.slow
def test_a_scout_and_a_cheat_are_found_among_200_honest_players(
    start_node, redis_server, new_device, prompt_jobs
):
    node = start_node(trusted_proxies=("127.0.0.1/32",))

    def enter(name, address):
        player = node.api.guest(name)
        return player, ok(
            player.post(f"/v1/challenges/{DAILY}/games", headers={"X-Forwarded-For": address}), 201
        )

    scout, look = enter("Scout", "198.51.100.7")
    scout.play(rig(redis_server, look), until=24)
    cheat, attempt = enter(HTML, "198.51.100.7")
    play_knowing(redis_server, cheat, attempt)
    honest = noisy_copy(
        AMERICAN, numbered(CARDS)[:, None].repeat(200, 1), np.random.default_rng(1)
    ).T.tolist()
    for number, squares in enumerate(honest):
        player, game = enter(f"Honest {number}", f"203.0.113.{random.Random(number).randrange(250)}")
        player.play(rig(redis_server, game), squares)
    wait_until(
        lambda: node.api.attempts(DAILY, order="foresight", offset=200)["attempts"][0]["foresight"],
        "the figures",
    )

    console = unlocked(new_device(), node)
    console.main.get_by_role("link", name="Daily American").click()
    console.shows("202 attempts")
    expect(console.main.get_by_text("Suspect", exact=True)).to_have_count(1)
    first = console.main.locator(".rows > li").first
    expect(first.locator(".name")).to_have_text([HTML, "Scout"])
    first.get_by_role("link", name=HTML).click()
    console.shows("In this field of 202, chance would put at most")
    console.shows("Active after 24 cards")
    expect(console.cards).to_have_count(25)

    assert games_on(node.api, f"challenge:{DAILY}")[0] == attempt["id"]
    confirm(console, "Void")
    console.main.get_by_role("button", name="Restore").wait_for()
    assert attempt["id"] not in games_on(node.api, f"challenge:{DAILY}")


@pytest.mark.slow
def test_a_player_is_found_renamed_banned_signed_out_and_erased_each_after_asking(node, new_device):
    player = node.api.verified("user-7", HTML)
    console = unlocked(new_device(), node)
    console.press("Players", "link")
    console.page.get_by_role("searchbox").fill("user-7")
    console.press("Search")
    console.shows("Found")
    console.main.get_by_role("link", name=HTML).click()

    console.press("Ban")
    console.press("Cancel")
    console.page.get_by_label("Name", exact=True).fill("Polite")
    console.page.get_by_label("Lock it").check()
    confirm(console, "Rename")
    console.shows("name locked")
    confirm(console, "Ban")
    console.shows("banned")
    assert player.me()["name"] == "Polite"
    confirm(console, "Sign out")
    wait_until(lambda: player.get("/v1/me").status_code == 401, "the signing out")
    console.settle()
    confirm(console, "Erase")
    console.shows("Nobody.")


@pytest.mark.slow
def test_a_table_a_cup_and_a_series_are_made_and_the_cup_edited_closed_and_exported(
    node, new_device, axe_source
):
    page = new_device(timezone_id="Europe/Berlin", **DESKTOP)
    page.add_init_script(axe_source)
    console = unlocked(page, node)
    faults = page.evaluate(FAULTS)

    def create(section, fields):
        console.press(section, "link")
        console.main.get_by_text(f"New {section.lower().removesuffix('s' * (section != 'Series'))}").click()
        for label, value in fields.items():
            control = page.locator(f"form:visible [name={label}]")
            control.select_option(value) if label == "table" else control.fill(value)
        faults.extend(page.evaluate(FAULTS))
        console.press("Create")

    create("Tables", {"id": "wild", "name": "Wild", "win_at": "50", "pair": "0"})
    console.shows("are all equal")
    page.locator("[name=pair]").fill("-3")
    console.press("Create")
    console.shows("Hints and reviews follow")
    create("Challenges", {"id": "cup", "name": "Cup", "table": "wild", "closes_at": "2030-06-12T18:00"})
    console.shows("0 attempts")
    player = node.api.guest("Ada")
    game = player.play(player.enter("cup"))
    console.main.get_by_text("Edit").click()
    page.locator("[name=name]").fill("Wild Cup")
    console.press("Save")
    console.shows("1 attempt")
    assert ok(player.get("/v1/challenges/cup"))["closes_at"] == "2030-06-12T16:00:00Z"
    with page.expect_download() as download:
        console.press("Export xlsx")
    with download.value.path().open("rb") as file:
        assert openpyxl.load_workbook(file).active["C2"].value == "Ada"
    console.press("Close")
    console.sheet.locator(".danger").click()
    console.shows("Attempts under way count")

    create("Series", {"id": "league", "name": "League", "challenges": "cup,\n"})
    console.shows("wild · 1 challenge")
    for route in (
        "events",
        "challenge/cup",
        f"attempt/{game['id']}",
        f"player/{player.id}",
        "players",
        "tables/wild",
    ):
        faults += console.open(route).page.evaluate(FAULTS)
    assert faults == []


@pytest.mark.slow
def test_an_attempt_shows_that_a_scout_on_its_network_has_erased_itself(node, new_device):
    scout, cheat = node.api.guest("Scout"), node.api.guest("Cheat")
    scout.enter(DAILY), cheat.enter(DAILY)
    ok(scout.delete("/v1/me"), 204)
    console = unlocked(new_device(), node)
    console.main.get_by_role("link", name="Daily American").click()
    console.shows("1 erased attempt on its network")
    console.main.get_by_role("link", name="Cheat").click()
    console.shows("1 attempt from this network went with an erased player.")


@pytest.mark.slow
def test_today_says_what_to_set_for_an_untrusted_proxy_and_shows_failing_jobs(node, new_device, redis_server):
    node.api.at("192.0.2.1").guest()
    redis_server.client.set("ps:board:series:broken", "A board is a sorted set, so a job on this one fails.")
    redis_server.client.zadd("ps:{work}:series", {"series:broken": 0})
    wait_until(lambda: ok(node.api.operator.get("/v1/admin/status"))["failing_jobs"], "the job to fail")
    console = unlocked(new_device(), node)
    console.shows("POKER_SQUARES_TRUSTED_PROXIES=127.0.0.1")
    console.shows("1 job in the queue “series”")
    console.page.evaluate("document.documentElement.style.fontSize = '150%'")
    assert (
        console.page.evaluate("document.documentElement.scrollWidth") == console.page.viewport_size["width"]
    )


@pytest.mark.slow
def test_a_live_cup_shows_its_code_and_is_paused_and_resumed(node, new_device, prompt_jobs):
    node.api.cup(closes_at="2100-01-01T00:00:00Z", live={"seconds_per_card": 15})
    player = node.api.guest()
    player.enter("cup")
    console = unlocked(new_device(), node).open("challenge/cup")
    console.shows(f"code {ok(player.get('/v1/challenges/cup'))['join_code']}")
    confirm(console, "Start")
    for verb, said, is_paused in (("Pause", "Paused.", True), ("Resume", "Resumed", False)):
        console.press(verb)
        expect(console.notice).to_contain_text(said)
        assert ok(player.get("/v1/challenges/cup/round"))["paused"] is is_paused
