"""Deleting what has been idle for longer than the `retention_days` setting.

A background sweep does this. Redis's own expiry would leave histories and boards pointing at deleted games.
"""

import logging

from poker_squares.boards.kinds import Board, kind_of
from poker_squares.boards.operations import read_board
from poker_squares.boards.store import remove_entry
from poker_squares.challenges.boards import challenge_board_id, challenge_of_board
from poker_squares.challenges.deleting import delete_game, delete_note
from poker_squares.core.calendar import HOUR_MS
from poker_squares.core.ids import ChallengeId
from poker_squares.core.job_queue import Job, Queue, QueueId
from poker_squares.core.node import Node
from poker_squares.core.scanning import walk_players
from poker_squares.games.record import GameRecord
from poker_squares.refusals import Refusal, Unavailable
from poker_squares.retention.store import (
    entries_of,
    erase_if_idle,
    expire_friend_challenge,
    friend_challenges_ended_by,
    games_of,
    notes_of,
)
from poker_squares.series.store import SeriesRecord, load_series_of_board, series_including

RETENTION = QueueId("retention", uses_play_time=True)
_BETWEEN_SWEEPS = HOUR_MS

log = logging.getLogger(__name__)


class _Sweep:
    """Deletes players' entries, games and notes that are past the retention period, and erases idle guests.

    It makes one Redis call at a time, so that it never holds up players' requests.
    """

    def __init__(self, node: Node, days: int) -> None:
        self._node = node
        self.cutoff = node.now() - days * 24 * HOUR_MS
        self._boards: dict[SeriesRecord | str, Board | None] = {}

    async def sweep_player(self, player_id: str) -> None:
        store, games_on_boards = self._node.store, set()
        # Read the games before the entries. A game that finishes and gets an entry in between then has more
        # cards than were read here, so `delete_game` leaves it alone.
        games = await games_of(store, player_id)
        recent = {game.id for game in games if _last_used_at(game) > self.cutoff}
        old = {game.id for game in games} - recent
        for board_id, game_id in (await entries_of(store, player_id)).items():
            if not (await self._has_expired(board_id) or (game_id in old and await self._ages_out(board_id))):
                games_on_boards.add(game_id)
            elif (its_challenge := challenge_of_board(board_id)) and await self.is_in_unexpired_series(
                its_challenge
            ):
                await remove_entry(store, player_id, board_id, kept_for=its_challenge)
            else:
                await remove_entry(store, player_id, board_id)
        for game in games:
            if game.id in games_on_boards or game.id in recent:
                continue
            # An attempt stays as long as its board: without it, the player could enter again.
            if not game.challenge_id or await self._has_expired(challenge_board_id(game.challenge_id)):
                await delete_game(store, game)
        async for kind, challenge_id in notes_of(store, player_id):
            # Every other kind of note is deleted together with its attempt.
            if (kind == "kept" and not await self.is_in_unexpired_series(challenge_id)) or (
                kind == "host" and await self._has_expired(challenge_board_id(challenge_id))
            ):
                await delete_note(store, player_id, kind, challenge_id)
        await erase_if_idle(store, player_id, self.cutoff)

    async def is_in_unexpired_series(self, challenge_id: ChallengeId) -> bool:
        """Returns whether the challenge is in a series whose board is not yet past the retention period."""
        found = await series_including(self._node.store, [challenge_id])
        return not all([await self._has_expired(each.board) for each in found])

    async def _has_expired(self, board_id: str) -> bool:
        """Returns whether the board stopped taking results at least a retention period ago, or is deleted."""
        board = await self._board(board_id)
        return board is None or (board.final_at is not None and board.final_at <= self.cutoff)

    async def _ages_out(self, board_id: str) -> bool:
        board = await self._board(board_id)
        return board is not None and board.ages_out

    async def _board(self, board_id: str) -> Board | None:
        """Returns the board, or None if its challenge or series has been deleted."""
        # An edit can give an ended series new challenges, so its times hold only for the record as read.
        known_as = await load_series_of_board(self._node.store, board_id) or board_id
        if known_as not in self._boards:
            try:
                self._boards[known_as] = await read_board(self._node, board_id)
            except Refusal as refused:
                if not kind_of(self._node, board_id) or refused.code != "not_found":
                    raise
                self._boards[known_as] = None
        return self._boards[known_as]


def _last_used_at(game: GameRecord) -> int:
    return game.placed_at(game.turn - 1) if game.turn else game.created_at


async def sweep(node: Node, job: Job) -> int | None:
    """Runs the retention job, which deletes old data. Returns when it should run again, or None if never.

    The job with no subject sweeps every player, and repeats hourly. If it fails on a player, that player gets
    a separate job, with their id as its subject.
    """
    assert node.settings.retention_days
    sweeping = _Sweep(node, node.settings.retention_days)
    if job.subject:
        await sweeping.sweep_player(job.subject)
        return None
    async for player_id in walk_players(node.store, "retention"):
        try:
            await sweeping.sweep_player(player_id)
        except Unavailable:
            raise
        except Exception:  # Otherwise every sweep would stop at this player.
            log.exception("The retention sweep passed over a player", extra={"player": player_id})
            await Queue(node.store, RETENTION).schedule(player_id, unless_waiting=True)
    async for challenge_id in friend_challenges_ended_by(node.store, sweeping.cutoff):
        if not await sweeping.is_in_unexpired_series(challenge_id):
            await expire_friend_challenge(node.store, challenge_id)
    return node.now() + _BETWEEN_SWEEPS
