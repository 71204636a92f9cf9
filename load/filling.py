"""Fills a store quickly: by the service's own operations with no HTTP, and by copying players in Redis."""

import contextlib
import itertools
import random
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from importlib.resources import files
from typing import TypeVar

from load.generator import in_batches
from load.report import progress
from load.servers import Redis
from poker_squares.api.app import create_node
from poker_squares.challenges.attempts import enter_challenge
from poker_squares.core.ids import ID_LENGTH, Credentials, GameId, digest, new_id
from poker_squares.core.keys import PLAYER_PARTS
from poker_squares.core.node import Node
from poker_squares.games import finishing, placing
from poker_squares.games.operations import start_game
from poker_squares.games.record import GameRecord
from poker_squares.players.store import save_new_guest
from poker_squares.rules.grid import SQUARES
from poker_squares.rules.tables import AMERICAN
from poker_squares.settings import Settings

Result = TypeVar("Result")

# More than this many players are copies of the first ones.
ORIGINALS = 1000

_COPY = (files("load") / "copy_players.lua").read_text("utf-8")


class Filler:
    def __init__(self, node: Node) -> None:
        self._node = node

    async def guests(self, count: int) -> list[Credentials]:
        async def guest(number: int) -> Credentials:
            node, name = self._node, f"Guest {1000 + number % 9000}"
            player, token = await save_new_guest(node.store, name, AMERICAN.id, node.now())
            return Credentials(player.id, digest(token))

        return await in_batches(guest, range(count))

    async def start(self, who: Credentials) -> str:
        return str((await start_game(self._node, who, None, None, None, None, "")).record.id)

    async def play(self, who: Credentials) -> str:
        """A ranked game on random squares, stored exactly as a client's would be. Returns its id."""
        game_id = GameId.parse(await self.start(who))
        for turn, square in enumerate(random.sample(range(SQUARES), SQUARES)):
            await placing.commit(self._node, who, game_id, turn, square)
        return str(game_id)

    async def attempt(self, who: Credentials, challenge_id: str, cards: int) -> None:
        """One that is left under way, with so many cards down."""
        _, view = await enter_challenge(self._node, who, challenge_id, "")
        for turn, square in enumerate(random.sample(range(SQUARES), cards)):
            await placing.commit(self._node, who, view.record.id, turn, square)

    async def score(self, who: Credentials, board: str, points: int) -> None:
        """A game that is entered on one board with these points, whatever its cards make."""
        node, game_id, last = self._node, GameId.parse(await self.start(who)), SQUARES - 1
        for turn in range(last):
            await placing.commit(node, who, game_id, turn, turn)

        async def result(_: GameRecord) -> finishing.Result:
            return finishing.Result(points, boards=[board])

        await finishing.finish(node.store, who, game_id, last, node.now(), result)


@contextlib.asynccontextmanager
async def filler(store: Redis) -> AsyncIterator[Filler]:
    node = create_node(Settings(redis_url=store.url, rate_limits=False, accept_data_loss=True))
    async with node.running():
        yield Filler(node)
        await node.in_background().ping()  # Play leaves some writes on this connection that nobody awaits.


async def originals(
    store: Redis, players: int, play: Callable[[Filler, Credentials], Awaitable[Result]]
) -> dict[str, Result]:
    """The first of so many players, by id, each with what `play` gave for them."""
    async with filler(store) as fill:
        guests = await fill.guests(min(players, ORIGINALS))
        results = await in_batches(lambda who: play(fill, who), guests)
    return {who.player_id: result for who, result in zip(guests, results, strict=True)}


def copy_players(store: Redis, player_ids: Sequence[str], count: int) -> list[str]:
    """Copies the players in turn, with their games and board entries, and returns the new ids."""
    copies = [new_id() for _ in range(count)]
    pairs = zip(itertools.cycle(player_ids), copies)
    done = 0
    while batch := list(itertools.islice(pairs, 1000)):
        store.client.eval(_COPY, 0, " ".join(PLAYER_PARTS.values()), *itertools.chain(*batch))
        done += len(batch)
        if done % 200_000 == 0:
            progress.print(f"copied {done:,} of {count:,} players")
    return copies


def game_of_copy(copy_id: str, game_id: str) -> str:
    return copy_id + game_id[ID_LENGTH:]
