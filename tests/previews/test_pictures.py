"""What drawing may cost a node: its limits, its queue and its cache."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from poker_squares.core.compute_queue import ComputeQueue
from poker_squares.previews import pictures
from tests.previews.crawler import crawl
from tests.support.client import ok, refused
from tests.support.waiting import DEADLINE, wait_until

GREEDY, OTHER = "203.0.113.7", "198.51.100.1"
PNG_BYTES = 1000


def fetch(api, number):
    """Each number has a picture of its own: that of the board of January in some year."""
    return api.get(f"/go/pictures/boards/american:{2000 + number}-01.png")


@pytest.fixture
def drawing(monkeypatch):
    """Replaces drawing with a stand-in that lists the numbers drawn, and waits until `is_free` is set."""
    drawing = SimpleNamespace(numbers=[], is_free=threading.Event(), queued=[])
    run = ComputeQueue.run

    def draw(picture, *_):
        assert drawing.is_free.wait(DEADLINE)
        drawing.numbers.append(int(picture.heading.name[-4:]) - 2000)
        return bytes(PNG_BYTES)

    def noted_run(*arguments):
        drawing.queued.append(arguments)
        return run(*arguments)

    monkeypatch.setattr("poker_squares.previews.drawing.layout.draw", draw)
    monkeypatch.setattr(ComputeQueue, "run", noted_run)
    monkeypatch.setattr("poker_squares.core.compute_queue._LONGEST_WAIT", DEADLINE)
    drawing.is_free.set()
    yield drawing
    drawing.is_free.set()


@pytest.fixture
def start_limited(start_node):
    return lambda: start_node(rate_limits=True, trusted_proxies=("127.0.0.1/32",)).api


@pytest.fixture
def threads(cleanup):
    return cleanup.enter_context(ThreadPoolExecutor(10))


def test_an_address_has_120_pictures_drawn_a_minute_by_all_nodes_together(
    start_limited, drawing, redis_server
):
    nodes = [start_limited().at(GREEDY) for _ in range(2)]
    for number in range(120):
        assert fetch(nodes[number % 2], number).status_code == 200
    api = nodes[0]
    refused(answer := fetch(api, 120), 429, "rate_limited")
    assert len(drawing.numbers) == 120

    assert fetch(api, 0).status_code == 200  # It is in the cache.
    assert crawl(api, "boards/american:2120-01").title.startswith("Leaderboard: January 2120")
    assert fetch(api.at(OTHER), 121).status_code == 200
    redis_server.skip(seconds=int(answer.headers["retry-after"]))
    assert fetch(api, 120).status_code == 200


def test_an_address_has_a_limit_for_the_day_too(start_limited, drawing, monkeypatch):
    monkeypatch.setattr(pictures, "PICTURES_A_DAY", 2)
    api = start_limited()
    answers = [fetch(api, number) for number in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert int(answers[-1].headers["retry-after"]) > 23 * 3600


def test_the_cache_is_bounded_and_drops_what_was_used_longest_ago(node, drawing, monkeypatch):
    monkeypatch.setattr(pictures, "CACHE_BYTES", 3 * PNG_BYTES)
    for number in (1, 2, 3, 1, 4, 1, 3, 4, 2):
        assert fetch(node.api, number).status_code == 200
    assert drawing.numbers == [1, 2, 3, 4, 2]


def test_play_goes_on_while_drawing_is_stuck_and_the_queue_is_bounded(node, drawing, threads, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_WAITING", 4)
    drawing.is_free.clear()
    waiting = [threads.submit(fetch, node.api, 1) for _ in range(4)]
    wait_until(lambda: len(drawing.queued) == 4, "the queue to fill")

    refused(fetch(node.api, 2), 503, "unavailable")
    assert node.api.guest().play()["status"] == "finished"
    assert not crawl(node.api, "daily").is_general()
    drawing.is_free.set()
    assert {each.result().status_code for each in waiting} == {200}
    assert drawing.numbers == [1]


def test_addresses_take_turns_at_drawing(start_limited, drawing, threads):
    api = start_limited()
    drawing.is_free.clear()
    flood = [threads.submit(fetch, api.at(GREEDY), number) for number in range(8)]
    wait_until(lambda: len(drawing.queued) == 8, "the flood")
    ok(api.at(GREEDY).get("/v1/leaderboards/american"))
    other = threads.submit(fetch, api.at(OTHER), 99)
    wait_until(lambda: len(drawing.queued) == 9, "the other's request")
    drawing.is_free.set()
    assert {each.result().status_code for each in (*flood, other)} == {200}
    assert drawing.numbers.index(99) == 1


def test_a_node_starts_without_loading_pillow():
    script = """
import sys
from poker_squares.api.app import create_app
from poker_squares.settings import read_settings
create_app(read_settings({"POKER_SQUARES_SITE_COLOR": "abc"}, {"redis_url": "redis://never-reached"}))
print("PIL" in sys.modules, "poker_squares.previews.routes" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False", "True"]
