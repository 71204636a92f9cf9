import random

import numpy as np
import pytest
from playwright.sync_api import expect

from poker_squares.computer.arrays import numbered
from poker_squares.computer.training.foresight.players import noisy_copy
from poker_squares.rules.tables import AMERICAN
from tests.browser.console import HTML, Console
from tests.browser.screen import Screen
from tests.support.boards import games_on
from tests.support.cheats import play_knowing
from tests.support.client import ADMIN_TOKEN, ok
from tests.support.scores import CARDS, rig
from tests.support.tables import new_table
from tests.support.waiting import wait_until

DAILY = "daily-american-2030-06-12"


def test_without_the_token_it_shows_nothing(start_node, new_device):
    node = start_node(root_path="/poker")
    player, page = node.api.guest("Zenobia"), new_device()
    page.goto(f"{node.url}/poker/admin/#/player/{player.id}")
    console = Screen(page, node).settle()
    for wrong in ("guess", "“curly”", player.token):
        page.get_by_label("token").fill(wrong)
        console.press("Unlock")
        console.shows("That is not the operator")
        assert "Zenobia" not in page.content()
    page.get_by_label("token").fill(ADMIN_TOKEN)
    console.press("Unlock")
    console.shows("Zenobia")
    page.get_by_label("Name", exact=True).fill("Zenobia the Unsaved")
    console.press("Lock")
    console.confirm("Lock")
    page.get_by_label("token").wait_for()
    assert "Zenobia" not in page.content()
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0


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
    node.clock.advance(minutes=3)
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
    wait_until(lambda: not redis_server.client.exists("ps:{work}:foresight"), "the order to be settled")

    console = Console(new_device(), node).unlock()
    console.follow("Daily American", within=console.main.locator(".panel", has_text="Being played"))
    console.shows("202 attempts")
    expect(console.main.get_by_text("Suspect", exact=True)).to_have_count(1)
    for order in ("By score", "By time", "By suspicion"):
        console.follow(order)
        names = console.main.locator(".rows .name").all_inner_texts()
        while console.main.get_by_role("link", name="Next").count():
            console.follow("Next")
            names += console.main.locator(".rows .name").all_inner_texts()
        assert len(names) == len(set(names)) == 202
        assert names[-1 if order == "By time" else 0] == ("Scout" if order == "By time" else HTML)

    console.section("Today")
    console.follow(HTML, within=console.main.locator(".panel", has_text="Needs attention"))
    console.shows("It looks as if this player knew the cards.")
    console.shows("with 202 attempts here, luck would make an honest one look like this at most 1 time in")
    console.shows("The middle score here is")
    console.shows("Scout started first on this network")
    console.shows("Unfinished after 24 cards · started 3 minutes earlier")
    expect(console.cards).to_have_count(25)

    assert games_on(node.api, f"challenge:{DAILY}")[0] == attempt["id"]
    console.do("Void", asks=HTML, says="is void")
    assert attempt["id"] not in games_on(node.api, f"challenge:{DAILY}")
    console.do("Restore", says="counts again")


@pytest.mark.slow
def test_today_asks_about_each_suspect_until_it_is_handled(
    node, redis_server, new_device, clock, prompt_jobs
):
    node.api.cup(closes_at=clock.after(hours=1))
    for name, challenge in (("Ada", DAILY), ("Bo", DAILY), ("Cy", "cup")):
        player = node.api.guest(name)
        play_knowing(redis_server, player, player.enter(challenge))
        wait_until(
            lambda each=challenge: node.api.attempts(each, order="foresight")["attempts"][-1]["foresight"],
            "the odds",
        )
    player.play(player.enter("daily-english-2030-06-12"), until=3)  # One cheated game marks no other.
    clock.advance(days=2)
    console = Console(new_device(), node).unlock()
    attention = console.main.locator(".panel", has_text="Needs attention")

    def look_at(name, waiting):
        console.section("Today")
        expect(attention.get_by_text("Suspect", exact=True)).to_have_count(waiting)
        console.follow(name, within=attention)

    look_at("in Weekend Cup", 3)
    console.do("Void", asks="Cy", says="is void")
    look_at("Ada", 2)
    console.do("Let it stand", says="stands")
    look_at("Bo", 1)
    console.follow("ban them")
    console.do("Ban", asks="Bo", says="is banned")
    console.section("Today")
    console.shows("The store is healthy: it holds 3 players")
    expect(attention).to_have_count(0)


@pytest.mark.slow
def test_a_player_is_found_by_account_signed_out_and_erased_each_after_asking(node, new_device):
    player = node.api.verified("user-7", HTML)
    console = Console(new_device(), node).unlock()
    console.section("Players")
    console.page.get_by_role("searchbox").fill("user-7")
    console.press("Search")
    console.shows("1 player found")
    console.follow(HTML)

    console.press("Erase")
    console.cancel()
    assert player.me()["name"] == HTML
    console.do("Sign out", asks=HTML, says="is signed out")
    assert player.get("/v1/me").status_code == 401
    console.do("Erase", asks=HTML, says="is erased")
    console.shows("Nobody.")


@pytest.mark.slow
def test_an_edit_from_a_stale_page_keeps_what_another_operator_changed(node, new_device, clock):
    for cup in ("a", "b", "c"):
        node.api.cup(id=cup, name=f"Cup {cup}", closes_at=clock.after(days=1))
    series, operator, player = node.api.series(["a"])["id"], node.api.operator, node.api.guest()
    console = Console(new_device(timezone_id="UTC"), node).unlock()

    console.open("edit-cup/a").fill({"Closes": "2030-06-14T12:00"})
    theirs = {"name": "Theirs", "reveals_at": "2030-07-01T00:00:00Z"}
    ok(operator.patch("/v1/admin/challenges/a", theirs))
    console.do("Save", asks="1 Jul 2030", says="is saved")
    assert ok(operator.get("/v1/challenges/a")).items() >= theirs.items()

    console.open(f"edit-series/{series}").fill({"Cup b": True})
    ok(operator.patch(f"/v1/admin/series/{series}", {"challenges": ["a", "c"], "best_of": 2}))
    console.do("Save", says="is saved")
    console.shows("best 2 of 3 deals")

    console.open(f"player/{player.id}").fill({"Name": "Polite"})
    ok(operator.patch(f"/v1/admin/players/{player.id}", {"name_locked": True}))
    console.do("Save", asks="Polite", answer="Rename", says="and is locked")


@pytest.mark.slow
def test_a_cup_is_not_ended_or_reopened_from_a_page_that_is_out_of_date(node, new_device, clock):
    node.api.cup(closes_at=clock.after(days=1), reveals_at="2030-07-01T00:00:00Z")
    node.api.guest().enter("cup")
    clock.advance(hours=1)
    operator, path = node.api.operator, "/v1/admin/challenges/cup"
    console = Console(new_device(timezone_id="UTC"), node).unlock().open("challenge/cup")
    console.do("Close now", asks="count until 12 Jun 2030", says="is closed")
    assert ok(operator.get("/v1/challenges/cup"))["reveals_at"] == "2030-07-01T00:00:00Z"

    reopened = ok(operator.patch(path, dict.fromkeys(("closes_at", "final_at"), clock.after(days=2))))
    console.do("Make the results final", asks="1 game is still under way", says="has changed meanwhile")
    assert ok(operator.get("/v1/challenges/cup")) == reopened

    console.open("edit-cup/cup").fill({"Cards revealed": "2030-07-02T00:00"})
    console.press("Save")
    console.sheet.wait_for()
    closed = operator.close_challenge("cup")
    console.confirm("Save")
    console.shows("has changed meanwhile")
    assert ok(operator.get("/v1/challenges/cup")) == closed
    clock.set("2030-07-03T00:00:00Z")
    console.page.reload()
    console.shows("Some of what you typed earlier no longer applies")


@pytest.mark.slow
def test_a_save_outlasts_its_page_and_what_is_typed_outlasts_a_new_token(node, new_device, clock):
    new_table(node.api)
    node.api.cup(closes_at=clock.after(days=1))
    console = Console(new_device(), node).unlock()
    console.open("edit-cup/cup").fill({"Table": "Wild"})
    console.press("Save")
    with console.page.expect_request(lambda request: request.method == "PATCH"):
        console.confirm("Save")
    console.section("Tables")
    expect(console.notice).to_contain_text("is saved")
    console.follow("Wild")
    console.do("Retire", asks="Weekend Cup", says="is retired")
    console.section("Today")
    console.shows("nobody can start, because that table is retired")

    console.open("new-cup").fill({"Name": "Weekend Cup", "Closes": "2030-06-20T12:00"})
    console.page.evaluate("sessionStorage['poker-squares:/admin:token'] = 'the-old-token'")
    console.press("Create")
    console.field("token", exact=False).fill(ADMIN_TOKEN)
    console.press("Unlock")
    console.press("Create")
    expect(console.sheet).to_contain_text("A cup of this name is open or upcoming already.")


@pytest.mark.slow
def test_an_attempt_shows_that_a_scout_on_its_network_has_erased_itself(node, new_device):
    scout, cheat = node.api.guest("Scout"), node.api.guest("Cheat")
    scout.enter(DAILY), cheat.enter(DAILY)
    ok(scout.delete("/v1/me"), 204)
    console = Console(new_device(), node).unlock()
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
    console = Console(new_device(), node).unlock()
    console.shows("POKER_SQUARES_TRUSTED_PROXIES=127.0.0.1")
    console.shows("The store has 1 failing job (adding up series)")
    tabs = [each.bounding_box() for each in console.page.locator(".sections a").all()]
    assert min(tab["height"] for tab in tabs) >= 44 and len({round(tab["width"]) for tab in tabs}) == 1
    console.page.evaluate("document.documentElement.style.fontSize = '150%'")
    assert (
        console.page.evaluate("document.documentElement.scrollWidth") == console.page.viewport_size["width"]
    )


@pytest.mark.slow
def test_a_live_cup_shows_its_code_and_is_paused_and_resumed(node, new_device, prompt_jobs):
    node.api.cup(closes_at="2100-01-01T00:00:00Z", live={"seconds_per_card": 15})
    player = node.api.guest()
    player.enter("cup")
    console = Console(new_device(), node).unlock().open("challenge/cup")
    console.shows(f"code {ok(player.get('/v1/challenges/cup'))['join_code']}")
    console.do("Start", asks="with 1 player", says="has started")
    for verb, said, is_paused in (("Pause", "Paused.", True), ("Resume", "Resumed", False)):
        console.do(verb, says=said)
        assert ok(player.get("/v1/challenges/cup/round"))["paused"] is is_paused
