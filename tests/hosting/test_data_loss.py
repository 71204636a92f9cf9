"""No default serves from a store that can lose what was answered, or that has lost its secret."""

import pytest

from poker_squares.core.keys import SHARED
from tests.hosting.helpers import logged, play_over_a_socket, refusal_to_start
from tests.support.client import ok, refused
from tests.support.cluster import Cluster
from tests.support.pages import run_blocks, shell_blocks
from tests.support.redis_programs import programs
from tests.support.redis_server import DURABLE, RedisServer, redis_binary
from tests.support.waiting import wait_until

SETTING = "POKER_SQUARES_ACCEPT_DATA_LOSS"
LOSSES = [("appendonly", "no"), ("maxmemory-policy", "allkeys-lru"), ("maxmemory-policy", "volatile-lru")]
DAILY = "/v1/challenges/daily-american-today"


def without(*commands):
    return [word for command in commands for word in ("--rename-command", command, "")]


def wait_for(api, status):
    wait_until(lambda: api.get("/readyz").status_code == status, f"/readyz to give {status}")


@pytest.mark.slow
@pytest.mark.parametrize("hidden", ["CONFIG", "INFO"])
@pytest.mark.parametrize(("name", "value"), LOSSES)
def test_a_redis_that_can_lose_data_stops_the_start(start_redis, name, value, hidden):
    server = start_redis(*DURABLE, f"--{name}", value, *without(hidden))
    line = refusal_to_start(redis_url=server.url)
    assert f"`{name} {value}`" in line
    assert f"{SETTING}=on" in line
    assert server.client.dbsize() == 0


@pytest.mark.slow
def test_a_loss_that_is_accepted_is_a_warning(start_redis, start_service):
    server = start_redis("--maxmemory-policy", "allkeys-lru")
    service = start_service(redis_url=server.url, accept_data_loss="on")
    play_over_a_socket(service.api.guest())
    restart, eviction = logged(service, "warning")
    assert "`appendonly no`" in restart
    assert "`maxmemory-policy allkeys-lru`" in eviction


@pytest.mark.slow
@pytest.mark.parametrize(
    ("config", "said"),
    [
        (["--appendfsync", "everysec"], "`appendfsync everysec`"),
        (without("CONFIG"), "does not show `appendfsync`"),
        (without("CONFIG", "INFO"), "does not show its settings"),
    ],
)
def test_a_redis_that_persists_or_does_not_say_is_served_with_a_warning(
    start_redis, start_service, config, said
):
    service = start_service(redis_url=start_redis(*DURABLE, *config).url, accept_data_loss=None)
    play_over_a_socket(service.api.guest())
    [warning] = logged(service, "warning")
    assert said in warning


@pytest.mark.slow
def test_one_that_comes_up_after_the_node_gets_no_write_until_it_is_mended(cleanup, start_service):
    server = cleanup.enter_context(RedisServer())
    service = start_service(redis_url=server.url, accept_data_loss=None)
    server.start()
    wait_until(lambda: SETTING in service.api.get("/readyz").text, "the node to find Redis")
    refused(service.api.post("/v1/players"), 503, "unavailable")
    assert "`appendonly no`" in " ".join(logged(service, "warning"))
    assert server.client.dbsize() == 0

    server.client.config_set("appendonly", "yes")
    wait_for(service.api, 200)
    play_over_a_socket(service.api.guest())


def test_one_that_is_changed_while_it_serves_is_refused(start_store, start_node):
    store = start_store(*DURABLE)
    player = start_node(redis_url=store.url, accept_data_loss=False).api.guest()
    game = player.start()
    shard = store.shard_of(player).client
    shard.config_set("maxmemory-policy", "allkeys-lru")
    wait_until(lambda: player.get("/v1/me").status_code == 503, "the change to be noticed")
    assert SETTING in refused(player.place(game, 0, 0), 503, "unavailable")

    shard.config_set("maxmemory-policy", "noeviction")
    assert player.read(game) == game


def test_one_that_takes_the_place_of_a_safe_one_gets_no_write(start_redis, start_node):
    server = start_redis(*DURABLE)
    api = start_node(redis_url=server.url, accept_data_loss=False).api
    api.guest()
    server.kill()
    server.config = ()
    server.start()
    assert SETTING in refused(api.post("/v1/players"), 503, "unavailable")
    assert server.client.dbsize() == 0


@pytest.mark.parametrize("lost", [["installation"], ["zones"], ["installation", "zones"]])
def test_a_store_in_use_gets_no_new_secret_or_zone(redis_server, node, caplog, lost):
    node.api.guest()
    daily, client = ok(node.api.get(DAILY)), redis_server.client
    records = {SHARED[name]: client.get(SHARED[name]) for name in lost}
    for key in records:
        client.delete(key)
    wait_for(node.api, 503)
    assert "lost its installation's secret" in refused(node.api.get(DAILY), 503, "unavailable")
    said = f"its key {SHARED[lost[0]]} is missing"
    assert said in refusal_to_start(redis_url=redis_server.url, accept_data_loss="on")
    assert caplog.text.count(said) == 1
    assert not any(map(client.exists, records))

    for key, record in records.items():
        client.set(key, record)
    wait_for(node.api, 200)
    assert ok(node.api.get(DAILY)) == daily


@pytest.mark.slow
def test_the_manual_gives_a_store_with_no_backup_a_new_secret(start_redis, start_service, tmp_path):
    server = start_redis(*DURABLE)
    service = start_service(redis_url=server.url)
    player = service.api.guest()
    server.client.delete(SHARED["installation"], SHARED["zones"])
    wait_for(service.api, 503)
    path = programs(tmp_path, redis_binary(), "-p", str(server.port))
    run_blocks(
        shell_blocks("docs/durability.md"), service.url, PATH=path, FIRST_DATE="2026-01-01", ZONE="UTC"
    )
    wait_for(service.api, 200)
    assert player.play(player.enter(ok(player.get(DAILY))["id"]))["status"] == "finished"


@pytest.mark.slow
def test_a_damaged_secret_is_one_line_that_does_not_quote_it(redis_server):
    redis_server.client.set(SHARED["installation"], '{"format": 2, "secret": "hunter2')
    line = refusal_to_start(redis_url=redis_server.url, accept_data_loss="on")
    assert "ps:installation is damaged" in line
    assert "hunter2" not in line


@pytest.mark.slow
def test_a_redis_that_comes_back_empty_gets_its_secret_before_its_first_player(
    start_redis, start_node, monkeypatch, caplog
):
    monkeypatch.setattr("poker_squares.core.timekeeper.READ_EVERY", 3600)
    server = start_redis()
    api = start_node(redis_url=server.url).api
    server.kill()
    server.start()
    api.guest()
    assert server.client.exists(SHARED["installation"])
    assert "was emptied or replaced" in caplog.text


@pytest.mark.slow
def test_a_cluster_waits_for_a_replica_by_default_even_if_all_are_down_at_the_start(
    cleanup, clusters, start_node
):
    cluster = cleanup.enter_context(clusters.lend())
    for [replica] in cluster.replicas.values():
        replica.kill()
    cluster.be_patient_for(1000)
    slots = cluster.primaries[0].cluster
    wait_until(lambda: all(len(each) == 3 for each in slots("SLOTS")), "the replicas to leave the slots")
    cluster.be_patient_for(120_000)
    cluster.wait_until_whole()
    start_node(redis_url=cluster.url, wait_replicas=0).api.guest()
    waiting = start_node(redis_url=cluster.url, wait_replicas=None).api
    refused(waiting.post("/v1/players"), 503, "unavailable")


@pytest.mark.slow
def test_a_cluster_with_no_replicas_waits_for_none(cleanup, start_node):
    cluster = cleanup.enter_context(Cluster(replicas=0)).start()
    play_over_a_socket(start_node(redis_url=cluster.url, wait_replicas=None).api.guest())


@pytest.mark.slow
def test_the_start_warns_of_too_few_replicas_and_of_one_that_nothing_waits_for(start_redis, start_service):
    primary = start_redis(*DURABLE, "--repl-diskless-sync-delay", "0")
    start_redis("--replicaof", "127.0.0.1", primary.port)
    wait_until(lambda: primary.client.info()["connected_slaves"], "the replica")

    def first_warning(count):
        return logged(start_service(redis_url=primary.url, wait_replicas=count), "warning")[:1]

    assert "1 of the 2 replicas" in first_warning(2)[0]
    assert "nothing waits for" in first_warning(None)[0]
    assert first_warning(0) == []
