"""The routes of live games: a game's public state (its round), join codes, and the host's controls."""

from litestar import Response
from litestar.params import FromPath

from poker_squares.challenges.answers import with_callers_attempt
from poker_squares.challenges.wire import Challenge
from poker_squares.http.access import ANYONE, PLAYER_OR_OPERATOR, PUBLIC
from poker_squares.http.call import Call
from poker_squares.http.route import delete, get, post
from poker_squares.live import examples, hosting, join_codes, rematch, rounds
from poker_squares.live.wire import Round, to_round


@get(
    "/v1/challenges/{challenge_id:str}/round", PUBLIC, {200: "The card that is being called, and the seats."}
)
async def get_round(request: Call, challenge_id: FromPath[str]) -> Round:
    """Read a live challenge's round. Any other challenge is a 404."""
    return to_round(await rounds.find_round(request.node, challenge_id))


@get(
    "/v1/join-codes/{code:str}",
    ANYONE,
    {200: "The live challenge with this `join_code`."},
    errors=["rate_limited"],
    note=f"An address can try {join_codes.WRONG_CODES_A_MINUTE} wrong codes a minute.",
    example=examples.LOBBY,
)
async def find_join_code(request: Call, code: FromPath[str]) -> Challenge:
    """Find a live challenge by its code. The code works while the challenge is `open`."""
    return await with_callers_attempt(
        request, await join_codes.find_by_code(request.node, code, request.address)
    )


@post(
    "/v1/challenges/{challenge_id:str}/pause",
    PLAYER_OR_OPERATOR,
    {200: "The round, paused."},
    errors=["banned", "challenge_not_started", "challenge_closed"],
    example=examples.PAUSED_ROUND,
)
async def pause_round(request: Call, challenge_id: FromPath[str]) -> Round:
    """Pause a live game. For its host or the operator. The called card can still be placed, but none is
    missed and none is called. A pause ends by itself after an hour. Safe to send again."""
    return to_round(await hosting.pause(request.node, request.caller, challenge_id))


@post(
    "/v1/challenges/{challenge_id:str}/resume",
    PLAYER_OR_OPERATOR,
    {200: "The round, no longer paused."},
    errors=["banned"],
)
async def resume_round(request: Call, challenge_id: FromPath[str]) -> Round:
    """Resume a live game, with a full clock. For its host or the operator. It does nothing to a game that is
    not paused, so it is safe to send again."""
    return to_round(await hosting.resume(request.node, request.caller, challenge_id))


@delete(
    "/v1/challenges/{challenge_id:str}/seats/{player_id:str}",
    PLAYER_OR_OPERATOR,
    {204: "The seat has left the round and the board."},
    errors=["banned", "challenge_started"],
)
async def remove_seat(request: Call, challenge_id: FromPath[str], player_id: FromPath[str]) -> None:
    """Remove a seat, or give up your own. The host or the operator can remove a seat at any time, and its
    player then gets `forbidden` from this challenge. A player can give up their own before the start, and
    may take one again. Safe to send again."""
    await hosting.remove_seat(request.node, request.caller, challenge_id, player_id)


@delete(
    "/v1/challenges/{challenge_id:str}",
    PLAYER_OR_OPERATOR,
    {204: "It is gone, with its seats. Their sockets and the round's end with `not_found`."},
    errors=["banned", "challenge_started"],
)
async def cancel_challenge(request: Call, challenge_id: FromPath[str]) -> None:
    """Cancel a live game before its start. For its host or the operator. Any other challenge is a 404."""
    await hosting.cancel(request.node, request.caller, challenge_id)


@post(
    "/v1/challenges/{challenge_id:str}/rematch",
    PLAYER_OR_OPERATOR,
    {201: "The new live challenge, which you host.", 200: "The rematch that was made before."},
    errors=["banned", "game_not_finished", "table_retired", "rate_limited"],
    example=examples.LOBBY,
)
async def rematch_challenge(request: Call, challenge_id: FromPath[str]) -> Response[Challenge]:
    """Play a closed live game again, with a new deal. It has the same name, table and pace, and every caller
    gets the same one. If the host had a seat, any seated player can make it. Otherwise only the host can. If
    you had a seat, you get one in it. Safe to send again."""
    is_new, found = await rematch.rematch(request.node, request.caller, challenge_id, request.address)
    return Response(await with_callers_attempt(request, found), status_code=201 if is_new else 200)
