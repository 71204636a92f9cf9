"""Changes to the service that make tests quicker. They reach a node in this process, and never `serve`."""

import operator

import anyio
import anyio.to_process
import anyio.to_thread
import pytest

from poker_squares.computer.foresight.odds import attempt_odds
from poker_squares.computer.review import expected_score, losses
from tests.support.tables import TRAINER, never_trained
from tests.support.waiting import DEADLINE


@pytest.fixture(scope="session", autouse=True)
def untrained_tables():
    """A test that wants a computer player for its own table patches in `barely_trained`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(TRAINER, never_trained)
        yield


@pytest.fixture(scope="session", autouse=True)
def heavy_work_at_our_priority():
    """At the lowest priority, it would wait until the other tests left a core free."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("poker_squares.core.child_process._at_low_priority", operator.call)
        yield


@pytest.fixture(scope="session", autouse=True)
def few_child_processes():
    """Each node would start a child process for its first game or table, which costs more than the work.

    Any other function still runs in a child, so a test that patches in its own gets the real thing.
    """
    in_child = anyio.to_process.run_sync

    async def run_sync(*call, **options):
        if any(part is never_trained for part in call):
            await anyio.sleep_forever()
        if call[0] is operator.call and getattr(call[1], "func", call[1]) in (
            attempt_odds,
            expected_score,
            losses,
        ):
            return await anyio.to_thread.run_sync(*call, abandon_on_cancel=True)
        return await in_child(*call, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(anyio.to_process, "run_sync", run_sync)
        yield


@pytest.fixture(scope="session", autouse=True)
def no_outage_by_chance():
    """A busy machine can stall for a second, which would give a live game's turn a full clock again."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("poker_squares.live.outages._LONGEST_GAP", DEADLINE * 1000)
        yield


@pytest.fixture
def prompt_jobs(monkeypatch):
    """For a test that moves the clock and waits for what that brings."""
    monkeypatch.setattr("poker_squares.core.worker._LOOK_EVERY", 0.03)
    monkeypatch.setattr("poker_squares.moderation.store._ANALYSIS_DELAY", 1)
    monkeypatch.setattr("poker_squares.skill.rating._DELAY", 20)
    monkeypatch.setattr("poker_squares.skill.rating._ATTEMPT_DELAY", 20)


@pytest.fixture
def prompt_holds(monkeypatch):
    """For a test that corrects or deletes an opened challenge while no attempt is on its way."""
    monkeypatch.setattr("poker_squares.challenges.unplayed._WAIT_SECONDS", 0)
