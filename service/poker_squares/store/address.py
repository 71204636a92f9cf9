"""Where Redis is: any URL that redis-py takes, or `redis+sentinel://`."""

import re
from typing import Any
from urllib.parse import unquote, urlsplit

from redis.asyncio.connection import AbstractConnection, Connection, parse_url
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import Sentinel
from redis.backoff import NoBackoff

_FORMS = (
    "use redis://[user:password@]host:port[/db], rediss://..., unix:///path or "
    "redis+sentinel://host:port[,host:port]/name[/db], and percent-encode any symbols in the password"
)
_SENTINEL_PORT = 26379
# Short enough to pass over two silent Sentinels within one request's deadline.
_SENTINEL_TIMEOUT = 0.5


class RedisAddress:
    def __init__(self, url: str) -> None:
        self._sentinels: list[tuple[str, int]] = []
        self._primary_name = ""
        self._sentinel_options: dict[str, Any] = {
            "socket_timeout": _SENTINEL_TIMEOUT,
            "socket_connect_timeout": _SENTINEL_TIMEOUT,
        }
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

    async def connect(self) -> AbstractConnection:
        options = self._options
        if self._sentinels:
            host, port = await self._find_primary()
            options = options | {"host": host, "port": port}
        connection = self._connection(options)
        await connection.connect()
        return connection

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
        sentinel = Sentinel(self._sentinels, sentinel_kwargs=self._sentinel_options)
        try:
            host, port = await sentinel.discover_master(self._primary_name)
            return host, port
        finally:
            for client in sentinel.sentinels:
                await client.aclose()
