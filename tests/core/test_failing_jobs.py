"""Background work that goes wrong is tried again later, holds up nothing else, and shows."""

import os
import signal

import pytest

from poker_squares.computer.foresight.odds import attempt_odds
from poker_squares.core.job_queue import Postponed
from poker_squares.refusals import Unavailable
from poker_squares.series.feature import SERIES_FEATURE
from tests.support.client import ok
from tests.support.tables import TRAINER, barely_trained, new_table
from tests.support.waiting import wait_until

DAILY = "daily-american-2030-06-12"
METRICS_TOKEN = "metrics-token-for-the-tests"
QUEUE = "ps:{work}:series"

pytestmark = pytest.mark.usefixtures("prompt_jobs")


def failing(node):
    return ok(node.api.operator.get("/v1/admin/status"))["failing_jobs"]


def logged(caplog):
    return [(each.getMessage(), each.queue) for each in caplog.records if hasattr(each, "queue")]


def run_series_jobs_with(monkeypatch, run):
    [kind] = SERIES_FEATURE.jobs
    monkeypatch.setitem(vars(kind), "run", run)


@pytest.fixture
def errors(monkeypatch):
    """A series' job raises the last of these, while there are any."""
    errors = []

    async def count(node, job):
        if errors:
            raise errors[-1]

    run_series_jobs_with(monkeypatch, count)
    return errors


def seconds_until_retry(redis, failures):
    """Makes the job due, and waits for it to fail once more."""
    redis.zadd(QUEUE, {"a job": 0})
    wait_until(lambda: redis.zscore(f"{QUEUE}:failures", "a job") == failures, "the job to fail")
    return redis.zscore(QUEUE, "a job") / 1000 - redis.time()[0]


def test_a_job_that_keeps_failing_backs_off_and_shows_until_it_succeeds(
    start_node, redis_server, errors, caplog
):
    errors.append(ValueError())
    node, redis = start_node(metrics_token=METRICS_TOKEN), redis_server.client
    assert failing(node) == {}

    waits = [seconds_until_retry(redis, failures) for failures in range(1, 10)]
    assert waits == pytest.approx([8, 16, 32, 64, 128, 256, 512, 900, 900], abs=4)
    assert failing(node) == {"series": 1}
    metrics = node.api.using(METRICS_TOKEN).get("/metrics").text.splitlines()
    assert 'poker_squares_failing_jobs{queue="series"} 1.0' in metrics
    assert logged(caplog) == [("A background job failed", "series")] * 9

    errors.clear()
    redis.zadd(QUEUE, {"a job": 0})
    wait_until(lambda: failing(node) == {}, "the job to succeed")
    assert not redis.exists(QUEUE)


def test_a_failing_job_that_waits_for_its_turn_still_counts_as_failing(start_node, redis_server, monkeypatch):
    async def postponed(node, job):
        return Postponed(node.store.clock.now() + 60_000)

    run_series_jobs_with(monkeypatch, postponed)
    node, redis = start_node(), redis_server.client
    redis.zadd(f"{QUEUE}:failures", {"a job": 3})
    redis.zadd(QUEUE, {"a job": 0})
    wait_until(lambda: redis.zscore(QUEUE, "a job") > (redis.time()[0] + 30) * 1000, "the job to be put off")
    assert failing(node) == {"series": 1}


def test_a_job_that_an_outage_stops_shows_and_does_not_back_off(start_node, redis_server, errors):
    errors.append(Unavailable())
    node = start_node()
    waits = [seconds_until_retry(redis_server.client, failures) for failures in range(1, 5)]
    assert max(waits) < 10 and failing(node) == {"series": 1}


def test_a_queue_that_meets_an_error_shows_and_recovers(start_node, redis_server, errors, caplog):
    node, redis = start_node(), redis_server.client
    redis.set(QUEUE, "no sorted set")
    wait_until(lambda: logged(caplog), "the log line")
    assert failing(node) == {"series": 1}
    assert logged(caplog) == [("No job can be taken from a queue", "series")]

    redis.delete(QUEUE)
    redis.zadd(QUEUE, {"a job": 0})
    wait_until(lambda: not redis.exists(QUEUE) and failing(node) == {}, "the next job to be done")


def hang_on_one_card(table, shown, squares):
    if len(squares) == 1:
        os.kill(os.getpid(), signal.SIGSTOP)
    return attempt_odds(table, shown, squares)


@pytest.mark.slow
def test_a_helper_process_that_hangs_is_killed_and_other_attempts_are_weighed(node, monkeypatch):
    monkeypatch.setattr("poker_squares.moderation.analysis.attempt_odds", hang_on_one_card)
    monkeypatch.setattr("poker_squares.moderation.analysis.TIMEOUT", 3)
    stuck, other = node.api.guest(), node.api.guest()
    stuck.abandon(stuck.play(stuck.enter(DAILY), until=1))
    wait_until(lambda: failing(node) == {"foresight": 1}, "the timeout")

    monkeypatch.setattr("poker_squares.moderation.analysis.TIMEOUT", 60)
    path = f"/v1/admin/games/{other.play(other.enter(DAILY))['id']}"
    wait_until(lambda: ok(node.api.operator.get(path))["foresight"] is not None, "the other's figures")
    ok(stuck.delete("/v1/me"), 204)
    assert failing(node) == {}


@pytest.mark.parametrize("is_retired", [False, True])
def test_a_table_whose_training_job_is_lost_is_trained(start_node, redis_server, monkeypatch, is_retired):
    first = start_node()
    new_table(first.api)
    player = first.api.guest()
    game = player.start(table="wild", practice=True)
    ok(first.api.operator.patch("/v1/admin/tables/wild", {"retired": is_retired}))
    first.stop()
    redis_server.client.delete("ps:{work}:training", "ps:{work}:training:taken")

    monkeypatch.setattr(TRAINER, barely_trained)
    player = player.via(start_node())
    if is_retired:
        player.get(f"/v1/games/{game['id']}/hint")
    wait_until(lambda: ok(player.get("/v1/tables/wild"))["computer"] == "ready", "the training")
