"""The two elements and their frames, on another origin's page."""

import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.publisher import BOARD, DAILY, GAME, HOSTILE_STYLES, Embed, Publisher, stored_player
from tests.browser.screen import DESKTOP, Screen, Stall
from tests.browser.test_accessibility import FAULTS
from tests.support.client import ADMIN_TOKEN, ok
from tests.support.pages import ROOT
from tests.support.processes import Process, free_port

pytestmark = pytest.mark.slow

PLAY = "Play today\N{RIGHT SINGLE QUOTATION MARK}s deal"
LOOK = """(part) => {
    const { color, fontSize, fontStyle, letterSpacing, textTransform, direction } = getComputedStyle(part);
    const { width, height } = part.getBoundingClientRect();
    return [color, fontSize, fontStyle, letterSpacing, textTransform, direction, width, height];
}"""


@pytest.fixture
def publisher_of(cleanup):
    def start(url):
        site = cleanup.enter_context(Publisher(url))
        cleanup.callback(site.shutdown)
        return site

    return start


@pytest.fixture
def publisher(publisher_of, node):
    return publisher_of(node.url)


@pytest.fixture
def read(publisher, new_device):
    def open_page(body, device=None, **options):
        page = new_device(**device or {})
        page.goto(publisher.publish(body, **options))
        return page

    return open_page


def players_on(node):
    return ok(node.api.operator.get("/v1/admin/players"))["total"]


def newest_game(player):
    return ok(player.get("/v1/me/games"))["games"][0]


def frames(url):
    queries = {
        "game": "challenge=daily-american-today&felt=24395b",
        "board": "board=challenge:daily-american-today",
    }
    return "".join(
        f'<iframe id="{name}" src="{url}/embed/{name}?{query}" width="340" height="600"></iframe>'
        for name, query in queries.items()
    )


@pytest.mark.parametrize("form", ["elements", "frames"])
@pytest.mark.parametrize("engine", ["chromium", "firefox"])
def test_a_daily_is_played_to_its_board_on_a_page_with_hostile_styles(request, node, publisher, engine, form):
    page = (
        request.getfixturevalue("new_device")()
        if engine == "chromium"
        else request.getfixturevalue("firefox_page")
    )
    body = GAME + BOARD if form == "elements" else frames(node.url)
    page.goto(publisher.publish(body, styles=HOSTILE_STYLES, script=form == "elements"))
    scopes = (
        [page, page] if form == "elements" else [page.frame_locator(each) for each in ("#game", "#board")]
    )
    game, board = Embed(scopes[0]), Embed(scopes[1], "poker-squares-board")

    game.press(PLAY)
    game.is_at_turn(0)
    game.place(0, 1, 2)
    player = stored_player(game.element, node)
    player.play(newest_game(player), until=23)
    game.is_at_turn(23)
    game.place(23, 24)
    [entry] = node.api.board(f"challenge:{DAILY}")["entries"]
    expect(game.sheet.locator(".total")).to_have_text(f"{entry['score']} of 200")
    game.press("Share")
    expect(game.sheet.get_by_role("textbox")).to_have_value(re.compile(f"{node.url}/go/challenge/{DAILY}$"))

    board.element.scroll_into_view_if_needed()
    expect(board.element.locator(".own")).to_have_text(
        f"Rank 1{entry['player']['name']}You{entry['score']} points"
    )
    assert (page.url, page.title(), players_on(node)) == (publisher.url, "Gazette", 1)


def test_the_pages_styles_do_not_get_in_and_ours_do_not_get_out(read):
    looks = []
    for styles in ("body { margin: 0 }", HOSTILE_STYLES):
        page = read(
            '<poker-squares-game seed="a"></poker-squares-game><b class="card panel">B</b>', styles=styles
        )
        game = Embed(page)
        game.press("Play")
        game.place(0)
        looks.append(
            [
                game.element.locator(part).first.evaluate(LOOK)
                for part in (".headline", ".grid .card", ".toolbar button")
            ]
        )
        assert page.evaluate(
            "[document.styleSheets.length, getComputedStyle(document.querySelector('b')).borderRadius]"
        ) == [1, "0px"]
    assert looks[0] == looks[1]


def test_the_css_properties_restyle_it_at_any_time_and_its_text_stays_readable(read, axe_source):
    page = read(GAME + BOARD, {"bypass_csp": True})
    game = Embed(page)
    game.shows("One attempt")
    page.add_script_tag(content=axe_source)
    colors = {
        "felt": "#fde68a",
        "accent": "oklch(0.85 0.1 200)",
        "background": "#101030",
        "radius": "0px",
        "font": "serif",
    }
    for name, value in colors.items():
        page.evaluate(
            "([name, value]) => document.body.style.setProperty(name, value)",
            [f"--poker-squares-{name}", value],
        )
    expect(game.element.locator(".today")).to_have_css("background-color", "rgb(253, 230, 138)")
    expect(game.element.locator(".today")).to_have_css("color", "rgb(0, 0, 0)")
    expect(game.element.locator(".today")).to_have_css("border-radius", "0px")
    expect(game.element.locator("h2")).to_have_css("font-family", "serif")
    game.press(PLAY)
    game.place(0)
    assert [fault for fault in page.evaluate(FAULTS) if fault.startswith("color-contrast")] == []

    page.evaluate("document.body.removeAttribute('style')")
    game.set(theme="dark")
    expect(game.element.locator(".frame")).to_have_css("background-color", "rgb(14, 21, 19)")


@pytest.mark.parametrize("language", ["en", "de"])
def test_it_fits_its_container_and_not_the_window(read, language):
    page = read(
        f'<div id="box"><poker-squares-game seed="a"></poker-squares-game>{BOARD}</div>',
        DESKTOP,
        lang=language,
    )
    game = Embed(page, language=language)
    game.press(game.t("play"))
    game.place(0)
    overflowing = """(element) => [...element.shadowRoot.querySelectorAll(".content *")].filter(
        (part) => part.getBoundingClientRect().right > element.getBoundingClientRect().right + 0.5).length"""
    for width in (280, 420, 600, 1100):
        page.evaluate(
            "width => { box.style.width = `${width}px`; return new Promise(requestAnimationFrame) }", width
        )
        page.evaluate("new Promise(requestAnimationFrame)")
        felt, card = (game.element.locator(part).bounding_box() for part in (".felt", ".next-card"))
        assert (card["x"] > felt["x"] + felt["width"]) == (width >= 600)
        assert game.element.locator(".square").first.bounding_box()["width"] > 36
        assert [each.evaluate(overflowing) for each in page.locator("#box > *").all()] == [0, 0]


def test_a_reader_who_scrolls_past_leaves_no_trace_and_a_board_off_screen_has_no_socket(
    node, publisher, new_device
):
    under_way = node.api.guest().play(until=3)
    replay = f'<poker-squares-game replay="{under_way["id"]}"></poker-squares-game>'
    others = f"<poker-squares-game></poker-squares-game>{replay}"
    page, sockets, writes = new_device(), [], []
    page.on("websocket", lambda socket: "leaderboards" in socket.url and sockets.append(socket))
    page.on("request", lambda request: request.method != "GET" and writes.append(request.url))
    page.goto(publisher.publish(f"{GAME}{others}<hr>{BOARD}", styles="hr { height: 2000px }"))
    board = Embed(page, "poker-squares-board")
    expect(Embed(page, "[replay]").cards).to_have_count(3)
    board.shows("Nobody is on this board yet.")
    assert sockets == []

    with page.expect_websocket() as opened:
        board.element.scroll_into_view_if_needed()
    rival = node.api.guest("Rival")
    rival.play(rival.enter(DAILY))
    board.shows("Rival")
    with opened.value.expect_event("close"):
        page.evaluate("scrollTo(0, 0)")
    assert (writes, players_on(node)) == ([], 2)
    assert page.context.storage_state() == {"cookies": [], "origins": []}


def test_a_slow_read_does_not_take_back_the_rows_that_a_boards_socket_has_brought(node, clock, read):
    node.api.cup(closes_at=clock.after(days=1))
    page = read('<poker-squares-game challenge="cup"></poker-squares-game>')
    game, board = Embed(page), Embed(page, "poker-squares-board")
    game.press("Play")
    game.is_at_turn(0)
    player, rival = stored_player(game.element, node), node.api.guest("Rival")
    page.evaluate("""document.body.innerHTML = '<poker-squares-board board="challenge:cup">'""")
    board.shows("Nobody is on this board yet.")

    # Rows without the reader make the element read the board again, along with its cup.
    stall = Stall(page, "**/v1/challenges/cup")
    rival.play(rival.enter("cup"))
    stall.wait()
    player.play(newest_game(player))
    expect(board.element.locator(".own")).to_be_visible()
    # Only that read brings the new name, so the name shows when the read has ended.
    ok(node.api.operator.patch("/v1/admin/challenges/cup", {"name": "Renamed"}))
    stall.end()
    board.shows("Renamed")
    assert board.element.locator(".own").count() == 1
    assert board.element.get_by_text("2 players").is_visible()


def test_it_leaves_the_pages_focus_scroll_keys_and_history_alone(node, read):
    page = read(f"<input>{GAME}<hr>", DESKTOP, styles="hr { height: 3000px }")
    game = Embed(page)
    page.evaluate(
        "document.addEventListener('poker-squares-finished', ({ detail }) => (window.finished = detail))"
    )
    game.press(PLAY)
    game.is_at_turn(0)
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    game.is_at_turn(1)

    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("ArrowDown")
    page.wait_for_function("() => scrollY > 0")
    page.locator("input").focus()
    page.evaluate("scrollTo({ top: 2000, behavior: 'instant' })")
    before = page.evaluate("history.length")
    player = stored_player(game.element, node)
    finished = player.play(newest_game(player))
    game.sheet.wait_for()
    assert page.evaluate("[document.activeElement.localName, history.length, window.finished]") == [
        "input",
        before,
        finished,
    ]
    expect(game.element).not_to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(game.sheet).to_be_visible()


def test_a_review_opens_inside_it_and_another_link_in_a_new_tab(node, read):
    page = read("<poker-squares-game table=' English '></poker-squares-game>")
    game = Embed(page)
    game.press("Play")
    game.shows("of 70")
    player = stored_player(game.element, node)
    player.play(newest_game(player))
    with page.context.expect_page() as opened:
        game.sheet.get_by_role("link", name="All-time rank").click()
    expect(opened.value.get_by_role("main")).to_contain_text("Best games of all time")
    game.sheet.get_by_role("link", name="Review").click()
    game.shows("Costliest placements")
    game.press("Back")
    game.press("Play again")
    game.is_at_turn(0)
    game.shows("of 70")


def test_several_share_a_player_and_follow_their_attributes_and_a_move_in_the_page(node, read):
    page = read(f'{GAME}<poker-squares-game id="second" seed="a"></poker-squares-game>')
    daily, second = Embed(page, "[challenge]"), Embed(page, "#second")
    daily.press(PLAY)
    second.press("Play")
    daily.place(0)
    second.place(0, 1)
    assert players_on(node) == 1

    with page.expect_websocket():
        page.evaluate("const { second } = window; second.remove(); document.body.prepend(second)")
    second.place(2)
    second.element.evaluate("element => element.setAttribute('seed', 'b')")
    second.shows("Place 25 cards")
    second.set(seed="a", lang="fr-CA")
    Embed(page, "#second", "fr").is_at_turn(3)
    page.evaluate("document.documentElement.lang = 'es'")
    Embed(page, "[challenge]", "es").is_at_turn(1)
    page.reload()
    daily.is_at_turn(1)
    second.is_at_turn(3)


def test_what_is_wrong_is_said_in_the_element(node, clock, read):
    node.api.cup(closes_at=clock.after(hours=1))
    node.api.cup(id="members", closes_at=clock.after(days=2), verified_only=True)
    clock.advance(hours=3)
    cases = {
        'game challenge="nope"': "does not know “nope”, which is in the attribute “challenge”",
        'game challenge=""': "“challenge” cannot be “”",
        'game challange="cup"': "no attribute called “challange”",
        'game challenge="cup" seed="a"': "only one of these attributes: challenge, seed",
        'game table="klingon"': "does not know “klingon”",
        'game theme="blue"': "“theme” cannot be “blue”",
        'game replay="nope"': "No such game",
        'game challenge="cup"': "This deal has closed.",
        "game challenge=“cup”": "This deal has closed.",
        'game challenge="members"': "If you are one, log in and reload this page.",
        "board": "needs the attribute “board”",
        'board board="american:2030-13"': "does not know “american:2030-13”",
        'board board="american" limit="0"': "“limit” cannot be “0”",
    }
    page = read("".join(f"<poker-squares-{case}></poker-squares-{case.split()[0]}>" for case in cases))
    expect(page.locator("body > *").locator(".views")).to_contain_text(list(cases.values()))


def test_an_origin_that_is_not_allowed_is_told_apart_from_a_server_that_is_down(
    start_node, publisher_of, new_device
):
    node = start_node(cors_origins=("https://other.example",))
    site, page = publisher_of(node.url), new_device()
    page.goto(site.publish(GAME + BOARD))
    expect(page.get_by_text(f"adding {site.url.rstrip('/')} to POKER_SQUARES_CORS_ORIGINS")).to_have_count(2)


def test_it_says_that_the_server_is_down_and_starts_when_it_is_back(node, read):
    page = read("")
    page.wait_for_function("() => customElements.get('poker-squares-game')")
    node.stop()
    page.evaluate("html => (document.body.innerHTML = html)", GAME)
    game = Embed(page)
    game.shows("server cannot be reached")
    node.start()
    game.press(PLAY)
    game.is_at_turn(0)


def test_a_guest_keeps_their_game_as_a_member_and_a_member_plays_only_with_a_code(node, read):
    page = read(GAME + BOARD)
    game = Embed(page)
    game.press(PLAY)
    game.place(0, 1)
    guest, code = stored_player(game.element, node), node.api.link("ada", name="Ada")["code"]
    with page.expect_response("**/v1/sign-ins"):
        game.set(signInCode=code)
    expect(game.element.locator("[aria-busy]")).to_have_count(0)
    game.place(2)
    member = stored_player(game.element, node, "member").me()
    assert (member["id"], member["name"], member["verified"]) == (guest.id, "Ada", True)

    page.reload()
    game.shows("One attempt.")
    game.set(signInCode=code)
    game.is_at_turn(3)
    game.set(signInCode=node.api.link("bo", name="Bo")["code"])
    game.shows("One attempt.")
    game.set(signInCode=code)
    game.shows("You could not be signed in")
    game.set(signInCode=None)
    game.press(PLAY)
    game.is_at_turn(0)
    assert players_on(node) == 3


def test_a_game_that_a_framework_draws_without_a_code_is_a_guests(node, read):
    code = node.api.link("ada", name="Ada")["code"]
    # A framework writes an attribute if the element is not yet defined.
    page = read(GAME.replace(">", f' signincode="{code}">', 1) + "<div id=more></div>")
    game = Embed(page, "[challenge]")
    game.press(PLAY)
    game.place(0)
    page.evaluate("more.innerHTML = '<poker-squares-game></poker-squares-game>'")
    Embed(page, "#more > *").press("Play")
    Embed(page, "#more > *").place(0)
    assert (players_on(node), stored_player(game.element, node, "member").me()["name"]) == (1, "Ada")

    page.evaluate("html => (document.body.innerHTML = html)", GAME)
    game.shows("One attempt.")


def test_a_tab_does_not_become_the_member_whom_another_tab_signs_in(node, publisher, read):
    first = Embed(page := read(GAME))
    with page.expect_response("**/v1/sign-ins"):
        first.set(signInCode=node.api.link("ada")["code"])
    other_tab = page.context.new_page()
    other_tab.goto(publisher.url)
    Embed(other_tab).set(signInCode=node.api.link("bo")["code"])
    first.shows("You could not be signed in")


def test_a_property_that_is_made_empty_counts_as_unset(read):
    game = Embed(read("<poker-squares-game></poker-squares-game>"))
    game.set(challenge="daily-american-today", table="")
    game.shows("One attempt.")
    game.set(challenge="", seed="a")
    game.shows("Practice game")


def test_text_can_be_read_after_a_change_while_hidden_and_on_the_pages_own_background(read):
    page = read(
        BOARD,
        styles="body { background: #111; --poker-squares-background: #fff; --poker-squares-text: #eee }",
    )
    heading = Embed(page, "poker-squares-board").element.locator("h2")
    expect(heading).to_have_css("color", re.compile(r"rgb\(9\d, "))
    page.evaluate(
        """async () => {
            document.body.hidden = true;
            for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
            document.body.style.setProperty("--poker-squares-background", "transparent");
            document.body.hidden = false;
        }"""
    )
    expect(heading).to_have_css("color", "rgb(238, 238, 238)")


@pytest.mark.parametrize(
    "parent", ["display: flex; justify-content: center", "display: grid; place-items: center"]
)
def test_it_keeps_its_width_in_a_parent_that_sizes_it_by_its_content(read, parent):
    for device, width in ((DESKTOP, 720), ({}, 360)):
        game = Embed(read(GAME, device, styles=f"body {{ margin: 0; {parent} }}"))
        game.shows("One attempt.")
        before = game.element.bounding_box()["width"]
        game.press(PLAY)
        game.place(0)
        assert before == game.element.bounding_box()["width"] == width


def test_a_members_many_visits_do_not_sign_their_other_device_out(node, read):
    phone, page = node.api.verified("ada", "Ada"), read(GAME)
    for _ in range(22):
        page.reload()
        with page.expect_response("**/v1/sign-ins"):
            Embed(page).set(signInCode=node.api.link("ada")["code"])
        expect(page.locator("[aria-busy]")).to_have_count(0)
    assert phone.me()["name"] == "Ada"


def test_a_frame_never_plays_as_the_sites_player_and_leads_to_the_site(node, screen):
    screen.place(0)
    page = screen.page.context.new_page()
    page.goto(f"{node.url}/embed/game?lang=en&amp;accent=#b8432f")
    game = Embed(page)
    expect(game.element.get_by_role("button", name="Play", exact=True)).to_have_css(
        "background-color", "rgb(184, 67, 47)"
    )
    game.press("Play")
    game.is_at_turn(0)
    assert stored_player(game.element, node).id != screen.player.id
    with page.context.expect_page() as opened:
        game.press("Open in Poker Squares", "link")
    Screen(opened.value, node).is_at_turn(1)


def test_a_frame_works_under_a_root_path_with_no_storage(start_node, publisher_of, new_device):
    node = start_node(root_path="/games/poker")
    url = f"{node.url}/games/poker"
    # Without `allow-same-origin`, the frame has no origin and the browser refuses it all storage.
    frame = (
        f'<iframe sandbox="allow-scripts" src="{url}/embed/game?lang=de" width="340" height="600"></iframe>'
    )
    page = new_device()
    page.goto(publisher_of(url).publish(frame, script=False))
    game = Embed(page.frame_locator("iframe"), language="de")
    game.press(game.t("play"))
    game.shows(game.t("not-saving"))
    game.place(0, 1)


def test_it_is_styled_in_a_browser_that_cannot_adopt_style_sheets(publisher, new_device):
    page = new_device()
    page.add_init_script(
        "for (const kind of [Document, ShadowRoot]) delete kind.prototype.adoptedStyleSheets"
    )
    page.goto(publisher.publish(GAME))
    game = Embed(page)
    game.press(PLAY)
    game.place(0)
    assert game.element.locator("link").count() == 1
    assert game.element.locator(".square").first.bounding_box()["width"] > 44


def test_the_plain_example_plays(node, publisher, new_device):
    page = new_device()
    html = (ROOT / "examples/embed/index.html").read_text().replace("http://127.0.0.1:8000", node.url)
    publisher.files = {"/": ("text/html; charset=utf-8", html)}
    page.goto(publisher.url)
    Embed(page).press(PLAY)
    Embed(page).place(0)
    Embed(page, "poker-squares-board").shows("Nobody is on this board yet.")


def test_the_example_with_members_signs_them_in_and_out(node, cleanup, monkeypatch, new_device):
    monkeypatch.setenv("POKER_SQUARES_ADMIN_TOKEN", ADMIN_TOKEN)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    port, site, page = free_port(), cleanup.enter_context(Process()), new_device()
    site.spawn([sys.executable, ROOT / "examples/embed/members.py", node.url, str(port)])
    site.wait_until(lambda: "Open" in site.log, "the example")
    page.goto(f"http://127.0.0.1:{port}")
    page.get_by_label("Name").fill("<b>Ada</b>")
    page.keyboard.press("Enter")
    page.get_by_text("Logged in as").wait_for()
    game, board = Embed(page), Embed(page, "poker-squares-board")
    game.press(PLAY)
    game.place(0)
    member = stored_player(game.element, node, "member")
    member.play(newest_game(member))
    board.element.scroll_into_view_if_needed()
    expect(board.element.locator(".own")).to_contain_text("<b>Ada</b>")

    page.get_by_role("button", name="Log out").click()
    game.shows("One attempt.")
    board.shows("<b>Ada</b>")
    expect(board.element.locator(".own")).to_have_count(0)
