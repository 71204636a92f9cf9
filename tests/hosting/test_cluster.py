"""The manual's page on clusters, as it is printed."""

import re
import shlex
import subprocess

import pytest
import trustme

from tests.hosting.helpers import closed_port, logged, play_over_a_socket, refusal_to_start
from tests.hosting.test_acl import RULES, do_everything, rules_named
from tests.hosting.test_deploy import THREE_NODES, config_of
from tests.support.cluster import ClusterServer
from tests.support.pages import ROOT
from tests.support.processes import free_port
from tests.support.races import together
from tests.support.redis_programs import programs
from tests.support.redis_server import DURABLE, redis_binary
from tests.support.waiting import wait_until

pytestmark = pytest.mark.slow

MORE_RULES = shlex.split(re.search(r"ACL SETUSER poker (.*)", (ROOT / "docs/cluster.md").read_text())[1])


@pytest.fixture
def cluster(cleanup, clusters):
    return cleanup.enter_context(clusters.lend())


@pytest.mark.parametrize("compose", ["docker-compose", "docker-compose-2"])
def test_compose_gives_each_server_a_volume_and_publishes_only_the_proxy(compose):
    services = config_of(THREE_NODES, "deploy/cluster.yml", compose=compose)["services"]
    assert [name for name, service in services.items() if service.get("ports")] == ["proxy"]
    for name in services["cluster"]["depends_on"]:
        data, check = services[name]["volumes"]
        assert (data["source"], data["target"]) == (name, "/data")
        assert (check["target"], check["read_only"]) == ("/check_append_only_file.sh", True)


def test_the_compose_cluster_forms_once_and_draws_no_warning(cleanup, start_service, tmp_path):
    services = config_of(THREE_NODES, "deploy/cluster.yml")["services"]
    servers = {}
    for name in services["cluster"]["depends_on"]:
        address = f"{services[name]['networks']['default']['ipv4_address']}:6379"
        servers[address] = cleanup.enter_context(ClusterServer(*services[name]["command"][1:]))
    together(*(server.start for server in servers.values()))

    def on_loopback(text):
        return re.sub(r"[\d.]+:6379", lambda address: servers[address[0]].address, text)

    for _ in range(2):
        command = map(on_loopback, services["cluster"]["command"])
        subprocess.run(list(command), env={"PATH": programs(tmp_path, redis_binary())}, check=True)

    def replica_counts():
        return sorted(s.client.info()["connected_slaves"] for s in servers.values() if s.is_primary)

    wait_until(lambda: replica_counts() == [2, 2, 2], "the replicas")
    wait_until(lambda: all(b"state:ok" in s.cluster("INFO") for s in servers.values()), "the cluster")
    variables = services["node1"]["environment"]
    service = start_service(
        redis_url=on_loopback(variables["POKER_SQUARES_REDIS_URL"]),
        wait_replicas=variables["POKER_SQUARES_WAIT_REPLICAS"],
        accept_data_loss=None,
    )
    play_over_a_socket(service.api.guest())
    assert logged(service, "warning") == []


def test_any_server_will_do_even_a_replica_after_one_that_is_down(cleanup, cluster, start_node):
    down, replica = f"127.0.0.1:{closed_port(cleanup)}", cluster.servers[-1].address
    for url in (f"redis://{down},{replica}", f"redis://{down}, redis://{replica}"):
        play_over_a_socket(start_node(redis_url=url).api.guest())


def test_a_database_number_is_one_line(cluster):
    assert "cannot be used" in refusal_to_start(redis_url=f"{cluster.url}/3")


def test_by_tls_and_with_a_warning_of_full_coverage(cleanup, start_service, tmp_path):
    authority, port = trustme.CA(), free_port()
    authority.cert_pem.write_to_path(ca := tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
        pem := tmp_path / "own.pem"
    )
    tls = ("--tls-port", port, "--tls-cert-file", pem, "--tls-key-file", pem, "--tls-auth-clients", "no")
    config = ("--cluster-enabled", "yes", "--tls-cluster", "yes", "--tls-ca-cert-file", ca, *tls)
    server = cleanup.enter_context(ClusterServer(*config)).start()
    server.cluster("ADDSLOTSRANGE", 0, 16383)
    wait_until(lambda: b"state:ok" in server.cluster("INFO"), "the cluster")

    service = start_service(redis_url=f"rediss://127.0.0.1:{port}?ssl_ca_certs={ca}")
    play_over_a_socket(service.api.guest())
    assert "`cluster-require-full-coverage yes`" in " ".join(logged(service, "warning"))


def test_a_cluster_without_asking_is_served(clusters, cleanup, start_service):
    """Those of Redis Enterprise have none."""
    cluster = cleanup.enter_context(clusters.lend(*DURABLE, "--rename-command", "ASKING", ""))
    service = start_service(redis_url=cluster.url, wait_replicas=None)
    play_over_a_socket(service.api.guest())
    assert logged(service, "warning") == []


def test_the_documented_rights_are_asked_for_and_are_enough(cluster, start_service):
    def grant(*rules):
        for server in cluster.servers:
            server.client.execute_command("ACL", "SETUSER", "poker", *rules)

    url = f"redis://poker:hunter2@127.0.0.1:{cluster.port}"
    grant("on", ">hunter2", *RULES)
    assert set(rules_named(refusal_to_start(redis_url=url))) >= set(MORE_RULES) - {"+cluster|nodes"}

    grant(*MORE_RULES)
    for primary in cluster.primaries:
        primary.client.acl_log_reset()
    do_everything(start_service(redis_url=url, wait_replicas=1, rate_limits="on").api)
    assert {denied["object"] for denied in cluster.client.acl_log()} == {"config|get"}
