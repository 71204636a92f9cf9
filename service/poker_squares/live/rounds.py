"""The public state ("round") of a live challenge, read once per process however many WebSockets watch it."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from poker_squares.challenges.operations import (
    ChallengeStatus,
    find_challenge,
    read_challenge_if_any,
    status_of,
)
from poker_squares.challenges.store import ChallengeRecord
from poker_squares.core.node import Node
from poker_squares.core.pollers import Poller, Pollers
from poker_squares.games.view import deal_of
from poker_squares.live.store import load_round, round_channel
from poker_squares.players.store import NamedPlayer, load_names
from poker_squares.refusals import Refusal
from poker_squares.rules.cards import Card

READ_EVERY = 0.5


class SeatView(NamedTuple):
    player: NamedPlayer
    score: int
    has_placed: bool
    missed: int


class RoundView(NamedTuple):
    status: ChallengeStatus
    called: tuple[Card, ...]  # Empty unless cards are being called.
    ends_at: int | None  # None while the game is paused.
    seats: tuple[SeatView, ...]


async def find_round(node: Node, typed: str) -> RoundView:
    """Returns the public state of the live challenge whose id a caller `typed`: its cards and its players.

    Requests that arrive together share one read, because reading a game of 200 players takes 200 Redis
    commands.
    """

    async def read() -> RoundView:
        return await _read_round(node, await find_live_challenge(node, typed), {})

    return await node.shared_reads.get(("round", typed.strip().lower()), read)


async def find_live_challenge(node: Node, typed: str) -> ChallengeRecord:
    challenge = await find_challenge(node, typed)
    if not challenge.seconds_per_card:
        raise Refusal("not_found", f"{challenge.id} is not a live challenge, so it has no round or seats.")
    return challenge


async def _read_round(node: Node, challenge: ChallengeRecord, names: dict[str, NamedPlayer]) -> RoundView:
    """Reads the public state of a live `challenge`: the cards called so far, and the seats by score.

    `names` is a cache of players by id. Those who are missing from it are looked up and added to it.
    """
    state, seats = await load_round(node.store, challenge.id)
    names |= await load_names(node.store, {seat.player_id for seat in seats} - names.keys())
    called = 0 if state.is_over else state.called
    shown = [
        SeatView(player, seat.score, bool(called) and (seat.turn or 0) >= called, seat.missed)
        for seat in seats
        if (player := names.get(seat.player_id)) and not player.banned
    ]
    shown.sort(key=lambda seat: (-seat.score, seat.player.id))
    status = "finishing" if called else status_of(challenge, node.now())
    ends_at = None if state.paused_until else state.ends_at
    return RoundView(status, deal_of(challenge.seed).cards[:called], ends_at, tuple(shown))


class RoundPollers(Pollers[RoundView]):
    async def poll(self, typed: str, poller: Poller[RoundView]) -> None:
        node, card_called = self.node, asyncio.Event()
        challenge = await find_live_challenge(node, typed)
        channel, names = round_channel(challenge.id), dict[str, NamedPlayer]()

        def on_call(_: bytes) -> None:
            card_called.set()
            poller.hurry()

        node.hub.join(channel, on_call)
        try:
            while poller.watchers:
                card_called.clear()
                await node.hub.subscribed(channel)
                poller.show(latest := await _read_round(node, challenge, names))
                with suppress(TimeoutError):
                    await asyncio.wait_for(card_called.wait(), READ_EVERY)
                if not card_called.is_set():
                    await self.slow_down(poller, READ_EVERY)
                # After a new card is called, skip reading the challenge and names again, so the card shows
                # sooner.
                if not card_called.is_set() or not latest.called:
                    if not (latest_record := await read_challenge_if_any(node, challenge.id)):
                        raise Refusal("not_found", "This live game has been cancelled.")
                    challenge, names = latest_record, {}
        finally:
            node.hub.leave(channel, on_call)
