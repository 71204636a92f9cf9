"""The client for asyncio. The one for plain scripts runs this on a thread."""

import math
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from typing import Any, TypeAlias, Unpack

from poker_squares_sdk._base import BaseClient
from poker_squares_sdk._deal import Seen
from poker_squares_sdk._game import AsyncLiveGame
from poker_squares_sdk._requests import part
from poker_squares_sdk.schemas import (
    ChallengeClosedEvent,
    ChallengeOpenedEvent,
    EntryEvent,
    ForesightEvent,
    Game,
    Leaderboard,
    NewGuest,
    Round,
    SignIn,
)

Event: TypeAlias = EntryEvent | ChallengeOpenedEvent | ChallengeClosedEvent | ForesightEvent


class AsyncPokerSquares(BaseClient):
    """`base_url` has any path prefix, and no `/v1`. Times are in seconds. Cancelling ends the retries."""

    async def ensure_player(self, **guest: Unpack[NewGuest]) -> None:
        """Becomes a guest, unless there is a token. One that the server refuses is never replaced."""
        if not self.token:
            created = await self.create_guest(**guest)
            self.token = self.token or created["token"]

    async def use_link(self, code: str) -> SignIn:
        """Signs in with a link's code. A guest keeps their games if the account has no player yet."""
        signed_in = await self.sign_in(code=code)
        self.token = signed_in["token"]
        return signed_in

    async def resume(self) -> AsyncLiveGame:
        """Follows the player's newest unfinished game, or else a new one."""
        await self.ensure_player()
        games = (await self.list_my_games(status="active", limit=1))["games"]
        return self.follow(games[0] if games else await self.start_game())

    def follow(self, game: Game, seen: Seen | None = None) -> AsyncLiveGame:
        """To play or to watch. `seen` is from an earlier following of the same game."""
        return AsyncLiveGame(self, game, seen)

    def watch_leaderboard(self, board: str, *, limit: int = 10) -> AsyncGenerator[Leaderboard, None]:
        """The top of a board, at once and on every change."""
        return self._changes_of(
            "leaderboard",
            f"/v1/leaderboards/{part(board)}/socket?limit={limit}",
            # The socket takes no token, and an operator's would make a poll show more than it does.
            lambda api: api.with_options(token=None).get_leaderboard(board, limit=limit),
        )

    def watch_round(self, challenge_id: str) -> AsyncGenerator[Round, None]:
        """A live challenge's round, at once and on every change, until it is closed."""
        path = f"/v1/challenges/{part(challenge_id)}/socket"
        return self._changes_of("round", path, lambda api: api.get_round(challenge_id), _progress_of)

    async def follow_events(self, after: str | None = None) -> AsyncGenerator[tuple[Event, str], None]:
        """Each event of the feed once and in order, for ever, with the cursor to go on from after it."""
        patient = self.with_options(retry_for=math.inf)
        while True:
            # One at a time, so that each has a cursor of its own.
            page = await patient.list_events(after=after, limit=1, wait=25)
            after = page["cursor"]
            for event in page["events"]:
                yield event, after

    async def _changes_of(
        self,
        kind: str,
        path: str,
        read: Callable[[BaseClient], Awaitable[Any]],
        progress: Callable[[Any], float] = lambda _: 0,
    ) -> AsyncGenerator[Any, None]:
        """`progress` puts news in order as far as that can be done, and is infinite for the last."""
        shown: Any = None
        was_polled = False

        async def poll(api: BaseClient) -> dict[str, Any]:
            return {"type": "polled", kind: await read(api)}

        def is_late(message: Any, is_first: bool) -> bool:
            """A socket begins with the server's last shared read, which can be a second older than a poll."""
            if not was_polled or message["type"] != kind:
                return False
            ahead = progress(message[kind]) - progress(shown)
            return ahead < 0 if ahead else is_first and message[kind] != shown

        async with aclosing(self._watch(path, poll, is_late=is_late)) as messages:
            async for message in messages:
                was_polled = message["type"] == "polled"
                if message["type"] in (kind, "polled") and message[kind] != shown:
                    yield (shown := message[kind])
                    if progress(shown) == math.inf:
                        return


def _progress_of(round_: Round) -> float:
    if round_["status"] == "closed":
        return math.inf
    return -1 if round_["turn"] is None else round_["turn"]
