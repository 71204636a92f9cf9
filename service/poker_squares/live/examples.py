"""Examples of a live game, for the generated API reference."""

from msgspec.structs import replace

from poker_squares.challenges.examples import OWN_CHALLENGE
from poker_squares.challenges.wire import Live
from poker_squares.http.examples import DEAL, NOON
from poker_squares.live import wire
from poker_squares.players.examples import ENTRANT

_seat = wire.Seat(ENTRANT, 2, placed=False, missed=0)
_round = wire.Round("finishing", 5, DEAL.cards[5], NOON, [_seat], paused=False)

PAUSED_ROUND = replace(_round, ends_at=None, paused=True)
LOBBY = replace(OWN_CHALLENGE, name="Friday", live=Live(15), join_code="K7M4PX")
EXAMPLES = [_round, wire.RoundMessage(_round)]
