"""A player at a second loopback address, who times ordinary things while the first address misbehaves."""

import asyncio
import contextlib
import json
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterator
from datetime import UTC, datetime
from time import perf_counter
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from load.servers import ADMIN_TOKEN
from poker_squares.rules.grid import SQUARES, row_and_col

ADDRESS = "127.0.0.2"


class Bystander:
    def __init__(self, url: str) -> None:
        self._url = url
        transport = httpx.AsyncHTTPTransport(local_address=ADDRESS)
        self._http = httpx.AsyncClient(base_url=url, transport=transport, timeout=30)
        self.seconds: defaultdict[str, list[float]] = defaultdict(list)
        self.failures: Counter[str] = Counter()

    @classmethod
    @contextlib.asynccontextmanager
    async def signed_up(cls, url: str) -> AsyncIterator["Bystander"]:
        player = cls(url)
        async with player._http as http:
            http.headers["Authorization"] = f"Bearer {(await player._post('/v1/players'))['token']}"
            await player._play_and_review()  # The first review loads the weights.
            player.seconds.clear()
            yield player

    async def keep_playing(self, until: asyncio.Event) -> None:
        while True:
            with contextlib.suppress(httpx.HTTPError, WebSocketException, OSError):  # It has been counted.
                await self._play_and_review()
            if until.is_set():
                return
            await asyncio.sleep(0.1)

    async def wait_out_cards(self, cards: int) -> None:
        """Plays a live game beside a seat that places nothing, to see how late the clock brings each card."""
        path = f"/v1/challenges/{(await self._post('/v1/challenges', live={'seconds_per_card': 3}))['id']}"
        absent = {"Authorization": f"Bearer {(await self._post('/v1/players'))['token']}"}
        (await self._http.post(f"{path}/games", headers=absent)).raise_for_status()
        seat = await self._post(f"{path}/games")
        await self._post(f"{path}/close")
        async with self._socket(f"{path}/socket") as socket:
            shown = await _next(socket, "round")
            for turn in range(cards):
                await self._post(f"/v1/games/{seat['id']}/placements", turn=turn, row=0, col=turn)
                while (latest := await _next(socket, "round"))["turn"] == turn:
                    shown = latest
                late = datetime.now(UTC) - datetime.fromisoformat(shown["ends_at"])
                self.seconds["a live card's lateness"].append(late.total_seconds())
                shown = latest

    async def wait_for_evidence(self) -> None:
        daily = await self._get("/v1/challenges/daily-american-today")
        game_id = await self._play(await self._post(f"/v1/challenges/{daily['id']}/games"))
        operator = {"Authorization": f"Bearer {ADMIN_TOKEN}"}
        with self._timed("an attempt's evidence"):
            while (await self._get(f"/v1/admin/games/{game_id}", operator))["foresight"] is None:
                await asyncio.sleep(0.1)

    async def _play_and_review(self) -> None:
        with self._timed("a new socket"):
            async with self._socket("/v1/leaderboards/american/socket") as socket:
                await _next(socket, "leaderboard")
        with self._timed("a health check"):
            await self._get("/healthz", {"Connection": "close"})
        with self._timed("a new game"):
            game = await self._post("/v1/games")
        game_id = await self._play(game)
        with self._timed("a review"):
            await self._get(f"/v1/games/{game_id}/review")

    async def _play(self, game: Any) -> str:
        for turn in range(SQUARES):
            row, col = row_and_col(turn)
            with self._timed("a placement"):
                await self._post(f"/v1/games/{game['id']}/placements", turn=turn, row=row, col=col)
            await asyncio.sleep(0.04)  # A game then takes a second, which is as fast as the limits allow.
        return str(game["id"])

    @contextlib.contextmanager
    def _timed(self, action: str) -> Iterator[None]:
        started = perf_counter()
        try:
            yield
        except Exception:
            self.failures[action] += 1
            raise
        finally:
            self.seconds[action].append(perf_counter() - started)

    def _socket(self, path: str) -> connect:
        return connect("ws" + self._url.removeprefix("http") + path, proxy=None, local_addr=(ADDRESS, 0))

    async def _get(self, path: str, headers: dict[str, str] | None = None) -> Any:
        return (await self._http.get(path, headers=headers)).raise_for_status().json()

    async def _post(self, path: str, **body: object) -> Any:
        return (await self._http.post(path, json=body)).raise_for_status().json()


async def _next(socket: ClientConnection, kind: str) -> Any:
    while (message := json.loads(await socket.recv()))["type"] != kind:
        pass
    return message[kind]
