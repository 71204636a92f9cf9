"""Turns the text of each setting into its value, or raises `ValueError` with what is wrong with it."""

import ipaddress
import re
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, available_timezones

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
_SHORTEST_TOKEN = 16
_LONGEST_SITE_NAME = 60
_HEX_COLOR = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6})")
_RGB_COLOR = re.compile(r"rgb\(\s*([0-9]{1,3})[\s,]+([0-9]{1,3})[\s,]+([0-9]{1,3})\s*\)")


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
