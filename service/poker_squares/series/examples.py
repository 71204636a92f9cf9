"""Examples of series, for the generated API reference."""

from poker_squares.challenges.examples import CUP
from poker_squares.series import wire

_series = wire.Series("summer-league", "Summer League", "american", [CUP.id], None, "series:summer-league")

EXAMPLES = [
    wire.NewSeries(_series.id, _series.name, ["daily-american-2030-06-12", "daily-american-2030-06-13"]),
    wire.SeriesChanges(name="Summer League 2030", best_of=5),
    _series,
    wire.SeriesList([_series], 1, 0),
]
