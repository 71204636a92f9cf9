"""Who is asking: a player, the operator, or nobody in particular."""

from enum import Enum
from hmac import compare_digest
from typing import Final, TypeAlias

from poker_squares.refusals import Refusal, refusal
from poker_squares.settings import Settings
from poker_squares.store.ids import Credentials, credentials_of


class Operator(Enum):
    OPERATOR = "operator"


OPERATOR: Final = Operator.OPERATOR
Caller: TypeAlias = Credentials | Operator | None


def is_secret(token: str | None, secret: str | None) -> bool:
    return token is not None and secret is not None and compare_digest(token.encode(), secret.encode())


def identify(settings: Settings, token: str | None) -> Caller:
    """Only the form of a player's token is checked here. The script that acts for them checks the rest."""
    if token is None:
        return None
    if is_secret(token, settings.admin_token):
        return OPERATOR
    credentials = credentials_of(token)
    if credentials is None:
        raise refusal("unauthenticated")
    return credentials


def as_player(caller: Caller) -> Credentials:
    if caller is None:
        raise Refusal(
            "unauthenticated",
            "This needs a player's token, as `Authorization: Bearer <token>` or in a socket's hello. "
            "POST /v1/players gives one.",
        )
    if caller is OPERATOR:
        raise Refusal("forbidden", "The operator's token is not a player. Send a player's token.")
    return caller


def require_operator(settings: Settings, token: str | None) -> None:
    if settings.admin_token is None:
        raise Refusal(
            "forbidden",
            "This is for the operator, who has no token yet. Set POKER_SQUARES_ADMIN_TOKEN and restart.",
        )
    if not is_secret(token, settings.admin_token):
        is_player = token is not None and credentials_of(token) is not None
        raise Refusal(
            "forbidden" if is_player else "unauthenticated",
            "This is for the operator. Send the value of POKER_SQUARES_ADMIN_TOKEN as the bearer token.",
        )
