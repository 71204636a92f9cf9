"""A club's season, run from the console alone. The server is in Auckland, and the volunteer in Berlin."""

from zoneinfo import ZoneInfo

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.console import Console
from tests.browser.test_accessibility import FAULTS
from tests.support.client import ok
from tests.support.waiting import wait_until

pytestmark = pytest.mark.slow

APOSTROPHE = "\N{RIGHT SINGLE QUOTATION MARK}"
MEMBERS = {
    "Smith": "Mary Smith",
    "Garcia": "José García",
    "Lukasz": "Łukasz",
    "Soren": "Søren",
    "O'Brien": f"O{APOSTROPHE}Brien",
}


@pytest.fixture
def club(start_node, prompt_jobs, prompt_holds):
    return start_node(timezone=ZoneInfo("Pacific/Auckland"))


@pytest.fixture
def console(club, new_device, axe_source):
    page = new_device(timezone_id="Europe/Berlin")
    page.add_init_script(axe_source)
    return Console(page, club).unlock()


def quoted(name):
    return f"\N{LEFT DOUBLE QUOTATION MARK}{name}\N{RIGHT DOUBLE QUOTATION MARK}"


def make_cup(console, name, fields):
    console.section("Challenges")
    console.follow("New cup")
    console.fill({"Name": name} | fields)
    console.do("Create", asks=f"Create {quoted(name)}?", says="is created")
    return console.id


def times_of(club, cup):
    found = ok(club.api.get(f"/v1/challenges/{cup}"))
    return [found[each][:16] for each in ("closes_at", "final_at", "reveals_at")]


def names_in(download, column):
    with download.value.path().open("rb") as file:
        return [cell.value for cell in openpyxl.load_workbook(file).active[column][1:]]


def assert_accessible(console):
    # A button stays busy for as long as its question is on the screen.
    assert console.page.evaluate(FAULTS.replace("[aria-busy]", "main[aria-busy]")) == []


def test_a_season_is_run_with_every_slip_made_and_mended(club, console, clock):
    members = [club.api.guest(name) for name in MEMBERS.values()]
    make_a_table_and_retire_it(console, club)
    spring = make_a_cup_and_mend_its_dates(console, club)
    make_a_live_cup_that_nobody_joins(console)
    summer = make_cup(console, "Summer Cup", {"Closes": "2030-06-20T20:00"})
    league = make_a_series_and_delete_one_of_its_cups(console, club, [spring, summer])

    games = [each.enter(spring) for each in members]
    for number, (member, game) in enumerate(zip(members, games, strict=True)):
        member.play(game, until=25 if number else 10)
    clock.advance(hours=1)
    close_and_export(console)
    void_a_result_and_read_the_events(console)
    find_and_rename_players(console, club, members)

    console.section("Series")
    console.follow("Club League")
    wait_until(lambda: club.api.board(f"series:{league}")["total"] == 3, "the totals")
    with console.page.expect_download() as download:
        console.download("standings")
        console.confirm("Download them as they stand")
    assert download.value.suggested_filename == "Club League standings.xlsx"
    assert len(names_in(download, "C")) == 3


def make_a_table_and_retire_it(console, club):
    console.section("Tables")
    console.follow("New table")
    console.follow("English")
    console.fill({"Name": "Club Rules", "Flush": "7"})
    console.page.keyboard.press("Enter")
    expect(console.sheet).to_contain_text("can never change")
    expect(console.term("Straight")).to_have_text("12")
    assert_accessible(console)
    console.cancel()
    assert len(ok(club.api.get("/v1/tables"))["tables"]) == 2
    console.do("Create", asks="Club Rules", says="is created")
    english, own = ok(club.api.get("/v1/tables"))["tables"][1:]
    assert own["points"] == english["points"] | {"flush": 7}

    console.do("Retire", asks=quoted("Club Rules"), says="is retired")
    console.open("new-cup")
    expect(console.field("Table").locator("option")).to_have_text(["American", "English"])
    console.section("Tables")
    console.follow("Club Rules", within=console.main.locator(".panel", has_text="Retired"))
    console.do("Bring back", says="in use again")


def make_a_cup_and_mend_its_dates(console, club):
    console.section("Challenges")
    console.follow("New cup")
    console.shows("Times are in Berlin time")
    console.fill({"Name": "Sprnig Cup", "Table": "Club Rules", "Closes": "2029-06-15T20:00"})
    console.press("Create")
    expect(console.problem_beside("Closes")).to_contain_text("passed: it is now 12 Jun 2030, 14:00 CEST")
    assert_accessible(console)
    console.section("Players")  # Neither another page nor a reload loses what was typed.
    console.page.go_back()
    console.page.reload()
    expect(console.field("Name")).to_have_value("Sprnig Cup")
    console.fill({"Closes": "2031-06-15T20:00"})
    console.press("Create")
    expect(console.term("Opens")).to_have_text("At once")
    expect(console.term("Closes")).to_have_text("15 Jun 2031, 20:00 CEST (in 368 days)")
    console.cancel()
    console.do("Create", asks="Sprnig Cup", says="is created")
    cup = console.id

    def edit(fields):
        console.follow("Edit")
        console.fill(fields)
        console.do("Save", asks="Results final", says="is saved")
        return times_of(club, cup)

    mended = {"Name": "Spring Cup", "Table": "American", "Closes": "2030-06-15T20:00"}
    assert edit(mended) == ["2030-06-15T18:00", "2030-06-15T19:00", "2030-06-15T19:01"]
    edit({"Cards revealed": "2030-06-30T12:00"})
    assert edit({"Closes": "2030-06-16T20:00"}) == [
        "2030-06-16T18:00",
        "2030-06-16T19:00",
        "2030-06-30T10:00",
    ]
    assert_accessible(console)
    return cup


def make_a_live_cup_that_nobody_joins(console):
    make_cup(console, "Club Night", {"Live": True, "Starts": "2030-06-12T20:00"})
    console.press("Start")
    expect(console.sheet).to_contain_text(f"Nobody has a seat at {quoted('Club Night')}")
    console.confirm("Change its time")
    expect(console.field("Starts")).to_have_value("2030-06-12T20:00")
    expect(console.field("Results final").or_(console.field("Cards revealed"))).to_have_count(0)
    console.fill({"Listed for everyone": False})
    console.do("Save", says="is saved")
    console.shows("unlisted")
    console.do("Delete", asks=quoted("Club Night"), says="is deleted")


def make_a_series_and_delete_one_of_its_cups(console, club, cups):
    console.section("Series")
    console.follow("New series")
    console.shows("midnight, Auckland time")
    days = {"First daily": "2030-06-13", "Last daily": "2030-06-14"}
    console.fill(
        {"Name": "League", "Spring Cup": True, "Summer Cup": True, "How many results count": "2"} | days
    )
    assert_accessible(console)
    console.do("Create", says="with 4 deals")
    league = console.id
    dailies = [f"daily-american-2030-06-{day}" for day in (13, 14, 15)]
    assert ok(club.api.get(f"/v1/series/{league}"))["challenges"] == [*cups, *dailies[:2]]

    console.follow("Summer Cup")
    console.do("Delete", asks=f"It counts in {quoted('League')}", says="is deleted")
    console.section("Series")
    console.follow("League")
    console.follow("Edit")
    console.fill({"Name": "Club League", "Last daily": "2030-06-15", "How many results count": ""})
    console.do("Save", says="is saved")
    console.shows("3 dailies, from Thursday")
    saved = ok(club.api.get(f"/v1/series/{league}"))
    assert (saved["challenges"], saved["best_of"]) == ([cups[0], *dailies], None)
    assert_accessible(console)
    return league


def close_and_export(console):
    console.section("Today")
    console.follow("Spring Cup")
    expect(console.main.get_by_role("button", name="Delete")).to_have_count(0)
    console.do("Close now", asks=quoted("Spring Cup"), says="is closed")
    with console.page.expect_download() as download:
        console.download("results")
        expect(console.sheet).to_contain_text("1 game is still under way")
        console.confirm("Make the results final, and download")
    assert sorted(names_in(download, "C")) == sorted([*MEMBERS.values()][1:])
    console.shows("They are final.")

    console.follow("By time")
    with console.page.expect_download() as download:
        console.download("attempts")
    assert sorted(names_in(download, "B")) == sorted(MEMBERS.values())


def void_a_result_and_read_the_events(console):
    console.follow("Søren")
    assert_accessible(console)
    console.do("Void", asks=quoted("Søren"), says="is void")
    console.section("Events")
    rows = console.main.locator(".rows > li")
    expect(rows.first).to_contain_text("Spring Cup is over")
    expect(rows.nth(1)).to_contain_text(f"O{APOSTROPHE}Brien scored")
    expect(rows.nth(1)).to_contain_text("14:00 CEST · then 1st on its board and 1st in Club League")
    expect(rows.nth(2)).to_contain_text("Søren scored")
    expect(rows.nth(2)).to_contain_text("since made void")
    expect(rows.nth(2)).not_to_contain_text("1st")
    assert "daily-" not in console.main.inner_text()
    assert_accessible(console)


def find_and_rename_players(console, club, members):
    rude = members[-1].host(name="Something rude")["id"]
    console.section("Players")
    for typed, name in MEMBERS.items():
        console.page.get_by_role("searchbox").fill(typed)
        console.press("Search")
        expect(console.main.locator(".rows .name")).to_have_text([name])
    console.follow("Brien")

    ok(club.api.operator.patch(f"/v1/admin/players/{members[-1].id}", {"name_locked": True}))
    console.fill({"Name": "Pat"})
    console.do("Ban", asks="Brien", says="is banned")
    expect(console.field("Name")).to_have_value("Pat")
    console.do("Save", asks=f"to {quoted('Pat')}", answer="Rename", says="is locked")
    assert_accessible(console)
    console.follow("Something rude")
    console.follow("Rename")
    console.fill({"Name": "Friday game"})
    console.do("Save", says="is saved")
    assert ok(club.api.get(f"/v1/challenges/{rude}"))["name"] == "Friday game"

    console.section("Players")
    console.follow("Banned")
    expect(console.main.locator(".rows .name")).to_have_text(["Pat"])
    console.follow("Pat")
    console.do("Lift the ban", says="can play again")
