"""The manual's commands, as they are printed."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from poker_squares.store.embedded import find_server
from tests.support.client import ok
from tests.support.pages import run_blocks, shell_blocks
from tests.support.redis_server import DURABLE, RedisServer, redis_binary

EMBEDDED_BACKUP, EMBEDDED_RESTORE, COMPOSE_BACKUP, COMPOSE_RESTORE = shell_blocks("docs/self-hosting.md")

# With no engine, "in the redis container" is "in that Redis's folder, with its port as the default".
DOCKER = """#!/bin/sh
case "$*" in
    "compose exec -T redis "*) shift 4 ;;
    "compose run --rm -T redis "*) shift 5 ;;
    "compose up -d") exit ;;
    *) exit 64 ;;
esac
cd "$VOLUME" && exec "$@"
"""


def programs(folder, server, *cli_options):
    """A PATH with a `redis-cli` that comes from beside this server, and the stand-in for `docker`."""
    cli = Path(server).with_name(Path(server).name.replace("server", "cli"))
    for name, script in {
        "docker": DOCKER,
        "redis-cli": f'#!/bin/sh\nexec "{cli}" {" ".join(cli_options)} "$@"',
    }.items():
        (folder / name).write_text(script)
        (folder / name).chmod(0o755)
    return f"{folder}:{os.environ['PATH']}"


class Installation:
    """Players, games, boards and a daily that a restore must bring back."""

    def __init__(self, service):
        self.service = service
        self.player = service.api.verified("7", "Ada")
        self.daily = ok(self.player.get("/v1/challenges/daily-english-today"))["id"]
        self.player.play(self.player.enter(self.daily))
        self.player.play(self.player.start(table="english"))
        self.unfinished = self.player.play(until=12)
        self.before = self.seen_on(service)

    def seen_on(self, service):
        player = self.player.via(service)
        paths = ["/v1/me", "/v1/me/games", "/v1/leaderboards/english", f"/v1/challenges/{self.daily}"]
        return [ok(player.get(path)) for path in [*paths, f"/v1/leaderboards/challenge:{self.daily}"]]

    @contextmanager
    def in_play(self):
        self.rival, done = self.service.api.guest(), threading.Event()

        def play_on():
            while not done.is_set():
                self.rival.play()

        self.rival.play()
        with ThreadPoolExecutor() as pool:
            playing = pool.submit(play_on)
            try:
                yield
            finally:
                done.set()
            playing.result()

    def assert_restored_on(self, service):
        assert self.seen_on(service) == self.before
        assert self.player.via(service).play(self.unfinished)["status"] == "finished"
        assert (
            service.api.guest().enter(self.daily)["next_card"]
            == self.service.api.guest().enter(self.daily)["next_card"]
        )
        rival = self.rival.via(service)
        games = ok(rival.get("/v1/me/games?status=finished&limit=100"))
        assert games["total"] == rival.me()["stats"]["american"]["finished"] > 0
        entry = ok(rival.get(f"/v1/leaderboards/american/players/{rival.id}"))
        assert entry["score"] == rival.me()["stats"]["american"]["best"]


def test_the_embedded_redis_is_backed_up_during_play_and_restored(start_service, tmp_path):
    old = start_service()
    installation = Installation(old)
    variables = {"DATA": str(old.folder / "data"), "NEW": str(tmp_path / "new")}
    with installation.in_play():
        run_blocks(
            [EMBEDDED_BACKUP, EMBEDDED_RESTORE], old.url, PATH=programs(tmp_path, find_server()), **variables
        )
    installation.assert_restored_on(start_service(data_dir=tmp_path / "new"))


def test_a_compose_volume_is_backed_up_during_play_and_restored(
    cleanup, start_redis, start_service, tmp_path
):
    old_redis = start_redis(*DURABLE, "--repl-diskless-sync-delay", "0")
    new_redis = cleanup.enter_context(RedisServer(*DURABLE))
    old = start_service(redis_url=old_redis.url)
    installation = Installation(old)
    path = programs(tmp_path, redis_binary(), "-p", str(old_redis.port))

    def run(block, volume):
        run_blocks([f'cd "{tmp_path}"', f"{block}test $? = 0"], old.url, PATH=path, VOLUME=str(volume))

    with installation.in_play():
        run(COMPOSE_BACKUP, old_redis.folder)
    with pytest.raises(AssertionError, match="This volume has data"):
        run(COMPOSE_RESTORE, old_redis.folder)
    with pytest.raises(AssertionError, match=r"can't cd|No such file"):  # It must spare the last backup.
        run(COMPOSE_BACKUP, tmp_path / "missing")
    run(COMPOSE_RESTORE, new_redis.folder)
    installation.assert_restored_on(start_service(redis_url=new_redis.start().url))
