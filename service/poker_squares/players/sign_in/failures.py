"""The ways in which signing in through the OpenID Connect provider can fail."""

from base64 import urlsafe_b64encode
from typing import NamedTuple

from litestar import Response

from poker_squares.http.forwarding import client_link, forwarding_page


class Failure(NamedTuple):
    """`reason` picks the web client's words for it, which are in the player's language."""

    status: int
    reason: str
    title: str


DOWN = Failure(502, "down", "The sign-in provider is down")
SLOW = Failure(504, "slow", "The sign-in provider is slow")
REFUSED = Failure(403, "refused", "The sign-in provider refused")
UNTRUSTED = Failure(400, "untrusted", "That sign-in cannot be trusted")
MISCONFIGURED = Failure(502, "misconfigured", "Signing in is not set up properly")
STALE = Failure(400, "stale", "That sign-in has ended")
ELSEWHERE = Failure(400, "elsewhere", "That link leads elsewhere")
BUSY = Failure(503, "busy", "The server is busy")
OFF = Failure(404, "off", "There is no sign-in here")


class SignInFailed(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


def page(failure: Failure, site: str, query: str) -> Response[str]:
    """Returns a page that sends the browser to the web client, which explains and offers the sign-in again.

    `query` is that of the sign-in. It is encoded because the web client trims punctuation from a link's end.
    """
    encoded = urlsafe_b64encode(query.encode()).decode().rstrip("=")
    url = client_link(site, "sign-in-failed", failure.reason, encoded)
    again = None if failure is OFF else ("Sign in again", f"{site}/sign-in?{query}")
    return forwarding_page(
        url, failure.title, "Your games are as they were.", link=again, status=failure.status
    )
