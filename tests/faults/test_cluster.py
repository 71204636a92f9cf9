"""What only a cluster meets. With --cluster, the other faults strike one too."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from redis.crc import key_slot

from tests.faults.checker import check, findings, recover
from tests.support.client import ok, refused
from tests.support.cluster import Cluster
from tests.support.pages import run_blocks, shell_blocks
from tests.support.redis_programs import programs
from tests.support.redis_server import DURABLE, redis_binary

pytestmark = [pytest.mark.redis, pytest.mark.slow]

JOIN, REBALANCE = shell_blocks("docs/cluster.md")


@pytest.fixture
def start_cluster(cleanup):
    return lambda *config, **options: cleanup.enter_context(Cluster(*config, **options)).start()


def errors(cluster, code):
    return cluster.client.info("errorstats").get(f"errorstat_{code}", {"count": 0})["count"]


def place_with_one_shard_unreplicated(cluster, crowd):
    """Gives that shard's primary, once it alone holds a placement."""
    crowd.gather()
    player = next(player for player in crowd.players if not player.has_last_card)
    primary, games = cluster.shard_of(player.api), f"ps:{{{player.api.id}}}:games"
    before = primary.client.hgetall(games)
    primary.client.execute_command("ACL", "SETUSER", "default", "-psync", "-sync")
    assert primary.client.client_kill_filter(_type="replica") == len(cluster.replicas[primary])
    crowd.place_one_each()
    crowd.wait_until(lambda: primary.client.hgetall(games) != before, "a placement to reach the primary")
    return primary


def test_killed_primaries_lose_nothing_that_was_answered_or_shown(start_cluster, start_crowd):
    cluster = start_cluster(replicas=2)
    crowd = start_crowd(redis_url=cluster.url, wait_replicas=None)
    first = place_with_one_shard_unreplicated(cluster, crowd)
    crowd.wait_for_refusals(each=2, players=[p for p in crowd.players if cluster.shard_of(p.api) is first])
    first.kill()
    promoted = cluster.fail_over(first)
    recover(crowd)

    # Again at full speed, with nothing held back, and on the shard of a board unless that was the first.
    others = [cluster.owner("ps:board:american"), *cluster.primaries]
    second = next(primary for primary in others if primary is not promoted)
    crowd.play_until_a_finish()
    second.kill()
    crowd.place_one_each()
    cluster.fail_over(second)

    check(crowd)


def test_the_checker_catches_the_loss_when_no_replica_is_waited_for(start_cluster, start_crowd):
    cluster = start_cluster()
    crowd = start_crowd(redis_url=cluster.url, wait_replicas=0)
    primary = place_with_one_shard_unreplicated(cluster, crowd)
    crowd.wait_for_rest()
    primary.kill()
    cluster.fail_over(primary)

    assert "lost placement" in {finding.partition(":")[0] for finding in findings(crowd)}


def test_slots_that_move_under_play_lose_nothing(start_cluster, start_crowd):
    """Every slot in use moves, and stays half moved until placements have met it so."""
    cluster = start_cluster()
    crowd = start_crowd(redis_url=cluster.url, wait_replicas=1)
    crowd.gather()
    moves = {}
    for key in cluster.client.keys("*"):
        source = cluster.owner(key)
        moves[key_slot(key)] = source, cluster.primaries[cluster.primaries.index(source) - 1]

    def migrate(slot, count):
        source, target = moves[slot]
        if keys := source.cluster("GETKEYSINSLOT", slot, count):
            source.client.migrate("127.0.0.1", target.port, keys, 0, 10_000)
        return keys

    for slot, (source, target) in moves.items():
        target.cluster("SETSLOT", slot, "IMPORTING", source.id)
        source.cluster("SETSLOT", slot, "MIGRATING", target.id)
        migrate(slot, 1)
    crowd.place_one_each()
    crowd.wait_until(
        lambda: errors(cluster, "TRYAGAIN") and errors(cluster, "ASK"), "calls to be turned back"
    )
    for slot, (source, target) in moves.items():
        while migrate(slot, 100):
            pass
        for primary in (target, source):
            primary.cluster("SETSLOT", slot, "NODE", target.id)

    check(crowd)
    assert errors(cluster, "MOVED") > 0
    for slot, (source, _) in moves.items():
        assert source.cluster("COUNTKEYSINSLOT", slot) == 0


def test_a_shard_that_is_added_under_play_loses_nothing(start_cluster, start_crowd, tmp_path):
    cluster = start_cluster()
    crowd = start_crowd(redis_url=cluster.url, wait_replicas=1)
    primary, replica = cluster.add_server(), cluster.add_server()
    variables = {
        "SERVER": cluster.servers[0].address,
        "PRIMARY": primary.address,
        "REPLICAS": replica.address,
    }
    variables["PATH"] = programs(tmp_path, redis_binary())
    crowd.gather()
    run_blocks([JOIN], cluster.url, **variables)
    assert b"cluster_state:ok" in primary.cluster("INFO")

    with ThreadPoolExecutor() as pool:
        # It moves 4,096 slots, one by one.
        rebalancing = pool.submit(run_blocks, [REBALANCE], cluster.url, deadline=600, **variables)
        while not wait([rebalancing], timeout=0.2).done:
            crowd.place_one_each()
            crowd.wait_for_rest()
        rebalancing.result()

    check(crowd)
    assert primary.client.info("commandstats")["cmdstat_evalsha"]["calls"] > 0
    assert primary.client.dbsize() > 0


def test_with_any_one_shard_down_ranked_games_go_on_on_the_others(start_cluster, start_crowd):
    cluster = start_cluster(*DURABLE, replicas=0)
    crowd = start_crowd(redis_url=cluster.url)
    api = crowd.nodes[0].api
    games = {shard: (player, player.start()) for shard, player in cluster.guest_on_each_shard(api).items()}

    for down in cluster.primaries:
        crowd.gather()
        down.kill()
        crowd.place_one_each()
        cluster.notice_the_loss()
        for shard, (player, game) in games.items():
            if shard is down:
                refused(player.place(game, game["turn"], game["turn"]), 503, "unavailable")
                continue
            # A node may have been told that the cluster was down, and have to connect again.
            crowd.wait_until(lambda: player.get(f"/v1/games/{game['id']}").is_success, "the node")  # noqa: B023
            game = player.play(game, until=game["turn"] + 5)
            with player.join(game) as socket:
                socket.expect("snapshot")
                socket.place(game["turn"], game["turn"])
                games[shard] = player, socket.expect("placed")["game"]
        assert ok(api.get("/readyz")) == {"status": "degraded"}
        down.start()
        cluster.wait_until_whole()
        recover(crowd)

    check(crowd)
