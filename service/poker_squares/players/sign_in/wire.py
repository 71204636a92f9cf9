"""The request bodies and answers of the sign-in API."""

import re
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from poker_squares.core.text import MAX_NAME_LENGTH
from poker_squares.http.wire import Body, about, to_datetime
from poker_squares.players.sign_in.operations import LONGEST_EXPIRY_SECONDS
from poker_squares.players.wire import ExternalId, SignedIn
from poker_squares.refusals import Invalid, quoted

AccountName = Annotated[
    str,
    about(
        f"Any text: it is cut to {MAX_NAME_LENGTH} characters, and loses its control characters. An e-mail "
        "address, a phone number or a name with nothing to show is replaced by one like `Player 4821`."
    ),
]
Seconds = Annotated[int, Meta(ge=1, le=LONGEST_EXPIRY_SECONDS, description="In seconds.")]
Page = Annotated[str, about("The page of the web client to open afterwards, such as `#/daily`.")]

_page = re.compile(r"(?:/?#)?/?((?:[a-z]+(?:/[\w:%.~-]+){0,4})?)/?", re.ASCII).fullmatch
_LONGEST_PAGE = 200


class NewVerifiedPlayer(Body):
    """`name` is used only the first time that the account signs in."""

    external_id: ExternalId
    name: AccountName | None = None
    expires_in: Annotated[
        Seconds | None, about("For a bot: a token that ends by itself, and is not one of the 20.")
    ] = None


class NewAccountLink(Body):
    """`name` is used only the first time that the account signs in."""

    external_id: ExternalId
    name: AccountName | None = None
    next: Page | None = None


class NewDeviceLink(Body):
    next: Page | None = None


class SignInLink(Struct):
    """It works once, and for ten minutes."""

    code: Annotated[str, about("For `sign_in`, from a front end of your own.")]
    url: Annotated[str, about("Opens the web client, with the code in its fragment.")]
    expires_at: datetime


class NewSignIn(Body):
    code: str


class SignInPreview(Struct):
    name: Annotated[
        str | None,
        about("Show it as text, never as HTML. Null if the account has no player yet and the link no name."),
    ]


class SignIn(SignedIn):
    adopted: Annotated[bool, about("Whether the guest whose token was sent has become the account's player.")]


class Service(Struct):
    version: str
    timezone: Annotated[str, about("The IANA zone whose midnight turns dailies and dated boards.")]
    guests: Annotated[bool, about("Whether guests can be made.")]
    sign_in_url: Annotated[str | None, about("Where a player goes to sign in, if anywhere.")]
    name: Annotated[str, about("The site's name, chosen by the operator: show it as text, never as HTML.")]
    color: Annotated[str | None, about("The site's colour as `#rrggbb`, if the operator has chosen one.")]
    about_url: Annotated[str | None, about("The operator's own page about the site, if there is one.")]


def page_named(typed: str | None) -> str:
    """Returns the part after `#/` of the web client's page that a caller `typed`: `daily` for `#/daily`.

    Raises `Invalid` if the text does not have the form of such a page.
    """
    text = (typed or "").strip()
    if not (found := len(text) <= _LONGEST_PAGE and _page(text)):
        raise Invalid(f"`next` {quoted(text)} is not a page of the web client. Give one like #/daily.")
    return found[1]


def to_link(site: str, page: str, code: str, expires_at: int) -> SignInLink:
    return SignInLink(code, f"{site}/#/sign-in/{code}/{page}".removesuffix("/"), to_datetime(expires_at))
