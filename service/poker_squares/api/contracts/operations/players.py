from poker_squares.api.contracts.operation import (
    PLAYER,
    PUBLIC,
    PUBLIC_OR_OPERATOR,
    UNBANNED_PLAYER,
    Operation,
)
from poker_squares.api.wire.common import Body
from poker_squares.api.wire.players import NewGuest, PlayerChanges
from poker_squares.play.players import GUESTS_A_MINUTE

OPERATIONS = {
    "create_guest": Operation(
        "Become a guest",
        f"Keep the token: it is the only way back to this player. One address can make {GUESTS_A_MINUTE} "
        "guests a minute, or any number with the operator's token.",
        PUBLIC,
        {201: "The guest and their token."},
        body=NewGuest("Ada"),
        errors=("guests_disabled", "rate_limited"),
    ),
    "get_me": Operation("Read your player", "Also tells whether a token works.", PLAYER, {200: "You."}),
    "update_me": Operation(
        "Change your name or table",
        "The name changes on every board at once. The table is for games that you start from now on.",
        UNBANNED_PLAYER,
        {200: "You, changed."},
        body=PlayerChanges("Ada", "english"),
    ),
    "delete_me": Operation(
        "Erase yourself",
        "For guests only, since a verified or banned player could shed an attempt or a ban this way.",
        UNBANNED_PLAYER,
        {204: "The guest is gone, with their tokens, games and entries."},
        body=Body(),
    ),
    "create_token": Operation(
        "Get a token for another device",
        "A player has up to 20 tokens. One more ends the oldest.",
        UNBANNED_PLAYER,
        {201: "The new token."},
        body=Body(),
    ),
    "revoke_other_tokens": Operation(
        "Sign out everywhere else",
        "For a lost device or a leaked token.",
        UNBANNED_PLAYER,
        {204: "Only the token of this request still works."},
        body=Body(),
    ),
    "get_player": Operation(
        "Read a player",
        "The operator also gets `external_id` and `banned`.",
        PUBLIC_OR_OPERATOR,
        {200: "The player."},
    ),
}
