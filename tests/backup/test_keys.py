"""What a backup holds, key for key."""

import pytest

from poker_squares.backup import order, reading
from poker_squares.backup.connecting import SCRIPTS
from poker_squares.backup.errors import BackupError
from poker_squares.core import keys
from poker_squares.core.installation import KEY
from poker_squares.core.scripts import SOURCES
from tests.backup.community import Community
from tests.backup.running import back_up, restore
from tests.core.test_lua_lint import faults
from tests.migrations import dump
from tests.migrations.test_dumps import DUMPS, assert_answers_as_saved
from tests.support.waiting import wait_until

pytestmark = pytest.mark.redis


def without_jobs(store):
    return {key: value for key, value in store.contents().items() if b"{work}" not in key}


def test_every_key_has_its_place_in_the_order():
    """A new key goes in backup/order.py. If it is NEVER read, a restore must be able to work it out."""
    assert order.OF_SHARED.keys() == keys.SHARED.keys()
    assert order.OF_CHALLENGE.keys() == keys.CHALLENGE_PARTS.keys()
    kinds = {name.removeprefix("of_") for name in vars(keys) if name.startswith("of_")}
    assert kinds == {"player", "board", "challenge", "join_code", "queue", "address"}


def test_the_scripts_pass_luacheck(tmp_path):
    assert faults(SOURCES | {name: script.source for name, script in SCRIPTS.items()}, tmp_path) == []


@pytest.mark.slow
@pytest.mark.parametrize("in_pages", [False, True])
def test_every_key_comes_back_as_it_was(start_node, redis_server, target, clock, monkeypatch, in_pages):
    if in_pages:
        monkeypatch.setattr(reading, "_MOST_ENTRIES", 1)
        monkeypatch.setattr(reading, "_MOST_GAMES", 1)
    node = start_node(rate_limits=True)
    Community(node)
    wait_until(lambda: node.api.board("series:league")["total"], "the series")
    redis_server.at_rest(clock)
    node.stop()

    assert str(restore(target.url, back_up(redis_server.url))) == "3 players and 12 games"
    assert without_jobs(target) == without_jobs(redis_server)
    expiring = {key for key in without_jobs(target) if redis_server.client.pttl(key) > 0}
    assert len(expiring) > 5
    for key in without_jobs(target):
        lifetimes = [store.client.pttl(key) for store in (target, redis_server)]
        assert abs(lifetimes[0] - lifetimes[1]) < 5000 if key in expiring else lifetimes == [-1, -1]


def test_a_backup_changes_nothing(node, redis_server, clock):
    node.api.guest().start()
    redis_server.at_rest(clock)
    node.stop()
    before = redis_server.contents()
    back_up(redis_server.url)
    assert redis_server.contents() == before


def test_unknown_keys_are_kept_and_other_programs_keys_are_left_alone(node, redis_server, target):
    player, client = node.api.guest(), redis_server.client
    unknown = [
        b"ps:new\nline",
        b"ps:{new}:scores",
        b"ps:{challenge:cup}:new",
        f"ps:{{{player.id}}}:new".encode(),
    ]
    client.set(unknown[0], b"\xff\x00")
    client.zadd(unknown[1], {b"\xff": 0.1, "": float("-inf"), "exact": -(2**53) + 1})
    client.hset(unknown[2], mapping={f"field {n}": n for n in range(3000)})
    client.hset(unknown[3], b"\xff", "")
    client.set("theirs", "old")
    target.client.set("also theirs", "new")

    restore(target.url, back_up(redis_server.url))
    old, new = redis_server.contents(), target.contents()
    assert [new[key] for key in unknown] == [old[key] for key in unknown]
    assert [key for key in new if not key.startswith(b"ps:")] == [b"also theirs"]


def test_a_key_of_a_type_that_it_cannot_hold_stops_a_backup(node, redis_server):
    redis_server.client.rpush("ps:new", "item")
    with pytest.raises(BackupError, match="ps:new is a list"):
        back_up(redis_server.url)


def test_a_key_that_has_expired_since_the_backup_stays_away(node, redis_server, target):
    redis_server.client.set("ps:brief", "", px=1500)
    backup = back_up(redis_server.url)
    wait_until(lambda: not redis_server.client.exists("ps:brief"), "the key to expire")
    restore(target.url, backup)
    assert not target.client.exists("ps:brief")


@pytest.mark.parametrize("path", DUMPS, ids=lambda path: path.stem)
def test_a_released_format_is_backed_up_as_it_is_and_restored_through_the_migration(
    path, redis_server, target, start_node, clock
):
    saved = dump.load(path)
    # The answers were saved as though this erasure had not begun, and a restore would finish it.
    del saved["keys"][keys.of_player(saved["players"]["erasing"]["id"], "profile")]["hash"]["erasing"]
    dump.write_keys(redis_server, saved["keys"])
    restore(target.url, back_up(redis_server.url))
    assert redis_server.client.get(KEY).decode() == saved["keys"][KEY]["string"]

    clock.set(saved["made"]["at"])
    api = start_node(redis_url=target.url).api
    callers = {name: api.using(each["token"]) for name, each in saved["players"].items()}
    assert_answers_as_saved(saved, callers | {"operator": api.operator})
