"""One game, kept in order while its answers and messages come late, twice or not at all.

News that carries on from the game shown is believed. Anything else is either late or a sign that the server
lost turns in a failover, and only a read that began after the game shown had arrived can tell which.
"""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Sequence
from contextlib import aclosing, suppress
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from poker_squares_sdk._base import BaseClient
from poker_squares_sdk._deal import DealCheck, Seen, check_deal
from poker_squares_sdk._requests import ApiError, part
from poker_squares_sdk.schemas import Game, Line, Placement, PlacementResult, TableChange

_Answer = TypeVar("_Answer", PlacementResult, TableChange)
_OUT_OF_STEP = ("wrong_turn", "square_taken", "game_over", "card_not_called")


class Change(NamedTuple):
    game: Game
    before: Game
    # The server lost something that was shown, and the game has gone back.
    lost: bool
    # The card that made this change, where that is known, and the lines that it filled.
    placement: Placement | None = None
    scored: Sequence[Line] = ()


class AsyncLiveGame:
    """`game` changes only in a call or a step of a loop, so never while a bot is thinking about it."""

    def __init__(self, api: BaseClient, game: Game, seen: Seen | None = None) -> None:
        self._api = api
        self._losses = 0
        self._waits: set[asyncio.Timeout] = set()
        self.game = game
        self.seen = seen or Seen.first(game)
        self.seen.note(game)

    async def place(self, row: int, col: int, *, shown: Game | None = None) -> PlacementResult:
        """Places the next card of `shown`, by default `game`.

        If the game has moved on elsewhere this raises `overtaken`, and if the server has lost turns,
        `turn_lost`. Either way the card was not placed, and `game` is up to date by then.
        """
        shown = shown or self.game
        try:
            return await self._ask(self._api.place_card(shown["id"], turn=shown["turn"], row=row, col=col))
        except ApiError as error:
            if error.code in _OUT_OF_STEP:
                await self._catch_up(shown, error)
            raise

    async def change_table(self, table: str) -> TableChange:
        return await self._ask(self._api.change_table(self.game["id"], table=table))

    async def abandon(self, *, shown: Game | None = None) -> Game:
        """Gives up the game at the turn of `shown`, by default `game`.

        If the server has it at another turn, this raises `overtaken` or `turn_lost` as `place` does, and the
        game goes on.
        """
        shown = shown or self.game
        before, losses = self.game, self._losses
        try:
            await self._take(await self._api.abandon_game(shown["id"], turn=shown["turn"]), before, losses)
        except ApiError as error:
            if error.code == "wrong_turn":
                await self._catch_up(shown, error)
            raise
        return self.game

    async def refresh(self) -> Game:
        """Reads the game again, as for a seed that is revealed after its end."""
        return await self._read(self._api)

    def check_deal(self) -> DealCheck:
        return check_deal(self.game, seen=self.seen)

    async def turns(self) -> AsyncGenerator[Game, None]:
        """The game whenever it has a card to place, until it is over."""
        while self.game["status"] == "active":
            if self.game["next_card"]:
                yield self.game
            else:
                async with aclosing(self.changes()) as changes:
                    await anext(changes, None)

    async def changes(self) -> AsyncGenerator[Change, None]:
        """Each change once and in order, wherever it was made, until the game is over."""
        before, patient = self.game, self._api._patient()
        path = f"/v1/games/{part(before['id'])}/socket"
        while before["status"] == "active":
            losses = self._losses
            async with aclosing(patient._watch(path, self._poll, hello=True)) as socket:
                while message := await self._next_message(socket):
                    if message["type"] not in ("snapshot", "placed", "polled"):
                        continue
                    news = message["game"]
                    if message["type"] == "polled":
                        if self._is_latest(news, message["shown"], message["losses"]):
                            self._show(news)
                    elif losses == self._losses and _carries_on(self.game, news):
                        self._show(news)
                    elif message["type"] == "snapshot" or not _carries_on(news, self.game):
                        await self._read(patient)
                    if (game := self.game) != before:
                        cause = message if news == game else {}
                        lost = _went_back(before, game)
                        yield Change(game, before, lost, cause.get("placement"), cause.get("scored", ()))
                        before = game
                    # After a loss, this socket may still deliver the turns that were lost.
                    if losses != self._losses or before["status"] != "active":
                        break

    async def _poll(self, api: BaseClient) -> dict[str, Any]:
        """Reads the game without showing it, since this runs in a task of its own."""
        shown, losses = self.game, self._losses
        return {"type": "polled", "game": await api.get_game(shown["id"]), "shown": shown, "losses": losses}

    async def _next_message(self, socket: AsyncGenerator[Any, None]) -> Any:
        """None at the socket's end, or when a call finds a loss: the server will not send a turn twice."""
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as wait:
                self._waits.add(wait)
                try:
                    return await anext(socket, None)
                finally:
                    self._waits.discard(wait)
        return None

    async def _catch_up(self, shown: Game, refusal: ApiError) -> None:
        """Reads the game after a move was refused, and raises if it is no longer the one that was shown."""
        game = await self.refresh()
        if _went_back(shown, game):
            raise ApiError("turn_lost", "The server lost the last cards.", refusal.status) from refusal
        if game["turn"] > shown["turn"] or game["status"] != shown["status"]:
            raise ApiError("overtaken", "The game has moved on elsewhere.", refusal.status) from refusal

    async def _ask(self, request: Awaitable[_Answer]) -> _Answer:
        shown, losses = self.game, self._losses
        answer = await request
        await self._take(answer["game"], shown, losses)
        return answer

    async def _take(self, game: Game, shown: Game, losses: int) -> None:
        if self._is_latest(game, shown, losses):
            self._show(game)
        elif losses != self._losses or not _carries_on(game, self.game):
            await self.refresh()

    async def _read(self, api: BaseClient) -> Game:
        while True:
            shown, losses = self.game, self._losses
            game = await api.get_game(shown["id"])
            if self._is_latest(game, shown, losses):
                self._show(game)
                return self.game

    def _is_latest(self, game: Game, shown: Game, losses: int) -> bool:
        """`shown` and `losses` are as they were when the request began."""
        return shown is self.game or (losses == self._losses and _carries_on(self.game, game))

    def _show(self, game: Game) -> None:
        if game != self.game:
            if _went_back(self.game, game):
                self._losses += 1
                while self._waits:
                    self._waits.pop().reschedule(0)
            self.game = game
            self.seen.note(game)


def _carries_on(earlier: Game, later: Game) -> bool:
    """Whether `later` is `earlier`, or can only have come after it."""
    squares = zip(chain(*earlier["grid"]), chain(*later["grid"]), strict=True)
    if any(card not in (None, later_card) for card, later_card in squares):
        return False
    if earlier["status"] != "active":
        is_same_end = (later["status"], later["turn"]) == (earlier["status"], earlier["turn"])
        return is_same_end and bool(later["deal"]["seed"] or not earlier["deal"]["seed"])
    if later["turn"] > earlier["turn"] or later["status"] != "active":
        return True
    # Nothing in a game tells which of two tables was chosen last. A card is null until it is called.
    return later["table"] == earlier["table"] and bool(later["next_card"] or not earlier["next_card"])


def _went_back(before: Game, game: Game) -> bool:
    return not _carries_on({**before, "table": game["table"]}, game)
