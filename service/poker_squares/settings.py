"""The operator's settings, and their parsing from command-line flags and environment variables."""

import difflib
import ipaddress
import re
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
from itertools import combinations
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, available_timezones

import platformdirs

# The first segments of the service's own URL paths, none of which may begin the root path.
_OWN_PATHS = {
    "v1",
    "admin",
    "client",
    "sign-in",
    "static",
    "go",
    "embed",
    "embed.js",
    "manifest.json",
    "docs",
    "openapi.json",
    "asyncapi.json",
    "healthz",
    "readyz",
    "metrics",
}
_SET_TOGETHER = (("oidc_issuer", "oidc_client_id", "oidc_client_secret"), ("bot_token", "bot_prefix"))
_TOKENS = ("admin_token", "metrics_token", "bot_token")
_SHORTEST_TOKEN = 16
_LONGEST_SECRET_FILE = 64 * 1024
_LONGEST_SITE_NAME = 60
_HEX_COLOR = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6})")
_RGB_COLOR = re.compile(r"rgb\(\s*([0-9]{1,3})[\s,]+([0-9]{1,3})[\s,]+([0-9]{1,3})\s*\)")
# The green of the web client's felt, for a site that has no colour of its own.
DEFAULT_COLOR = "#1b664f"
# Matches the prefix of our variables, and its common misspellings.
_PREFIX = re.compile(r"poker[_-]?squares?_", re.IGNORECASE)
# Kubernetes gives a pod these variables for each Service in its namespace, under that Service's name,
# which may well be `poker-squares` or `poker-squares-redis`.
_SERVICE_LINK = re.compile(
    r"\w+_(SERVICE_HOST|SERVICE_PORT(_\w+)?|PORT_\d+_(TCP|UDP|SCTP)(_PROTO|_PORT|_ADDR)?)=.*"
    r"|\w+_PORT=(tcp|udp|sctp)://.*"
)
# The test suite's own variables, which a developer may have exported.
_FOR_TESTS = "POKER_SQUARES_TEST_"


class BadSetting(ValueError):
    """Raised for an invalid setting. The message names the flag or variable, and never quotes a secret."""


@dataclass(frozen=True, slots=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    redis_url: str | None = field(default=None, repr=False)
    data_dir: Path | None = None
    workers: int = 1
    root_path: str = ""
    admin_token: str | None = field(default=None, repr=False)
    timezone: ZoneInfo = field(default_factory=lambda: ZoneInfo("UTC"))
    cors_origins: tuple[str, ...] = ("*",)
    trusted_proxies: tuple[str, ...] = ()
    allow_guests: bool = True
    daily_verified_only: bool = False
    metrics_token: str | None = field(default=None, repr=False)
    retention_days: int | None = None
    rate_limits: bool = True
    # None waits for one replica under Sentinel or in a cluster that has replicas, and for none elsewhere.
    wait_replicas: int | None = None
    accept_data_loss: bool = False
    guests_a_minute: int = 300
    guests_a_day: int = 2000
    games_a_minute: int = 60
    guest_games_a_minute: int = 600
    guest_games_a_day: int = 10_000
    sockets_an_address: int = 1000
    public_url: str | None = None
    sign_in_url: str | None = None
    oidc_issuer: str | None = None
    oidc_aliases: tuple[str, ...] = ()
    oidc_client_id: str | None = None
    oidc_client_secret: str | None = field(default=None, repr=False)
    bot_token: str | None = field(default=None, repr=False)
    bot_prefix: str | None = None
    site_name: str = "Poker Squares"
    site_color: str | None = None
    about_url: str | None = None

    @property
    def data_folder(self) -> Path:
        return self.data_dir or platformdirs.user_data_path("poker-squares")


# These are never shown, and each can be read from a file.
SECRETS = tuple(each.name for each in fields(Settings) if not each.repr)


def variable(name: str) -> str:
    """Returns the name of the environment variable for the setting `name`."""
    return f"POKER_SQUARES_{name.upper()}"


def read_settings(environment: Mapping[str, str], flags: Mapping[str, str | None] | None = None) -> Settings:
    """Builds the settings from `environment` and the command-line `flags`, or raises `BadSetting`.

    A flag wins over its variable. An empty value counts as unset, because that is how Docker Compose passes a
    missing one.
    """
    environment = {
        name: text
        for name, text in environment.items()
        if text.strip() and not _SERVICE_LINK.fullmatch(f"{name}={text}")
    }
    _refuse_unknown_names(environment)
    values: dict[str, Any] = {}
    for name, parse in PARSERS.items():
        source, text = "--" + name.replace("_", "-"), (flags or {}).get(name)
        if not text:
            source, text = _read_variable(name, environment)
        if text := text.strip():
            try:
                values[name] = parse(_refuse_quotes(text))
            except ValueError as error:
                raise BadSetting(f"{source}: {error}") from None
    settings = Settings(**values)
    if settings.wait_replicas and not settings.redis_url:
        raise BadSetting(
            f"{variable('wait_replicas')}: the embedded Redis has no replicas. "
            f"Unset this, or set {variable('redis_url')} to a Redis that has some."
        )
    _check_sign_in(settings)
    _check_tokens_differ(settings)
    return settings


def _read_variable(name: str, environment: Mapping[str, str]) -> tuple[str, str]:
    """Returns the variable that gives the setting `name`, and the setting's text, which is empty if unset."""
    own, file = variable(name), variable(f"{name}_file")
    if file in environment:
        if own in environment:
            raise BadSetting(f"{file}: this is in place of {own}. Unset one.")
        try:
            return file, _read_secret(Path(_refuse_quotes(environment[file].strip())))
        except ValueError as error:
            raise BadSetting(f"{file}: {error}") from None
    # Hosting platforms say in PORT where a service must listen.
    source = "PORT" if name == "port" and own not in environment else own
    return source, environment.get(source, "")


def _read_secret(path: Path) -> str:
    """Returns the one line of the file at `path`, or raises `ValueError`.

    No message quotes the path, since it may be the secret itself, put in the wrong variable.
    """
    try:
        with path.open("rb") as file:
            raw = file.read(_LONGEST_SECRET_FILE + 1)
        lines = raw.decode("utf-8-sig").strip().splitlines()
    except OSError as error:
        raise ValueError(f"the file that it names cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ValueError("the file that it names is not UTF-8 text. Save it as that.") from None
    # An empty file does not count as unset, or a secret that failed to arrive would go unnoticed.
    if not lines:
        raise ValueError("the file that it names is empty.")
    if len(lines) > 1 or len(raw) > _LONGEST_SECRET_FILE:
        raise ValueError("the file that it names must hold the value alone, on one line of up to 64 KiB.")
    return lines[0]


def _refuse_unknown_names(environment: Mapping[str, str]) -> None:
    """Raises `BadSetting` if a variable has the service's prefix but is not one of its settings.

    A misspelt name would otherwise leave its setting at the default, which might let guests in, for example.
    """
    names = [*PARSERS, *(f"{name}_file" for name in SECRETS)]
    known = set(map(variable, names))
    problems = []
    for name in sorted(environment):
        prefix = _PREFIX.match(name)
        if prefix and name not in known and not name.startswith(_FOR_TESTS):
            meant = difflib.get_close_matches(name[prefix.end() :].lower(), names, n=1)
            hint = f"Did you mean {variable(meant[0])}?" if meant else "`poker-squares serve -h` lists them."
            problems.append(f"{name} is not a setting. {hint}")
    if problems:
        raise BadSetting(" ".join(problems))


def _check_tokens_differ(settings: Settings) -> None:
    for first, second in combinations(_TOKENS, 2):
        if (token := getattr(settings, first)) and token == getattr(settings, second):
            raise BadSetting(
                f"{variable(second)}: this is the same as {variable(first)}, so whoever holds it has the "
                "rights of both. Give each a token of its own."
            )


def _check_sign_in(settings: Settings) -> None:
    for names in _SET_TOGETHER:
        given = [name for name in names if getattr(settings, name)]
        needed = [*names, "public_url"] if "oidc_issuer" in names else names
        if given and (missing := [variable(name) for name in needed if not getattr(settings, name)]):
            raise BadSetting(f"{variable(given[0])}: this also needs {' and '.join(missing)}.")
    if settings.oidc_issuer and settings.sign_in_url:
        raise BadSetting(
            f"{variable('sign_in_url')}: this is in place of {variable('oidc_issuer')}. Unset one."
        )


def _refuse_quotes(text: str) -> str:
    """Returns a setting's `text` unchanged, or raises `ValueError` if it is wrapped in quotes.

    Neither keeping nor removing the quotes is safe. A token set to `""` would be two characters that anyone
    can guess if they were kept, and no token at all if they were removed.
    """
    if text[0] in "\"'" and text[-1] == text[0]:
        raise ValueError("the value is in quotes, which `docker run --env-file` passes on. Remove them.")
    return text


def _whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (re.fullmatch(r"[0-9]{1,9}", text) and lowest <= int(text) <= highest):
            raise ValueError(f"{text!r} is not a whole number from {lowest} to {highest}.")
        return int(text)

    return parse


def _on_or_off(text: str) -> bool:
    if text.lower() in ("on", "true", "yes", "y", "1", "enabled"):
        return True
    if text.lower() in ("off", "false", "no", "n", "0", "disabled"):
        return False
    raise ValueError(f"{text!r} is neither on nor off. Use on, off, true, false, yes, no, 1 or 0.")


def _host(text: str) -> str:
    host = text.removeprefix("[").removesuffix("]")
    if "/" in host or host.count(":") == 1:
        raise ValueError(f"{text!r} is not a bare address or name, such as 0.0.0.0. The port goes in --port.")
    return host


def _folder(text: str) -> Path:
    try:
        return Path(text).expanduser().absolute()
    except RuntimeError:
        raise ValueError(f"{text!r} starts with a home folder that does not exist.") from None


def _root_path(text: str) -> str:
    segments = [segment for segment in text.split("/") if segment]
    if not all(re.fullmatch(r"[\w~-][\w.~-]*", segment, re.ASCII) for segment in segments):
        raise ValueError(f"{text!r} is not a path such as /poker. Use letters, digits and - _ . ~ only.")
    # A request is served with or without the prefix, so the two must be told apart.
    if segments and segments[0] in _OWN_PATHS:
        raise ValueError(f"/{segments[0]} is one of the service's own paths. Choose another prefix.")
    return "".join(f"/{segment}" for segment in segments)


def _token(text: str) -> str:
    if not re.fullmatch(r"[!-~]+", text):
        raise ValueError(
            "a token is ASCII with no spaces, as it goes in a header. Try `openssl rand -hex 32`."
        )
    if len(text) < _SHORTEST_TOKEN:
        raise ValueError(
            f"a token needs {_SHORTEST_TOKEN} characters or more, or it can be guessed. "
            "Try `openssl rand -hex 32`."
        )
    return text


def _url(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#@]+([/?#][!-~]*)?", text, re.IGNORECASE) or not text.isascii():
        raise ValueError("this is not an address that starts with https:// or http://, with no login in it.")
    return text


def site_address(text: str) -> str:
    """Returns `text` without a final slash, or raises `ValueError` if it cannot be the service's address."""
    if re.search("[?#]", _url(text)):
        raise ValueError("give the address of the service alone, such as https://poker.example.com.")
    try:
        _ = urlsplit(text).port
    except ValueError:
        raise ValueError("its host or its port is not valid. A port is a number up to 65535.") from None
    return text.rstrip("/")


def _issuer(text: str) -> str:
    return _url(text).removesuffix("/.well-known/openid-configuration")


def _about_url(text: str) -> str:
    if not re.fullmatch(r"[!-~]+", text):
        raise ValueError(
            f"{text!r} has a space or a character outside ASCII. Copy the address from a browser's address "
            "bar, which encodes those."
        )
    return _url(text)


def _site_name(text: str) -> str:
    if any(unicodedata.category(each) in ("Cc", "Cs", "Zl", "Zp") for each in text):
        raise ValueError(f"{text!r} has a control character, or is not UTF-8. Give one line of plain text.")
    if len(text) > _LONGEST_SITE_NAME:
        raise ValueError(f"{text!r} has {len(text)} characters. Shorten it to {_LONGEST_SITE_NAME}.")
    return text


def _color(text: str) -> str:
    """Returns the colour `text` as `#rrggbb` in lower case.

    The `#` of a hex colour is optional, because it can start a comment in a `.env` or YAML file.
    """
    typed = text.lower()
    if found := _HEX_COLOR.fullmatch(typed):
        return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))
    if (found := _RGB_COLOR.fullmatch(typed)) and max(map(int, found.groups())) <= 255:
        return "#" + bytes(map(int, found.groups())).hex()
    if (name := typed.replace(" ", "")).isalpha():
        # Pillow has CSS's names. It is imported only here, so that other nodes start without loading it.
        from PIL import ImageColor

        with suppress(ValueError):
            return "#" + bytes(ImageColor.getrgb(name)).hex()
    raise ValueError(
        f"{text!r} is not an opaque colour. Use three or six hex digits such as 1b664f, a CSS name such as "
        "navy, or rgb(27, 102, 79)."
    )


def zone_named(text: str) -> ZoneInfo:
    # "localtime" is left out because nodes on different hosts would disagree about the day.
    names = {name.lower(): name for name in available_timezones() - {"localtime"}}
    if (name := names.get(text.lower().replace(" ", "_"))) is None:
        raise ValueError(f"{text!r} is not a time zone. Use an IANA name, such as Europe/London or UTC.")
    return ZoneInfo(name)


def origin_named(text: str) -> str:
    """Returns the origin `text` as a browser would send it: in lower case, without a default port.

    A final slash is dropped, and `*` is allowed. Raises `ValueError` if `text` is not an origin.
    """
    origin = text.lower().rstrip("/")
    if origin != "*" and not re.fullmatch(
        r"[a-z][a-z0-9+.-]*://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:\d+)?", origin
    ):
        raise ValueError(f"{text!r} is not an origin. Use * or a scheme and host, as in https://example.com.")
    return re.sub(r"^(http://.*):80$|^(https://.*):443$", r"\1\2", origin)


def _proxy(text: str) -> str:
    try:
        network = ipaddress.ip_network("0.0.0.0/0" if text == "*" else text, strict=False)
    except ValueError:
        raise ValueError(f"{text!r} is not an IP address or a network, such as 10.0.0.0/8.") from None
    if network.prefixlen == 0:
        raise ValueError(f"{text!r} would let any client choose its address. List your proxies' addresses.")
    return str(network)


def _list_of(parse: Callable[[str], str]) -> Callable[[str], tuple[str, ...]]:
    return lambda text: tuple(parse(item) for item in text.replace(",", " ").split())


PARSERS: Mapping[str, Callable[[str], object]] = {
    "host": _host,
    "port": _whole_number(0, 65535),
    "redis_url": str,  # `RedisUrl` parses and checks this when the service starts.
    "data_dir": _folder,
    "workers": _whole_number(1, 256),
    "root_path": _root_path,
    "admin_token": _token,
    "timezone": zone_named,
    "cors_origins": _list_of(origin_named),
    "trusted_proxies": _list_of(_proxy),
    "allow_guests": _on_or_off,
    "daily_verified_only": _on_or_off,
    "metrics_token": _token,
    "retention_days": _whole_number(1, 36500),
    "rate_limits": _on_or_off,
    "guests_a_minute": _whole_number(1, 1_000_000),
    "guests_a_day": _whole_number(1, 100_000_000),
    "games_a_minute": _whole_number(1, 1_000_000),
    "guest_games_a_minute": _whole_number(1, 1_000_000),
    "guest_games_a_day": _whole_number(1, 100_000_000),
    "sockets_an_address": _whole_number(1, 1_000_000),
    "public_url": site_address,
    "sign_in_url": _url,
    "oidc_issuer": _issuer,
    "oidc_aliases": _list_of(_issuer),
    "oidc_client_id": str,
    "oidc_client_secret": str,
    "bot_token": _token,
    "bot_prefix": str,
    "site_name": _site_name,
    "site_color": _color,
    "about_url": _about_url,
    "wait_replicas": _whole_number(0, 100),
    "accept_data_loss": _on_or_off,
}
