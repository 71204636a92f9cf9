"""Runs a real Redis as a child process, for an operator who gives no Redis URL."""

import logging
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib.resources import files
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from urllib.parse import quote

import platformdirs

from poker_squares.redis.embedded_disk import Disk

log = logging.getLogger(__name__)

OLDEST_REDIS = 7
_SOCKET = "redis.sock"
_LOG = "redis.log"
_LOCK = "lock"
_CHECK = files(__package__) / "check_append_only_file.sh"
_LOOK_AT_DISK_EVERY = 0.25
_LONGEST_SOCKET_PATH = 103  # macOS; Linux takes 107.
_ALTERNATIVES = "Install Redis 7 or later, or Valkey, or pass --redis-url, or run `docker compose up`."
_OPTIONS = (
    *("--port", "0", "--unixsocket", _SOCKET, "--unixsocketperm", "600"),
    *("--appendonly", "yes", "--save", ""),
    # The append-only file holds plain commands, because an older Redis or a Valkey that is put on PATH later
    # could not read a snapshot.
    *("--aof-use-rdb-preamble", "no"),
    *("--maxmemory-policy", "noeviction", "--lazyfree-lazy-expire", "yes", "--lazyfree-lazy-user-del", "yes"),
    *("--repl-diskless-sync-delay", "0", "--loglevel", "warning"),
)
# This shell command makes Redis die with the service. The shell becomes Redis, and leaves a subshell that
# reads a pipe from the service. However the service ends, the pipe closes and the subshell kills their
# process group. Every answered write is on disk by then.
_DIE_WITH_SERVICE = 'exec 3<&0; (read -r _ <&3; kill -KILL 0) & exec "$@" </dev/null 3<&-'


class EmbeddedRedisError(Exception):
    """Raised when the embedded Redis cannot be run. The message is one line that says what to do."""


def installed_server() -> Path | None:
    """Returns the path of a recent enough Redis or Valkey server, or None if one has yet to be installed.

    Raises `EmbeddedRedisError` if there is none and none can be installed.
    """
    if sys.platform == "win32":
        raise EmbeddedRedisError("Redis does not run on Windows. Pass --redis-url, or use WSL or Docker.")
    for name in ("redis-server", "valkey-server"):
        if (found := shutil.which(name)) and _is_recent(found):
            return Path(found).absolute()
    if (server := _own_prefix() / "bin" / "redis-server").exists():
        return server
    if not find_spec("rattler"):  # The container image leaves the installer out.
        raise EmbeddedRedisError("This copy has no Redis of its own. Set POKER_SQUARES_REDIS_URL.")
    return None


def find_server() -> Path:
    """Returns the `installed_server`, after installing conda-forge's Redis in the user's cache if need be."""
    if server := installed_server():
        return server
    prefix = _own_prefix()
    log.warning(f"No Redis {OLDEST_REDIS} or later is on PATH. Installing conda-forge's in {prefix}.")
    # The installer runs in its own process, so that its threads and memory do not stay in the service.
    installer = [sys.executable, "-m", "poker_squares.redis.embedded_install", str(prefix)]
    result = subprocess.run(installer, capture_output=True, text=True, check=False)
    if server := installed_server():
        return server
    raise EmbeddedRedisError(f"Could not install Redis ({_last_line(result.stderr)}). {_ALTERNATIVES}")


def _own_prefix() -> Path:
    return platformdirs.user_cache_path("poker-squares") / "redis"


@contextmanager
def embedded_redis(folder: Path) -> Iterator[str]:
    """Runs a Redis that keeps its data in `folder` during the `with` block, and yields its URL."""
    server = find_server()
    with ExitStack() as stack:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = stack.enter_context(_locked(folder))
            path = stack.enter_context(_short_path(folder)) / _SOCKET
            child = _Child(server, folder, lock)
        except OSError as error:
            raise EmbeddedRedisError(
                f"Cannot keep data in {folder}: {error.strerror}. Choose another folder with --data-dir."
            ) from None
        stack.callback(child.stop)
        child.wait_until_ready(path)
        child.keep_running(path)
        yield f"unix://{quote(str(path))}"


@contextmanager
def running_or_temporary_redis(folder: Path, *, may_be_empty: bool = False) -> Iterator[str]:
    """Yields the URL of an embedded Redis that serves the data in `folder`.

    If a running service already has one there, that one is used. Otherwise one is started for the `with`
    block. A folder with no data is refused unless it `may_be_empty`, since a Redis would leave files in it.
    """
    # A folder that cannot be read may well have data, and is reported below with that cause.
    is_empty = os.access(folder, os.R_OK) and not any(folder.glob("appendonly*"))
    if not folder.is_dir() or (is_empty and not may_be_empty):
        raise EmbeddedRedisError(f"{folder} has no data. Name the store with --data-dir or --redis-url.")
    with _short_path(folder) as short, ExitStack() as stack:
        path = short / _SOCKET
        is_serving = _answers(path, "PING")
        yield f"unix://{quote(str(path))}" if is_serving else stack.enter_context(embedded_redis(folder))


@contextmanager
def running_redis(folder: Path) -> Iterator[str]:
    """Yields the URL of the embedded Redis that a service has in `folder`, whether or not it answers."""
    with _short_path(folder) as short:
        yield f"unix://{quote(str(short / _SOCKET))}"


def is_in_use(folder: Path) -> bool:
    """Returns whether a service holds the lock on `folder`, without making any file there."""
    import fcntl

    try:
        with (folder / _LOCK).open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except FileNotFoundError:
        return False
    except BlockingIOError:
        return True
    return False


class _Child:
    """The Redis child process, with the threads that restart it and watch its disk."""

    def __init__(self, server: Path, folder: Path, lock: int) -> None:
        self._server, self._folder, self._lock = server, folder, lock
        self._disk = Disk(folder)
        self._stopping = threading.Event()
        self._starting = threading.Lock()
        self._process = self._start()

    def wait_until_ready(self, path: Path) -> None:
        # There is no deadline, since a large file takes a while to load and a Redis that cannot load it
        # exits.
        while not _answers(path, "PING"):
            if self._process.poll() is not None:
                raise EmbeddedRedisError(f"The embedded Redis did not start. {self._exit_reason()}")
            time.sleep(0.02)

    def keep_running(self, path: Path) -> None:
        threading.Thread(target=self._restart_when_it_dies, name="embedded-redis", daemon=True).start()
        threading.Thread(target=self._watch_disk, args=[path], name="embedded-disk", daemon=True).start()

    def stop(self) -> None:
        with self._starting:
            self._stopping.set()
        self._process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        self._release()

    def _start(self) -> subprocess.Popen[bytes]:
        self._check_files()
        self._settings = self._disk.redis_settings()
        options = [word for name, value in self._settings.items() for word in (f"--{name}", value)]
        with open(self._folder / _LOG, "ab", opener=_open_private) as output:
            return subprocess.Popen(
                ["/bin/sh", "-c", _DIE_WITH_SERVICE, "sh", self._server, *_OPTIONS, *options],
                cwd=self._folder,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                env=_environment(),
                umask=0o077,
                pass_fds=[self._lock],  # The folder stays locked for as long as a Redis writes to it.
                start_new_session=True,  # Ctrl-C must not reach it while requests are finishing.
            )

    def _check_files(self) -> None:
        """Checks Redis's append-only file, and cuts off a last write that a power cut left unfinished.

        Raises `EmbeddedRedisError` for any other damage.
        """
        checker = self._server.with_name(self._server.name.replace("server", "check-aof"))
        result = subprocess.run(
            ["/bin/sh", str(_CHECK), checker],
            cwd=self._folder,
            env=_environment() | {"PATH": os.pathsep.join([*os.get_exec_path(), os.defpath])},
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )
        if result.returncode:
            raise EmbeddedRedisError(f"The embedded Redis was not started. {_last_line(result.stderr)}")
        if result.stderr:
            log.warning(result.stderr.strip())

    def _release(self) -> None:
        """Kills whatever is left of the Redis process, and waits for it to exit.

        It does so by closing the pipe that the subshell from `_DIE_WITH_SERVICE` is reading.
        """
        assert self._process.stdin
        self._process.stdin.close()
        self._process.wait()

    def _restart_when_it_dies(self) -> None:
        pause = 0.1
        while True:
            started = time.monotonic()
            status = self._process.wait()
            if self._stopping.is_set():
                return
            self._release()
            log.error(f"The embedded Redis ended with status {status}. Restarting it; see {_LOG} for why.")
            pause = min(pause * 2, 5) if time.monotonic() - started < 5 else 0.1
            self._stopping.wait(pause)
            with self._starting:
                if self._stopping.is_set():
                    return
                try:
                    self._process = self._start()
                except OSError as error:
                    log.error(f"The embedded Redis could not be started: {error}.")
                except EmbeddedRedisError as error:
                    log.error(str(error))

    def _watch_disk(self, path: Path) -> None:
        """Makes Redis refuse writes while its disk is nearly full, and accept them once there is room."""
        while not self._stopping.wait(_LOOK_AT_DISK_EVERY):
            with self._starting, suppress(OSError):
                wanted = self._disk.redis_settings()
                if wanted != self._settings and _answers(path, "CONFIG", "SET", *chain(*wanted.items())):
                    self._settings = wanted

    def _exit_reason(self) -> str:
        """Returns a sentence on why Redis exited, based on the last line of its log."""
        path = self._folder / _LOG
        line = _last_line(path.read_text(errors="replace"))
        if "check-aof" in line:  # Redis advises a repair that drops every write after the damage.
            return f"It cannot read the append-only file in {self._folder}. See docs/durability.md."
        return f"{path} ends: {line}"


@contextmanager
def _locked(folder: Path) -> Iterator[int]:
    """Locks `folder` against any other service, and yields the file descriptor that holds the lock."""
    import fcntl  # This is imported late because Windows lacks it, and the rest of the service runs there.

    with open(folder / _LOCK, "ab", opener=_open_private) as file:
        for _ in range(20):  # The Redis of a service that was just killed takes a moment to go.
            with suppress(BlockingIOError):
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            time.sleep(0.1)
        else:
            raise EmbeddedRedisError(
                f"Another poker-squares is serving from {folder}. Stop it, or choose another --data-dir."
            )
        yield file.fileno()


@contextmanager
def _short_path(folder: Path) -> Iterator[Path]:
    """Yields `folder`, or a temporary symlink to it if its path is too long for a Unix socket's address."""
    if len(os.fsencode(folder / _SOCKET)) <= _LONGEST_SOCKET_PATH:
        yield folder
        return
    with tempfile.TemporaryDirectory(prefix="poker-squares-", dir="/tmp") as private:
        symlink = Path(private, "data")
        symlink.symlink_to(folder.absolute())
        yield symlink


def _answers(path: Path, *command: str) -> bool:
    """Returns whether the Redis at the Unix socket `path` answers `command` with a status such as OK."""
    with socket.socket(socket.AF_UNIX) as connection, suppress(OSError):
        connection.settimeout(1)
        connection.connect(str(path))
        connection.sendall(" ".join(command).encode() + b"\r\n")
        return connection.recv(64).startswith(b"+")
    return False


def _is_recent(server: str) -> bool:
    banner = subprocess.run([server, "--version"], capture_output=True, text=True, check=False).stdout
    version = re.search(r"v=(\d+)", banner)
    return version is not None and int(version[1]) >= OLDEST_REDIS


def _environment() -> dict[str, str]:
    return {"LC_ALL": "C"} | {k: v for k, v in os.environ.items() if k.endswith("LIBRARY_PATH")}


def _open_private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _last_line(text: str) -> str:
    return text.strip().rpartition("\n")[2].strip()
