from poker_squares.api.contracts import examples
from poker_squares.api.contracts.operation import ANYONE, UNBANNED_PLAYER, Operation
from poker_squares.api.contracts.operations.games import GAME_LIMIT
from poker_squares.api.wire.challenges import ChallengeQuery
from poker_squares.api.wire.common import Body

OPERATIONS = {
    "list_challenges": Operation(
        "List challenges",
        "With a player's token, each `game_id` is their attempt.",
        ANYONE,
        {200: "The challenges with this status, the latest to open first."},
        query=ChallengeQuery,
    ),
    "get_challenge": Operation(
        "Read a challenge",
        "This route also takes `daily-american-today` and `daily-american-yesterday`, and likewise for "
        "each table. With a player's token, `game_id` is their attempt.",
        ANYONE,
        {200: "The challenge. A daily has its dated id."},
    ),
    "enter_challenge": Operation(
        "Start or resume your attempt",
        "You have one attempt, and starting spends it. Safe to send again. A daily needs its dated id, so "
        f"that a retry across midnight cannot start the next one. {GAME_LIMIT}",
        UNBANNED_PLAYER,
        {201: "Your new attempt.", 200: "The attempt that you started before, as it is now."},
        body=Body(),
        errors=("verified_only", "challenge_not_open", "rate_limited"),
        example=examples.ATTEMPT,
    ),
}
