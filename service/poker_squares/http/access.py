"""The rules for who may call a route."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from poker_squares.core.callers import is_secret
from poker_squares.http.call import Call
from poker_squares.refusals import Refusal

TOKENS = {
    "player": "A player's token, from `create_guest`, `create_token` or `sign_in_player`.",
    "operator": "The value of POKER_SQUARES_ADMIN_TOKEN. It has no rate limits, and is not a player.",
    "bot": "The value of POKER_SQUARES_BOT_TOKEN: a lesser operator, for the accounts with its prefix.",
    "metrics": "The value of POKER_SQUARES_METRICS_TOKEN.",
}


@dataclass(frozen=True)
class Access:
    """A Litestar guard for a route, which also lists the tokens and errors for the OpenAPI document."""

    tokens: tuple[str | None, ...]  # From TOKENS, with None for a caller who sends none.
    check: Callable[[Call], object] | None = None
    errors: tuple[str, ...] = ("unauthenticated", "forbidden")

    async def __call__(self, request: Any, _: object) -> None:
        if self.check:
            self.check(request)


def _require_staff(request: Call) -> None:
    if not request.visibility.bot_prefix:
        request.require_operator()


def _require_monitor(request: Call) -> None:
    secret = request.node.settings.metrics_token
    if secret is None:
        raise Refusal("forbidden", "Metrics are off. Set POKER_SQUARES_METRICS_TOKEN and restart.")
    if not is_secret(request.token, secret):
        raise Refusal("unauthenticated", "Send the value of POKER_SQUARES_METRICS_TOKEN as the bearer token.")


PUBLIC = Access((), errors=())
# These three ignore any token that they do not list, so they never refuse one.
PUBLIC_OR_OPERATOR = Access((None, "operator", "bot"), errors=())
PUBLIC_OR_ANY_TOKEN = Access((None, "player", "operator", "bot"), errors=())
PUBLIC_OR_GUEST = Access((None, "player"), errors=())
# Nobody is kept out, but `request.caller` refuses a malformed token.
ANYONE = Access((None, "player", "operator"), errors=("unauthenticated",))
# These guards check only a player's token's form and expiry. The script that acts for the player checks the
# rest.
PLAYER = Access(("player",), lambda request: request.player)
UNBANNED_PLAYER = Access(PLAYER.tokens, PLAYER.check, (*PLAYER.errors, "banned"))
PLAYER_OR_OPERATOR = Access(("player", "operator"), lambda request: request.is_operator or request.player)
OPERATOR = Access(("operator",), Call.require_operator)
OPERATOR_OR_BOT = Access(("operator", "bot"), _require_staff)
MONITOR = Access(("metrics",), _require_monitor)
