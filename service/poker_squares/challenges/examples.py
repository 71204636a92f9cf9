"""Examples of challenges, for the generated API reference."""

from datetime import timedelta

from msgspec.structs import replace

from poker_squares.challenges import wire
from poker_squares.games.examples import NEW_GAME
from poker_squares.games.wire import Deal
from poker_squares.http.examples import DEAL, NOON, PLAYER_ID
from poker_squares.rules.deal import ALGORITHM

_CLOSES = NOON + timedelta(days=4)
ATTEMPT = replace(NEW_GAME, mode="challenge", challenge_id="weekend-cup")
CUP = wire.Challenge(
    id="weekend-cup",
    name="Weekend Cup",
    table="american",
    status="open",
    opens_at=NOON,
    closes_at=_CLOSES,
    final_at=_CLOSES + timedelta(hours=1),
    reveals_at=_CLOSES + timedelta(hours=1, minutes=1),
    verified_only=False,
    deal=Deal(ALGORITHM, DEAL.commitment, None),
    leaderboard="challenge:weekend-cup",
    game_id=None,
    description="",
    listed=True,
    host_id=None,
    live=None,
    join_code=None,
    rematch_id=None,
    series=[],
)
_OWN_ID = "friends-r5mx2kq7vd3tn6ya"
OWN_CHALLENGE = replace(
    CUP,
    id=_OWN_ID,
    name="Friendly challenge",
    leaderboard=f"challenge:{_OWN_ID}",
    listed=False,
    host_id=PLAYER_ID,
)

EXAMPLES = [
    wire.NewChallenge("weekend-cup", "Weekend Cup", "american", _CLOSES),
    wire.ChallengeChanges(name="Weekend Cup"),
    CUP,
    wire.ChallengeList([CUP], 1, 0),
    wire.NewOwnChallenge(name="Friday"),
]
