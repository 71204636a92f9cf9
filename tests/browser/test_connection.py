import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import Screen, Stall
from tests.clients.proxy import Proxy
from tests.clients.test_polling import refuse_sockets

pytestmark = pytest.mark.slow

LOST = "Connection lost. Reconnecting…"


def test_a_game_survives_a_restart_of_the_server(start_service, redis_server, new_device):
    service = start_service(redis_url=redis_server.url)
    screen = Screen(new_device(), service).open()
    screen.place(0, 1)

    service.kill()
    expect(screen.connection).to_have_text(LOST)
    screen.tap(2)
    service.start()
    screen.is_at_turn(3)
    expect(screen.connection).to_be_empty()
    screen.play_elsewhere(until=5)


def test_a_card_played_while_the_store_is_down_lands_when_it_is_back(screen, redis_server):
    redis_server.freeze()
    with screen.page.expect_response(lambda response: response.status == 503):
        screen.square(0).tap()
    expect(screen.connection).to_have_text(LOST)

    redis_server.thaw()
    screen.is_at_turn(1)
    expect(screen.connection).to_be_empty()
    assert screen.game["turn"] == 1


def test_a_lost_answer_does_not_start_a_second_game(screen):
    def lose_answer(route):
        route.fetch()
        route.abort()

    screen.page.route("**/v1/games", lose_answer, times=1)
    screen.practise("once")
    assert [game["mode"] for game in screen.player.get("/v1/me/games").json()["games"]].count("practice") == 1


def test_a_snapshot_that_comes_late_does_not_roll_the_grid_back(node, new_device):
    held = []

    def delay(socket):
        socket.connect_to_server().on_message(lambda message: held.append((socket, message)))

    page = new_device()
    page.route_web_socket("**/socket", delay)
    screen = Screen(page, node).open()
    while not held:
        page.wait_for_timeout(20)
    screen.place(0, 1)

    socket, snapshot = held[0]
    with page.expect_response(f"**/v1/games/{screen.game['id']}"):
        socket.send(snapshot)
        assert screen.cards.count() == 2
    screen.place(2)


def test_a_table_chosen_on_a_stalled_link_comes_before_the_first_card(screen):
    stall = Stall(screen.page, "**/table")
    screen.press("American scoring")
    screen.tap(0)
    expect(screen.cards).to_have_count(1)
    assert screen.game["turn"] == 0

    stall.end()
    screen.is_at_turn(1)
    assert screen.game["table"] == "english"


def test_a_board_catches_up_after_the_phone_was_offline(node, new_device):
    screen = Screen(new_device(), node).open("boards")
    screen.page.context.set_offline(True)
    expect(screen.connection).to_have_text(LOST)
    node.api.guest("Meanwhile").play()

    screen.page.context.set_offline(False)
    screen.shows("Meanwhile")
    expect(screen.connection).to_be_empty()


def test_behind_a_proxy_that_refuses_sockets_tabs_stay_in_step_with_no_alarm(node, new_device, cleanup):
    proxy = cleanup.enter_context(Proxy(node.port))
    refuse_sockets(proxy)
    screen = Screen(new_device(), proxy).open()
    watch = "new MutationObserver(() => (window.alarm = true)).observe(connection, { childList: true })"
    screen.page.evaluate(watch)
    other = screen.another_tab()
    other.place(0)
    screen.is_at_turn(1)
    screen.place(1)
    other.is_at_turn(2)
    assert proxy.requests("/socket") and screen.page.evaluate("window.alarm") is None


def test_a_rate_limit_says_how_long_to_wait_and_keeps_the_game(start_node, new_device):
    screen = Screen(new_device(), start_node(rate_limits=True)).open()
    screen.place(0)
    player = screen.player
    assert any(player.post("/v1/games", {"practice": True}).status_code == 429 for _ in range(200))

    screen.press("New game")
    screen.press("Practise")
    screen.press("Give up")
    expect(screen.notice).to_have_text(re.compile(r"Try again in [1-9]\d* seconds?\."))
    screen.press("Close")
    screen.place(1)
