"""A backup of a store in each released format restores, and is migrated as that store would have been."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from poker_squares.core.installation import FORMAT, KEY
from tests.backup.running import back_up, restore
from tests.migrations import dump
from tests.migrations.test_dumps import known_part
from tests.support.client import ok


@pytest.fixture(params=range(1, FORMAT))
def saved(request):
    return dump.load(dump.FOLDER / f"format-{request.param}.json")


def test_players_games_and_boards_read_as_they_did(saved, redis_server, target, start_node, clock):
    dump.write_keys(redis_server, saved["keys"])
    restore(target.url, back_up(redis_server.url))
    assert json.loads(redis_server.client.get(KEY))["format"] < FORMAT
    assert json.loads(target.client.get(KEY))["format"] == FORMAT

    clock.set(saved["made"]["at"])
    api = start_node(redis_url=target.url).api
    clients = {name: api.using(each["token"], each["id"]) for name, each in saved["players"].items()}
    compared = 0
    for question, then in saved["answers"].items():
        who, path = question.split(": ")
        if who in clients and path.startswith(("/v1/me", "/v1/games", "/v1/leaderboards")):
            assert known_part(ok(clients[who].get(path)), then) == then, question
            compared += 1
    assert compared > 5


def test_the_weeks_since_the_backups_first_date_are_queued(saved, redis_server, target):
    # A restore goes by Redis's own clock, and the dumps are dated later than that.
    first = datetime.now(UTC).date() - timedelta(weeks=2)
    record = json.loads(saved["keys"][KEY]["string"]) | {"first_date": first.isoformat()}
    dump.write_keys(redis_server, saved["keys"] | {KEY: {"string": json.dumps(record)}})
    restore(target.url, back_up(redis_server.url))
    queued = target.client.zrange("ps:{work}:series", 0, -1)
    assert any(f"daily-american-{first:%G-W%V}" in each.decode() for each in queued)
