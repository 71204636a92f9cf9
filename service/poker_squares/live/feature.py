"""Registers live games with the app."""

from poker_squares.core.worker import JobKind
from poker_squares.http.feature import Feature, routes_in
from poker_squares.live import examples, routes
from poker_squares.live.mode import LiveHandler
from poker_squares.live.moves import SeatMoves
from poker_squares.live.outages import HEARTBEAT, run_heartbeat
from poker_squares.live.socket import round_socket

LIVE_FEATURE = Feature(
    routes={"challenges": routes_in(routes)},
    other_handlers=[round_socket],
    examples=examples.EXAMPLES,
    jobs=[JobKind(HEARTBEAT, run_heartbeat)],
    extensions=[LiveHandler(), SeatMoves()],
)
