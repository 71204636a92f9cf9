"""Checks a site from outside, as a visitor reaches it: its proxy must pass on sockets, addresses and names.

It only reads, and uses routes that the service has for other purposes.
"""

import asyncio
import html
import ipaddress
import re
import ssl
from contextlib import suppress
from typing import TypeVar

import httpx
import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from poker_squares.api.health.wire import Health, Status
from poker_squares.core.addresses import is_trusted_proxy
from poker_squares.core.wording import reason_of
from poker_squares.doctor.contents import report_failing_jobs
from poker_squares.doctor.report import VERSION, Report
from poker_squares.http.wire import Problem
from poker_squares.settings import Settings, variable

T = TypeVar("T")

_DEADLINE = 10
_DOCS = "See docs/self-hosting.md, under Behind a proxy."
_TRUSTED = variable("trusted_proxies")


class _Service(msgspec.Struct):
    """What every version of the service says of itself."""

    version: str
    guests: bool


def check_site(report: Report, settings: Settings, site: str) -> None:
    # This trusts the certificates of SSL_CERT_FILE, if that is set, as a private CA needs.
    try:
        tls = httpx.create_ssl_context()
    except OSError as error:
        report.problem(
            f"SSL_CERT_FILE cannot be read ({reason_of(error)}). Name a PEM file in it, or unset it."
        )
        return
    # A proxy for outgoing requests is not used, since its headers would be taken for the site's.
    try:
        with httpx.Client(base_url=site, verify=tls, trust_env=False, timeout=_DEADLINE) as client:
            if _check_serving(report, client):
                asyncio.run(_check_socket(report, client.base_url, tls))
                _check_links(report, client)
                _check_addresses(report, settings, client)
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        advice = (
            "Give the proxy a certificate for this name. For a private CA, name its file in SSL_CERT_FILE."
            if "CERTIFICATE_VERIFY_FAILED" in str(error)
            else "Check the address with its http:// or https://, its DNS record, the firewall and the proxy."
        )
        report.problem(f"{site} cannot be reached ({reason_of(error)}). {advice}")


def _check_serving(report: Report, client: httpx.Client) -> bool:
    """Returns whether a node of this major version answers at the client's address, and is ready."""
    answer = client.get("v1/service")
    if not (service := _read(answer, _Service)):
        report.problem(_why_not_serving(answer))
        return False
    report.fact("address", f"{client.base_url}, version {service.version}")
    if service.version != VERSION:
        report.warning(f"This command is version {VERSION}. After an upgrade, restart every node.")
    if client.base_url.scheme == "http" and not _is_local(client.base_url.host):
        report.warning("Players' tokens cross the network in the clear. Serve the site through https://.")
    answer = client.get("readyz")
    health = _read(answer, Health)
    if health and health.status != "ok":
        report.problem(
            "The site's store takes no writes, or has a shard down. The node's log names the cause."
        )
    elif not health and answer.is_server_error:
        report.problem(_why_not_serving(answer))
        return False
    # Another major version may lack the routes that the other checks use, for which they would blame a proxy.
    if service.version.partition(".")[0] != VERSION.partition(".")[0]:
        report.fact("not checked", "sockets, links and visitors' addresses, until the versions agree")
        return False
    return True


def _why_not_serving(answer: httpx.Response) -> str:
    said = f"{answer.url} answers {answer.status_code}"
    if answer.next_request:
        elsewhere = answer.next_request.url.copy_with(userinfo=b"", query=None, fragment=None)
        return f"{said}, with a redirect to {elsewhere}. Give the address at which visitors end up."
    if answer.status_code == 503 and (problem := _read(answer, Problem)):
        cause = problem.detail.partition(", so this request")[0]
        return f"{said}: {cause.rstrip('.')}. The node's log says what to mend."
    if answer.status_code in (502, 503, 504):
        return f"{said}, so the proxy reaches no node. Check that one is running, at the address that it has."
    return (
        f"{said}, which is not the service's answer. Give the site's address with any prefix, and have the "
        f"proxy pass on every path. {_DOCS}"
    )


async def _check_socket(report: Report, site: httpx.URL, tls: ssl.SSLContext) -> None:
    """Opens a leaderboard's socket, which needs no token and sends its first message unasked."""
    url = "ws" + str(site.join("v1/leaderboards/american/socket?limit=1")).removeprefix("http")
    try:
        async with (
            asyncio.timeout(_DEADLINE),
            connect(url, ssl=tls if site.scheme == "https" else None, proxy=None) as socket,
        ):
            await socket.recv()
    except (WebSocketException, OSError) as error:
        report.problem(
            f"A WebSocket does not get through ({reason_of(error)}), so no page updates by itself. Have the "
            f"proxy speak HTTP/1.1 to the nodes, and pass on the Upgrade and Connection headers. {_DOCS}"
        )
    else:
        report.fact("sockets", "get through")


def _check_links(report: Report, client: httpx.Client) -> None:
    """Compares the site's address with the one that the service puts in links, as a preview's page shows."""
    found = re.search(r'<meta property="og:url" content="(.*?)go/">', client.get("go/").text)
    if not found:
        report.problem(f"Shared links do not open. Have the proxy pass on every path, /go too. {_DOCS}")
        return
    site, linked = client.base_url, httpx.URL(html.unescape(found[1]))
    remedies = []
    if (linked.host, linked.port) != (site.host, site.port):
        remedies.append("have the proxy pass on the Host header, with any port")
    if linked.scheme != site.scheme:
        remedies.append(f"have the proxy set X-Forwarded-Proto, and list it in {_TRUSTED}")
    if linked.path != site.path:
        remedies.append(f"set {variable('root_path')} to {site.path.rstrip('/') or 'nothing'}")
    if remedies:
        report.problem(
            f"Sign-in links and previews begin with {linked}. If visitors use {site}, {'; '.join(remedies)}. "
            f"Or set {variable('public_url')} to it, which wins over the headers."
        )
    else:
        report.fact("links", "begin with that address")


def _check_addresses(report: Report, settings: Settings, client: httpx.Client) -> None:
    """Asks the operator's status whether this very request came with its sender's address."""
    site, unchecked = client.base_url, "Whether visitors' addresses get through is not checked"
    if not settings.admin_token:
        report.warning(f"{unchecked}. Run this with the site's {variable('admin_token')}.")
        return
    if site.scheme == "http" and not _is_local(site.host):
        report.warning(f"{unchecked}, since that would send the operator's token in the clear. Use https://.")
        return
    headers = {"Authorization": f"Bearer {settings.admin_token}"}
    # A node speaks no TLS and sends neither of these headers, so each is the sign of a proxy.
    is_proxied = site.scheme == "https" or bool({"server", "via"} & set(client.get("healthz").headers))
    if is_proxied:
        # This makes the node notice even a proxy that adds no header of its own. It names no address,
        # whereas a made-up X-Forwarded-For would make a sound proxy look untrusted.
        headers["Forwarded"] = "for=unknown"
    answer = client.get("v1/admin/status", headers=headers)
    if not (status := _read(answer, Status)):
        report.warning(
            f"{unchecked}, since /v1/admin/status answers {answer.status_code}. Run this with the site's "
            f"{variable('admin_token')}, and have the proxy pass on the Authorization header."
        )
        return
    if proxy := status.untrusted_proxy:
        remedy = f"Have the proxy at {proxy} set X-Forwarded-For"
        if not is_trusted_proxy(settings.trusted_proxies, proxy):
            remedy += f", and list that address in {_TRUSTED}"
        report.problem(
            f"Visitors' addresses do not get through, so all share one address's limits. {remedy}. Then "
            "restart the nodes, which otherwise report this for another hour."
        )
    else:
        report.fact(
            "visitors", "have their own addresses" if is_proxied else "pass no proxy that can be seen"
        )
    report_failing_jobs(report, status.failing_jobs or {})


def _read(answer: httpx.Response, shape: type[T]) -> T | None:
    """Returns the body of `answer` as a `shape`, or None if it is anything else."""
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(answer.content, type=shape)
    return None


def _is_local(host: str) -> bool:
    with suppress(ValueError):
        return not ipaddress.ip_address(host).is_global
    return host == "localhost"
