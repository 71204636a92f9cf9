"""The processes under measurement. Each listens on loopback and ends with its `with` block."""

import contextlib
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil
import redis

from load.clients.connection import LoadError
from poker_squares.redis.embedded import find_server
from poker_squares.settings import variable

ROOT = Path(__file__).parent.parent
ADMIN_TOKEN = os.urandom(24).hex()


@dataclass(frozen=True)
class Server:
    process: psutil.Process
    port: int

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def cpu(self) -> float:
        """Seconds used so far, in the kernel too, by all threads."""
        used = self.process.cpu_times()
        return used.user + used.system

    def memory(self) -> int:
        return self.process.memory_info().rss

    def runtime(self) -> str:
        """As the running program names itself, such as `Python 3.11.7`."""
        version = subprocess.check_output([self.process.exe(), "--version"], text=True).strip()
        return f"Node.js {version[1:]}" if version.startswith("v") else version


@dataclass(frozen=True)
class Redis(Server):
    client: redis.Redis

    @property
    def url(self) -> str:
        return f"redis://127.0.0.1:{self.port}"

    def commands_run(self) -> int:
        """So far, with those inside scripts."""
        return int(self.client.info("stats")["total_commands_processed"])

    def cpu(self) -> float:
        """Redis's own count is in microseconds, where the system's is in hundredths of a second."""
        used = self.client.info("cpu")
        return float(
            sum(used[f"used_cpu_{part}"] for part in ("sys", "user", "sys_children", "user_children"))
        )

    def memory(self) -> int:
        """`used_memory`, less the buffers of clients and of the append-only file, which come and go."""
        used = self.client.info("memory")
        return int(used["used_memory"] - used["mem_clients_normal"] - used["mem_aof_buffer"])

    def version(self) -> str:
        return str(self.client.info("server")["redis_version"])

    def make_durable(self) -> None:
        """Starts the append-only file, and waits until it holds what is stored so far."""
        self.client.config_set("appendonly", "yes")
        while True:
            state = self.client.info("persistence")
            if not state["aof_rewrite_in_progress"] and not state["aof_rewrite_scheduled"]:
                return
            time.sleep(0.05)


@contextlib.contextmanager
def running(command: Sequence[str | Path], env: Mapping[str, str] | None = None) -> Iterator[Server]:
    """Runs a command whose last argument is to be its port."""
    port = free_port()
    # An operator's own settings must not point a benchmark at real data.
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("POKER_SQUARES_")}
    with tempfile.TemporaryFile("a+", errors="replace") as log:
        process = subprocess.Popen(
            [*command, str(port)], cwd=ROOT, env={**inherited, **(env or {})}, stdout=log, stderr=log
        )
        try:
            deadline = time.monotonic() + 60
            while not _listening(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise LoadError(f"{' '.join(map(str, command))} did not start.")
                time.sleep(0.05)
            yield Server(psutil.Process(process.pid), port)
        except LoadError as error:
            log.seek(0)
            error.add_note(f"The log of {Path(command[0]).name} on port {port} ends:\n{log.read()[-1000:]}")
            raise
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()


@contextlib.contextmanager
def redis_server(*config: str, durable: bool = True) -> Iterator[Redis]:
    """It syncs every write, as the embedded Redis does. Without that it fills faster, and reads the same."""
    # /tmp is often in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir="/var/tmp", prefix="poker-squares-load-") as folder:
        options = ["--dir", folder, "--save", "", "--appendfsync", "always", *config]
        options += ["--appendonly", "yes" if durable else "no"]
        with (
            running([find_server(), *options, "--bind", "127.0.0.1", "--port"]) as server,
            redis.Redis(port=server.port, host="127.0.0.1", protocol=2, socket_timeout=120) as client,
        ):
            yield Redis(server.process, server.port, client)


def service(
    store: Redis,
    python: str | Path = sys.executable,
    settings: Mapping[str, str] | None = None,
    files: int | None = None,
) -> contextlib.AbstractContextManager[Server]:
    """`settings` are by their names in `Settings`, and `files` limits how many it may open."""
    chosen = {"redis_url": store.url, "rate_limits": "off", "admin_token": ADMIN_TOKEN, **(settings or {})}
    if not store.client.info("persistence")["aof_enabled"]:
        chosen["accept_data_loss"] = "on"
    env = {variable(name): value for name, value in chosen.items()}
    limit = ["sh", "-c", f'ulimit -n {files} && exec "$@"', "sh"] if files else []
    return running([*limit, python, "-m", "poker_squares", "serve", "--port"], env)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
