"""The checker of a live game's fairness: no card was shown early, and none was missed without a full clock.

It goes by what clients were told and by the times of the stored placements, and reads nothing of the round's
own clock. Times are seconds since 1970, which the tests and their Redis read from the same machine.
"""

import time
from dataclasses import dataclass, field
from datetime import datetime

MISSES_WAITED_FOR = 3
# A node's idea of the store's time can be out by a round trip.
TOLERANCE = 0.1


@dataclass
class Record:
    """`seats` has the placements and missed turns of each game that was never removed, by its id.

    `stoppages` has the start and end of each stretch in which the game was certainly paused or out of reach.
    """

    seconds_per_card: int
    requests: list
    seats: dict
    stoppages: list = field(default_factory=list)

    def placed_at(self, game_id, turn):
        return datetime.fromisoformat(self.seats[game_id]["placements"][turn]["placed_at"]).timestamp()

    def earliest_call(self, turn):
        """No card can rightly be called before every seat has the one before it down."""
        return max(self.placed_at(game_id, turn - 1) for game_id in self.seats) if turn else 0


def _answered_at(request):
    return request.began + request.seconds + time.time() - time.monotonic()


def fairness_findings(record):
    return [*_shown_early(record), *_missed_early(record)]


def _shown_early(record):
    for request in record.requests:
        told = request.status == 200 and request.answer.get("game", request.answer)
        shows_card = told and (told.get("card") or told.get("next_card"))
        if shows_card and _answered_at(request) + TOLERANCE < record.earliest_call(told["turn"]):
            yield f"shown early: turn {told['turn']} in {request}"


def _missed_early(record):
    for game_id, seat in record.seats.items():
        for turn in seat["missed"]:
            clock = _longest_run(
                record.earliest_call(turn), record.placed_at(game_id, turn), record.stoppages
            )
            if clock + TOLERANCE < record.seconds_per_card and _was_owed_a_wait(record, game_id, turn):
                yield f"missed early: turn {turn} of {game_id}, after {clock:.2f} s"


def _longest_run(start, end, stoppages):
    """The longest stretch between two moments that has no stoppage in it."""
    longest = 0
    for stopped, resumed in sorted(stoppages):
        if stopped < end and resumed > start:
            longest, start = max(longest, stopped - start), resumed
    return max(longest, end - start)


def _was_owed_a_wait(record, game_id, turn):
    """A seat is, unless it missed the three cards before and did not come back in the last two or in this."""
    earlier = range(turn - MISSES_WAITED_FOR, turn)
    if not all(each in record.seats[game_id]["missed"] for each in earlier):
        return True
    # Another player's own placement keeps the turn open until at least that moment.
    own = [record.placed_at(each, turn) for each, seat in record.seats.items() if turn not in seat["missed"]]
    return any(
        (request.path, request.status) == (f"/v1/games/{game_id}", 200)
        and request.answer["next_card"]
        and turn - MISSES_WAITED_FOR < request.answer["turn"]
        and _answered_at(request) + TOLERANCE < max(own, default=0)
        for request in record.requests
    )
