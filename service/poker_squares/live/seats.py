"""Follows one player's game in a live challenge for a WebSocket, showing each card only when all see it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from poker_squares.challenges.mode import challenge_id_of
from poker_squares.core.callers import Caller, as_player, check_unexpired, if_player
from poker_squares.core.ids import ChallengeId, Credentials, GameId
from poker_squares.core.node import Node
from poker_squares.games.operations import look_up_game, require_own_game
from poker_squares.games.record import GameRecord
from poker_squares.games.view import GameView, Reveal
from poker_squares.games.watching import Update, Watch
from poker_squares.live import calling
from poker_squares.live.store import count_called_cards, round_channel, save_return, was_removed
from poker_squares.refusals import Refusal, refusal


async def require_called(node: Node, who: Credentials, seat: GameId, turn: int) -> GameView:
    """Returns the player's live game if the card of `turn` has been called (shown to all), or refuses."""
    view = await look_up_game(node, await require_own_game(node, who, seat), who)
    if turn < view.reveal.called:
        return view
    if view.record.status != "active":
        is_removed = await was_removed(node.store, challenge_id_of(view.record), who.player_id)
        raise refusal("seat_removed" if is_removed else "game_over")
    raise refusal("card_not_called" if turn == view.record.turn else "wrong_turn")


async def come_back(node: Node, caller: Caller, seat: GameRecord) -> None:
    """Has the round wait for `seat` again if `caller` is its player, whose token must have been checked."""
    player = if_player(caller)
    if player and player.player_id == seat.id.player_id and seat.status == "active":
        await save_return(node.store, challenge_id_of(seat), player.player_id)


@asynccontextmanager
async def coming_back_if_late(node: Node, seat: GameRecord) -> AsyncIterator[None]:
    """Has the round wait for `seat` again if its player's placement in the `with` block comes too late."""
    try:
        yield
    except Refusal as refused:
        if refused.code == "wrong_turn":
            await save_return(node.store, challenge_id_of(seat), seat.id.player_id)
        raise


class SeatWatch(Watch):
    """Follows one player's game in a live challenge for a socket, holding each card back until it is called.

    A `placed` message never shows the next card. A snapshot shows it, once the card has been called and the
    player's earlier cards are all down.
    """

    def __init__(self, node: Node, caller: Caller, game_id: GameId, wake: Callable[[], None]) -> None:
        super().__init__(node, caller, game_id, wake)
        self._round: ChallengeId | None = None
        # How many cards have been called. None until the player is known to have a seat.
        self._called: int | None = None
        self._must_read_round = False

    def stop(self) -> None:
        super().stop()
        if self._round:
            self._node.hub.leave(round_channel(self._round), self._on_call)

    @property
    def is_behind(self) -> bool:
        return super().is_behind or self._must_read_round or self._is_call_due

    async def catch_up(self) -> list[Update]:
        updates, node = await super().catch_up(), self._node
        assert self._shown
        challenge_id = challenge_id_of(self._shown.record)
        if not self._round:
            await come_back(node, self._caller, self._shown.record)
            self._round, self._must_read_round = challenge_id, True
            node.hub.join(round_channel(challenge_id), self._on_call)
        if self._must_read_round:
            self._must_read_round = False
            await node.hub.subscribed(round_channel(challenge_id))
            called = await count_called_cards(node.store, challenge_id, self._game_id.player_id)
            if called is not None:
                self._called = max(self._called or 0, called)
        return updates + self._snapshot_if_called()

    async def place(self, turn: int, square: int) -> list[Update]:
        check_unexpired(self._node, self._reader)
        if turn >= (self._called or 0):
            await require_called(self._node, as_player(self._caller), self._game_id, turn)
        assert self._shown
        async with coming_back_if_late(self._node, self._shown.record):
            updates = await super().place(turn, square)
        self._update_called(await calling.report_move(self._node, self._shown.record, self._shown.game.score))
        return updates + self._snapshot_if_called()

    @property
    def _is_call_due(self) -> bool:
        shown = self._shown
        if shown is None or shown.record.status != "active":
            return False
        return shown.reveal.called <= shown.game.turn < (self._called or 0) <= shown.game.turn + 1

    def _snapshot_if_called(self) -> list[Update]:
        """Returns a snapshot that shows the newly called card if one is due, and otherwise an empty list."""
        if not (self._shown and self._is_call_due):
            return []
        self._shown = GameView(self._shown.record, self._shown.game, Reveal(called=self._shown.game.turn + 1))
        return [self._shown]

    def _on_call(self, event: bytes) -> None:
        # Where replicas are waited for, read the round and do not trust the event, as `Watch` does. A read is
        # answered only once the replicas have what it saw.
        if not event or self._called is None or self._node.store.redis.waits_for_replicas:
            self._must_read_round = True
        else:
            self._update_called(int(event))
        self._wake()

    def _update_called(self, called: int) -> None:
        if self._called is not None:
            self._called = max(self._called, called)

    async def _reveal_for(self, record: GameRecord, read: Reveal | None) -> Reveal:
        return self._shown.reveal if self._shown else read or Reveal(called=0)
