"""A backup of a cluster that changes shape meanwhile."""

import pytest
from redis.crc import key_slot

from poker_squares.backup import connecting, keyspace, saving
from poker_squares.core.keys import of_player
from poker_squares.refusals import Unavailable
from tests.backup.running import back_up, restore
from tests.support.cluster import Cluster

pytestmark = [pytest.mark.slow, pytest.mark.redis]


@pytest.fixture
def cluster(cleanup):
    return cleanup.enter_context(Cluster()).start()


@pytest.fixture
def players(cluster, start_node):
    node = start_node(redis_url=cluster.url, wait_replicas=1)
    players = [node.api.guest() for _ in range(40)]
    node.stop()
    return players


def once_before(monkeypatch, owner, name, action):
    original = getattr(owner, name)

    def with_action(*arguments):
        monkeypatch.setattr(owner, name, original)
        action()
        return original(*arguments)

    monkeypatch.setattr(owner, name, with_action)


def begin_move(key, source, target):
    slot = key_slot(key.encode())
    target.cluster("SETSLOT", slot, "IMPORTING", source.id)
    source.cluster("SETSLOT", slot, "MIGRATING", target.id)
    source.client.migrate("127.0.0.1", target.port, source.cluster("GETKEYSINSLOT", slot, 100), 0, 10_000)
    return slot


def test_a_player_whose_slot_moves_behind_the_scan_is_found(cluster, players, start_redis, monkeypatch):
    profiles = {cluster.owner(key): key for key in (of_player(each.id, "profile") for each in players)}
    scanned, *_, unscanned = cluster.primaries

    def move():
        slot = begin_move(profiles[unscanned], unscanned, scanned)
        for primary in cluster.primaries:
            primary.cluster("SETSLOT", slot, "NODE", scanned.id)

    once_before(monkeypatch, keyspace.Keyspace, "add", move)
    assert restore(start_redis().url, back_up(cluster.url)).players == len(players)


def test_a_failover_is_waited_for_and_a_slot_that_stays_half_moved_is_not(
    cluster, players, start_redis, monkeypatch
):
    def fail_over():
        cluster.primaries[0].kill()
        cluster.fail_over(cluster.primaries[0])

    url = cluster.primaries[1].url
    once_before(monkeypatch, saving, "read_players", fail_over)
    assert restore(start_redis().url, back_up(url)).players == len(players)

    source = cluster.owner(key := of_player(players[0].id, "profile"))
    begin_move(key, source, cluster.primaries[cluster.primaries.index(source) - 1])
    monkeypatch.setattr(connecting, "_TRIES", 1)
    with pytest.raises(Unavailable):
        back_up(url)
