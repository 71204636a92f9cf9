"""The game mode of attempts at a challenge: how one is started, who may see it, and where it is ranked.

The mode also says what the challenge's background job does until the challenge ends.
"""

from functools import partial

from poker_squares.challenges import dailies, unlisted
from poker_squares.challenges.attempt_store import NewAttempt, load_attempts, save_new_attempt
from poker_squares.challenges.boards import challenge_board_id
from poker_squares.challenges.deleting import delete_note
from poker_squares.challenges.hooks import ChallengeHooks
from poker_squares.challenges.operations import read_challenge, status_of, wait_for_last_cards
from poker_squares.challenges.projections import ChallengeProjection
from poker_squares.challenges.store import ChallengeRecord
from poker_squares.core.callers import OPERATOR, Caller, if_player
from poker_squares.core.ids import ChallengeId, Credentials
from poker_squares.core.job_queue import Postponed
from poker_squares.core.node import Node
from poker_squares.core.projections import SettleProjections
from poker_squares.core.settling import intending
from poker_squares.core.store import Store
from poker_squares.games.finishing import Result
from poker_squares.games.modes import ModeHandler, handler_of
from poker_squares.games.record import GameRecord
from poker_squares.games.store import GameChange
from poker_squares.games.view import GameView, Reveal
from poker_squares.refusals import Refusal
from poker_squares.rules.modes import CHALLENGE, Mode


class AttemptHandler(ModeHandler):
    """Defines how attempts at an ordinary challenge are started, shown and counted.

    Any other mode that is played within a challenge, such as live games, subclasses this.
    """

    mode = CHALLENGE
    # Whether a player who has finished a friend challenge may read the others' finished games before the
    # reveal.
    finishers_see_each_other = True
    # Whether an attempt may be analysed for cheating while its challenge is still being played.
    can_analyse_before_close = True

    async def enter(self, store: Store, attempt: NewAttempt) -> GameChange:
        """Stores the new attempt, and adds its player to the challenge's sorted sets of attempts."""
        challenge = attempt.challenge
        listing = SettleProjections(attempt.who.player_id, [ChallengeProjection(str(challenge.id))])
        async with intending(store, listing) as job:
            reveals_at = None if challenge.id.day else challenge.reveals_at
            change = await save_new_attempt(store, job, attempt, reveals_at)
            await listing.settle(store, job)
        return change

    async def reveal(self, node: Node, record: GameRecord, expected_at: int) -> Reveal:
        """Returns whether the seed of the attempt's challenge is public yet, and when it is expected to be.

        `expected_at` is the expected time that an earlier call returned. Before that time, the challenge is
        not read from Redis. So if the operator brings the reveal forward, the seed may stay hidden here for
        longer than it need, but it is never shown early.
        """
        challenge_id = challenge_id_of(record)
        if challenge_id.day:
            expected_at = dailies.reveals_at(node, challenge_id.day)
            return Reveal(node.now() >= expected_at, expected_at)
        if node.now() < expected_at:
            return Reveal(False, expected_at)
        cup = await node.shared_reads.get(challenge_id, partial(read_challenge, node, challenge_id))
        return Reveal(cup.is_revealed, cup.reveals_at)

    async def shown_to(self, node: Node, caller: Caller, view: GameView) -> GameView:
        record, reader = view.record, if_player(caller)
        if caller is OPERATOR or (reader and reader.player_id == record.id.player_id):
            return view
        if view.revealed:
            # A series' board and a shared replay give the game's id to people who were never invited.
            if await unlisted.is_hidden_from(node, caller, challenge_id_of(record)):
                return GameView(record, view.game, view.reveal._replace(hides_id=True))
            return view
        if reader and self.finishers_see_each_other and await _both_finished(node, reader, record):
            return view
        raise Refusal(
            "forbidden", "Until its challenge's `reveals_at`, only its own player can see this game's cards."
        )

    async def counted(self, node: Node, record: GameRecord, result: Result, now: int) -> Result:
        challenge = await read_challenge(node, challenge_id_of(record))
        if status_of(challenge, now) == "closed":
            return result
        result = result._replace(
            boards=[challenge_board_id(challenge.id)], daily=dailies.number_of(node, challenge.id)
        )
        for hooks in node.extensions.all(ChallengeHooks):
            result = await hooks.counted(node, challenge.id, result)
        return result

    def after_end(self, node: Node, record: GameRecord) -> None:
        for hooks in node.extensions.all(ChallengeHooks):
            hooks.attempt_ended(node, record)

    def placed_before_reveal(self, record: GameRecord, challenge: ChallengeRecord) -> int:
        """Returns how many of the attempt's cards were placed while the challenge's seed was still secret."""
        if not challenge.is_revealed:
            return record.turn
        return sum(record.placed_at(turn) < challenge.reveals_at for turn in range(record.turn))

    def with_derived_times(self, challenge: ChallengeRecord) -> ChallengeRecord:
        """Returns a new or edited `challenge`, after setting any times that this mode computes itself."""
        return challenge

    def times_fixed_at(self, challenge: ChallengeRecord) -> int | None:
        """Returns the moment from which none of the challenge's times can be edited, if the mode has one."""
        return None

    async def before_save(self, node: Node, challenge: ChallengeRecord) -> ChallengeRecord:
        """Returns a new or edited `challenge` with anything else that this mode stores in it."""
        return challenge

    async def before_close(self, node: Node, challenge: ChallengeRecord) -> None:
        """Raises a refusal if the host or the operator must not stop new attempts yet."""

    async def after_delete(self, node: Node, challenge: ChallengeRecord) -> None:
        """Deletes what a deleted `challenge` has left behind. It may be called more than once."""
        if challenge.host_id:
            await delete_note(node.store, challenge.host_id, "host", challenge.id)

    async def after_close(self, node: Node, challenge: ChallengeRecord) -> ChallengeRecord:
        """Called after the host or the operator has stopped new attempts. Returns the updated challenge."""
        return challenge

    async def advance(self, node: Node, challenge: ChallengeRecord, now: int) -> int | Postponed | None:
        """Does the timed work of a challenge that has opened and whose seed is still secret.

        Returns the time at which the challenge's background job should call this again, or None once no more
        results can reach the challenge's board.
        """
        if now < challenge.final_at:
            return challenge.final_at
        await wait_for_last_cards(node, challenge)
        return None


def attempt_handler_of(node: Node, mode: Mode) -> AttemptHandler:
    handler = handler_of(node, mode)
    assert isinstance(handler, AttemptHandler)
    return handler


def challenge_id_of(attempt: GameRecord) -> ChallengeId:
    """Returns the id of the challenge that `attempt` belongs to. It must not be given any other game."""
    assert attempt.challenge_id
    return attempt.challenge_id


async def _both_finished(node: Node, reader: Credentials, other: GameRecord) -> bool:
    """Returns whether `other` is a finished attempt at a friend challenge that `reader` has finished too.

    `reader` may then see that game before the reveal, because they have already seen every card.
    """
    challenge_id = challenge_id_of(other)
    if not (challenge_id.is_friend_challenge and other.status == "finished"):
        return False
    own = await load_attempts(node.store, [(reader.player_id, challenge_id)])
    return any(attempt.game.status == "finished" for attempt in own)
