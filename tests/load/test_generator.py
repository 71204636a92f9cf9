import asyncio
import itertools

import msgspec
import pytest

from load import generator
from load.check import WrongGame, check_game
from load.clients.player import View, WithGame
from load.floors import recording
from load.generator import Pace, Timetable, in_batches
from load.report import at_most, percentile, ratio


def recorded_views():
    placed = [msgspec.json.decode(answer, type=WithGame).game for answer in recording.PLACED]
    return [msgspec.json.decode(recording.NEW_GAME, type=View), *placed]


@pytest.mark.parametrize(
    ("turn", "part", "value", "complaint"),
    [
        (25, "score", 999, "the score 999 at turn 25"),
        (3, "turn", 2, "the turn 2 at turn 3"),
        (7, "next_card", None, "the next card None at turn 7"),
        (1, "grid", [[None] * 5] * 5, "the grid"),
        (25, "status", "active", "is active"),
    ],
)
def test_a_game_with_one_wrong_part_fails_its_check(turn, part, value, complaint):
    views = recorded_views()
    check_game(recording.ORDER, views)
    setattr(views[turn], part, value)
    with pytest.raises(WrongGame, match=complaint):
        check_game(recording.ORDER, views)


def test_a_seed_that_breaks_its_commitment_fails_the_check():
    views = recorded_views()
    views[-1].deal.seed = "another"
    with pytest.raises(WrongGame, match="commitment"):
        check_game(recording.ORDER, views)


async def test_a_stall_counts_against_every_request_that_was_due_in_it(monkeypatch):
    monkeypatch.setattr(generator, "perf_counter", lambda: 104)
    pace = Pace(itertools.count(101))
    for _ in range(4):
        await pace.wait()
        pace.answered()
    assert [took for _, took in pace.samples] == [3, 2, 1, 0]


@pytest.mark.parametrize("clients", [1, 7, 64])
def test_a_timetable_has_its_rate_for_the_whole_measured_time(clients):
    timetable = Timetable(clients, rate=100, seconds=10)
    times = [joins + n * clients / 100 for joins in timetable.joins for n in range(1100)]
    assert sum(map(timetable.measures, times)) == pytest.approx(1000, abs=1)


async def test_batches_keep_their_order_whichever_job_ends_first():
    async def double(number):
        for _ in range(number % 3):
            await asyncio.sleep(0)
        return number * 2

    assert await in_batches(double, range(250)) == list(range(0, 500, 2))


def test_a_percentile_is_a_value_that_was_seen():
    assert [percentile(range(200, 0, -1), share) for share in (50, 99, 100)] == [100, 198, 200]


def test_a_target_is_judged_before_rounding_and_never_met_by_no_figure():
    assert at_most(1.5, 1.5) == "at most 1.5: met"
    assert at_most(1.501, 1.5) == at_most(ratio(1, 0), 1.5) == "at most 1.5: missed"
