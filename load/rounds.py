"""Servers that take turns at their work, so that all of them meet the same noise."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import median

from load.clients.player import Player
from load.generator import Work, flat_out
from load.report import progress
from load.servers import Redis, Server
from poker_squares.core import keys
from poker_squares.skill.store import RATING

RATING_QUEUE = keys.of_queue(RATING.name)["queue"]


@dataclass(frozen=True)
class Round:
    """CPU is in microseconds for each request."""

    rate: float
    server: float
    redis: float
    generator: float


@dataclass
class Runner:
    server: Server
    store: Redis | None
    players: list[Player]
    work: Work[Player]
    rounds: list[Round] = field(default_factory=list)

    async def sprint(self, seconds: float) -> Round:
        redis_cpu = self.store.cpu if self.store else lambda: 0.0
        clocks = (time.perf_counter, self.server.cpu, redis_cpu, time.process_time)
        before = [clock() for clock in clocks]
        done = await flat_out(self.players, seconds, self.work)
        took, *cpu = (clock() - start for clock, start in zip(clocks, before, strict=True))
        return Round(done / took, *(used / done * 1e6 for used in cpu))

    async def come_to_rest(self) -> None:
        """Waits until the games played are rated, which would otherwise take CPU from another's turn."""
        while self.store and self.store.client.exists(RATING_QUEUE):
            await asyncio.sleep(0.1)

    def median(self, of: Callable[[Round], float]) -> float:
        return median(map(of, self.rounds))


async def take_turns(runners: Sequence[Runner], rounds: int, seconds: float) -> None:
    for runner in runners:
        await runner.come_to_rest()
    for number in range(rounds):
        progress.print(f"round {number + 1} of {rounds}")
        for runner in runners[::-1] if number % 2 else runners:
            runner.rounds.append(await runner.sprint(seconds))
            await runner.come_to_rest()
