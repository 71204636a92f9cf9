"""The load tool's players, watchers and board readers. A failure is counted, and its client carries on."""

import asyncio
import contextlib
import itertools
import random
import re
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from time import perf_counter

import msgspec

from load.clients.connection import PATIENCE, LoadError
from load.clients.http import Http, RateLimited
from load.clients.player import View
from load.clients.service import RestPlayer, SocketPlayer, next_view, open_game, read_page
from load.generator import Pace, Timetable, play_game, together

FAILURES = (LoadError, OSError, msgspec.DecodeError)


class Guest(RestPlayer):
    """Keeps the time at which each card of the current game was sent, for its watchers."""

    def __init__(self, url: str) -> None:
        super().__init__(url)
        self.game: tuple[str, list[float]] | None = None

    async def start(self, *, practice: bool = False) -> View:
        self.game = None
        view = await super().start(practice=practice)
        self.game = (view.id, [])
        return view

    async def place(self, turn: int, row: int, col: int) -> View:
        assert self.game
        self.game[1].append(perf_counter())
        return await super().place(turn, row, col)


class SocketGuest(Guest, SocketPlayer):
    pass


class Traffic:
    def __init__(self, url: str, think: float) -> None:
        self._url = url
        self._think = think
        self._paces: dict[str, list[Pace]] = {"socket placement": [], "REST placement": [], "board page": []}
        self._watched: list[float] = []
        self.failures: Counter[str] = Counter()

    @property
    def answered(self) -> int:
        return sum(len(pace.samples) for paces in self._paces.values() for pace in paces)

    def latencies(self) -> dict[str, list[float]]:
        requests = {
            kind: [took for pace in paces for _, took in pace.samples] for kind, paces in self._paces.items()
        }
        return {**requests, "placement to a watcher": self._watched}

    async def run(self, guests: Sequence[Guest], watchers: int, readers: int) -> None:
        """Runs until it is cancelled or meets a rate limit."""
        timetable = Timetable(len(guests), len(guests) / self._think, 0)
        jobs = [
            *map(self._play, guests, timetable.paces, timetable.joins),
            *(self._keep(lambda: self._watch(random.choice(guests))) for _ in range(watchers)),
            *(self._read(guests) for _ in range(readers)),
        ]
        await together(jobs)

    async def _play(self, guest: Guest, pace: Pace, joins: float) -> None:
        self._paces["socket placement" if isinstance(guest, SocketGuest) else "REST placement"].append(pace)

        async def play() -> None:
            try:
                await play_game(guest, pace)
            except BaseException:
                guest.game = None
                guest.disconnect()
                raise

        await asyncio.sleep(joins - 0.1 - perf_counter())
        await self._keep(play)

    async def _watch(self, guest: Guest) -> None:
        if guest.game is None:
            await asyncio.sleep(self._think)
            return
        game_id, sent = guest.game
        socket = await open_game(self._url, game_id)
        try:
            view = await next_view(socket)
            while view.status == "active":
                # The player may have failed and left this game, and heartbeats would keep the socket open.
                async with asyncio.timeout(self._think + PATIENCE):
                    view = await next_view(socket, after=view.turn)
                self._watched.append(perf_counter() - sent[view.turn - 1])
        except TimeoutError:
            if guest.game and guest.game[0] == game_id:
                raise
        finally:
            socket.drop()

    async def _read(self, guests: Sequence[Guest]) -> None:
        pace = Pace(itertools.count(perf_counter() + random.uniform(0, self._think), self._think))
        self._paces["board page"].append(pace)

        async def read() -> None:
            query = random.choice(["", f"around={random.choice(guests).id}"])
            await pace.wait()
            await read_page(http, query, random.choice(["american", "american:today"]))
            pace.answered()

        with contextlib.closing(Http(self._url)) as http:
            await self._keep(read)

    async def _keep(self, job: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                await job()
            except RateLimited:
                raise
            except FAILURES as error:
                self.failures[cause_of(error)] += 1
                await asyncio.sleep(self._think)


def cause_of(error: Exception) -> str:
    """Without its ids, so that failures of one kind are counted together."""
    return re.sub(r"\b[a-z2-7]{16}(?:[a-z2-7]{16})?\b", "<id>", str(error) or type(error).__name__)
