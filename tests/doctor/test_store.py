"""What `doctor` finds in the settings and the store, and that it leaves the store as it was."""

import json
import re
import tempfile
import time

import pytest

from poker_squares.core import installation
from poker_squares.settings import SECRETS
from tests.hosting.helpers import closed_port, embedded_redis_of, refusal_to_start
from tests.hosting.test_acl import RULES
from tests.support.cluster import Cluster
from tests.support.node import InProcessNode
from tests.support.proxy import Proxy
from tests.support.redis_server import DURABLE


def leave_a_player(url):
    with InProcessNode(url) as node:
        node.start().api.guest()


@pytest.fixture
def store(start_redis):
    server = start_redis(*DURABLE)
    leave_a_player(server.url)
    return server


@pytest.mark.redis
def test_a_sound_store_has_no_finding_and_is_not_written_to(doctor, start_store):
    store = start_store(*DURABLE)
    leave_a_player(store.url)

    def writes():
        return [server.client.info()["rdb_changes_since_last_save"] for server in store.primaries]

    before = writes()
    found = doctor("--redis-url", store.url)
    assert (found.problems, found.warnings, writes()) == ([], [], before)
    assert re.fullmatch(r"(Redis|Valkey) \d+\.\d+\.\d+", found.facts["version"])
    assert found.facts["durability"] == "appendonly yes, appendfsync always, maxmemory-policy noeviction"
    assert found.facts["data"].endswith(", 1 player")
    assert {"memory", "rights", "clocks", "jobs"} <= found.facts.keys()


def test_an_empty_store_is_not_set_up_and_no_folder_is_made(doctor, start_redis, tmp_path):
    server = start_redis(*DURABLE)
    [warning] = doctor(redis_url=server.url).warnings
    assert "No node has served" in warning and server.contents() == {}
    [warning] = doctor().warnings
    assert "has no data yet" in warning and list(tmp_path.iterdir()) == []


def test_no_redis_is_installed_and_an_image_without_a_url_is_a_problem(doctor, tmp_path, monkeypatch):
    (tmp_path / "appendonlydir").mkdir()
    bare = {"PATH": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    [problem] = doctor(data_dir=tmp_path, env=bare).problems
    assert "No Redis is installed" in problem and not (tmp_path / "cache").exists()
    monkeypatch.setattr("poker_squares.redis.embedded.find_spec", lambda name: None)
    [problem] = doctor(env=bare).problems
    assert "Set POKER_SQUARES_REDIS_URL" in problem


def test_an_older_format_is_not_migrated(doctor, store):
    record = json.loads(store.client.get(installation.KEY))
    store.client.set(installation.KEY, json.dumps(record | {"format": 2}))
    before = store.contents()
    [warning] = doctor(redis_url=store.url).warnings
    assert "has format 2" in warning and store.contents() == before
    store.client.set(installation.KEY, json.dumps(record | {"migration": {"from_format": 2, "step": "a"}}))
    [problem] = doctor(redis_url=store.url).problems
    assert "being migrated" in problem


def test_the_settings_are_shown_without_their_secrets(doctor, start_redis):
    server = start_redis(*DURABLE, "--requirepass", "hunter2")
    settings = {name: f"hunter2-0123456789-{name}" for name in SECRETS} | {"bot_prefix": "chat:"}
    settings |= {"oidc_issuer": "https://id.test", "oidc_client_id": "a", "public_url": "https://a.test"}
    for url in ("redis://:hunter2@{}", "redis://{}/2?password=hunter2"):
        settings["redis_url"] = url.format(f"127.0.0.1:{server.port}")
        found = doctor(**settings, allow_guests="no", env={"PORT": "5000"})
        shown = set(found.facts["chosen"].split())
        assert {"ALLOW_GUESTS=off", "PORT=5000", *(f"{name.upper()}=(hidden)" for name in SECRETS)} <= shown
        assert "GAMES_A_MINUTE=60" in found.facts["by default"].split() and found.problems == []


@pytest.mark.parametrize(
    ("url", "said"),
    [
        ("redis://:hunter2-wrong@127.0.0.1:{port}", "refused the user or password"),
        ("redis://:hunter2@127.0.0.1:{closed}", "Check the URL"),
        ("redis://:hunter2/@127.0.0.1:{port}", "not a Redis URL"),
        ("redis+sentinel://:hunter2@127.0.0.1:{closed}/a?sentinel_password=hunter2", "cannot be reached"),
    ],
)
def test_a_store_out_of_reach_is_one_problem(doctor, cleanup, start_redis, url, said):
    server = start_redis("--requirepass", "hunter2")
    found = doctor(redis_url=url.format(port=server.port, closed=closed_port(cleanup)))
    [problem] = found.problems
    assert said in problem and "rights" not in found.facts


def test_a_url_that_names_a_web_server_is_a_problem(doctor, api):
    [problem] = doctor(redis_url=api.url.replace("http", "redis")).problems
    assert "Check the URL" in problem


def test_settings_that_do_not_suit_a_public_site(doctor, tmp_path):
    [problem] = doctor(allow_guest="off").problems
    assert "Did you mean POKER_SQUARES_ALLOW_GUESTS" in problem
    variables = {"REDIS_URL": "redis://:hunter2@127.0.0.1:1", "XDG_DATA_HOME": str(tmp_path)}
    unused, token, limits, _ = doctor(
        admin_token=None, rate_limits="off", data_dir=None, env=variables
    ).warnings
    assert "$REDIS_URL" in unused and "ADMIN_TOKEN" in token and "RATE_LIMITS" in limits


@pytest.mark.slow
def test_what_stops_the_start_is_a_problem_in_the_same_words(doctor, start_redis):
    url = start_redis().url
    found = doctor(redis_url=url)
    assert refusal_to_start(redis_url=url).removeprefix("Error: ") in found.problems[0]
    assert found.facts["durability"].startswith("appendonly no")


def test_the_services_least_rights_are_enough_and_a_missing_one_is_named(doctor, store):
    store.client.execute_command("ACL", "SETUSER", "poker", "on", ">hunter2", *RULES, "-info")
    url = f"redis://poker:hunter2@127.0.0.1:{store.port}"
    found = doctor(redis_url=url)
    assert (found.problems, found.facts["version"]) == ([], "not shown") and "jobs" in found.facts
    store.client.execute_command("ACL", "SETUSER", "poker", "-zadd")
    found = doctor(redis_url=url)
    assert "+zadd" in found.problems[0] and "rights" not in found.facts


def test_a_store_that_is_nearly_full_is_a_warning_and_a_full_one_a_problem(doctor, store):
    store.client.setrange("ballast", 40 << 20, "x")
    store.client.config_set("maxmemory", int(store.client.info()["used_memory"] * 1.06))
    found = doctor(redis_url=store.url)
    assert found.problems == [] and "of its `maxmemory`" in found.warnings[0]
    store.client.config_set("maxmemory", 1 << 20)
    found = doctor(redis_url=store.url)
    [problem] = found.problems
    assert "takes no writes" in problem and "jobs" in found.facts


def test_too_few_replicas_are_a_problem_and_a_lazy_fsync_a_warning(doctor, store):
    store.client.config_set("appendfsync", "everysec")
    found = doctor(redis_url=store.url, wait_replicas=1)
    [problem], [warning] = found.problems, found.warnings
    assert "0 of the 1 replicas" in problem and "appendfsync everysec" in warning


def test_a_failing_job_is_a_problem_and_a_late_one_a_warning(doctor, store):
    store.client.zadd("ps:{work}:skill", {"someone": (time.time() - 3630) * 1000})
    store.client.zadd("ps:{work}:series:failures", {"league": 3})
    found = doctor(redis_url=store.url)
    [problem], [warning] = found.problems, found.warnings
    assert "1 in `series`" in problem and "`skill` has waited for 60 minutes" in warning


def test_another_clock_or_zone_than_the_stores_is_a_warning(doctor, store, monkeypatch):
    true_time = time.time
    monkeypatch.setattr(time, "time", lambda: true_time() + 60)
    clock, zone = doctor(redis_url=store.url, timezone="Asia/Tokyo").warnings
    assert "60 s ahead of" in clock and "`poker-squares timezone Asia/Tokyo`" in zone


class OneSlowClock(Proxy):
    """Takes 100 s off the first reply to TIME that it carries."""

    is_used = False

    def _alter_reply(self, link, data):
        if not self.is_used and (found := re.match(rb"\*2\r\n\$10\r\n(\d{10})", data)):
            self.is_used = True
            return data.replace(found[1], b"%d" % (int(found[1]) - 100))
        return super()._alter_reply(link, data)


@pytest.mark.slow
def test_every_shard_of_a_cluster_is_checked(doctor, cleanup):
    cluster = cleanup.enter_context(Cluster(*DURABLE, replicas=0)).start()
    leave_a_player(cluster.url)
    found = doctor(redis_url=cluster.url)
    assert (found.problems, found.warnings) == ([], []) and found.facts["data"].endswith("1 player")
    assert all(f" at {server.address}" in found.output for server in cluster.primaries)

    [problem] = doctor(redis_url=cleanup.enter_context(OneSlowClock(cluster)).url).problems
    assert "clocks are over 0.5 s apart" in problem

    cluster.primaries[2].kill()
    [problem] = doctor(redis_url=cluster.url).problems
    assert f"{cluster.primaries[2].address} cannot be reached" in problem


@pytest.mark.slow
def test_the_embedded_store_is_checked_running_stopped_and_damaged(
    doctor, start_service, monkeypatch, tmp_path
):
    service = start_service()
    service.api.guest()
    folder = service.folder / "data"
    found = doctor("--data-dir", str(folder))
    assert (found.problems, found.warnings, found.facts["state"]) == ([], [], "running")

    def files():
        return {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in [folder, *folder.rglob("*")]}

    service.stop()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    [log] = folder.rglob("*.incr.aof")
    # The start would cut these off.
    log.write_bytes(log.read_bytes() + bytes(100))
    before = files()
    found = doctor(data_dir=folder)
    assert (found.problems, found.warnings, files()) == ([], [], before)
    assert found.facts["state"].startswith("stopped") and found.facts["data"].endswith("1 player")

    log.write_bytes(b"damage" + log.read_bytes())
    [problem] = doctor(data_dir=folder).problems
    assert f"{log} is damaged" in problem and list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_an_embedded_redis_that_hangs_is_not_taken_for_a_stopped_one(doctor, cleanup, start_service):
    service = start_service()
    (redis := embedded_redis_of(service)).suspend()
    cleanup.callback(redis.resume)
    [problem] = doctor(data_dir=service.folder / "data").problems
    assert "cannot be reached" in problem
