"""The routes that make, preview and use sign-in links, and the one that says how to sign in here."""

from importlib.metadata import version
from typing import Annotated

from litestar.params import HeaderParameter

from poker_squares.core.ids import credentials_of
from poker_squares.http.access import OPERATOR_OR_BOT, PUBLIC, PUBLIC_OR_GUEST, UNBANNED_PLAYER
from poker_squares.http.call import Call
from poker_squares.http.route import get, post
from poker_squares.players.sign_in import operations, wire
from poker_squares.players.wire import to_player

_VERSION = version("poker-squares")
_KEY = HeaderParameter(
    name="Idempotency-Key",
    description="Any text that cannot be guessed. In the code's life, a repeat with it gets a fresh token.",
)


@get("/v1/service", PUBLIC, {200: "How this server is set up."})
async def get_service(request: Call) -> wire.Service:
    """Read what a front end needs to know first. That is whether it may make guests, and where to sign in."""
    node, settings = request.node, request.node.settings
    sign_in_url = f"{request.site}/sign-in" if settings.oidc_issuer else settings.sign_in_url
    return wire.Service(
        _VERSION,
        node.calendar.zone_on(node.today()).key,
        settings.allow_guests,
        sign_in_url,
        settings.site_name,
        settings.site_color,
        settings.about_url,
    )


@post("/v1/admin/sign-in-links", OPERATOR_OR_BOT, {201: "The link."})
async def create_account_link(request: Call, data: wire.NewAccountLink) -> wire.SignInLink:
    """Make a sign-in link for one of your own accounts. Send its owner there, and nobody else."""
    page = wire.page_named(data.next)
    made = await operations.link_account(request.node, request.visibility, data.external_id, data.name)
    return wire.to_link(request.site, page, *made)


@post("/v1/me/sign-in-links", UNBANNED_PLAYER, {201: "The link."})
async def create_device_link(request: Call, data: wire.NewDeviceLink) -> wire.SignInLink:
    """Make a sign-in link for your next device."""
    page = wire.page_named(data.next)
    return wire.to_link(request.site, page, *await operations.link_device(request.node, request.player))


@post("/v1/sign-ins", PUBLIC_OR_GUEST, {200: "The player, and a token."}, errors=["link_invalid"])
async def sign_in(
    request: Call, data: wire.NewSignIn, key: Annotated[str | None, _KEY] = None
) -> wire.SignIn:
    """Use a sign-in link's code. Send the token of the guest who is playing, if any: where the account has no
    player yet, they become it, keep their games and lose their earlier tokens."""
    done = await operations.use_link(request.node, data.code, credentials_of(request.token or ""), key)
    return wire.SignIn(to_player(done.profile), done.token, done.is_adopted)


@post("/v1/sign-ins/preview", PUBLIC, {200: "Whom the code would sign in."}, errors=["link_invalid"])
async def preview_sign_in(request: Call, data: wire.NewSignIn) -> wire.SignInPreview:
    """See whom a sign-in link would sign in. It uses nothing up, so you can ask before you use the code."""
    return wire.SignInPreview(await operations.preview_link(request.node, data.code))
