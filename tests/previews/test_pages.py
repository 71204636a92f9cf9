"""Each kind of preview, and that a browser always gets through to the web client."""

import asyncio

import pytest

from tests.previews.crawler import Crawled, crawl
from tests.support.client import ok, refused

DAILY = "daily-american-2030-06-12"
MARKUP = "\"'><script>&amp;</title>{0}"


def test_every_kind_of_preview_has_names_as_text_and_a_picture_of_its_own(start_node, clock, finish):
    site, name, title = (f"{kind} {MARKUP}" for kind in "SPT")
    api = start_node(site_name=site).api
    player = api.guest(name)
    game, under_way = finish(player, 97), player.play(until=3)
    finish(player, 40, player.enter(DAILY))
    api.cup(name=title, description=f"D\n{MARKUP}", closes_at=clock.after(days=2))
    api.series(["cup"], name=title)
    finish(player, 50, player.enter("cup"))
    friendly, live = player.host(name=title)["id"], player.host(live={"seconds_per_card": 10})["id"]
    player.enter(live)
    expected = {
        "daily": ("American daily, 12 June 2030", f"{name} (40)"),
        "daily/english": ("English daily, 12 June 2030", "English scoring"),
        "challenge/daily-american-2030-06-13": (
            "American daily, 13 June 2030",
            "Opens 13 Jun 2030, 00:00 UTC",
        ),
        "challenge/cup": (title, f"Best: {name} (50). American scoring. D {MARKUP}"),
        f"challenge/{friendly}": (f"{name} challenges you: {title}", "Open until 13 Jun 2030, 12:00 UTC"),
        f"live/{live}": (f"{name} invites you to a live game", f"Seated: {name}."),
        "boards/american": ("Leaderboard: All time", f"{name} (97)"),
        "boards/american:today": ("Leaderboard: 12 June 2030", f"{name} (97)"),
        "boards/american:this-week": ("Leaderboard: Week of 10 June 2030", f"{name} (97)"),
        "boards/english:2030-06": ("Leaderboard: June 2030", "Nobody is on the board"),
        "boards/challenge:cup": (f"Leaderboard: {title}", f"{name} (50)"),
        "boards/series:daily-american-this-week": (
            "Leaderboard: American league, week of 10 June 2030",
            f"{name} (40)",
        ),
        "boards/series:league": (f"Leaderboard: {title}", f"{name} (50)"),
        f"replay/{game['id']}": (f"{name} scored 97 points", "Ranked game"),
        f"replay/{under_way['id']}": (f"{name} is playing", "Ranked game"),
    }
    general = crawl(api, "you")
    assert general.title == site
    pngs = {general.png()}
    for page, (heading, words) in expected.items():
        found = crawl(api, page)
        assert (found.title, found.forwards_to) == (f"{heading} · {site}", f"/#/{page}")
        assert words in found.description
        assert found.elements == general.elements
        assert (found.tags["og:site_name"], found.tags["og:url"]) == (site, f"{api.url}/go/{page}")
        assert found.tags["twitter:card"] == "summary_large_image"
        assert all(
            found.tags[f"twitter:{tag}"] == found.tags[f"og:{tag}"]
            for tag in ("title", "description", "image")
        )
        pngs.add(found.png())
    assert len(pngs) == 1 + len(expected)
    assert [element for element, *_ in general.elements].count("script") == 1


def test_the_other_forms_of_a_page_have_its_preview_and_keep_their_own_route(node, finish):
    player = node.api.guest("Ada")
    game, live = finish(player, 97)["id"], player.host(live={"seconds_per_card": 10})["id"]
    forms = {
        f"replay/{game}": [f"replay/{game}/7", f"review/{game}", f"review/{game}/7"],
        f"challenge/{DAILY}": ["daily", "daily/american", "challenge/daily-american-today/me"],
        "boards/american:2030-06-12": ["boards", "boards/american:today/101", "boards/american:today/me"],
        f"live/{live}": [f"live/{live}/screen", f"challenge/{live}"],
    }
    for page, others in forms.items():
        plain = crawl(node.api, page)
        assert not plain.is_general()
        for other in others:
            found = crawl(node.api, other)
            assert (found.text, found.tags["og:image"]) == (plain.text, plain.tags["og:image"])
            assert found.forwards_to == f"/#/{other}"


def test_a_board_names_its_best_three_and_counts_the_rest(node, finish):
    for score in (10, 50, 20, 40, 30, 5):
        finish(node.api.guest(f"P{score}"), score)
    assert "Best: P50 (50), P40 (40), P30 (30) and 3 more." in crawl(node.api, "boards/american").description


def test_a_challenge_that_has_closed_is_no_longer_an_invitation(node, clock, finish):
    host = node.api.guest("Ada")
    challenge = host.host(name="Lunch")["id"]
    finish(host, 40, host.enter(challenge))
    clock.advance(days=2)
    found = crawl(node.api, f"challenge/{challenge}")
    assert found.title == "Lunch · Poker Squares"
    assert found.description.startswith("Final results. Best: Ada (40).")


def test_the_picture_of_todays_daily_stays_that_days(node, clock):
    found = crawl(node.api, "daily")
    clock.advance(days=1)
    assert found.png() == crawl(node.api, f"challenge/{DAILY}").png() != crawl(node.api, "daily").png()


@pytest.mark.parametrize(
    "after", [".", ")", "”", ").", "?fbclid=x", "/", "/.)", ":", "&utm=x", "%20and", "%0A"]
)
def test_a_link_that_a_chat_has_mangled_gives_its_page(api, after):
    for page in ("daily/english", "boards/american:today"):
        found = crawl(api, page + after)
        assert (found.title, found.forwards_to) == (crawl(api, page).title, f"/#/{page}")


@pytest.mark.parametrize(
    ("path", "route"),
    [
        *[(bare, "") for bare in ("/go", "/go/", "/go/)")],
        *[(f"/go/{page}", page) for page in ("you", "no-such-page", "replay", "replay/x", "challenge/gone")],
        *[(f"/go/{page}", page) for page in ("boards/chess", "boards/a:b:c", "boards/series:gone", "live/x")],
        *[(f"/go/{page}", page) for page in (f"review/{'a' * 32}", "challenge/daily-american-2030-02-31")],
    ],
)
def test_a_page_with_nothing_to_show_has_the_general_preview_and_still_forwards(api, caplog, path, route):
    found = Crawled(api, path)
    assert (found.title, found.forwards_to) == ("Poker Squares", f"/#/{route}")
    assert "A request failed" not in caplog.text


@pytest.mark.parametrize(
    "page", ["you/%22%3E%3Cscript%3E", "/you.example.com", "you/%5C%5Cexample.com", "you/%ff%00"]
)
def test_nothing_in_a_link_reaches_the_page_as_markup_or_leads_off_the_site(api, page):
    found = crawl(api, page)
    assert (found.forwards_to, found.elements) == ("/#/you", crawl(api, "you").elements)


@pytest.mark.parametrize(
    "page", ["sign-in", "sign-in/code/daily", "/sign-in/code", "%73ign-in%2Fcode", "sign-in."]
)
def test_a_sign_in_link_has_no_such_form(api, page):
    refused(api.get(f"/go/{page}"), 404, "not_found")


def test_head_gives_the_headers_alone_and_only_a_picture_may_be_kept(api):
    page = api.request("HEAD", "/go/daily")
    picture = api.request("HEAD", crawl(api, "daily").tags["og:image"].removeprefix(api.url))
    assert (page.status_code, page.headers["cache-control"], page.content) == (200, "no-store", b"")
    assert (picture.status_code, picture.headers["cache-control"], picture.content) == (
        200,
        "max-age=60",
        b"",
    )


def test_everything_is_under_the_root_path(start_node):
    api = start_node(root_path="/games/poker").api
    for path in ("/games/poker/go/daily", "/go/daily"):  # A proxy may keep the prefix or strip it.
        found = Crawled(api, path)
        assert found.forwards_to == "/games/poker/#/daily"
        assert found.tags["og:url"] == f"{api.url}/games/poker/go/daily"
        assert found.tags["og:image"].startswith(f"{api.url}/games/poker/go/pictures/")
        assert found.png()


@pytest.mark.parametrize("root_path", ["", "/poker"])
def test_the_tags_have_the_public_url(start_node, root_path):
    found = crawl(start_node(public_url="https://example.com/poker", root_path=root_path).api, "daily")
    assert found.tags["og:image"].startswith("https://example.com/poker/go/pictures/")
    assert found.forwards_to == "/poker/#/daily"


@pytest.mark.parametrize("failure", ["kill", "freeze"])
def test_a_browser_gets_through_while_redis_is_down(start_node, start_redis, failure):
    redis = start_redis()
    api = start_node(redis_url=redis.url, rate_limits=True).api
    before = crawl(api, "boards/american")
    getattr(redis, failure)()
    found = crawl(api, "boards/american")
    assert found.is_general() and found.forwards_to == "/#/boards/american"
    assert found.png()
    # A chat may ask again after a 503, whereas it would keep the wrong picture.
    refused(before.fetch_picture(), 503, "unavailable")


def test_a_browser_gets_through_while_its_address_has_too_many_requests_waiting(start_node, monkeypatch):
    api = start_node(rate_limits=True).api
    ok(api.get("/v1/leaderboards/american"))
    monkeypatch.setattr("poker_squares.core.request_queue.MOST_WAITING", 0)
    refused(api.get("/v1/leaderboards/american"), 503, "unavailable")
    found = crawl(api, "boards/american")
    assert found.is_general() and found.forwards_to == "/#/boards/american"


def test_a_browser_gets_through_a_fault_which_is_logged(node, monkeypatch, caplog):
    monkeypatch.setattr("poker_squares.previews.operations.period_name", None)
    assert crawl(node.api, "boards/american:today").forwards_to == "/#/boards/american:today"
    assert "A request failed" in caplog.text


def test_a_browser_does_not_wait_long_for_a_preview(node, monkeypatch):
    monkeypatch.undo()  # The real deadline applies.
    monkeypatch.setattr("poker_squares.previews.routes.find_preview", lambda *_: asyncio.Event().wait())
    found = crawl(node.api, "daily")
    assert found.is_general() and found.forwards_to == "/#/daily"
    assert found.answer.elapsed.total_seconds() < 3


def test_the_board_of_skill_says_what_it_ranks(api):
    found = crawl(api, "boards/skill:english")
    assert found.title.startswith("Leaderboard: Skill") and "with luck taken out" in found.description
    assert found.png()
