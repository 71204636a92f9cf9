"""The columns of the export of a challenge's attempts."""

from poker_squares.http.examples import GAME_ID, PLAYER_ID
from poker_squares.http.spreadsheets import Column, examples_of
from poker_squares.moderation.wire import Attempt

COLUMNS: list[Column[Attempt]] = [
    Column("player_id", 20, lambda attempt: attempt.player.id),
    Column("name", 32, lambda attempt: attempt.player.name),
    Column("verified", 9, lambda attempt: attempt.player.verified),
    Column("external_id", 24, lambda attempt: attempt.player.external_id or None),
    Column("banned", 9, lambda attempt: bool(attempt.player.banned)),
    Column("status", 11, lambda attempt: attempt.status),
    Column("turn", 6, lambda attempt: attempt.turn),
    Column("score", 7, lambda attempt: attempt.score),
    Column("created_at", 20, lambda attempt: attempt.created_at),
    Column("void", 7, lambda attempt: attempt.void),
    Column("mistakes", 10, lambda attempt: attempt.mistakes),
    Column("foresight", 12, lambda attempt: attempt.foresight),
    Column("network", 15, lambda attempt: attempt.network),
    Column("erased_on_network", 19, lambda attempt: attempt.erased_on_network),
    Column("game_id", 36, lambda attempt: attempt.game_id),
]
EXAMPLES = examples_of(
    COLUMNS,
    f"{PLAYER_ID},Ada,false,,false,finished,25,112,2030-06-12T12:00:00Z,false,22.5,0.004,5f0c2a91be47,0,{GAME_ID}",
)
