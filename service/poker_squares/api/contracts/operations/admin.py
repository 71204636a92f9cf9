from poker_squares.api.contracts import examples
from poker_squares.api.contracts.operation import OPERATOR, Operation
from poker_squares.api.wire.challenges import ChallengeChanges, NewChallenge
from poker_squares.api.wire.common import Body
from poker_squares.api.wire.players import Moderation, NewVerifiedPlayer, PlayerQuery

OPERATIONS = {
    "sign_in_player": Operation(
        "Sign in one of your own accounts",
        "Call this from your back end, and hand the token to the account's device. Safe to send again.",
        OPERATOR,
        {201: "A new verified player, and a token.", 200: "The account's player, and one more token."},
        body=NewVerifiedPlayer("user-1042", "Ada"),
        example=examples.SIGNED_IN,
    ),
    "list_players": Operation(
        "List players",
        "Guests and verified players alike.",
        OPERATOR,
        {200: "The players, newest first."},
        query=PlayerQuery,
    ),
    "moderate_player": Operation(
        "Rename, ban or unban a player",
        "A banned player is on no board and can only read. Their entries come back when the ban is lifted.",
        OPERATOR,
        {200: "The player, changed."},
        body=Moderation(banned=True),
        example=examples.BANNED,
    ),
    "erase_player": Operation(
        "Erase a player",
        "Works on any player, and cannot be undone.",
        OPERATOR,
        {204: "The player is gone, with their tokens, games and entries."},
        body=Body(),
    ),
    "create_challenge": Operation(
        "Create a challenge",
        "The server draws its seed, which nobody sees before `reveals_at`, not even the operator.",
        OPERATOR,
        {201: "The challenge."},
        body=NewChallenge("weekend-cup", "Weekend Cup", "american", examples.CUP_CLOSES),
        errors=("challenge_exists",),
    ),
    "update_challenge": Operation(
        "Rename a challenge or move its times",
        "Attempts under way follow the new times. A daily cannot be changed.",
        OPERATOR,
        {200: "The challenge, changed."},
        body=ChallengeChanges(name="Weekend Cup"),
        errors=("challenge_closed",),
    ),
}
