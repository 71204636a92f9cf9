"""Each challenge's board, whose id is `challenge:` and the challenge's id."""

from poker_squares.boards.kinds import Board, BoardKind
from poker_squares.challenges import dailies
from poker_squares.challenges.operations import read_challenge
from poker_squares.core.ids import ChallengeId
from poker_squares.core.node import Node

_PREFIX = "challenge"


def challenge_board_id(challenge_id: ChallengeId) -> str:
    return f"{_PREFIX}:{challenge_id}"


def challenge_of_board(board_id: str) -> ChallengeId | None:
    """Returns the id of the challenge that a board belongs to, or None if it is another kind of board."""
    prefix, _, name = board_id.partition(":")
    return ChallengeId.parse(name) if prefix == _PREFIX else None


async def _find(node: Node, typed: str) -> Board | None:
    try:
        challenge_id = dailies.resolve(typed, node.today())
    except ValueError:
        return None
    return await _read(node, challenge_id.text)


async def _read(node: Node, name: str) -> Board:
    found = await read_challenge(node, ChallengeId.parse(name))
    times = found.opens_at, found.closes_at, found.final_at
    return Board(challenge_board_id(found.id), found.table, *times, host_id=found.host_id)


CHALLENGE_BOARDS = BoardKind(_PREFIX, _find, _read)
