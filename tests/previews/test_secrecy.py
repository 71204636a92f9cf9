"""A preview shows only what anyone may read at that moment."""

import pytest

from tests.previews.crawler import crawl
from tests.support.client import ok, refused
from tests.support.scores import SEED, hidden_seed, rig

DAILY = "daily-american-2030-06-12"
LIVE = {"seconds_per_card": 120}


def shown(api, *pages):
    """All that a crawler gets from each page."""
    return [(found.answer.text, found.png()) for found in (crawl(api, page) for page in pages)]


def redeal(redis, game):
    """Gives a game other cards on the same squares, and changes nothing else in the store."""
    assert hidden_seed(redis, game)[0] != SEED
    rig(redis, game)


@pytest.mark.parametrize("kind", ["daily", "cup", "friendly"])
def test_an_attempts_cards_change_nothing_until_they_are_revealed(node, clock, redis_server, kind):
    api, player = node.api, node.api.guest("Ada")
    ids = {
        "daily": DAILY,
        "cup": api.cup(closes_at=clock.after(days=1))["id"],
        "friendly": player.host()["id"],
    }
    challenge = ids[kind]
    game = player.play(player.enter(challenge))
    replay = f"replay/{game['id']}"
    pages = (replay, f"review/{game['id']}/7", f"challenge/{challenge}", f"boards/challenge:{challenge}")
    _, key, field = hidden_seed(redis_server, game)
    real = redis_server.client.hget(key, field)

    def with_each_deal():
        redis_server.client.hset(key, field, real)
        first = shown(api, *pages)
        redeal(redis_server, game)
        return first, shown(api, *pages)

    first, second = with_each_deal()
    assert first == second
    assert crawl(api, replay).is_general()
    # Asking for the picture by its own URL, and with the player's token, shows no more.
    assert player.get(f"/go/pictures/{replay}.png").content == crawl(api, "you").png()
    assert crawl(api.operator, replay).is_general()

    clock.advance(days=2)
    first, second = with_each_deal()
    assert first[0][1] != second[0][1]
    assert "Ada scored" in crawl(api, replay).title


def test_a_game_under_way_shows_no_card_until_it_is_finished(node, redis_server):
    player = node.api.guest("Ada")
    game = player.start()
    page = f"replay/{game['id']}"
    at_the_start = shown(node.api, page)
    game = player.play(game, until=24)
    assert shown(node.api, page) == at_the_start
    redeal(redis_server, game)
    assert shown(node.api, page) == at_the_start
    player.play(game)
    assert crawl(node.api, page).png() != at_the_start[0][1]


def test_two_live_games_with_different_cards_look_the_same(node):
    host, pngs, texts = node.api.guest("Ada"), set(), set()
    for _ in range(2):
        challenge = host.host(live=LIVE)["id"]
        seat = host.enter(challenge)
        host.close_challenge(challenge)
        assert ok(host.place(seat, 0, 0))["placement"]["card"]
        found = crawl(node.api, f"live/{challenge}")
        assert found.description.startswith("Under way")
        assert crawl(node.api, f"replay/{seat['id']}").is_general()
        pngs.add(found.png()), texts.add(found.text)
    assert len(pngs) == len(texts) == 1


@pytest.mark.parametrize("listed", [False, True])
def test_a_game_names_its_challenge_only_if_that_is_listed(node, clock, finish, listed):
    player, games = node.api.guest("Ada"), []
    for name in ("first-secret", "second-secret"):
        node.api.cup(id=name, name=name, listed=listed, closes_at=clock.after(days=1))
        games.append(finish(player, 40, player.enter(name)))
    clock.advance(days=2)
    first, second = (crawl(node.api, f"replay/{game['id']}") for game in games)
    assert first.title.startswith("Ada scored 40 points")
    assert ("secret" in first.answer.text, first.png() != second.png()) == (listed, listed)


@pytest.fixture
def rude(node, finish):
    """A player, and every page whose preview names them."""
    player = node.api.guest("Rude")
    game, attempt = finish(player, 97), finish(player, 40, player.enter(DAILY))
    friendly, live = player.host(name="Rude words")["id"], player.host(live=LIVE)["id"]
    player.enter(live)
    pages = ["daily", "boards/american", "boards/series:daily-american-this-month", f"replay/{game['id']}"]
    pages += [f"challenge/{friendly}", f"boards/challenge:{friendly}", f"live/{live}"]
    return player, attempt, pages


@pytest.mark.parametrize("action", ["ban", "erase"])
def test_a_banned_or_erased_player_leaves_every_page_and_picture_at_once(node, start_node, rude, action):
    api, (player, _, pages) = node.api, rude
    before = [crawl(api, page) for page in pages]
    assert all("Rude" in found.text for found in before)
    pngs = [found.png() for found in before]

    other = start_node().api  # This node's cache is not told.
    if action == "ban":
        other.ban(player)
    else:
        assert other.operator.delete(f"/v1/admin/players/{player.id}").is_success

    for page, found, png in zip(pages, before, pngs, strict=True):
        assert "Rude" not in crawl(api, page).answer.text
        assert png != found.png() == crawl(other, page).png()
        assert crawl(api, page).tags["og:image"] != found.tags["og:image"]


def test_a_new_name_is_in_every_picture_at_once(node, rude):
    player, _, pages = rude
    before = [crawl(node.api, page) for page in pages if "boards/challenge" not in page]
    pngs = {found.png() for found in before}
    ok(player.patch("/v1/me", {"name": "Polite"}))
    assert not pngs & {found.png() for found in before}


def test_a_voided_attempt_leaves_its_board_and_has_no_preview_of_its_own(node, clock, rude):
    api, (_, attempt, _) = node.api, rude
    clock.advance(days=2)
    pages = (f"challenge/{DAILY}", f"replay/{attempt['id']}")
    before = shown(api, *pages)
    api.void(attempt)
    for (html, png), (old_html, old_png) in zip(shown(api, *pages), before, strict=True):
        assert "Rude" in old_html and "Rude" not in html and png != old_png
    api.void(attempt, False)
    assert shown(api, *pages) == before


def test_a_sign_in_link_has_no_picture(api):
    refused(api.get("/go/pictures/sign-in/code.png"), 404, "not_found")
