"""Examples of players, for the generated API reference."""

from msgspec.structs import replace

from poker_squares.http.examples import NOON, PLAYER_ID, TOKEN
from poker_squares.players import wire

_stats = {"american": wire.Stats(4, 3, 0, 112, 87.0), "english": wire.Stats(0, 0, 0, None, None)}
_skill = {"american": wire.Skill(96.42, 5.8, 4, None), "english": None}
GUEST = wire.Player(PLAYER_ID, "Ada", False, "american", NOON, _stats, wire.Streak(2, 5), _skill)
VERIFIED = replace(GUEST, verified=True, external_id="user-1042", banned=False)
ENTRANT = wire.Entrant(PLAYER_ID, "Ada", False)

EXAMPLES = [
    wire.NewGuest("Ada"),
    wire.PlayerChanges("Ada", "english"),
    GUEST,
    wire.SignedIn(GUEST, TOKEN),
    wire.Token(TOKEN),
]
