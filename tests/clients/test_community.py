"""Signing in, a live seat and the feed, through each library and a proxy that loses things."""

import json
import re
import sys
import threading
import time
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.clients.test_bots import VARIABLES
from tests.support.client import ADMIN_TOKEN, BOT
from tests.support.pages import ROOT
from tests.support.processes import Process
from tests.support.service import environment
from tests.support.waiting import wait_until


def test_a_sign_in_whose_answer_is_lost_still_adopts_the_guest(library, node, proxy, player):
    proxy.drop("answer", "POST /v1/sign-ins")
    answer = library.call("use_link", node.api.link("ada")["code"])
    assert (answer["adopted"], node.api.using(answer["token"]).me()["id"]) == (True, player.id)


def test_a_seat_and_its_round_are_followed_to_the_end(library, node, proxy, player):
    challenge, rival = player.host(live={"seconds_per_card": 60})["id"], node.api.guest()
    theirs = rival.enter(challenge)
    library.call("follow", library.call("enter_challenge", challenge))
    library.call("watch_round", challenge)
    library.hears("round")
    library.call("close_challenge", challenge)
    proxy.drop("answer", "/placements", times=2)
    for turn in range(25):
        library.hears(
            "change", lambda change, turn=turn: change["game"]["turn"] == turn and change["game"]["next_card"]
        )
        library.call("live.place", *divmod(turn, 5))
        assert rival.place(theirs, turn, turn).is_success
    assert len(library.hears("round", lambda round_: round_["status"] == "closed")["seats"]) == 2
    assert not any(change["lost"] for change in library.heard["change"])


@pytest.mark.slow
def test_the_feed_is_followed_through_lost_answers(connect, node, proxy):
    library = connect(token=ADMIN_TOKEN)
    proxy.drop("answer", "GET /v1/admin/events", times=2)
    library.call("follow_events")
    last = [node.api.guest().play() for _ in range(3)][-1]
    library.hears("event", lambda event: event.get("game_id") == last["id"])
    assert library.heard["event"] == node.api.events()


class Webhook(BaseHTTPRequestHandler):
    """It turns the first post away."""

    def do_POST(self):
        self.server.posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.server.times.append(time.monotonic())
        self.send_response(429 if len(self.server.posts) == 1 else 204)
        self.send_header("Retry-After", self.server.retry_after())
        self.end_headers()

    def log_message(self, *_):
        pass


ANNOUNCER = ROOT / "examples/announcer.py"


@pytest.fixture
def hook(cleanup):
    hook = cleanup.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Webhook))
    hook.posts, hook.times, hook.retry_after = [], [], lambda: "1"
    threading.Thread(target=hook.serve_forever, args=(0.01,), daemon=True).start()
    cleanup.callback(hook.shutdown)
    return hook


def announce(bot, node, hook):
    variables = {
        "POKER_SQUARES_BOT_TOKEN": BOT["bot_token"],
        "WEBHOOK_URL": f"http://127.0.0.1:{hook.server_port}",
    }
    bot.spawn([sys.executable, ANNOUNCER, node.url], environment() | VARIABLES | variables)


@pytest.mark.slow
@pytest.mark.parametrize(
    "three_seconds",
    [lambda: "3.0", lambda: formatdate(time.time() + 4, usegmt=True)],
    ids=["seconds", "date"],
)
def test_the_announcer_waits_as_long_as_it_is_asked_to(start_node, hook, cleanup, three_seconds):
    hook.retry_after = three_seconds
    announce(cleanup.enter_context(Process()), start_node(**BOT), hook)
    wait_until(lambda: len(hook.times) > 1, "the second try")
    assert hook.posts[0] == hook.posts[1]
    assert hook.times[1] - hook.times[0] >= 3


@pytest.mark.slow
def test_the_announcer_misses_nothing_across_a_restart_and_lets_no_name_mention_anyone(
    start_node, clock, finish, hook, cleanup
):
    node, bot = start_node(**BOT), cleanup.enter_context(Process())

    def run_until(posts):
        announce(bot, node, hook)
        last = wait_until(
            lambda: (found := node.api.events()) and len(hook.posts) == posts and found[-1]["id"], "the posts"
        )
        state = bot.folder / "announcer.json"
        bot.wait_until(
            lambda: state.exists() and json.loads(state.read_text())["cursor"].startswith(f"{last}-"),
            "its cursor",
        )
        bot.kill()

    run_until(3)
    rude = node.api.guest("@everyone <@1> <!channel>")
    finish(rude, 20), finish(node.api.guest(), 20)
    for player, score in ((rude, 9), (node.api.guest(), 9), (node.api.guest(), 5)):
        finish(player, score, player.enter("daily-american-2030-06-12"))
    clock.advance(days=1)
    wait_until(lambda: len(node.api.events()) == 11, "the next day")
    run_until(7)

    texts = [post["content"] for post in hook.posts[1:]]
    assert [sum(words in text for text in texts) for words in ("is open", "new record", "is over.")] == [
        4,
        1,
        1,
    ]
    assert re.findall(rf"{node.url}/go/(\w+)/", " ".join(texts)).count("challenge") == 4
    assert f"{node.url}/go/replay/" in "".join(texts)
    # Discord would number lines that start "1.", "1." and "3." as 1, 2 and 3.
    assert re.findall(r"\n(\S+) ", "".join(texts)) == ["1st:", "1st:", "3rd:"]
    assert not {"@", "<"} & set("".join(texts)) and "everyone" in "".join(texts)
    assert all(post["allowed_mentions"] == {"parse": []} for post in hook.posts)
    assert len(ANNOUNCER.read_text().splitlines()) < 100
