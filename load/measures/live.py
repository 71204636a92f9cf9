import asyncio
import contextlib
from collections.abc import Sequence
from functools import partial
from statistics import median
from time import perf_counter

import click
import msgspec

from load import servers
from load.check import check_game
from load.clients.player import View
from load.clients.service import Named, SocketPlayer, next_view, open_game
from load.clients.websocket import Socket
from load.command import COUNT, POSITIVE, in_loop
from load.generator import Pace, flat_out, play_game, signed_up, together
from load.report import at_most, print_figures, print_latencies, progress, ratio
from load.rounds import Runner, take_turns
from poker_squares.rules.grid import SQUARES, row_and_col

_SEATS_A_GAME = 8


class _Seat(SocketPlayer):
    round_socket: Socket | None = None

    async def sit(self, challenge: str, watches_round: bool) -> None:
        path = f"/v1/challenges/{challenge}"
        self.game_id = msgspec.json.decode(
            await self.http.request("POST", f"{path}/games", {}), type=Named
        ).id
        self.socket = await open_game(self.http.url, self.game_id, self.http.token)
        await next_view(self.socket)
        self.squares, self.views = self.choose_squares(), list[View]()
        self.round_socket = await Socket.open(self.http.url, f"{path}/socket") if watches_round else None

    async def hear_call(self) -> float:
        """When the next card came."""
        while not (view := await next_view(self.socket)).next_card:
            pass
        self.views.append(view)
        return perf_counter()

    async def place_called(self) -> None:
        turn = len(self.views) - 1
        self.last = await self.place(turn, *row_and_col(self.squares[turn]))

    async def stand_up(self, seed: str) -> None:
        await self.leave()
        if self.round_socket:
            await self.round_socket.close()
        self.last.deal.seed = seed
        check_game(self.squares, [*self.views, self.last])


async def _begin(seats: Sequence[_Seat], watches_round: bool) -> str:
    host = seats[0].http
    made = await host.request("POST", "/v1/challenges", {"live": {"seconds_per_card": 120}})
    challenge = msgspec.json.decode(made, type=Named).id
    await together(seat.sit(challenge, watches_round) for seat in seats)
    await host.request("POST", f"/v1/challenges/{challenge}/close", {})
    return challenge


async def _end(seats: Sequence[_Seat], challenge: str) -> None:
    ended = msgspec.json.decode(await seats[0].http.request("GET", f"/v1/challenges/{challenge}"))
    await together(seat.stand_up(ended["deal"]["seed"]) for seat in seats)


async def _time_calls(seats: Sequence[_Seat]) -> list[float]:
    """From the last seat's sending its card, which is before the call, to each seat's having the next."""
    challenge, times = await _begin(seats, watches_round=True), []
    await together(seat.hear_call() for seat in seats)
    for turn in range(SQUARES):
        await together(seat.place_called() for seat in seats[1:])
        hearing = asyncio.gather(*(seat.hear_call() for seat in seats[1:] if turn < SQUARES - 1))
        sent_at = perf_counter()
        await seats[0].place_called()
        if turn < SQUARES - 1:
            times += [at - sent_at for at in (await seats[0].hear_call(), *await hearing)]
    await _end(seats, challenge)
    return times


async def _play_live(
    tables: dict[_Seat, list[_Seat]], watches_round: bool, host: _Seat, _: Pace | None
) -> int:
    async def play(seat: _Seat) -> None:
        for _ in range(SQUARES):
            await seat.hear_call()
            await seat.place_called()

    challenge = await _begin(tables[host], watches_round)
    await together(map(play, tables[host]))
    await _end(tables[host], challenge)
    return SQUARES * len(tables[host])


@click.command()
@click.option("--seats", type=click.IntRange(2, 200), default=200, help="At one game, over two nodes.")
@click.option("--games", type=COUNT, default=20, help=f"Of {_SEATS_A_GAME} seats each, for the CPU.")
@click.option("--rounds", type=COUNT, default=5)
@click.option("--seconds", type=POSITIVE, default=2.0, help="The length of a round.")
@in_loop
async def live(seats: int, games: int, rounds: int, seconds: float) -> None:
    """How soon a called card reaches every seat, and what a live placement costs beside a ranked one."""
    with servers.redis_server() as store, servers.service(store) as one, servers.service(store) as other:
        async with (
            signed_up(_Seat, one.url, seats // 2) as some,
            signed_up(_Seat, other.url, seats - seats // 2) as more,
        ):
            progress.print("calls")
            times = [took for _ in range(rounds) for took in await _time_calls([*some, *more])]
    print_latencies(f"{seats} seats, each also watching the round", [("a call to a seat", times, (99, 50))])

    async with contextlib.AsyncExitStack() as stack:
        runners = []
        for watches_round in (None, False, True):
            store = stack.enter_context(servers.redis_server())
            service = stack.enter_context(servers.service(store))
            players = await stack.enter_async_context(signed_up(_Seat, service.url, games * _SEATS_A_GAME))
            tables = {players[n]: players[n::games] for n in range(games)}
            if watches_round is None:
                runners.append(Runner(service, store, [*players], play_game))
            else:
                runners.append(Runner(service, store, [*tables], partial(_play_live, tables, watches_round)))
            await flat_out(runners[-1].players, 0, runners[-1].work)
        await take_turns(runners, rounds, seconds)
    ranked, *kinds = runners
    figures = [("ranked: µs of the service", f"{ranked.median(lambda r: r.server):.0f}", "")]
    for name, runner in zip(("live", "live, each seat also watching the round"), kinds, strict=True):
        times_as_much = median(
            ratio(a.server, b.server) for a, b in zip(runner.rounds, ranked.rounds, strict=True)
        )
        figures.append((f"{name}: over that", f"{times_as_much:.2f}", at_most(times_as_much, 2)))
    print_figures(f"CPU for a placement in {games} games of {_SEATS_A_GAME}", figures)
