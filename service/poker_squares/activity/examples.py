"""An example of the counts, for the generated API reference."""

from poker_squares.activity import wire

EXAMPLES = [wire.Activity([wire.PeriodActivity("2030-06-12", 41, 6, 28, 130, 104)], 1, 0)]
