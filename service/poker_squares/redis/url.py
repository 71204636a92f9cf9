"""Parses a Redis URL: any that redis-py accepts, one with commas between cluster nodes, or a Sentinel URL."""

import re
import ssl
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from redis.asyncio.connection import AbstractConnection, Connection, SSLConnection, parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

_FORMS = (
    "use redis://[user:password@]host:port[,host:port][/db], rediss://..., unix:///path or "
    "redis+sentinel://host:port[,host:port]/name[/db], and percent-encode any symbols in the password"
)
_REDIS_PORT = 6379
_SENTINEL_PORT = 26379
# OpenSSL's codes for a certificate that is sound, but is for another name or another IP address.
_FOR_ANOTHER_HOST = (62, 64)
# A retry would run a timed-out script twice, and the callers keep their own deadlines.
_FIXED_OPTIONS: dict[str, Any] = {
    "protocol": 2,
    "retry": Retry(NoBackoff(), 0),
    "socket_timeout": None,
    "socket_connect_timeout": None,
    "health_check_interval": 0,
    "decode_responses": False,
    "driver_info": None,
}


class Server(NamedTuple):
    """The address of one Redis server. For a Unix socket, `host` is its path and `port` is 0."""

    host: str
    port: int = 0

    def __str__(self) -> str:
        return f"{self.host}:{self.port}" if self.port else self.host


class _TlsConnection(SSLConnection):
    """A TLS connection that accepts a certificate for the server's own address, or for a host in the URL.

    A managed cluster, such as Azure's, announces its shards by IP address, while their certificates have only
    the name that its customer was given.
    """

    def __init__(self, hosts_in_url: Sequence[str], **options: Any) -> None:
        super().__init__(**options)
        self._names = list(dict.fromkeys([self.host, *hosts_in_url]))
        self._expected_name = self.host

    def _connection_arguments(self) -> Mapping[str, Any]:
        return {**super()._connection_arguments(), "server_hostname": self._expected_name}

    async def _connect(self) -> None:
        # A handshake can check only one name.
        for name in self._names:
            self._expected_name = name
            try:
                await super()._connect()  # type: ignore[no-untyped-call]
                return
            except ssl.SSLCertVerificationError as error:
                if error.verify_code not in _FOR_ANOTHER_HOST or name == self._names[-1]:
                    raise


class RedisUrl:
    def __init__(self, text: str) -> None:
        self.servers: list[Server] = []
        # Under Sentinel, this is the primary's name and `servers` are the Sentinels. Otherwise it is empty.
        self.primary_name = ""
        self._options: dict[str, Any] = {}
        self._sentinel_login: dict[str, Any] = {}
        if text.strip().startswith(("rediss+sentinel:", "redis+sentinels:")):
            raise ValueError("Sentinel with TLS is not supported: use redis+sentinel:// on a private network")
        try:
            for url in re.split(r",\s*(?=rediss?://)", text.strip()):
                self._read(url)
            self.connection(self.servers[0])
        except Exception:
            # The libraries' own messages may quote the password.
            raise ValueError(f"not a Redis URL: {_FORMS}") from None
        self.db = int(self._options.get("db", 0))

    def __str__(self) -> str:
        servers = ",".join(map(str, self.servers))
        return f"{self.primary_name} (Sentinel {servers})" if self.primary_name else servers

    def connection(self, server: Server) -> AbstractConnection:
        """Returns an unopened redis-py connection to `server`, with this URL's login and options."""
        options = self._options
        if options.get("connection_class") is SSLConnection:
            hosts = [each.host for each in self.servers]
            options = options | {"connection_class": _TlsConnection, "hosts_in_url": hosts}
        return _connection(options, server)

    def sentinel_connection(self, server: Server) -> AbstractConnection:
        return _connection(self._sentinel_login, server)

    def _read(self, url: str) -> None:
        scheme, _, rest = url.partition("://")
        if scheme == "unix":
            self._options = dict(parse_url(url))
            self.servers.append(Server(self._options["path"]))
            return
        netloc, tail = re.split(r"(?=[/?#])|$", rest, maxsplit=1)
        # A password with a bare ? or # ends the host early, and its start would be taken for a host or port.
        if re.match(r"\?[^=]*@|.*#.*@", tail):
            raise ValueError
        login, at, hosts = netloc.rpartition("@")
        parts = urlsplit(tail)
        path, port = parts.path, _REDIS_PORT
        if scheme == "redis+sentinel":
            name, _, db = path.removeprefix("/").partition("/")
            if not name or not hosts:
                raise ValueError
            self.primary_name, scheme, path, port = unquote(name), "redis", f"/{db}", _SENTINEL_PORT
        # redis-py reads a database that is not a number as 0, which would put the data in the wrong database.
        if not re.fullmatch(r"/?\d*/?", path):
            raise ValueError
        options: dict[str, Any] = dict(parse_url(f"{scheme}://{login}{at}{path}?{parts.query}"))
        for host in (urlsplit("//" + host.strip()) for host in hosts.split(",")):
            if not host.hostname and "," in hosts:
                raise ValueError
            name = unquote(host.hostname or options.get("host", "localhost"))
            self.servers.append(Server(name, host.port or int(options.get("port", port))))
        if self.primary_name:
            # The login before the @ is the primary's. Sentinels often have none, or another.
            for field in ("username", "password"):
                self._sentinel_login[field] = options.pop(f"sentinel_{field}", None)
        # The nodes of a cluster share one login, which any of their URLs may give.
        if any(self._options.setdefault(name, value) != value for name, value in options.items()):
            raise ValueError


def _connection(options: dict[str, Any], server: Server) -> AbstractConnection:
    options = options | _FIXED_OPTIONS | (server._asdict() if server.port else {})
    options.pop("max_connections", None)
    connection: AbstractConnection = options.pop("connection_class", Connection)(**options)
    return connection
