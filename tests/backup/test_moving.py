"""A backup of each kind of store, taken during play by the real command, and restored into another kind."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
import redis

from poker_squares.redis.embedded import embedded_redis
from tests.backup.community import Community
from tests.backup.running import command, succeeds
from tests.support.client import ok
from tests.support.redis_server import Store
from tests.support.waiting import wait_until

pytestmark = [pytest.mark.slow, pytest.mark.redis, pytest.mark.usefixtures("prompt_jobs")]

ENGLISH_DAILY = "daily-english-2030-06-12"
# Newcomers change these. They are compared once play has stopped.
OF_EVERYONE = ("/v1/admin/players", "/v1/admin/events", "/v1/admin/activity", "/v1/challenges")


@pytest.fixture
def store_of(cleanup, clusters, start_redis, tmp_path_factory):
    """Gives an empty store of a kind: its `flags` for a command, and `open()`, which gives it running."""

    def run_embedded(folder):
        store = Store()
        store.url = cleanup.enter_context(embedded_redis(folder))
        store.client = cleanup.enter_context(redis.Redis.from_url(store.url, protocol=2))
        return store

    def store_of(kind):
        if kind == "embedded":
            folder = tmp_path_factory.mktemp("store") / "data"
            return SimpleNamespace(flags=["--data-dir", folder], open=lambda: run_embedded(folder))
        store = start_redis() if kind == "redis" else cleanup.enter_context(clusters.lend())
        return SimpleNamespace(flags=["--redis-url", store.url], open=lambda: store)

    return store_of


@contextmanager
def newcomers_playing(api):
    """Yields a list, to which each player is added with their games once those have been answered."""
    answered, done = [], threading.Event()

    def play_on():
        while not done.is_set():
            player = api.guest("Newcomer")
            games = [player.play(player.start(table="english")), player.play(player.enter(ENGLISH_DAILY))]
            answered.append((player, games))

    with ThreadPoolExecutor() as pool:
        playing = [pool.submit(play_on) for _ in range(2)]
        try:
            wait_until(lambda: answered or playing[0].done(), "play to begin")
            yield answered
        finally:
            done.set()
        for each in playing:
            each.result()


def every(api, path, field):
    """All of a list's items, which must be as many as its total says."""
    total = ok(api.operator.get(path))["total"]
    pages = [ok(api.operator.get(f"{path}?limit=100&offset={offset}")) for offset in range(0, total, 100)]
    items = [item for page in pages for item in page[field]]
    assert len(items) == total > 0
    return items


def assert_boards_agree_with_players(api):
    games = {"english": {}, f"challenge:{ENGLISH_DAILY}": {}}
    for player in every(api, "/v1/admin/players", "players"):
        own = ok(api.operator.get(f"/v1/admin/players/{player['id']}/games?status=finished"))["games"]
        english = [game for game in own if game["table"] == "english"]
        ranked = [game for game in english if game["mode"] == "ranked"]
        assert player["stats"]["english"]["finished"] == len(ranked)
        for game in english:
            games["english" if game in ranked else f"challenge:{ENGLISH_DAILY}"][player["id"]] = game["score"]
    games["series:daily-english-2030-06"] = games[f"challenge:{ENGLISH_DAILY}"]
    for board, scores in games.items():
        entries = every(api, f"/v1/leaderboards/{board}", "entries")
        assert {entry["player"]["id"]: entry["score"] for entry in entries} == scores


@pytest.mark.parametrize(
    ("old", "new"), [("embedded", "redis"), ("redis", "cluster"), ("cluster", "embedded")]
)
def test_every_answer_is_the_same(old, new, store_of, start_node, clock, tmp_path):
    source, during_play, at_rest = store_of(old), store_of(new), store_of("redis")
    running = source.open()
    node = start_node(redis_url=running.url)
    community = Community(node)
    wait_until(lambda: node.api.board("series:league")["total"], "the series")
    running.at_rest(clock)
    before = community.answers(node)

    with newcomers_playing(node.api) as answered:
        answered_before = answered[:]
        counted = succeeds("backup", tmp_path / "file", *source.flags).removeprefix("Backed up ")
    assert succeeds("restore", tmp_path / "file", *during_play.flags) == f"Restored {counted}"

    restored = start_node(redis_url=during_play.open().url)
    for (who, path), answer in community.answers(restored).items():
        assert path in OF_EVERYONE or answer == before[who, path], path
    for player, games in answered_before:
        assert [player.via(restored).read(game) for game in games] == games
    assert_boards_agree_with_players(restored.api)
    assert community.players[0].via(restored).play(community.unfinished)["status"] == "finished"
    assert ok(restored.api.post("/v1/sign-ins", {"code": community.code}))["player"]["name"] == "Di"

    running.at_rest(clock)
    piped = command("backup", "-", *source.flags)
    assert piped.stderr.startswith(b"Backed up ")
    succeeds("restore", "-", *at_rest.flags, stdin=piped.stdout)
    assert community.answers(start_node(redis_url=at_rest.open().url)) == community.answers(node)
