"""A damaged append-only file, under the embedded Redis and under compose's."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
import redis

from poker_squares.redis.embedded import EmbeddedRedisError, embedded_redis
from tests.hosting.helpers import embedded_redis_of, logged, refusal_to_start
from tests.hosting.test_deploy import ONE_NODE, THREE_NODES, config_of
from tests.support.client import ok, refused
from tests.support.redis_programs import programs
from tests.support.redis_server import RedisServer, redis_binary
from tests.support.waiting import wait_until

ZEROS = bytes(4096)
LAST_WRITE = (
    b"*1\r\n$5\r\nMULTI\r\n"
    b"*3\r\n$3\r\nSET\r\n$1\r\na\r\n$4\r\nlate\r\n"
    b"*3\r\n$3\r\nSET\r\n$1\r\nb\r\n$4\r\nlate\r\n"
    b"*1\r\n$4\r\nEXEC\r\n"
)
ONE_COMMAND = b"*3\r\n$3\r\nSET\r\n$1\r\na\r\n$4\r\nlate\r\n"


def journal_in(folder):
    [journal] = folder.rglob("*.incr.aof")
    return journal


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def zero_the_middle(path):
    data = path.read_bytes()
    middle = len(data) // 2
    if path.suffix == ".aof":
        # Commands have no checksum, so zeros that fell wholly inside a value would not be found.
        middle = data.index(b"\r\n*", middle)
    path.write_bytes(data[:middle] + bytes(20) + data[middle + 20 :])


@pytest.fixture
def folder(tmp_path):
    """An embedded Redis's, with a few writes. To Redis 7.0's checker, one looks like a manifest."""
    folder = tmp_path / "the data's folder"
    with embedded_redis(folder) as url, redis.from_url(url) as client:
        client.pipeline().set("a", "answered").set("b", "file one").execute()
    return folder


@pytest.mark.parametrize(
    "end",
    [
        pytest.param(ZEROS, id="zeros"),
        pytest.param(b"\xff\xfe stale bytes\r\n*", id="stale bytes"),
        pytest.param(LAST_WRITE[:-14], id="no EXEC"),
        pytest.param(LAST_WRITE[:-14] + ZEROS, id="zeros for EXEC"),
        pytest.param(LAST_WRITE[:-18], id="half a transaction"),
        pytest.param(LAST_WRITE[:-18] + ZEROS, id="half a transaction, and zeros"),
        # Redis itself would load this, with zeros in the value.
        pytest.param(ONE_COMMAND[:-4] + bytes(4), id="zeros to the very end of a command"),
    ],
)
def test_damage_at_the_end_is_cut_off_and_kept(folder, caplog, end):
    sound = journal_in(folder).read_bytes()
    journal_in(folder).write_bytes(sound + end)
    with embedded_redis(folder) as url, redis.from_url(url) as client:
        assert client.mget("a", "b") == [b"answered", b"file one"]
    assert journal_in(folder).read_bytes() == sound
    [kept] = folder.glob("cut-off*")
    assert (kept.read_bytes(), kept.stat().st_mode & 0o077) == (end, 0)
    [line] = caplog.messages
    assert f"last {len(end)} bytes" in line and str(kept) in line


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda sound: sound + ZEROS + ONE_COMMAND, id="zeros before a command"),
        pytest.param(lambda sound: sound + LAST_WRITE[:-18] + ZEROS + ONE_COMMAND, id="zeros over an EXEC"),
        # Redis itself would take this for a file that ends early, and drop the rest.
        pytest.param(lambda sound: sound + ONE_COMMAND.replace(b"$4", b"$9999") + LAST_WRITE, id="a length"),
        pytest.param(lambda sound: sound + bytes(2 << 20), id="more zeros than any write"),
        pytest.param(lambda sound: b"not a journal", id="another file"),
    ],
)
def test_other_damage_is_refused_and_left_as_it_is(folder, damage):
    journal_in(folder).write_bytes(damage(journal_in(folder).read_bytes()))
    before = files_in(folder)
    with (
        pytest.raises(EmbeddedRedisError, match=r"is damaged at byte .* Restore a backup"),
        embedded_redis(folder),
    ):
        pass
    assert files_in(folder) == before


@pytest.mark.parametrize("name", ["*.manifest", "*.incr.aof"])
def test_a_missing_file_is_refused(folder, name):
    [lost] = folder.rglob(name)
    lost.unlink()
    with pytest.raises(EmbeddedRedisError, match=f"{lost.name} is missing"), embedded_redis(folder):
        pass


def test_the_end_of_an_older_file_is_not_the_end(folder):
    [base] = folder.rglob("*.base.aof")
    base.write_bytes(ONE_COMMAND + ZEROS)
    with pytest.raises(EmbeddedRedisError, match="every later file"), embedded_redis(folder):
        pass


@pytest.mark.slow
def test_the_service_outlives_a_power_cut_and_refuses_damage_in_the_middle(start_service):
    service = start_service()
    folder, player, erased = service.folder / "data", service.api.guest(), service.api.guest()
    game = player.play(until=7)
    ok(erased.delete("/v1/me"), 204)
    service.stop()
    with journal_in(folder).open("ab") as journal:
        journal.write(ZEROS)
    service.start()
    assert player.read(game) == game
    refused(erased.get("/v1/me"), 401, "unauthenticated")
    [warning] = logged(service, "warning")
    assert "cut off, and kept in" in warning

    zero_the_middle(journal_in(folder))
    embedded_redis_of(service).kill()
    wait_until(lambda: "Restore a backup" in " ".join(logged(service, "error")), "the restart to be refused")
    service.stop()
    line = refusal_to_start(data_dir=folder)
    assert "erased players and revoked tokens would come back" in line
    assert "--fix" not in line + (folder / "redis.log").read_text()


class ComposeRedis(RedisServer):
    """Runs a compose service's entry point and command, with each mounted file's own path in its place."""

    def __init__(self, service, programs_folder):
        super().__init__()
        mounted = {volume["target"]: volume["source"] for volume in service["volumes"]}
        self.command = [mounted.get(word, word) for word in service["entrypoint"] + service["command"]]
        self.command += ["--bind", "127.0.0.1", "--port", str(self.port)]
        self.env = os.environ | {"PATH": programs(programs_folder, redis_binary())}
        server = Path(redis_binary())
        for checker in ("check-aof", "check-rdb"):
            installed = server.with_name(server.name.replace("server", checker))
            (programs_folder / f"redis-{checker}").symlink_to(installed)
        # The image's own entry point ends by running its arguments.
        (programs_folder / "docker-entrypoint.sh").symlink_to(shutil.which("env"))

    def start(self):
        self.spawn(self.command, self.env)
        self.wait_until(lambda: "ready to accept connections" in self.log.lower(), "Redis to start")
        return self

    def refusal(self):
        result = subprocess.run(
            self.command, cwd=self.folder, env=self.env, capture_output=True, text=True, timeout=20
        )
        assert (result.returncode, result.stdout) == (1, "")
        [line] = result.stderr.splitlines()
        return line


@pytest.mark.slow
def test_compose_cuts_off_the_end_and_refuses_the_middle(cleanup, tmp_path):
    server = cleanup.enter_context(ComposeRedis(config_of(ONE_NODE)["services"]["redis"], tmp_path)).start()
    server.client.mset({f"old {number}": number for number in range(200)})
    server.client.bgrewriteaof()
    wait_until(lambda: list(server.folder.rglob("*.2.base.rdb")), "a snapshot")
    wait_until(lambda: not list(server.folder.rglob("*.1.incr.aof")), "the old file to go")
    for number in range(20):
        server.client.set(f"new {number}", number)
    server.kill()
    with journal_in(server.folder).open("ab") as journal:
        journal.write(ZEROS)
    assert server.start().client.dbsize() == 220
    assert "cut off, and kept in" in server.log
    assert [kept.read_bytes() for kept in server.folder.glob("cut-off*")] == [ZEROS]

    server.kill()
    zero_the_middle(journal_in(server.folder))
    assert "Restore a backup" in server.refusal()
    [snapshot] = server.folder.rglob("*.base.rdb")
    zero_the_middle(snapshot)
    assert f"{snapshot.name} is damaged" in server.refusal()


@pytest.mark.slow
@pytest.mark.parametrize("compose", ["docker-compose", "docker-compose-2"])
def test_every_redis_in_deploy_has_the_same_check(compose):
    def check_of(service):
        return service["entrypoint"], [volume for volume in service["volumes"] if volume["type"] == "bind"]

    services = config_of(THREE_NODES, "deploy/cluster.yml", compose=compose)["services"]
    checks = [check_of(service) for name, service in services.items() if name.startswith("redis")]
    assert checks == [check_of(config_of(ONE_NODE, compose=compose)["services"]["redis"])] * 10
