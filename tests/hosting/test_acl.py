"""The manual's ACL rights are enough for every operation, and each of them is needed."""

import re
import shlex
import time

import pytest

from poker_squares.core.scripts import SOURCES
from poker_squares.redis.address import RedisAddress
from poker_squares.server.inspection import UnusableRedis, inspect_redis
from poker_squares.server.rights import needed_commands
from tests.hosting.helpers import logged, play_over_a_socket, refusal_to_start
from tests.support.client import ok, refused
from tests.support.node import InProcessNode
from tests.support.pages import ROOT
from tests.support.redis_server import DURABLE
from tests.support.scripts import DIGESTS
from tests.support.tables import new_table
from tests.support.waiting import wait_until

RIGHTS = re.search(
    r"ACL SETUSER poker on '>password' (.*?)```", (ROOT / "docs/self-hosting.md").read_text(), re.DOTALL
)[1]
RULES = RIGHTS.replace("\\\n", " ").replace("'", "").split()
GRANTED = {rule[1:] for rule in RULES if rule.startswith("+")}
# The slow log then lists every call, and so every script that ran.
LOG_EVERYTHING = ("--slowlog-log-slower-than", "0", "--slowlog-max-len", "1000000")


def leave_an_idle_guest(url):
    with InProcessNode(url, clock=lambda: time.time() - 100 * 86400) as node:
        guest = node.start().api.guest()
        guest.play(guest.enter(ok(guest.get("/v1/challenges/daily-american-today"))["id"]))
        guest.host()
        return guest


def play_together(api, player):
    operator, adopted = api.operator, api.guest()
    ok(adopted.post("/v1/sign-ins", {"code": api.link("8")["code"]}))
    ok(operator.post("/v1/admin/players", {"external_id": "7", "expires_in": 60}))
    new_table(api)
    api.series(["cup"])
    wait_until(lambda: api.board("series:league")["total"], "the series to be added up")
    ok(api.get(f"/v1/series/league/players/{player.id}"))
    ok(operator.patch("/v1/admin/series/league", {"best_of": 1}))
    ok(operator.delete("/v1/admin/series/league"), 204)
    api.void({"id": api.attempts("cup")["attempts"][0]["game_id"]})
    live = player.host(live={"seconds_per_card": 3})["id"]
    seat, _ = player.enter(live), api.guest().enter(live)
    player.close_challenge(live)
    player.play(seat, until=1)
    wait_until(lambda: ok(api.get(f"/v1/challenges/{live}/round"))["turn"] == 1, "a missed card")
    player.read(seat)
    for control in ("pause", "resume"):
        ok(player.post(f"/v1/challenges/{live}/{control}"))
    ok(player.delete(f"/v1/challenges/{live}/seats/{player.id}"), 204)
    lobby = player.host(live={"seconds_per_card": 3})
    ok(player.delete(f"/v1/challenges/{ok(api.get('/v1/join-codes/' + lobby['join_code']))['id']}"), 204)
    wait_until(lambda: api.attempts("cup")["attempts"][0]["foresight"] is not None, "the figures")
    for path in ("/v1/admin/players?name=a", "/v1/admin/events", "/v1/admin/status"):
        ok(operator.get(path))


def do_everything(api):
    operator, player, guest = api.operator, api.verified("7", "Ada"), api.guest()
    ok(operator.post("/v1/admin/players", {"external_id": "7"}))
    api.cup(closes_at="2100-01-01T00:00:00Z", verified_only=True)
    ok(operator.patch("/v1/admin/challenges/cup", {"name": "Cup"}))
    for challenge in ("cup", ok(player.get("/v1/challenges/daily-american-today"))["id"]):
        player.play(player.enter(challenge))
    play_over_a_socket(player)

    game = ok(guest.post("/v1/games", {"practice": True}, headers={"Idempotency-Key": "once"}), 201)
    ok(guest.get(f"/v1/games/{game['id']}/hint"))
    ok(guest.get(f"/v1/games/{guest.play()['id']}/review"))
    ok(guest.put(f"/v1/games/{game['id']}/table", {"table": "english"}))
    guest.abandon(game)
    ok(guest.patch("/v1/me", {"name": "Bo"}))
    ok(guest.post("/v1/me/tokens"), 201)
    ok(guest.delete("/v1/me/tokens"), 204)
    ok(api.guest().delete("/v1/me/tokens/current"), 204)
    for path in ("/v1/me/games", "/v1/me/export", "/v1/me/progress"):
        ok(guest.get(path))
    wait_until(lambda: guest.post("/v1/games").status_code == 429, "the rate limit")

    for view in ("", f"?around={player.id}", f"?players={player.id}", "/distribution", "?format=csv"):
        assert operator.get(f"/v1/leaderboards/american{view}").status_code == 200
    for path in ("/v1/challenges", "/v1/admin/players?banned=false", f"/v1/players/{player.id}", "/readyz"):
        ok(operator.get(path))
    play_together(api, player)
    for banned in (True, False):
        api.ban(player, banned)
    ok(operator.delete(f"/v1/admin/players/{player.id}"), 204)
    ok(guest.delete("/v1/me"), 204)


@pytest.mark.slow
def test_a_user_with_the_documented_rights_runs_every_script_and_uses_every_right(start_redis, start_service):
    primary = start_redis("--repl-diskless-sync-delay", "0", *LOG_EVERYTHING)
    start_redis("--replicaof", "127.0.0.1", primary.port)
    primary.client.execute_command("ACL", "SETUSER", "poker", "on", ">hunter2", *RULES)
    url = f"redis://poker:hunter2@127.0.0.1:{primary.port}/1"
    wait_until(lambda: primary.client.info().get("slave0", {}).get("state") == "online", "the replica")
    primary.client.config_resetstat()

    idle = leave_an_idle_guest(url)
    service = start_service(redis_url=url, wait_replicas=1, retention_days=1, rate_limits="on")
    wait_until(lambda: service.api.get(f"/v1/players/{idle.id}").status_code == 404, "the sweep")
    refused(idle.via(service).get("/v1/me"), 401, "unauthenticated")
    do_everything(service.api)

    counts = primary.client.info("commandstats")
    used = {name.removeprefix("cmdstat_") for name, count in counts.items() if count["calls"]}
    not_the_service = {"config|resetstat", "replconf"}
    assert used - not_the_service - {"auth", "hello"} == GRANTED
    assert {denied["object"] for denied in primary.client.acl_log()} == {"config|get"}
    log = b" ".join(entry["command"] for entry in primary.client.slowlog_get(-1))
    for_a_migration = {"save_installation", *(script for script in DIGESTS if script.startswith("migrate_"))}
    not_run = {script for script, digest in DIGESTS.items() if digest not in log}
    assert not_run - {"fail_job"} == for_a_migration | {"save_zones"}


def test_no_branch_of_a_script_calls_a_command_that_is_not_granted():
    calls = re.findall(r"redis\.p?call\(([^,)]*)", b"".join(SOURCES.values()).decode())
    # Any other command that a script names by a variable would be missed by the check at the start.
    assert {call.strip("'").lower() for call in calls} - GRANTED == {"args.publish"}


@pytest.mark.slow
def test_one_more_right_lets_the_start_check_appendfsync(start_redis, start_service):
    server = start_redis(*DURABLE)
    url = f"redis://poker:hunter2@127.0.0.1:{server.port}"
    server.client.execute_command("ACL", "SETUSER", "poker", "on", ">hunter2", *RULES)
    [warning] = logged(start_service(redis_url=url), "warning")
    assert "does not show `appendfsync`" in warning

    server.client.execute_command("ACL", "SETUSER", "poker", "+config|get")
    assert logged(start_service(redis_url=url), "warning") == []


def rules_named(line):
    return shlex.split(line.partition("Add with ACL SETUSER: ")[2])


def test_the_documented_rights_are_those_that_the_start_asks_for():
    assert needed_commands(is_cluster=False, has_db=True, waits=True) == GRANTED - {"info"}


def test_one_line_names_every_missing_right_and_no_other(start_redis):
    redis_server = start_redis()
    taken = ["-zadd", "-hget", "-subscribe", "-wait"]
    redis_server.client.execute_command("ACL", "SETUSER", "poker", "on", ">hunter2", *RULES, *taken)
    line = refusal_to_start(redis_url=f"redis://poker:hunter2@127.0.0.1:{redis_server.port}", wait_replicas=1)
    assert rules_named(line) == ["&ps:*", "+hget", "+subscribe", "+wait", "+zadd"]
    assert "hunter2" not in line


@pytest.mark.parametrize("taken", ["-script", "-evalsha", "-select", "resetkeys", "resetchannels", "-@all"])
async def test_the_rights_that_the_line_names_are_enough(start_redis, taken):
    redis_server = start_redis()
    redis_server.client.execute_command("ACL", "SETUSER", "poker", "on", ">hunter2", *RULES, "-zadd", taken)
    url = f"redis://poker:hunter2@127.0.0.1:{redis_server.port}/1"
    with pytest.raises(UnusableRedis) as refusal:
        await inspect_redis(RedisAddress(url), 0, accept_data_loss=True)

    redis_server.client.execute_command("ACL", "SETUSER", "poker", *rules_named(str(refusal.value)))
    await inspect_redis(RedisAddress(url), 0, accept_data_loss=True)
    with InProcessNode(url) as node:
        play_over_a_socket(node.start().api.guest())
