"""The live game mode: how a live challenge and its players' games differ from ordinary ones."""

from msgspec.structs import replace

from poker_squares.challenges.attempt_store import NewAttempt, save_new_attempt
from poker_squares.challenges.mode import AttemptHandler, challenge_id_of
from poker_squares.challenges.operations import read_challenge, read_challenge_if_any
from poker_squares.challenges.store import ChallengeRecord
from poker_squares.core.job_queue import Postponed
from poker_squares.core.node import Node
from poker_squares.core.settling import intending
from poker_squares.core.store import Store
from poker_squares.games.record import GameRecord
from poker_squares.games.store import GameChange
from poker_squares.games.view import Reveal
from poker_squares.live import calling
from poker_squares.live.join_codes import with_join_code
from poker_squares.live.seating import TakeSeat, empty_lobby
from poker_squares.live.store import count_called_cards, load_missed_turns, load_round
from poker_squares.refusals import Refusal, refusal
from poker_squares.rules.grid import SQUARES
from poker_squares.rules.modes import LIVE


class LiveHandler(AttemptHandler):
    mode = LIVE
    finishers_see_each_other = False
    # The analysis of a seat that was given up would give away a card that has not been called yet.
    can_analyse_before_close = False

    async def enter(self, store: Store, attempt: NewAttempt) -> GameChange:
        seating = TakeSeat(attempt.who.player_id, str(attempt.challenge.id))
        async with intending(store, seating) as job:
            change = await save_new_attempt(store, job, attempt, reveals_at=None)
            if reason := await seating.seat(store, job):
                raise refusal(reason)
        return change

    async def reveal(self, node: Node, record: GameRecord, expected_at: int) -> Reveal:
        challenge_id = challenge_id_of(record)
        called = await count_called_cards(node.store, challenge_id, record.id.player_id)
        # A game with no seat, such as one that was removed, is shown no card until the seed is public.
        may_be_over = called is None or called > SQUARES
        challenge = await read_challenge_if_any(node, challenge_id) if may_be_over else None
        return Reveal(bool(challenge and challenge.is_revealed), called=called or 0)

    async def missed_turns(self, node: Node, record: GameRecord) -> list[int]:
        missed = await load_missed_turns(node.store, challenge_id_of(record), record.id.player_id)
        return [turn for turn in missed if turn < record.turn]  # More may be missed since `record` was read.

    def placed_before_reveal(self, record: GameRecord, challenge: ChallengeRecord) -> int:
        return record.turn  # The seed is revealed only once every seat has its last card down.

    def with_derived_times(self, challenge: ChallengeRecord) -> ChallengeRecord:
        """Returns a live `challenge` with `final_at` and `reveals_at` set to when its game should end.

        That is an estimate, as if every turn took its full time. A game that has ended keeps its real times.
        """
        if challenge.is_revealed:
            return challenge
        assert challenge.seconds_per_card
        end = challenge.closes_at + SQUARES * challenge.seconds_per_card * 1000
        return replace(challenge, final_at=end, reveals_at=end)

    def times_fixed_at(self, challenge: ChallengeRecord) -> int | None:
        return challenge.closes_at  # The first card is called then.

    async def before_save(self, node: Node, challenge: ChallengeRecord) -> ChallengeRecord:
        is_to_start = node.now() < challenge.closes_at and not challenge.is_deleted
        return await with_join_code(node.store, challenge) if is_to_start else challenge

    async def before_close(self, node: Node, challenge: ChallengeRecord) -> None:
        if node.now() < challenge.closes_at and not (await load_round(node.store, challenge.id))[1]:
            raise Refusal(
                "no_seats", "Nobody has a seat yet. Wait for a player, or cancel the game with DELETE."
            )

    async def after_delete(self, node: Node, challenge: ChallengeRecord) -> None:
        await empty_lobby(node.store, challenge.id)
        await super().after_delete(node, challenge)

    async def after_close(self, node: Node, challenge: ChallengeRecord) -> ChallengeRecord:
        if challenge.is_revealed:
            return challenge
        await calling.run_round(node, challenge)
        return await read_challenge(node, challenge.id)

    async def advance(self, node: Node, challenge: ChallengeRecord, now: int) -> int | Postponed | None:
        if now < challenge.closes_at:
            return challenge.closes_at
        # When the game is over the job runs again at once, and then finds the challenge revealed.
        return await calling.run_round(node, challenge) or now
