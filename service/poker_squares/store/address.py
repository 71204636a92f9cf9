"""Where Redis is: any URL that redis-py takes, or `redis+sentinel://`."""

import asyncio
import re
from contextlib import suppress
from typing import Any
from urllib.parse import unquote, urlsplit

from redis import exceptions
from redis.asyncio.connection import AbstractConnection, Connection, parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

_FORMS = (
    "use redis://[user:password@]host:port[/db], rediss://..., unix:///path or "
    "redis+sentinel://host:port[,host:port]/name[/db], and percent-encode any symbols in the password"
)
_SENTINEL_PORT = 26379
# Short enough to pass over a silent Sentinel within one request's deadline.
_SENTINEL_TIMEOUT = 0.5
_ASK_SENTINELS_EVERY = 2.0


class RedisAddress:
    def __init__(self, url: str) -> None:
        self._sentinels: list[tuple[str, int]] = []
        self._primary_name = ""
        self._sentinel_options: dict[str, Any] = {}
        self._primary: tuple[str, int] | None = None
        try:
            self._options = self._parse(url.strip())
            self._connection(self._options)
        except Exception:
            # The libraries' own messages may quote the password.
            raise ValueError(f"not a Redis URL: {_FORMS}") from None
        self.db = int(self._options.get("db", 0))

    def __str__(self) -> str:
        if self._sentinels:
            return f"{self._primary_name} (Sentinel {','.join(f'{h}:{p}' for h, p in self._sentinels)})"
        options = self._options
        return str(options.get("path") or f"{options['host']}:{options.get('port', 6379)}")

    def channel(self, player_id: str) -> bytes:
        """Where a player's games are published. All databases share channels, so it names its own."""
        return f"ps:events:{self.db}:{player_id}".encode()

    async def connect(self) -> AbstractConnection:
        options = self._options
        if self._sentinels:
            host, port = await self._find_primary()
            options = options | {"host": host, "port": port}
        connection = self._connection(options)
        await connection.connect()  # type: ignore[no-untyped-call]
        return connection

    async def follow(self) -> None:
        """Keep `is_deposed` true to what the Sentinels say, until cancelled."""
        while self._sentinels:
            await asyncio.sleep(_ASK_SENTINELS_EVERY)
            with suppress(exceptions.ConnectionError):  # The primary may be well without them.
                await self._find_primary()

    def is_deposed(self, connection: AbstractConnection) -> bool:
        """A primary cut off from the Sentinels never learns of the failover, and goes on answering."""
        if self._primary is None or not isinstance(connection, Connection):
            return False
        return (connection.host, connection.port) != self._primary

    def _parse(self, url: str) -> dict[str, Any]:
        parts = urlsplit(url)
        if parts.scheme == "redis+sentinel":
            login, at, hosts = parts.netloc.rpartition("@")
            for host in (urlsplit("//" + host.strip()) for host in hosts.split(",")):
                if not host.hostname:
                    raise ValueError
                self._sentinels.append((host.hostname, host.port or _SENTINEL_PORT))
            name, _, db = parts.path.removeprefix("/").partition("/")
            if not name:
                raise ValueError
            self._primary_name = unquote(name)
            primary = self._parse(f"redis://{login}{at}primary/{db}?{parts.query}")
            # The login before the @ is the primary's. Sentinels often have none, or another.
            for field in ("username", "password"):
                self._sentinel_options[field] = primary.pop(f"sentinel_{field}", None)
            return primary
        options: dict[str, Any] = dict(parse_url(url))
        # redis-py reads a database that is not a number as 0, which would store games in the wrong place.
        is_whole = parts.path if parts.scheme == "unix" else re.fullmatch(r"/?\d*/?", parts.path)
        if not is_whole:
            raise ValueError
        if parts.scheme != "unix":
            options.setdefault("host", "localhost")
        options.pop("max_connections", None)
        return options

    @staticmethod
    def _connection(options: dict[str, Any]) -> AbstractConnection:
        # A retry would run a timed-out script twice, and the callers keep their own deadlines.
        options = options | {
            "protocol": 2,
            "retry": Retry(NoBackoff(), 0),
            "socket_timeout": None,
            "socket_connect_timeout": 2,
            "health_check_interval": 0,
            "decode_responses": False,
            "driver_info": None,
        }
        connection: AbstractConnection = options.pop("connection_class", Connection)(**options)
        return connection

    async def _find_primary(self) -> tuple[str, int]:
        """Asks every Sentinel, since one that missed a failover still names the old primary."""
        answers = await asyncio.gather(*map(self._ask, self._sentinels), return_exceptions=True)
        states = [answer for answer in answers if isinstance(answer, dict)]
        if not states:
            reasons = "; ".join(dict.fromkeys(str(answer) or "no answer in time" for answer in answers))
            raise exceptions.ConnectionError(f"No Sentinel named a primary: {reasons}")
        # The Sentinel that leads a failover has the new epoch before it has the new address.
        state = max(
            states, key=lambda s: (int(s[b"config-epoch"]), b"failover_in_progress" not in s[b"flags"])
        )
        self._primary = state[b"ip"].decode(), int(state[b"port"])
        return self._primary

    async def _ask(self, sentinel: tuple[str, int]) -> dict[bytes, bytes]:
        connection = self._connection(self._sentinel_options | {"host": sentinel[0], "port": sentinel[1]})
        try:
            async with asyncio.timeout(_SENTINEL_TIMEOUT):
                await connection.send_command("SENTINEL", "MASTERS")
                primaries = await connection.read_response()
        finally:
            await connection.disconnect(nowait=True)
        for fields in primaries:
            state = dict(zip(fields[::2], fields[1::2], strict=True))
            if state[b"name"] == self._primary_name.encode():
                return state
        raise LookupError(f"none is called {self._primary_name!r}")
