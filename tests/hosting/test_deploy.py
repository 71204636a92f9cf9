"""The Dockerfile, the compose files and the proxy, as far as they can be run with no Docker engine."""

import asyncio
import json
import os
import re
import shutil
import ssl
import subprocess
from contextlib import suppress

import httpx
import pytest
from websockets.asyncio.client import connect

from poker_squares.setting_parsers import PARSERS
from poker_squares.settings import BadSetting, read_settings, variable
from tests.hosting.helpers import logged
from tests.support.client import Client, ok, refused
from tests.support.pages import ROOT
from tests.support.processes import Process, free_port
from tests.support.programs import require
from tests.support.service import environment

pytestmark = pytest.mark.slow

ONE_NODE, THREE_NODES = "docker-compose.yml", "deploy/docker-compose.yml"


def config_of(*files, compose="docker-compose", **variables):
    command = [require(compose), "--env-file", os.devnull, *(f"--file={file}" for file in files)]
    command += ["config", "--format", "json"]
    result = subprocess.run(command, cwd=ROOT, env=environment(**variables), capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def services_of(file, **options):
    return config_of(file, **options)["services"]


def test_hadolint_passes_the_dockerfile():
    result = subprocess.run([require("hadolint"), "Dockerfile"], cwd=ROOT, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


@pytest.mark.parametrize(("file", "public"), [(ONE_NODE, "service"), (THREE_NODES, "proxy")])
@pytest.mark.parametrize("compose", ["docker-compose", "docker-compose-2"])
def test_compose_publishes_one_service_and_has_no_secret(file, public, compose):
    services = services_of(file, compose=compose)
    assert [name for name, service in services.items() if service.get("ports")] == [public]
    assert [volume["target"] for volume in services["redis"]["volumes"] if volume["type"] == "volume"] == [
        "/data"
    ]
    for node in [service for service in services.values() if "build" in service]:
        settings = read_settings({name: value or "" for name, value in node["environment"].items()})
        assert (settings.admin_token, settings.metrics_token, node["read_only"]) == (None, None, True)


def test_compose_passes_on_every_setting_that_it_does_not_fix():
    fixed = {"host", "port", "redis_url", "data_dir"}
    chosen = {name: f"my {name}" for name in PARSERS if name not in fixed}
    passed = services_of(ONE_NODE, **chosen)["service"]["environment"]
    assert {name: passed.get(variable(name)) for name in chosen} == chosen


@pytest.mark.parametrize(
    ("folder", "other", "files"),
    [(".", "deploy", []), ("deploy", ".", []), ("deploy", ".", ["-fdocker-compose.yml", "-fcluster.yml"])],
)
@pytest.mark.parametrize("compose", ["docker-compose", "docker-compose-2"])
def test_a_misspelt_name_in_the_env_file_stops_every_node(tmp_path, compose, folder, other, files):
    shutil.copytree(ROOT / "deploy", tmp_path / "deploy", ignore=shutil.ignore_patterns(".env"))
    shutil.copy(ROOT / ONE_NODE, tmp_path)
    (tmp_path / folder / ".env").write_text(
        "POKER_SQUARES_ALLOW_GUEST=off\nPOKER_SQUARES_PORT=9000\nPOKER_SQUARES_HOST=127.0.0.1\n"
    )
    (tmp_path / other / ".env").write_text("POKER_SQUARES_OF_THE_OTHER_FILE=1\n")
    command = [require(compose), *files, "config", "--format", "json"]
    services = json.loads(subprocess.check_output(command, cwd=tmp_path / folder, env=environment()))[
        "services"
    ]
    nodes = [service["environment"] for service in services.values() if "build" in service]
    assert nodes
    for node in nodes:
        variables = {name: value or "" for name, value in node.items()}
        with pytest.raises(BadSetting, match="Did you mean POKER_SQUARES_ALLOW_GUESTS"):
            read_settings(variables)
        settings = read_settings(variables | {"POKER_SQUARES_ALLOW_GUEST": ""})
        assert (settings.host, settings.port) == ("0.0.0.0", 8000)


def test_the_nodes_trust_their_proxy_alone():
    services = services_of(THREE_NODES)
    proxy = services["proxy"]
    for node in proxy["environment"]["NODES"].split():
        trusted = services[node.removesuffix(":8000")]["environment"][variable("trusted_proxies")]
        assert trusted == proxy["networks"]["default"]["ipv4_address"]


def test_the_proxy_publishes_the_port_of_http_3():
    ports = {(port["published"], port["protocol"]) for port in services_of(THREE_NODES)["proxy"]["ports"]}
    assert ports == {("80", "tcp"), ("443", "tcp"), ("443", "udp")}


def test_the_ipv6_file_adds_ipv6_to_the_network_and_changes_nothing_else():
    plain = config_of(THREE_NODES)
    plain["networks"]["default"]["enable_ipv6"] = True
    assert config_of(THREE_NODES, "deploy/ipv6.yml") == plain


def test_the_compose_redis_starts_and_draws_no_warning(start_redis, start_service):
    program, *options = services_of(ONE_NODE)["redis"]["command"]
    assert program == "redis-server"
    service = start_service(redis_url=start_redis(*options).url, accept_data_loss=None)
    assert service.api.guest().play()["status"] == "finished"
    assert logged(service, "warning") == []


def test_the_proxy_serves_tls_and_sockets_and_outlives_a_node(cleanup, redis_server, start_service):
    caddy, proxy, port = require("caddy"), cleanup.enter_context(Process()), free_port()
    version = re.findall(r"\d+", subprocess.check_output([caddy, "version"], text=True))[:3]
    if list(map(int, version)) < [2, 11, 2]:
        pytest.skip("needs Caddy 2.11.2 or later, which can retry a request that has a body")
    options = {"redis_url": redis_server.url, "trusted_proxies": "127.0.0.1", "rate_limits": "on"}
    nodes = [start_service(**options, guests_a_minute=60) for _ in range(2)]
    on_loopback = f"{{\n\tdefault_bind 127.0.0.1\n\thttp_port {free_port()}\n"
    (proxy.folder / "Caddyfile").write_text(
        (ROOT / "deploy/Caddyfile").read_text().replace("{\n", on_loopback, 1)
    )
    folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(proxy.folder))
    upstreams = " ".join(f"127.0.0.1:{node.port}" for node in nodes)
    proxy.spawn([caddy, "run"], folders | {"DOMAIN": f"localhost:{port}", "NODES": upstreams})
    proxy.wait_until(lambda: "certificate obtained successfully" in proxy.log, "a certificate")
    tls = ssl.create_default_context(cafile=next(proxy.folder.rglob("root.crt")))

    def client_at(address):
        client = Client(f"https://localhost:{port}")
        client.http = cleanup.enter_context(
            httpx.Client(transport=httpx.HTTPTransport(tls, local_address=address))
        )
        return client

    def answers():
        with suppress(httpx.TransportError):
            return api.get("/readyz").status_code == 200

    api = client_at("127.0.0.2")
    proxy.wait_until(answers, "the proxy")
    player = api.guest()
    game = player.start()
    url = f"wss://localhost:{port}/v1/games/{game['id']}/socket"

    # The threaded client reads and writes one TLS socket at once, and now and then its handshake hangs.
    async def watch_a_card():
        async with connect(url, ssl=tls, proxy=None) as socket:
            await socket.send(json.dumps({"type": "hello"}))
            assert json.loads(await socket.recv())["type"] == "snapshot"
            played = player.play(game, until=1)
            assert json.loads(await socket.recv())["game"] == played
            return played

    game = asyncio.run(watch_a_card())
    nodes[0].kill()
    assert player.play(game)["status"] == "finished"

    for number in range(59):
        ok(api.post("/v1/players", headers={"X-Forwarded-For": f"192.0.2.{number}"}), 201)
    refused(api.post("/v1/players", headers={"X-Forwarded-For": "192.0.2.200"}), 429, "rate_limited")
    ok(client_at("127.0.0.3").post("/v1/players"), 201)
