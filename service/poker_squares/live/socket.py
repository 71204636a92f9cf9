"""The WebSocket on which anyone can watch a live game's cards and scores."""

from typing import Any

from litestar import WebSocket, websocket
from litestar.params import FromPath

from poker_squares.core.node import per_node
from poker_squares.http.conversation import NORMAL
from poker_squares.http.listening import ListeningSocket
from poker_squares.live.rounds import RoundPollers, RoundView
from poker_squares.live.wire import RoundMessage, to_round

_pollers = per_node(RoundPollers)


class RoundSocket(ListeningSocket[RoundView]):
    kind = "round"
    _called: int | None = None
    _ends_at: int | None = None

    def is_urgent(self) -> bool:
        """Returns whether this socket's next message may go ahead of routine ones to the same IP address.

        A new card, a change to the clock and the end of the game are urgent.
        A change of names or scores is not.
        """
        latest = self._poller and self._poller.latest
        return (
            not isinstance(latest, RoundView)
            or len(latest.called) != self._called
            or latest.ends_at != self._ends_at
            or latest.status == "closed"
        )

    async def show(self, latest: RoundView) -> None:
        # If every seat places quickly, two cards can be called between two reads. Send each one that was
        # missed.
        called = len(latest.called)
        for missed in range(called if self._called is None else self._called + 1, called):
            await self.send(RoundMessage(to_round(latest._replace(called=latest.called[:missed]))))
        self._called, self._ends_at = called, latest.ends_at
        await self.send(RoundMessage(to_round(latest)))
        if latest.status == "closed":
            await self.close(NORMAL)


@websocket("/v1/challenges/{challenge_id:str}/socket")
async def round_socket(socket: WebSocket[Any, Any, Any], challenge_id: FromPath[str]) -> None:
    await RoundSocket(socket, _pollers, challenge_id).run()
