"""What hosting platforms provide, and their kinds of Redis, as far as they can be imitated."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import redis
import trustme

from poker_squares.redis.address import RedisAddress
from poker_squares.redis.url import RedisUrl, Server
from poker_squares.server.inspection import inspect_redis
from tests.hosting.helpers import closed_port, logged, play_over_a_socket
from tests.support.client import Client
from tests.support.pages import ROOT, shell_blocks
from tests.support.processes import Process, free_port
from tests.support.redis_server import DURABLE
from tests.support.service import environment
from tests.support.waiting import wait_until

DOCKERFILE = (ROOT / "Dockerfile").read_text()


@pytest.mark.slow
def test_the_manuals_start_command_serves_on_the_platforms_port_from_its_redis(cleanup, start_redis):
    [command] = shell_blocks("docs/platforms.md")
    server, port, dyno = start_redis(*DURABLE), free_port(), cleanup.enter_context(Process())
    variables = environment(data_dir=dyno.folder) | {"PORT": str(port), "REDIS_URL": server.url}
    variables["PATH"] = str(Path(sys.executable).parent)
    dyno.spawn(["/bin/sh", "-c", command.replace("0.0.0.0", "127.0.0.1")], variables)
    dyno.wait_until(lambda: "is serving" in dyno.log, "the service")
    api = Client(f"http://127.0.0.1:{port}")
    cleanup.callback(api.close)
    play_over_a_socket(api.guest())
    assert server.client.zcard("ps:players") == 1
    assert logged(dyno, "warning") == []


@pytest.mark.slow
def test_a_platforms_redis_that_goes_unused_is_a_warning(cleanup, start_service, tmp_path):
    variables = {"REDIS_URL": f"redis://127.0.0.1:{closed_port(cleanup)}", "XDG_DATA_HOME": str(tmp_path)}
    [warning] = logged(start_service(data_dir=None, env=variables), "warning")
    assert 'POKER_SQUARES_REDIS_URL="$REDIS_URL"' in warning


def test_the_images_health_check_follows_the_port(cleanup, api):
    _, *check = json.loads(re.search(r'CMD (\["python3".*)', DOCKERFILE)[1])
    serving, closed = api.url.rpartition(":")[2], str(closed_port(cleanup))

    def is_healthy(ours, platforms):
        variables = {"POKER_SQUARES_PORT": ours, "PORT": platforms}
        return subprocess.run([sys.executable, *check], env=variables, capture_output=True).returncode == 0

    assert is_healthy("", serving) and is_healthy(serving, closed) and not is_healthy(closed, serving)
    assert "POKER_SQUARES_PORT=" not in DOCKERFILE


@pytest.fixture
def start_with_tls(start_redis, tmp_path):
    """Starts a Redis with a certificate for `name`. Gives it, its TLS port and the file of its CA."""

    def start(name, *config):
        authority, port, ca, pem = trustme.CA(), free_port(), tmp_path / "ca.pem", tmp_path / "redis.pem"
        authority.cert_pem.write_to_path(ca)
        authority.issue_cert(name).private_key_and_cert_chain_pem.write_to_path(pem)
        files = ("--tls-cert-file", pem, "--tls-key-file", pem, "--tls-ca-cert-file", ca)
        return (
            start_redis(*DURABLE, "--tls-port", port, *files, "--tls-auth-clients", "no", *config),
            port,
            ca,
        )

    return start


async def test_a_certificate_that_nobody_vouches_for_is_taken_only_if_the_url_says_so(start_with_tls):
    _, port, _ = start_with_tls("elsewhere.test")
    [finding] = await inspect_redis(RedisAddress(f"rediss://127.0.0.1:{port}"), 0)
    assert "certificate verify failed" in finding.message
    assert await inspect_redis(RedisAddress(f"rediss://127.0.0.1:{port}?ssl_cert_reqs=none"), 0) == []


@pytest.mark.slow
def test_a_cluster_that_announces_addresses_is_known_by_the_name_in_its_url(start_with_tls, start_node):
    cluster = ("--cluster-enabled", "yes", "--tls-cluster", "yes", "--cluster-port", free_port())
    server, port, ca = start_with_tls("localhost", *cluster, "--cluster-announce-ip", "127.0.0.1")
    server.client.execute_command("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
    wait_until(lambda: b"cluster_state:ok" in server.client.execute_command("CLUSTER", "INFO"), "the cluster")
    play_over_a_socket(start_node(redis_url=f"rediss://localhost:{port}?ssl_ca_certs={ca}").api.guest())


@pytest.mark.parametrize(("name", "is_taken"), [("127.0.0.1", True), ("localhost", True), ("a.test", False)])
async def test_a_shards_certificate_must_name_it_or_a_host_in_the_url(start_with_tls, name, is_taken):
    _, port, ca = start_with_tls(name)
    connecting = RedisAddress(f"rediss://localhost:{port}?ssl_ca_certs={ca}").connect(
        Server("127.0.0.1", port)
    )
    if is_taken:
        async with await connecting as connection:
            assert await connection.ask("PING") == b"PONG"
    else:
        with pytest.raises(redis.ConnectionError, match="mismatch"):
            await connecting


@pytest.mark.parametrize("password", ["#hunter2", "?hunter2", "12#hunter2", "12?hunter2", "1?a=b#hunter2"])
def test_no_part_of_a_password_that_is_not_encoded_is_taken_for_a_server(password):
    with pytest.raises(ValueError, match="percent-encode"):
        RedisUrl(f"redis://user:{password}@127.0.0.1:1")
