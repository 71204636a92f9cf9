"""The manual's commands, as they are printed."""

import re

import pytest

from tests.backup.running import back_up, fails, restore, succeeds
from tests.hosting.test_acl import RULES
from tests.hosting.test_cluster import MORE_RULES
from tests.support.boards import games_on
from tests.support.pages import ROOT, run_blocks, shell_blocks
from tests.support.redis_programs import programs
from tests.support.redis_server import DURABLE, redis_binary

pytestmark = pytest.mark.slow

BACK_UP, RESTORE, COMPOSE_BACK_UP, COMPOSE_RESTORE, MOVE, FROM_SNAPSHOT = shell_blocks("docs/backup.md")
BACKUP_RULES = re.search(r"ACL SETUSER poker (.*)", (ROOT / "docs/backup.md").read_text())[1].split()
# With no engine, a command in the container is one here, and the image's entry point is `poker-squares`.
DOCKER = """#!/bin/sh
case "$*" in
    "compose exec -T service "*) shift 4 && exec "$@" ;;
    "compose run --rm -T service "*) shift 5 && exec poker-squares "$@" ;;
esac
exit 64
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "docker").write_text(DOCKER)
    (tmp_path / "docker").chmod(0o755)
    path = programs(tmp_path, redis_binary())
    return lambda block, **variables: run_blocks([f'cd "{tmp_path}"', block], "", PATH=path, **variables)[1]


def test_a_stopped_embedded_store_moves_to_a_folder_a_redis_and_a_container(
    start_service, start_redis, start_node, run, tmp_path
):
    service = start_service()
    game = service.api.guest().play()
    service.stop()
    server, container = start_redis(*DURABLE), start_redis(*DURABLE)

    assert (
        run(BACK_UP, POKER_SQUARES_DATA_DIR=str(service.folder / "data")) == "Backed up 1 player and 1 game."
    )
    assert run(RESTORE, NEW_FOLDER="new") == "Restored 1 player and 1 game."
    run(MOVE, POKER_SQUARES_DATA_DIR="new", NEW_URL=server.url)
    run(COMPOSE_BACK_UP, POKER_SQUARES_REDIS_URL=server.url)
    assert [(tmp_path / name).stat().st_mode & 0o777 for name in ("poker.backup", "new")] == [0o600, 0o700]
    run(COMPOSE_RESTORE, POKER_SQUARES_REDIS_URL=container.url)
    assert games_on(start_node(redis_url=container.url).api, "american") == [game["id"]]


@pytest.mark.redis
@pytest.mark.parametrize("kind", ["redis", "cluster"])
def test_a_redis_snapshot_becomes_a_backup(kind, cleanup, clusters, start_redis, start_node, run, tmp_path):
    old, database = (start_redis(), 3) if kind == "redis" else (cleanup.enter_context(clusters.lend()), 0)
    api = start_node(redis_url=f"{old.url}/{database}").api
    for _ in range(5):
        api.guest().play()
    (tmp_path / "snapshots").mkdir()
    for number, primary in enumerate(old.primaries):
        primary.client.save()
        (primary.folder / "dump.rdb").rename(tmp_path / "snapshots" / f"shard-{number}.rdb")

    assert "5 players and 5 games" in run(FROM_SNAPSHOT, SNAPSHOTS="snapshots", DATABASE=str(database))
    restore((new := start_redis()).url, (tmp_path / "poker.backup").read_bytes())
    assert start_node(redis_url=new.url).api.board("american") == api.board("american")


def test_the_documented_rights_are_asked_for_and_are_enough(
    cleanup, clusters, node, redis_server, start_node, start_redis
):
    game = node.api.guest().play()
    cluster = cleanup.enter_context(clusters.lend())
    url = f"redis://poker:hunter2@127.0.0.1:{cluster.port}"

    def grant(*rules):
        for server in cluster.servers:
            server.client.execute_command("ACL", "SETUSER", "poker", *rules)

    grant("on", ">hunter2", *RULES, *MORE_RULES)
    assert fails("backup", "-", redis_url=url).partition("ACL SETUSER: ")[2].split() == sorted(BACKUP_RULES)
    grant(*BACKUP_RULES)
    succeeds("restore", "-", stdin=back_up(redis_server.url), redis_url=url)
    restore((new := start_redis()).url, back_up(url))
    assert games_on(start_node(redis_url=new.url).api, "american") == [game["id"]]
