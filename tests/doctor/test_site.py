"""What `doctor` finds from outside, behind a real nginx that is set up as the manual says, or less well."""

import re
import socket
from contextlib import suppress

import pytest
import trustme

from poker_squares.doctor.report import VERSION
from tests.hosting.helpers import closed_port
from tests.support.client import ok
from tests.support.pages import ROOT
from tests.support.processes import Process, free_port
from tests.support.programs import require

pytestmark = pytest.mark.slow

MANUAL = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/self-hosting.md").read_text(), re.DOTALL)[1]
TRUSTED = ("127.0.0.1/32",)
_CONFIG = """
daemon off; master_process off; user root; pid nginx.pid; error_log stderr; events {}
http {
    access_log off; client_body_temp_path .; proxy_temp_path .;
    fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server { listen 127.0.0.1:%d ssl; ssl_certificate own.pem; ssl_certificate_key own.pem; %s }
}
"""


@pytest.fixture
def behind_nginx(cleanup, monkeypatch):
    """Starts nginx with TLS in front of a port, and gives its address. `doctor` trusts its certificate."""

    def start(upstream, location=MANUAL):
        proxy, port, authority = cleanup.enter_context(Process()), free_port(), trustme.CA()
        authority.cert_pem.write_to_path(ca := proxy.folder / "ca.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(ca))
        authority.issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(
            proxy.folder / "own.pem"
        )
        (proxy.folder / "nginx.conf").write_text(_CONFIG % (port, location.replace(":8000", f":{upstream}")))
        proxy.spawn([require("nginx"), "-e", "stderr", "-p", proxy.folder, "-c", "nginx.conf"])

        def is_listening():
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                return True

        proxy.wait_until(is_listening, "nginx")
        return f"https://localhost:{port}"

    return start


def test_the_manuals_proxy_passes_and_the_node_is_left_as_it_was(doctor, start_node, behind_nginx):
    node = start_node(trusted_proxies=TRUSTED)
    found = doctor(behind_nginx(node.port).removeprefix("https://") + "/#/daily")
    assert found.problems == [] and found.facts["visitors"] == "have their own addresses"
    assert {"sockets", "links"} <= found.facts.keys()
    status = ok(node.api.operator.get("/v1/admin/status"))
    assert (status["players"], status["untrusted_proxy"]) == (0, None)


@pytest.mark.parametrize(
    ("header", "said"),
    [
        ("Upgrade", "pass on the Upgrade and Connection headers"),
        ("Host", "pass on the Host header"),
        ("X-Forwarded-For", "at 127.0.0.1 set X-Forwarded-For. Then"),
        ("X-Forwarded-Proto", "set X-Forwarded-Proto"),
    ],
)
def test_each_header_that_the_proxy_leaves_out_is_named(doctor, start_node, behind_nginx, header, said):
    site = behind_nginx(start_node(trusted_proxies=TRUSTED).port, re.sub(f".* {header} .*", "", MANUAL))
    [problem] = doctor(site, trusted_proxies=TRUSTED[0]).problems
    assert said in problem


def test_a_proxy_that_is_not_trusted_is_named(doctor, node, behind_nginx):
    links, addresses = doctor(behind_nginx(node.port)).problems
    assert "begin with http://" in links
    assert "127.0.0.1" in addresses and "POKER_SQUARES_TRUSTED_PROXIES" in addresses


def test_a_prefix_must_be_known_to_the_node(doctor, start_node, behind_nginx):
    stripping = MANUAL.replace("location /", "location /poker/").replace(":8000", ":8000/")
    site = behind_nginx(start_node(trusted_proxies=TRUSTED, root_path="/poker").port, stripping)
    assert doctor(f"{site}/poker").problems == []
    assert "with any prefix" in doctor(site).problems[0]
    [problem] = doctor(behind_nginx(start_node(trusted_proxies=TRUSTED).port, stripping) + "/poker").problems
    assert "POKER_SQUARES_ROOT_PATH to /poker" in problem


def test_a_site_that_does_not_answer_is_one_problem(doctor, cleanup, behind_nginx, monkeypatch):
    port = closed_port(cleanup)
    assert "cannot be reached" in doctor(f"http://127.0.0.1:{port}").problems[0]
    moved = behind_nginx(port, f"return 301 https://a:hunter2@127.0.0.1:{port}/?key=hunter2;")
    assert f"redirect to https://127.0.0.1:{port}/" in doctor(moved).problems[0]
    site = behind_nginx(port)
    assert "the proxy reaches no node" in doctor(site).problems[0]
    monkeypatch.delenv("SSL_CERT_FILE")
    assert "For a private CA" in doctor(site).problems[0]
    assert "SSL_CERT_FILE cannot be read" in doctor(site, env={"SSL_CERT_FILE": "missing"}).problems[0]


def test_a_node_with_no_proxy_passes_and_is_not_told_of_one(doctor, node):
    assert doctor(node.url).problems == []
    assert ok(node.api.operator.get("/v1/admin/status"))["untrusted_proxy"] is None


@pytest.mark.parametrize(("version", "is_checked"), [("1.0.0", False), (f"{VERSION}.post1", True)])
def test_only_the_same_major_version_is_checked_further(doctor, api, monkeypatch, version, is_checked):
    monkeypatch.setattr("poker_squares.doctor.site.VERSION", version)
    found = doctor(api.url)
    assert found.problems == [] and f"is version {version}" in found.warnings[-1]
    assert ("links" in found.facts, "not checked" in found.facts) == (is_checked, not is_checked)


@pytest.mark.parametrize("token", [None, "hunter2-is-not-the-token"])
def test_without_the_operators_token_addresses_are_said_to_be_unchecked(doctor, api, token):
    found = doctor(api.url, admin_token=token)
    assert found.problems == [] and "is not checked" in found.warnings[-1] and "visitors" not in found.facts


def test_the_token_is_not_sent_in_the_clear_to_a_name(doctor, api):
    # This is the loopback address too, but in a form that `doctor` takes for a name.
    found = doctor(api.url.replace("127.0.0.1", "127.1"))
    assert "token in the clear" in found.warnings[-1] and "visitors" not in found.facts


def test_a_site_whose_store_is_in_trouble(doctor, start_redis, start_node):
    server = start_redis()
    node = start_node(redis_url=server.url)
    server.client.zadd("ps:{work}:series:failures", {"league": 3})
    [problem] = doctor(node.url, redis_url=server.url, accept_data_loss="on").problems
    assert "1 in `series`" in problem and doctor(node.url).problems == [problem]
    server.client.config_set("maxmemory", 1)
    assert "takes no writes" in doctor(node.url).problems[0]
    server.kill()
    [problem] = doctor(node.url).problems
    assert "answers 503: The store did not answer." in problem


def test_an_address_with_a_login_is_refused_without_being_shown(doctor):
    assert "with no login in it" in doctor("https://me:hunter2@127.0.0.1:1").output
