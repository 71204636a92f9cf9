"""A live game as a room has it: three friends on their phones, and a teacher with a projector."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, Screen, Stall, visit
from tests.browser.test_large_text import device_with_text
from tests.live.room import SECONDS, Room
from tests.support.client import ok

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("prompt_jobs")]

NAMES = ["Christopher Williams", "Christopher Wilson", "Sam", "Sam", "Wolfeschlegelsteinhausenbergerdo"]
NAMES += ["María del Carmen García Márquez", "=Zoë", *(f"Pupil Number {n}" for n in range(53))]
OUT_OF_SIGHT = """() => {
    const faults = document.documentElement.scrollHeight > innerHeight ? ["the page scrolls"] : [];
    const parts = ".screen :is(.name, .tally, .code, .address, .qr, .small-grid)";
    for (const part of document.querySelectorAll(parts)) {
        const [box, frame] = [part, part.closest("li, .panel")].map((each) => each.getBoundingClientRect());
        const over = Math.max(frame.top - box.top, box.bottom - frame.bottom, box.right - frame.right);
        if (over > 1 || box.bottom > innerHeight) faults.push(`${part.className} ${part.textContent}`);
    }
    return faults;
}"""


def take_seat(screen, name):
    screen.page.get_by_label("Your name").fill(name)
    screen.press("Take a seat")
    screen.shows("You have a seat.")
    return screen


def place(screen, turn, square):
    screen.is_at_turn(turn)
    expect(screen.next_card).to_have_accessible_name(re.compile("Next card"))
    screen.tap(square)


def seat_of(screen):
    return ok(screen.player.get("/v1/me/games?live=true&limit=1"))["games"][0]


def place_elsewhere(player, game, turn):
    """On the last empty square, which is never where a missed card would go."""
    grid = player.read(game)["grid"]
    ok(player.place(game, turn, max(n for n in range(25) if not grid[n // 5][n % 5])))


def join(page, node, live, name="Cy"):
    return take_seat(Screen(page, node).open(f"live/{live}"), name)


@pytest.fixture
def room(node):
    """A lobby whose host has a seat, and plays through the API."""
    return Room(node.api, 1)


def test_three_friends_play_through_a_drop_out_to_their_rematch(node, clock, screen, new_device):
    screen.open("daily/english").press("Live game", "link")
    screen.page.get_by_label("Your name").fill("Ada")
    screen.press("Open the lobby")
    screen.shows("English scoring, with 15 seconds")
    url = screen.scan()
    friends = host, _, dropper = [screen, *(visit(new_device(), node, url) for _ in range(2))]
    projector = visit(new_device(**DESKTOP), node, f"{url}/screen")
    dropper.shows("Hosted by Ada.")
    dropper.press("Take a seat")
    expect(dropper.main.locator("input:invalid")).to_have_count(1)
    for friend, name in zip(friends, ("Ada", "<b>Bo</b>", "Cy"), strict=True):
        take_seat(friend, name)
    host.shows("3 seats taken")
    host.press("Start the game")

    for friend in friends[:2]:
        place(friend, 0, 24)
    projector.shows("2 of 3 placed")
    expect(dropper.main.get_by_role("timer")).to_have_text(re.compile(r"^1?\d seconds left"))
    place(dropper, 0, 12)
    dropper.is_at_turn(1)
    dropper.page.goto("about:blank")
    late = visit(new_device(), node, url)
    late.shows("You are watching")
    seats = [(friend.player, seat_of(friend)) for friend in friends[:2]]
    for turn in range(1, 5):
        for player, game in seats:
            place_elsewhere(player, game, turn)
        if turn < 4:
            clock.advance(seconds=15)
        projector.shows(f"Card {turn + 2} of 25")

    dropper.page.goto(node.url)
    dropper.shows("Time ran out, so 4 cards were placed for you.")
    for player, game in seats:
        place_elsewhere(player, game, 5)
    projector.shows("2 of 3 placed")
    place(dropper, 5, 24)
    dropper.is_at_turn(6)
    expect(dropper.main.locator("[data-mark=slip]")).to_have_count(4)
    seats.append((dropper.player, seat_of(dropper)))
    for turn in range(6, 25):
        for player, game in seats[: 2 if turn == 24 else 3]:
            place_elsewhere(player, game, turn)
    clock.advance(seconds=15)

    dropper.shows("5 cards were placed for you.")
    expect(dropper.main.locator(".small-grid .marked")).to_have_count(5)
    for friend in friends:
        friend.shows(re.compile("^You came (1st|2nd|3rd)$"))
        expect(friend.main.locator(".small-grid")).to_have_count(3)
    for each in (*friends, projector, late):
        expect(each.main.locator(".seats").get_by_role("link", name="<b>Bo</b>")).to_be_visible()
        expect(each.main.locator(".seats").get_by_role("link", name="Cy")).to_contain_text("5 missed")

    dropper.press("Rematch")
    for friend in friends:
        friend.shows("You have a seat.")
    projector.shows("3 seats taken")
    late.press("Join the rematch")
    take_seat(late, "Di")
    assert len({each.scan() for each in (*friends, projector, late)} - {url}) == 1
    assert projector.page.url.endswith("/screen")
    dropper.page.goto(node.url)
    dropper.shows("Ranked game")


def test_a_host_takes_30_seats_from_the_code_to_the_download(node, clock, new_device):
    teacher = Screen(new_device(**DESKTOP), node).open("host/live")
    teacher.page.get_by_label("Your name").fill("Ms Lee")
    teacher.page.get_by_label("Title").fill("Year 9 / maths")
    teacher.page.get_by_label("Scoring table").select_option(label="English")
    teacher.page.get_by_label("Time for each card").select_option(label="Quick: 8 seconds")
    teacher.press("Open the lobby")
    teacher.press("View for a projector", "link")
    teacher.main.locator(".screen").wait_for()
    teacher.press("Start the game")
    expect(teacher.notice).to_have_text("Nobody has a seat yet.")

    address, code = (teacher.main.locator(part).text_content() for part in (".address", ".code"))
    pupil = visit(new_device(), node, f"http://{''.join(address.split())}")
    pupil.page.get_by_label("code").fill(code.lower())
    pupil.press("Join")
    pupil.shows("Hosted by Ms Lee. English scoring, with 8 seconds")
    take_seat(pupil, "Sma")
    live = seat_of(pupil)["challenge_id"]
    others = [
        (player := node.api.guest(name), player.enter(live)) for name in ["Sam", *NAMES[:2], *NAMES[4:30]]
    ]
    pupil.page.get_by_label("Your name").fill("Sam")
    pupil.press("Save")
    pupil.shows(f"you are shown as Sam #{pupil.player.id[:3]}")
    rude = join(new_device(), node, live, "Rude word")
    teacher.shows("31 seats taken")
    teacher.press("Remove a player")
    teacher.press("Rude word")
    teacher.confirm("Remove")
    rude.shows("The host has removed you from this game.")
    teacher.shows("30 seats taken")
    assert len(set(teacher.main.locator(".seats .name").all_inner_texts())) == 30

    teacher.press("Start the game")
    teacher.confirm("Start")
    teacher.press("Pause")
    pupil.shows("The clock has stopped.")
    place(pupil, 0, 12)
    pupil.shows("The host has paused the game.")
    teacher.press("Resume")
    teacher.main.get_by_role("button", name="Pause", exact=True).wait_for()
    (absent, _), *present = others
    present.append((pupil.player, seat_of(pupil)))
    for turn in range(25):
        for player, game in present[: None if turn else -1]:
            place_elsewhere(player, game, turn)
        if turn < 3:
            clock.advance(seconds=8)
            teacher.shows(f"Card {turn + 2} of 25")

    pupil.shows(re.compile(r"^You came \d+(st|nd|rd|th)$"))
    expect(pupil.main.get_by_role("button", name="Rematch")).to_have_count(0)
    expect(teacher.main.locator(".seats li").last).to_have_text(
        re.compile(f"Sam #{absent.id[:3]}\\s+placed none")
    )
    teacher.page.goto("about:blank")
    teacher.open("you").main.get_by_role("link", name="Year 9 / maths").click()
    teacher.press("Download the results")
    with teacher.page.expect_download() as download:
        teacher.press("For other programs (.csv)")
    assert re.fullmatch(r"Year 9 . maths 2030-06-12\.csv", download.value.suggested_filename)
    with download.value.path().open(encoding="utf-8") as file:
        assert {row["player_id"] for row in csv.DictReader(file)} == {player.id for player, _ in present}


@pytest.mark.parametrize(("seats", "language"), [(40, "en"), (40, "de"), (60, "fr"), (12, "es")])
def test_a_projector_never_scrolls(node, clock, new_device, seats, language):
    screen = Screen(new_device(**DESKTOP, locale=language), node, language=language)
    room = Room(node.api, seats, host=screen.open().player)
    for player, name in zip(room.players, NAMES, strict=False):
        ok(player.patch("/v1/me", {"name": name}))
    t, lists = screen.t, screen.main.locator(".seats")

    def lines_shown():
        assert screen.page.evaluate(OUT_OF_SIGHT) == []
        return [each.locator("li").count() for each in lists.all()]

    screen.open(f"live/{room.id}/screen").shows(t("live-seats-taken", count=seats))
    assert lines_shown() == [min(seats, 40)]
    room.start()
    room.play(range(7, seats), [0])
    clock.advance(seconds=SECONDS)
    room.passes(0)
    room.play(range(5), [1])
    screen.shows(t("live-placed", count=5, total=seats))
    assert lines_shown() == ([seats] if seats <= 40 else [10, 30])
    room.play(range(5, seats), [1]).play(turns=range(2, 25))
    screen.main.locator(".winner").wait_for()
    assert lines_shown() == [min(seats, 40)]


def test_a_seat_plays_by_polling_where_sockets_are_blocked(node, new_device, room):
    page = new_device()
    page.add_init_script(
        "window.WebSocket = class extends WebSocket { constructor() { super('/no-upgrade'); } }"
    )
    screen = join(page, node, room.id)
    room.start()
    for turn in range(3):
        place(screen, turn, 24 - turn)
        ok(room.place(0, turn))
    screen.is_at_turn(3)
    assert [seat["missed"] for seat in room.round()["seats"]] == [0, 0]


def test_a_tap_that_cannot_be_sent_says_so_and_outlives_a_reload(node, clock, new_device, room):
    screen = join(new_device(), node, room.id)
    room.start()
    stall = Stall(screen.page, "**/placements")
    place(screen, 0, 12)
    screen.shows("Not sent yet")
    expect(screen.main.get_by_text("Waiting for the others")).to_have_count(0)
    stall.is_over = True
    screen.page.reload()
    screen.shows("Waiting for the others")
    assert seat_of(screen)["grid"][2][2]

    ok(room.place(0, 0))
    screen.page.route(
        "**/placements", lambda route: route.abort() if route.request.method == "POST" else route.fallback()
    )
    place(screen, 1, 24)
    screen.shows("Not sent yet")
    ok(room.place(0, 1))
    clock.advance(seconds=SECONDS)
    screen.shows(re.compile("Time ran out, so the .* went on row 1, column 1."))
    expect(screen.square(0)).to_have_attribute("data-mark", "slip")
    expect(screen.square(24)).to_have_accessible_name(re.compile("empty"))


@pytest.mark.parametrize("route", ["", "boards", "live/{id}/screen"])
def test_every_screen_leads_back_to_a_seat_and_calls_its_player(node, new_device, room, route):
    screen = join(new_device(), node, room.id)
    screen.open(route.format(id=room.id))
    way_back = screen.page.get_by_role("complementary").get_by_role("link")
    expect(way_back).to_contain_text("has not started yet")
    screen.page.reload()
    expect(way_back).to_contain_text("has not started yet")
    assert screen.page.url.endswith(f"#/{route.format(id=room.id)}")
    if not route:
        assert screen.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    room.start()
    expect(way_back).to_contain_text("has started")
    (way_back if "screen" in route else screen.sheet.get_by_role("link", name="To your seat")).click()
    screen.main.get_by_role("timer").wait_for()
    expect(screen.announcer).to_contain_text("25 left")
    place(screen, 0, 0)
    screen.shows("Waiting for the others")
    expect(way_back).to_have_count(0)


def test_a_seat_is_given_up_and_a_lobby_is_cancelled_from_the_projector(node, new_device):
    host = Screen(new_device(**DESKTOP), node).open()
    live = host.player.host(live={"seconds_per_card": 15})["id"]
    leaver, stayer, wanderer = (join(new_device(), node, live, name) for name in ("Al", "Bo", "Cy"))
    host.open(f"live/{live}/screen").shows("3 seats taken")
    leaver.press("Give up my seat")
    host.shows("2 seats taken")
    leaver.main.get_by_role("button", name="Take a seat").wait_for()
    leaver.go("Boards")
    wanderer.go("Boards")
    expect(leaver.page.get_by_role("complementary")).to_have_count(0)
    expect(wanderer.page.get_by_role("complementary")).to_have_count(1)

    host.press("Cancel the game")
    host.confirm("Cancel the game")
    for each in (host, stayer):
        each.shows("Its host has cancelled it")
    expect(wanderer.page.get_by_role("complementary")).to_have_count(0)


def test_a_room_that_loses_its_wifi_finds_the_game_paused(node, clock, new_device, room):
    screen = join(new_device(), node, room.id)
    room.start()
    screen.is_at_turn(0)
    clock.advance(seconds=45)
    screen.shows("The clock has stopped. You can still place this card.")
    place(screen, 0, 12)
    expect(screen.main.get_by_role("timer")).to_have_text(re.compile(r"^(9|10) seconds left"))


def test_with_large_text_the_whole_grid_is_in_sight_and_nothing_covers_the_clock(node, new_device, room):
    screen = join(device_with_text(new_device, 200), node, room.id)
    room.start()
    screen.is_at_turn(0)
    for part in (screen.main.get_by_role("timer"), screen.square(24)):
        expect(part).to_be_in_viewport(ratio=0.95)

    screen.page.route("**/v1/**", lambda route: route.abort())
    screen.tap(3)
    banner = screen.page.get_by_text("Connection lost").bounding_box()
    timer = screen.main.get_by_role("timer").bounding_box()
    assert banner["x"] >= timer["x"] + timer["width"]
