from playwright.sync_api import expect

from tests.browser.screen import Screen
from tests.support import model
from tests.support.client import ok

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_board_and_its_chart_update_live(node, new_device):
    screen = Screen(new_device(), node).open("boards")
    screen.shows("Nobody is on this board yet.")

    score = node.api.guest("Newcomer").play()["score"]
    expect(screen.main.get_by_role("listitem")).to_have_text([f"Rank 1Newcomer{score} points. Replay"])
    expect(screen.main.get_by_role("img", name="Scores of 1 player")).to_be_visible()

    screen.press("English", "link")
    screen.shows("Nobody is on this board yet.")
    screen.press("American", "link")
    screen.shows("Newcomer")
    screen.press("All time", "link")
    screen.shows("Best games of all time")
    screen.main.get_by_role("link", name="Newcomer").click()
    screen.shows("Card 25:")


def test_a_player_below_the_top_still_sees_their_row_and_their_mark(node, clock, new_device):
    # Everyone gets the same cards and places them alike, so the last to finish is listed last.
    for player in (players := [node.api.guest(f"Player {n}") for n in range(26)]):
        clock.advance(seconds=1)
        game = player.play(player.enter("daily-american-2030-06-12"))
    screen = Screen(new_device(), node).sign_in(players[-1]).open("boards/challenge:daily-american-today")

    own = screen.main.get_by_role("listitem").last
    expect(own).to_contain_text("Player 25You")
    expect(own).to_be_in_viewport()
    screen.shows(f"You: {game['score']}")
    # The deal is still secret, so only their own replay is offered.
    expect(screen.main.get_by_role("link", name="Replay")).to_have_count(1)


def test_a_name_that_looks_like_markup_is_shown_as_text(node, clock, screen):
    node.api.cup(name=MARKUP, closes_at=clock.after(days=2))
    game = screen.player.play(screen.player.start())
    screen.go("You")
    screen.page.get_by_label("Name").fill(f"  {MARKUP} ")
    screen.press("Save")
    expect(screen.main.get_by_role("heading", level=1)).to_have_text(MARKUP)

    for route in ["boards", "daily", "boards/challenge:cup", f"replay/{game['id']}"]:
        screen.open(route).shows(MARKUP)
        expect(screen.main.locator("img")).to_have_count(0)


def test_a_replay_link_opens_at_its_step_for_someone_with_no_player(node, new_device):
    player = node.api.guest("Ada")
    game = player.play(player.start(seed="replayed"))
    first_row = model.POINTS["american"][model.hand_of(model.cards_of("replayed")[:5])]
    screen = Screen(new_device(), node).open(f"replay/{game['id']}")
    expect(screen.score).to_have_text(str(game["score"]))

    screen.page.get_by_role("slider").fill("4")
    expect(screen.page.locator(".result")).to_have_count(0)
    screen.press("Next card")
    screen.press("Share link")
    link = screen.sheet.get_by_role("textbox").input_value()

    visitor = Screen(new_device(), node)
    visitor.page.goto(link)
    expect(visitor.cards).to_have_count(5)
    expect(visitor.page.locator(".result b")).to_have_text([str(first_row)])
    visitor.main.get_by_role("button", name="Card 24:").click()
    expect(visitor.cards).to_have_count(24)
    visitor.press("Play the replay")
    expect(visitor.cards).to_have_count(25)
    assert ok(node.api.operator.get("/v1/admin/players"))["total"] == 1


def test_a_replay_follows_a_game_under_way(node, new_device):
    player = node.api.guest()
    game = player.play(until=3)
    screen = Screen(new_device(), node).open(f"replay/{game['id']}")
    expect(screen.cards).to_have_count(3)
    player.play(game, until=6)
    expect(screen.cards).to_have_count(6)


def test_a_link_that_leads_nowhere_says_why(node, new_device):
    player = node.api.guest()
    sealed = player.enter("daily-american-2030-06-12")
    screen = Screen(new_device(), node)
    for route, heading in {
        f"replay/{sealed['id']}": "Not yet",
        f"replay/{sealed['id'][:-3]}": "No such game",
        "boards/american:2030-02-31": "That did not work",
        "nowhere/%": "No such page",
    }.items():
        expect(screen.open(route).main.get_by_role("heading", level=1)).to_have_text(heading)
