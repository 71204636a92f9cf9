"""Plays whole games, either as fast as the server answers or at a fixed arrival rate."""

import asyncio
import contextlib
import itertools
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable, Iterator, Sequence
from time import perf_counter
from typing import Any, TypeVar

from load.check import check_game
from load.clients.player import Player
from poker_squares.rules.grid import SQUARES, row_and_col

AnyPlayer = TypeVar("AnyPlayer", bound=Player)
Item = TypeVar("Item")
Result = TypeVar("Result")

_AT_ONCE = 100


class Pace:
    """One client's timetable. Latency runs from when a request was due, so a stall delays, and is
    counted against, every request that should have been sent during it."""

    def __init__(self, times: Iterator[float]) -> None:
        self._times = times
        self.due = 0.0
        self.samples: list[tuple[float, float]] = []

    async def wait(self) -> None:
        due = next(self._times)
        if (early := due - perf_counter()) > 0:
            await asyncio.sleep(early)
        self.due = min(due, perf_counter())  # Timers round to a millisecond, either way.

    def answered(self) -> None:
        self.samples.append((self.due, perf_counter() - self.due))


class Timetable:
    """`rate` requests a second, shared among clients that each make `batch` requests in a row.

    Clients join one by one over the length of a game, so that their games do not all end together.
    Only the `seconds` in which all of them are playing are measured.
    """

    def __init__(self, clients: int, rate: float, seconds: float, batch: int = SQUARES) -> None:
        period = clients / rate
        start = perf_counter() + 0.1
        self.steady_from = start + batch * period
        self.end = self.steady_from + seconds
        self.joins = [
            start + (client * batch // clients) * period + client / rate for client in range(clients)
        ]
        self.paces = [Pace(itertools.count(joins, period)) for joins in self.joins]

    def measures(self, due: float) -> bool:
        return self.steady_from <= due < self.end

    def latencies(self) -> list[float]:
        return [took for pace in self.paces for due, took in pace.samples if self.measures(due)]


async def play_game(player: Player, pace: Pace | None = None) -> int:
    """Plays and checks one game, and returns the number of placements."""
    squares = player.choose_squares()
    views = [await player.start()]
    for turn, square in enumerate(squares):
        if pace:
            await pace.wait()
        views.append(await player.place(turn, *row_and_col(square)))
        if pace:
            pace.answered()
    await player.leave()
    check_game(squares, views)
    return SQUARES


Work = Callable[[AnyPlayer, Pace | None], Awaitable[int]]


async def flat_out(players: Sequence[AnyPlayer], seconds: float, work: Work[AnyPlayer] = play_game) -> int:
    """Each player repeats the work, at least once, with no pauses. Returns the number of requests."""
    end = perf_counter() + seconds

    async def repeat(player: AnyPlayer) -> int:
        done = await work(player, None)
        while perf_counter() < end:
            done += await work(player, None)
        return done

    return sum(await together(map(repeat, players)))


async def on_time(
    players: Sequence[AnyPlayer], timetable: Timetable, work: Work[AnyPlayer] = play_game
) -> list[float]:
    """Each player repeats the work on the timetable. Returns the latencies, in seconds."""

    async def repeat(player: AnyPlayer, pace: Pace, joins: float) -> None:
        await asyncio.sleep(joins - 0.1 - perf_counter())
        while pace.due < timetable.end:
            await work(player, pace)

    await together(map(repeat, players, timetable.paces, timetable.joins))
    return timetable.latencies()


@contextlib.asynccontextmanager
async def signed_up(kind: Callable[[str], AnyPlayer], url: str, count: int) -> AsyncIterator[list[AnyPlayer]]:
    players = [kind(url) for _ in range(count)]
    try:
        await together(player.sign_up() for player in players)
        yield players
    finally:
        for player in players:
            player.disconnect()


async def together(jobs: Iterable[Coroutine[Any, Any, Result]]) -> list[Result]:
    """Like `gather`, but the first failure stops the rest."""
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(job) for job in jobs]
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None
    return [task.result() for task in tasks]


async def in_batches(job: Callable[[Item], Awaitable[Result]], items: Sequence[Item]) -> list[Result]:
    """The job's result for each item, in order, with a bounded number under way at a time."""
    results: dict[int, Result] = {}
    waiting = enumerate(items)

    async def work() -> None:
        for number, item in waiting:
            results[number] = await job(item)

    await together(work() for _ in range(_AT_ONCE))
    return [results[number] for number in range(len(items))]
