"""No error that a form of the console can cause speaks the API's language."""

import re

import pytest
from playwright.sync_api import expect

from poker_squares.http.problems import STATUS_OF
from tests.browser.console import Console
from tests.support.client import ok
from tests.support.tables import new_table

pytestmark = pytest.mark.slow

# A backtick, a route, a method, a name with an underscore, a time in UTC, or a character's code.
TECHNICAL = re.compile(r"`|/v1|\b(GET|POST|PATCH|DELETE)\b|[a-z]_[a-z]|\d\dT\d\d|UTC|U\+|undefined|null")
BAD_TEXTS = ["", "   ", "x" * 1001, "A\N{RIGHT-TO-LEFT OVERRIDE}B", "\N{ZERO WIDTH SPACE}\N{HANGUL FILLER}"]
BAD = {
    "text": BAD_TEXTS,
    "textarea": BAD_TEXTS[2:],
    "number": ["1.5", "99999", "-99999", "1e30"],
    "date": ["0030-06-12", "9999-01-01"],
    "datetime-local": ["0030-06-12T10:00", "9999-01-01T10:00"],
}
CUP = {"Name": "Cup", "Closes": "2030-06-15T20:00"}


@pytest.fixture
def console(node, new_device):
    return Console(new_device(timezone_id="America/Chicago"), node).unlock()


def submit(console):
    console.main.locator("form .primary").click()


def assert_plain(problem):
    expect(problem).to_have_text(re.compile(r"^[A-Z\d].+\.$"))
    assert not TECHNICAL.search(problem.inner_text()), problem.inner_text()


def test_every_field_refuses_bad_input_beside_itself_and_keeps_it(node, console, clock):
    new_table(node.api)
    node.api.cup(closes_at=clock.after(days=1))
    node.api.cup(id="live", closes_at=clock.after(days=1), live={"seconds_per_card": 15})
    series, player = node.api.series(["cup"])["id"], node.api.guest()
    forms = ["new-cup", "edit-cup/cup", "edit-cup/live", "new-series", f"edit-series/{series}"]
    forms += ["new-table/american", "tables/wild", f"player/{player.id}"]
    for route in forms:
        console.open(route)
        controls = console.main.locator("input:not([type=checkbox]), textarea").all()
        assert controls
        for turn in range(len(BAD_TEXTS)):
            typed = [(each, values[turn % len(values)]) for each in controls for values in [bad_for(each)]]
            for control, value in typed:
                control.fill(value)
            submit(console)
            for control, value in typed:
                assert_plain(console.page.locator(f"#{control.get_attribute('aria-describedby')} .problem"))
                expect(control).to_have_value(value)
            expect(controls[0]).to_be_focused()


def bad_for(control):
    return BAD[control.evaluate("control => control.type")]


def test_values_that_do_not_go_together_are_refused_beside_the_one_to_change(node, console):
    equal_points = dict.fromkeys(
        [each.replace("_", " ").capitalize() for each in ok(node.api.get("/v1/tables/english"))["points"]],
        "3",
    )
    series = {"Name": "League", "First daily": "2030-06-12"}
    for route, fields, label in [
        ("new-cup", CUP | {"Closes": "2029-06-15T20:00"}, "Closes"),
        ("new-cup", CUP | {"Opens": "2030-06-16T20:00"}, "Closes"),
        ("new-cup", CUP | {"Opens": "", "Results final": "2030-06-14T20:00"}, "Results final"),
        ("new-cup", {"Results final": "", "Cards revealed": "2030-06-15T20:30"}, "Cards revealed"),
        ("new-series", {"Name": "League"}, "Cups"),
        ("new-series", series, "Last daily"),
        ("new-series", series | {"Last daily": "2030-06-11"}, "Last daily"),
        ("new-series", series | {"Last daily": "2032-06-11"}, "Last daily"),
        ("new-series", {"First daily": "2030-06-01", "Last daily": "2030-06-30"}, "First daily"),
        ("new-table/english", {"Name": "english"}, "Name"),
        ("new-table/english", {"Name": "Flat"} | equal_points, "Pair"),
    ]:
        if not console.page.url.endswith(route):
            console.open(route)
        console.fill(fields)
        submit(console)
        assert_plain(console.problem_beside(label))

    console.open("new-cup").press("Discard it")
    console.fill(CUP)
    console.field("Opens").press_sequentially("12")
    submit(console)
    expect(console.problem_beside("Opens")).to_have_text("Give both a whole date and a time.")


def test_what_changed_meanwhile_is_explained(node, console, clock):
    new_table(node.api)
    node.api.cup(closes_at=clock.after(days=1))
    console.open("new-cup").fill(CUP | {"Table": "Wild"})
    ok(node.api.operator.patch("/v1/admin/tables/wild", {"retired": True}))
    submit(console)
    console.confirm("Create")
    assert_plain(console.problem_beside("Table"))

    console.open("edit-cup/cup").fill({"Table": "English"})
    node.api.guest().enter("cup")
    submit(console)
    console.confirm("Save")
    expect(console.main.get_by_role("alert")).to_contain_text("Play has begun")


def test_no_refusal_by_the_server_is_shown_in_its_own_words(node, console):
    player, problem = node.api.guest(), {}
    console.open(f"player/{player.id}").fill({"Lock it": True})
    console.page.route("**/v1/admin/players/*", lambda route: route.fulfill(status=400, json=problem))
    # The two that are left out lead to the form for the token.
    for code in STATUS_OF.keys() - {"unauthenticated", "forbidden"}:
        problem |= {"status": 400, "code": code, "detail": "`name` is wrong. See GET /v1/players."}
        with console.page.expect_response("**/v1/admin/players/*"):
            submit(console)
        assert_plain(console.main.get_by_role("alert"))
