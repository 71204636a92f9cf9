"""The operator's OpenID Connect provider. Authlib runs the protocol, and checks the token."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import httpx2
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.base_client import BaseApp, FrameworkIntegration, InvalidIDTokenError, OAuthError
from authlib.integrations.base_client.async_app import AsyncOAuth2Mixin
from authlib.integrations.base_client.async_openid import AsyncOpenIDMixin
from authlib.integrations.httpx_client import AsyncOAuth2Client

from poker_squares.api.sign_in_failures import DOWN, REFUSED, SLOW, UNTRUSTED, SignInFailed
from poker_squares.play.text import fitted_name
from poker_squares.settings import Settings

PATIENCE_SECONDS = 8
_NAME_CLAIMS = ("preferred_username", "nickname", "name", "given_name")

log = logging.getLogger(__name__)


class _Client(AsyncOAuth2Mixin, AsyncOpenIDMixin, BaseApp[Any]):
    client_cls = AsyncOAuth2Client


class Provider:
    def __init__(self, settings: Settings) -> None:
        self._client = _Client(
            FrameworkIntegration("provider"),
            client_id=settings.oidc_client_id,
            client_secret=settings.oidc_client_secret,
            server_metadata_url=f"{str(settings.oidc_issuer).rstrip('/')}/.well-known/openid-configuration",
            client_kwargs={"scope": "openid profile", "code_challenge_method": "S256", "timeout": None},
        )

    async def begin(self, callback: str) -> dict[str, str]:
        """The `url` to send the browser to, with the `state`, `nonce` and `code_verifier` for it to keep."""
        async with _asking():
            return await self._client.create_authorization_url(callback)

    async def identify(self, callback: str, code: str, verifier: str, nonce: str) -> tuple[str, str | None]:
        """The subject, and a name for them."""
        async with _asking():
            token = await self._client.fetch_access_token(callback, code=code, code_verifier=verifier)
            claims = await self._client.parse_id_token(token, nonce)
            if not claims:
                raise InvalidIDTokenError
        name = _name_in(claims)
        if not name:  # By the standard, a name is in the token only if there is no other way to get it.
            with suppress(SignInFailed):
                async with _asking():
                    name = _name_in(await self._client.userinfo(token={**token, "userinfo": claims}))
        return str(claims["sub"]), name


def _name_in(claims: dict[str, Any]) -> str | None:
    return next(filter(None, (fitted_name(claims.get(claim)) for claim in _NAME_CLAIMS)), None)


@asynccontextmanager
async def _asking() -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            yield
    except (OSError, httpx2.HTTPError, AuthlibBaseError, ValueError, KeyError, RuntimeError) as error:
        # An error's own text can quote a code or a token.
        cause = {"error": type(error).__name__, "reason": str(getattr(error, "error", ""))[:40]}
        log.warning("The OpenID Connect provider signed nobody in", extra=cause)
        if isinstance(error, TimeoutError):
            raise SignInFailed(SLOW) from None
        if isinstance(error, AuthlibBaseError):
            raise SignInFailed(REFUSED if type(error) is OAuthError else UNTRUSTED) from None
        raise SignInFailed(DOWN) from None
