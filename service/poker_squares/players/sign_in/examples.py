"""Examples of signing in, for the generated API reference."""

from msgspec.structs import replace

from poker_squares.http.examples import NOON, PLAYER_ID, TOKEN
from poker_squares.players.examples import GUEST, VERIFIED
from poker_squares.players.sign_in import wire
from poker_squares.players.wire import SignedIn

_CODE = PLAYER_ID + "-" + "0123456789abcdef" * 2
SIGNED_IN = SignedIn(VERIFIED, TOKEN)

EXAMPLES = [
    wire.NewVerifiedPlayer("user-1042", "Ada"),
    wire.Service(
        "2.0.0",
        "Europe/London",
        True,
        "https://poker.example.com/sign-in",
        "Harbour Card Club",
        "#7a1f3d",
        "https://example.com/about",
    ),
    wire.NewAccountLink("user-1042", "Ada", "#/daily"),
    wire.NewDeviceLink("#/you"),
    wire.to_link("https://poker.example.com", "daily", _CODE, round(NOON.timestamp() * 1000)),
    wire.NewSignIn(_CODE),
    wire.SignInPreview("Ada"),
    wire.SignIn(replace(GUEST, verified=True), TOKEN, adopted=True),
]
