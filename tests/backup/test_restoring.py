"""What a restore refuses, and what it leaves when it is interrupted."""

import subprocess

import pytest

from poker_squares.backup import restoring, saving
from poker_squares.backup.errors import BackupError, UnusableFile
from poker_squares.core.installation import KEY
from poker_squares.core.keys import SHARED
from tests.backup.running import VARIABLES, back_up, fails, restore, succeeds
from tests.hosting.helpers import refusal_to_start
from tests.support.boards import games_on
from tests.support.client import refused
from tests.support.service import COMMAND, environment
from tests.support.waiting import wait_until


@pytest.fixture
def game(node):
    return node.api.guest().play()


@pytest.fixture
def backup(game, redis_server):
    return back_up(redis_server.url)


@pytest.mark.parametrize("contents", ["players", "cups"])
def test_a_store_that_is_in_use_is_refused_and_unchanged(backup, target, start_node, clock, contents):
    node = start_node(redis_url=target.url)
    node.api.guest() if contents == "players" else node.api.cup(closes_at=clock.after(days=1))
    node.stop()
    before = target.contents()
    with pytest.raises(BackupError, match=f"has {contents}"):
        restore(target.url, backup)
    assert target.contents() == before


@pytest.mark.slow
def test_a_player_who_joins_as_it_begins_is_kept(backup, target, start_node, monkeypatch):
    api, joined, require_unused = start_node(redis_url=target.url).api, [], restoring._require_unused

    async def then_join(store):
        await require_unused(store)
        joined.append(api.guest())

    monkeypatch.setattr(restoring, "_require_unused", then_join)
    with pytest.raises(BackupError, match="has players"):
        restore(target.url, backup)
    wait_until(lambda: joined[0].get("/v1/me").status_code == 200, "the node to serve again")


def test_damage_that_shows_only_at_the_end_of_a_pipe_leaves_nothing(backup, target):
    with pytest.raises(UnusableFile):
        restore(target.url, backup[:-1])
    assert target.contents() == {}


@pytest.mark.slow
def test_a_bad_backup_leaves_no_data_folder_and_a_bad_file_touches_no_store(backup, target, tmp_path):
    assert "cut short" in fails("restore", "-", stdin=backup[:-1], data_dir=tmp_path / "new")
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "file").write_bytes(backup[:-1])
    target.client.set("ps:left", "alone")
    assert "cut short" in fails("restore", tmp_path / "file", redis_url=target.url)
    assert target.contents() == {b"ps:left": b"alone"}


@pytest.mark.slow
def test_no_node_serves_an_interrupted_restore_and_a_second_run_finishes_it(backup, game, target, start_node):
    running = start_node(redis_url=target.url).api
    env = environment(redis_url=target.url, **VARIABLES)
    with subprocess.Popen([*COMMAND, "restore", "-"], env=env, stdin=subprocess.PIPE) as child:
        child.stdin.write(backup[:-1])
        child.stdin.flush()
        wait_until(lambda: target.client.exists(SHARED["players"]), "the players to be loaded")
        child.kill()

    for api in (running, start_node(redis_url=target.url).api):
        for path in ("/readyz", f"/v1/games/{game['id']}"):
            assert "being restored" in refused(api.get(path), 503, "unavailable")
        refused(api.post("/v1/players"), 503, "unavailable")
    assert "`poker-squares restore` again" in refusal_to_start(redis_url=target.url, **VARIABLES)
    assert "has not ended" in fails("backup", "-", redis_url=target.url)

    assert succeeds("restore", "-", stdin=backup, redis_url=target.url) == "Restored 1 player and 1 game."
    wait_until(lambda: running.get("/readyz").status_code == 200, "the node to serve")
    assert games_on(running, "american") == [game["id"]]


def test_a_bad_backup_does_not_open_an_interrupted_restore_to_the_nodes(backup, target, monkeypatch):
    monkeypatch.setattr(restoring, "_SECONDS_FOR_NODES", 0)
    target.client.set(KEY, '{"format": 3, "restoring": "earlier"}')
    with pytest.raises(UnusableFile):
        restore(target.url, backup[:-1])
    assert b"restoring" in target.client.get(KEY)


def test_a_restore_stops_when_another_takes_over(backup, target, monkeypatch):
    async def taken_over(*_):
        target.client.set(KEY, '{"format": 3, "restoring": "later"}')

    monkeypatch.setattr(restoring, "_write", taken_over)
    with pytest.raises(BackupError, match="Another restore"):
        restore(target.url, backup)
    assert target.contents() == {KEY.encode(): b'{"format": 3, "restoring": "later"}'}


@pytest.mark.slow
def test_a_data_folder_that_is_named_wins_over_a_redis_url_in_the_environment(backup, target, tmp_path):
    succeeds("restore", "-", "--data-dir", tmp_path, stdin=backup, redis_url=target.url, wait_replicas=1)
    assert (target.contents(), (tmp_path / "appendonlydir").is_dir()) == ({}, True)
    assert "not both" in fails("backup", "-", "--data-dir", tmp_path, "--redis-url", target.url)


@pytest.mark.slow
def test_a_file_is_no_data_folder(backup, tmp_path):
    (file := tmp_path / "file").write_bytes(backup)
    assert "Cannot keep data in" in fails("restore", file, "--data-dir", file)
    assert file.read_bytes() == backup


def test_a_redis_that_would_lose_the_data_is_refused(backup, start_redis):
    line = fails("restore", "-", stdin=backup, redis_url=start_redis().url, accept_data_loss=None)
    assert "appendonly" in line and "POKER_SQUARES_ACCEPT_DATA_LOSS" in line


def test_a_store_that_is_replaced_during_a_backup_stops_it(game, redis_server, monkeypatch):
    read_players = saving.read_players

    def after_a_flush(*arguments):
        redis_server.client.flushall()
        return read_players(*arguments)

    monkeypatch.setattr(saving, "read_players", after_a_flush)
    with pytest.raises(BackupError, match="replaced during the backup"):
        back_up(redis_server.url)
