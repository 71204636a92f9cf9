"""Examples of series, for the generated API reference."""

from poker_squares.challenges.examples import CUP
from poker_squares.http.examples import GAME_ID
from poker_squares.series import wire

_series = wire.Series(
    "summer-league", "Summer League", "american", [CUP.id], None, "series:summer-league", "open"
)
_cup = wire.SeriesChallenge(CUP.id, CUP.name, CUP.status, CUP.opens_at, CUP.closes_at, CUP.final_at)
_result = wire.SeriesResult(CUP.id, CUP.name, CUP.status, CUP.opens_at, 57, True, GAME_ID)

EXAMPLES = [
    wire.NewSeries(_series.id, _series.name, ["daily-american-2030-06-12", "daily-american-2030-06-13"]),
    wire.SeriesChanges(name="Summer League 2030", best_of=5),
    _series,
    wire.SeriesList([_series], 1, 0),
    wire.SeriesChallengeList([_cup], 1, 0),
    wire.SeriesResultList([_result], 1, 0),
]
