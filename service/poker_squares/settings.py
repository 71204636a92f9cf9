"""The operator's settings, and reading them from command-line flags and environment variables."""

import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from itertools import combinations
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import platformdirs

from poker_squares.setting_parsers import PARSERS

_SET_TOGETHER = (("oidc_issuer", "oidc_client_id", "oidc_client_secret"), ("bot_token", "bot_prefix"))
_TOKENS = ("admin_token", "metrics_token", "bot_token")
_LONGEST_SECRET_FILE = 64 * 1024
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
