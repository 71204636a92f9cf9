import asyncio
import random
import time
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import click
import msgspec

from load import servers
from load.clients.service import RestPlayer
from load.command import in_loop
from load.generator import signed_up, together
from load.report import at_most, print_figures, print_latencies
from poker_squares.rules.grid import SQUARES, row_and_col

_SECONDS_A_CARD = 3
# The late placements are spread over so many seconds, either side of the deadline.
_SPREAD = 0.02


class _Game:
    """A live game that is played over REST. Card n goes on square n, as a missed one does too."""

    def __init__(self, seats: Sequence[RestPlayer], store: servers.Redis) -> None:
        self._seats, self._store, self._path = seats, store, ""
        self.latencies: list[float] = []

    async def start(self) -> None:
        made = await self._ask("POST", "/v1/challenges", {"live": {"seconds_per_card": _SECONDS_A_CARD}})
        self._path = f"/v1/challenges/{made['id']}"
        for seat in self._seats:
            seat.game_id = msgspec.json.decode(await seat.http.request("POST", f"{self._path}/games", {}))[
                "id"
            ]
        await self._ask("POST", f"{self._path}/close", {})

    async def play_promptly(self, turn: int) -> None:
        await together(seat.place(turn, *row_and_col(turn)) for seat in self._seats)

    async def play_at_the_deadline(self, turn: int) -> float:
        """Half the seats place as time runs out, and the rest miss it. Returns Redis's commands a seat."""
        ends_at = datetime.fromisoformat(
            (await self._ask("GET", f"{self._path}/round"))["ends_at"]
        ).timestamp()
        before = self._store.commands_run()
        # One seat places early, or the game would pause itself. The halves take turns, so all are waited for.
        early, *late = self._seats[turn % 2 :: 2]
        await early.place(turn, *row_and_col(turn))
        await together(
            self._place_at(ends_at + random.uniform(-_SPREAD, _SPREAD), seat, turn) for seat in late
        )
        while (await self._ask("GET", f"/v1/games/{early.game_id}", seat=early))["next_card"] is None:
            if turn == SQUARES - 1 and (await self._ask("GET", self._path))["status"] == "closed":
                break
            await asyncio.sleep(0.05)
        return (self._store.commands_run() - before) / len(self._seats)

    async def _place_at(self, moment: float, seat: RestPlayer, turn: int) -> None:
        await asyncio.sleep(moment - time.time())
        started = time.perf_counter()
        await seat.place(turn, *row_and_col(turn))
        self.latencies.append(time.perf_counter() - started)

    async def _ask(self, method: str, path: str, body: object = None, seat: RestPlayer | None = None) -> Any:
        return msgspec.json.decode(await (seat or self._seats[0]).http.request(method, path, body))


@click.command()
@click.option("--seats", type=click.IntRange(4, 200), default=200, help="At one game, over two nodes.")
@click.option("--turns", type=click.IntRange(1, SQUARES - 1), default=6, help="Besides the last.")
@in_loop
async def deadline(seats: int, turns: int) -> None:
    """What a live game's turn costs when half its seats place just as time runs out, and the rest miss it."""
    with servers.redis_server() as store, servers.service(store) as one, servers.service(store) as other:
        async with (
            signed_up(RestPlayer, one.url, seats // 2) as some,
            signed_up(RestPlayer, other.url, seats - seats // 2) as more,
        ):
            game = _Game([*some, *more], store)
            await game.start()
            costliest = max([await game.play_at_the_deadline(turn) for turn in range(turns)])
            for turn in range(turns, SQUARES - 1):
                await game.play_promptly(turn)
            last = await game.play_at_the_deadline(SQUARES - 1)
    print_figures(
        f"Redis commands a seat, with {seats} seats",
        [
            ("the costliest turn but the last", f"{costliest:.1f}", at_most(costliest, 40)),
            ("the last turn, which also fills the board", f"{last:.1f}", at_most(last, 40)),
        ],
    )
    print_latencies("A placement", [("at the deadline", game.latencies, None)])
