"""What one address can do to a node. Each case is the body of a context manager, and notes its figures."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import partial
from time import perf_counter

import msgspec

from load.clients.bystander import Bystander
from load.clients.connection import LoadError
from load.clients.http import Http, RateLimited, Refused
from load.clients.service import Named, RestPlayer, next_view, open_game
from load.clients.websocket import Socket
from load.generator import in_batches, play_game, together
from load.report import MIB
from load.servers import Redis
from poker_squares.rules.grid import SQUARES, row_and_col


@dataclass
class Scene:
    url: str
    store: Redis
    bystander: Bystander
    scale: float  # 1 is the full size.
    figures: dict[str, object] = field(default_factory=dict)

    def many(self, full_size: int) -> int:
        return max(1, round(full_size * self.scale))

    async def guests(self, count: int) -> list[RestPlayer]:
        async def guest(_: int) -> RestPlayer:
            await (player := RestPlayer(self.url)).sign_up()
            player.http.close()
            return player

        return await in_batches(guest, range(count))

    async def lobby(self, seats: Sequence[RestPlayer], seconds_per_card: int) -> str:
        """Returns the path of a live challenge, whose host is its first seat."""
        body = {"live": {"seconds_per_card": seconds_per_card}}
        path = f"/v1/challenges/{_id_in(await seats[0].http.request('POST', '/v1/challenges', body))}"

        async def sit(seat: RestPlayer) -> None:
            seat.game_id = _id_in(await seat.http.request("POST", f"{path}/games", {}))
            seat.http.close()

        await in_batches(sit, seats)
        return path

    @contextlib.asynccontextmanager
    async def looping(self, requests: Sequence[Callable[[], Awaitable[object]]]) -> AsyncIterator[None]:
        """Repeats each request with no pause, whatever the answer."""
        outcomes: Counter[str] = Counter()

        async def repeat(request: Callable[[], Awaitable[object]]) -> None:
            while True:
                try:
                    await request()
                    outcomes["its requests served"] += 1
                except (LoadError, OSError):
                    outcomes["its requests refused"] += 1

        tasks = [asyncio.create_task(repeat(request)) for request in requests]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            self.figures |= outcomes

    @contextlib.asynccontextmanager
    async def watching(self, paths: Sequence[str]) -> AsyncIterator[list[Socket]]:
        """The sockets that the node took, each past its first message."""

        async def watch(path: str) -> Socket | None:
            with contextlib.suppress(LoadError, OSError):
                socket = await Socket.open(self.url, path)
                if not (await socket.receive()).startswith(b'{"type":"error"'):
                    return socket
            return None

        sockets = [socket for socket in await in_batches(watch, paths) if socket]
        self.figures["its sockets taken"] = f"{len(sockets):,} of {len(paths):,}"
        try:
            yield sockets
        finally:
            for socket in sockets:
                socket.drop()


def _id_in(answer: bytes) -> str:
    return msgspec.json.decode(answer, type=Named).id


async def quiet(_: Scene) -> AsyncIterator[None]:
    """nothing, for comparison"""
    yield


async def idle_games(scene: Scene) -> AsyncIterator[None]:
    """40 live games of 50 seats, in each of which only the host places"""

    async def play_alone(host: RestPlayer, path: str) -> None:
        await host.http.request("POST", f"{path}/close", {})
        for turn in range(SQUARES):
            while msgspec.json.decode(await host.http.request("GET", f"{path}/round"))["turn"] != turn:
                await asyncio.sleep(0.1)
            await host.place(turn, *row_and_col(turn))

    async def bystand() -> None:
        for _ in range(scene.many(8)):  # By the end, those games are over and their attempts await analysis.
            await scene.bystander.wait_out_cards(scene.many(3))

    tables = [await scene.guests(scene.many(50)) for _ in range(scene.many(40))]
    paths = [await scene.lobby(seats, seconds_per_card=3) for seats in tables]
    await asyncio.gather(bystand(), *map(play_alone, (seats[0] for seats in tables), paths))
    last = msgspec.json.decode(await tables[-1][0].http.request("GET", paths[-1]))
    scene.figures["its last game"] = last["status"]
    await scene.bystander.wait_for_evidence()
    yield


async def round_reads(scene: Scene) -> AsyncIterator[None]:
    """500 connections loop on a round of 200 seats"""
    path = await scene.lobby(await scene.guests(scene.many(200)), seconds_per_card=10)
    readers = [Http(scene.url) for _ in range(scene.many(500))]
    async with scene.looping([partial(http.request, "GET", f"{path}/round") for http in readers]):
        yield


async def renames(scene: Scene) -> AsyncIterator[None]:
    """1,000 sockets on a round of 200 seats, one of which renames twice a second"""
    seats = await scene.guests(scene.many(200))
    path = await scene.lobby(seats, seconds_per_card=10)

    async def rename() -> None:
        await seats[0].http.request("PATCH", "/v1/me", {"name": f"At {perf_counter():.1f}"})
        await asyncio.sleep(0.5)

    async with scene.watching([f"{path}/socket"] * scene.many(1000)) as sockets, scene.looping([rename]):
        yield
    scene.figures["MB sent to it in all"] = f"{sum(each.bytes_received for each in sockets) / 1e6:.1f}"


async def reviews(scene: Scene) -> AsyncIterator[None]:
    """20 guests loop on a review"""
    players = await scene.guests(scene.many(20))
    await play_game(players[0])
    path = f"/v1/games/{players[0].game_id}/review"
    async with scene.looping([partial(player.http.request, "GET", path) for player in players]):
        yield


async def every_file(scene: Scene) -> AsyncIterator[None]:
    """2,000 board sockets, to a node that may open 1,024 files"""
    async with scene.watching(["/v1/leaderboards/american/socket"] * scene.many(2000)):
        yield


async def boards_to_come(scene: Scene) -> AsyncIterator[None]:
    """3,000 sockets on boards of dates to come"""
    days = [date(2100, 1, 1) + timedelta(days=number) for number in range(scene.many(3000))]
    async with scene.watching([f"/v1/leaderboards/american:{day}/socket" for day in days]):
        started, before = perf_counter(), scene.store.commands_run()
        yield
        rate = (scene.store.commands_run() - before) / (perf_counter() - started)
    scene.figures["Redis commands a second, the other's too"] = round(rate)


async def new_guests(scene: Scene) -> AsyncIterator[None]:
    """each minute, 60 more guests who each start 60 games"""

    async def start_games(player: RestPlayer) -> int:
        started = 0
        with contextlib.suppress(RateLimited):
            while started < 60:
                await player.start()
                started += 1
        player.http.close()
        return started

    client, before, games = scene.store.client, scene.store.memory(), list[int]()
    while len(games) < scene.many(30) and (not games or games[-1]):
        games.append(sum(await together(map(start_games, await scene.guests(scene.many(60))))))
        if counts := client.keys("ps:limit:*:minute"):  # The next minute, without the wait.
            client.delete(*counts)
    scene.figures["its games"] = f"{sum(games):,} in {len(games)} minutes, {games[-1]:,} in the last"
    scene.figures["MiB that it stored"] = f"{(scene.store.memory() - before) / MIB:.1f}"
    yield


async def a_class(scene: Scene) -> AsyncIterator[None]:
    """a class of 70 plays and reviews at once"""

    async def pupil(player: RestPlayer) -> None:
        await play_game(player)
        while True:
            try:
                await player.http.request("GET", f"/v1/games/{player.game_id}/review")
                return
            except Refused as refused:  # Past 5 s in the queue, as a page would, it asks again.
                if refused.status != 503:
                    raise
                await asyncio.sleep(1)

    started = perf_counter()
    await together(map(pupil, await scene.guests(scene.many(70))))
    scene.figures["seconds for all of them"] = f"{perf_counter() - started:.1f}"
    yield


async def a_full_room(scene: Scene) -> AsyncIterator[None]:
    """a live game of 200, each seat also watching the round, at 2 s a card"""
    seats = await scene.guests(scene.many(200))
    path = await scene.lobby(seats, seconds_per_card=10)
    sockets = await in_batches(lambda seat: open_game(scene.url, seat.game_id, seat.http.token), seats)

    async def play(number: int) -> None:
        socket = sockets[number]
        for turn in range(SQUARES):
            while not (view := await next_view(socket)).next_card:
                pass
            if view.turn != turn:
                raise LoadError(f"A seat missed the card of turn {turn}.")
            await asyncio.sleep(2 * scene.scale * (number + 1) / len(seats))
            socket.send(b'{"type":"place","turn":%d,"row":%d,"col":%d}' % (turn, *row_and_col(turn)))
        while (await next_view(socket)).status != "finished":
            pass

    async with scene.watching([f"{path}/socket"] * len(seats)):
        started = perf_counter()
        await seats[0].http.request("POST", f"{path}/close", {})
        await together(map(play, range(len(seats))))
        scene.figures["seconds for the game"] = f"{perf_counter() - started:.1f}"
    yield


# These go on until their block ends. The others have ended by the time that it begins.
ONGOING = (quiet, round_reads, renames, reviews, every_file, boards_to_come)
