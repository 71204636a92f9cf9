"""Signing in through OpenID Connect. A cookie binds the flow to its browser, so any node can finish it."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode, urlsplit

import msgspec
from litestar import Response, get
from litestar.datastructures import Cookie
from litestar.response import Redirect

from poker_squares.core.node import Node, per_node
from poker_squares.http.call import Call
from poker_squares.http.reading import from_query
from poker_squares.players.sign_in import failures, wire
from poker_squares.players.sign_in.failures import SignInFailed
from poker_squares.players.sign_in.openid import link_identity
from poker_squares.players.sign_in_links import LINK_LIFETIME_MS
from poker_squares.refusals import Invalid, Unavailable
from poker_squares.setting_parsers import origin_named

if TYPE_CHECKING:
    from poker_squares.players.sign_in.provider import Provider

# The web client sets this cookie when a member signs out, since they are still logged in at the provider.
_SIGNED_OUT = "poker-squares-signed-out"
# A `return_to` URL may have no user name, backslash or fragment, because browsers and parsers can disagree
# about what those mean.
_return_to = re.compile(
    r"([A-Za-z][\w+.-]*://[\w.:\[\]-]+)([/?][\w%./:?=&+,;~@!*()-]{0,1000})?", re.ASCII
).fullmatch


class _Destination(msgspec.Struct, omit_defaults=True):
    next: str | None = None
    return_to: str | None = None
    prompt: str | None = None


class _Flow(msgspec.Struct):
    nonce: str
    verifier: str
    destination: _Destination


class _Answer(msgspec.Struct):
    state: str = ""
    code: str = ""


def _failure_page(request: Any, error: Exception) -> Response[str]:
    failure = error.failure if isinstance(error, SignInFailed) else failures.BUSY
    destination = request.scope["state"].get("destination", _Destination())
    return failures.page(failure, request.site, urlencode(msgspec.to_builtins(destination)))


_AS_PAGES: Any = {SignInFailed: _failure_page, Unavailable: _failure_page}


@get("/sign-in", exception_handlers=_AS_PAGES)
async def begin_sign_in(request: Call) -> Redirect:
    provider = _provider(request)
    destination = _checked_destination(request, from_query(request.scope["query_string"], _Destination))
    ask_who = destination.prompt == "login" or _SIGNED_OUT in request.cookies
    begun = await provider.begin(_callback(request), ask_who=ask_who)
    flow = msgspec.json.encode(_Flow(begun["nonce"], begun["code_verifier"], destination))
    cookie = _cookie(
        request, begun["state"], urlsafe_b64encode(flow).decode().rstrip("="), LINK_LIFETIME_MS // 1000
    )
    return Redirect(begun["url"], status_code=302, cookies=[cookie])


@get("/sign-in/callback", exception_handlers=_AS_PAGES)
async def end_sign_in(request: Call) -> Redirect:
    provider, answer = _provider(request), from_query(request.scope["query_string"], _Answer)
    try:
        flow = msgspec.json.decode(
            urlsafe_b64decode(request.cookies[f"sign-in-{answer.state}"] + "=="), type=_Flow
        )
    except (KeyError, ValueError):
        raise SignInFailed(failures.STALE) from None
    destination = _checked_destination(request, flow.destination)
    if not answer.code:
        raise SignInFailed(failures.REFUSED)
    who = await provider.identify(_callback(request), answer.code, flow.verifier, flow.nonce)
    try:
        code, expires_at = await link_identity(request.node, who)
    except Invalid:
        raise SignInFailed(failures.UNTRUSTED) from None
    own = wire.to_link(request.site, wire.page_named(destination.next), code, expires_at).url
    url = f"{destination.return_to}#code={code}" if destination.return_to else own
    return Redirect(url, status_code=302, cookies=[_cookie(request, answer.state, "", 0)])


@per_node
def provider_of(node: Node) -> "Provider | None":
    if not node.settings.oidc_issuer:
        return None
    # Imported here because its libraries take memory and time to load, and most installations never need
    # them.
    from poker_squares.players.sign_in.provider import Provider

    return Provider(node.settings)


def _provider(request: Call) -> "Provider":
    provider = provider_of(request.node)
    if provider is None:
        raise SignInFailed(failures.OFF)
    return provider


def _callback(request: Call) -> str:
    return f"{request.site}/sign-in/callback"


def _cookie(request: Call, state: str, value: str, seconds: int) -> Cookie:
    """Builds the cookie that holds one OpenID sign-in's details while the browser is at the provider.

    Its name includes that sign-in's `state`, so that sign-ins in two tabs do not overwrite each other.
    """
    scheme, _, path, *_ = urlsplit(_callback(request))
    return Cookie(f"sign-in-{state}", path, value, max_age=seconds, secure=scheme == "https", httponly=True)


def _checked_destination(request: Call, destination: _Destination) -> _Destination:
    with suppress(Invalid, ValueError):
        wire.page_named(destination.next)
        found = _return_to(destination.return_to or "")
        if not destination.return_to or (
            found and origin_named(found[1]) in request.node.settings.cors_origins
        ):
            request.scope["state"]["destination"] = destination
            return destination
    raise SignInFailed(failures.ELSEWHERE)


ROUTES = [begin_sign_in, end_sign_in]
