"""The operator's routes that create, change and delete cups, which are the operator's own challenges."""

from litestar.params import FromPath

from poker_squares.challenges import cups, wire
from poker_squares.challenges.answers import with_callers_attempt
from poker_squares.http.access import OPERATOR
from poker_squares.http.call import Call
from poker_squares.http.route import delete, patch, post


@post("/v1/admin/challenges", OPERATOR, {201: "The challenge."}, errors=["challenge_exists", "table_retired"])
async def create_challenge(request: Call, data: wire.NewChallenge) -> wire.Challenge:
    """Create a challenge. The server draws its seed, which nobody sees before `reveals_at`, not even the
    operator."""
    return await with_callers_attempt(
        request, await cups.create(request.node, data.id, wire.sent_fields(data))
    )


@patch(
    "/v1/admin/challenges/{challenge_id:str}",
    OPERATOR,
    {200: "The challenge, changed."},
    errors=["challenge_closed", "challenge_started", "table_retired"],
)
async def update_challenge(
    request: Call, challenge_id: FromPath[str], data: wire.ChallengeChanges
) -> wire.Challenge:
    """Change a challenge. `name`, `description` and `listed` can always change. The last three times can move
    until it is closed, and attempts under way follow them. After that, only `reveals_at` can, and only
    forward. The rest can change before it opens, or while it is open and nobody has an attempt, which takes
    3 s to make sure of. A player's own challenge takes only a name and later times, and a daily nothing."""
    changed = await cups.change(request.node, challenge_id, wire.sent_fields(data))
    return await with_callers_attempt(request, changed)


@delete(
    "/v1/admin/challenges/{challenge_id:str}",
    OPERATOR,
    {204: "It is gone, and its id stays taken."},
    errors=["challenge_started"],
)
async def delete_challenge(request: Call, challenge_id: FromPath[str]) -> None:
    """Delete a challenge at which nobody has an attempt. If it has opened, that takes 3 s to make sure of."""
    await cups.delete(request.node, challenge_id)
