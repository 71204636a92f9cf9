import re
from dataclasses import fields
from itertools import combinations
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poker_squares.api.app import create_app
from poker_squares.setting_parsers import PARSERS
from poker_squares.settings import SECRETS, BadSetting, Settings, read_settings, variable
from tests.support.pages import ROOT

TOKEN = "hunter2-0123456789"
TOKENS = ("admin_token", "metrics_token", "bot_token")


def read(**typed):
    return read_settings({variable(name): text for name, text in typed.items()})


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("host", "[::1]", "::1"),
        ("port", " 8080\n", 8080),
        ("data_dir", "~/poker", Path.home() / "poker"),
        ("data_dir", "here", Path.cwd() / "here"),
        ("workers", "4", 4),
        ("root_path", "games/poker/", "/games/poker"),
        ("root_path", "/", ""),
        ("admin_token", "s3cret+/=0123456\n", "s3cret+/=0123456"),
        ("timezone", "america/new york", ZoneInfo("America/New_York")),
        ("timezone", "utc", ZoneInfo("UTC")),
        (
            "cors_origins",
            "https://A.example/, http://b.example:3000,",
            ("https://a.example", "http://b.example:3000"),
        ),
        (
            "cors_origins",
            "https://a.example:443,http://a.example:80",
            ("https://a.example", "http://a.example"),
        ),
        ("trusted_proxies", "10.1.2.3/8, ::1", ("10.0.0.0/8", "::1/128")),
        ("retention_days", "30", 30),
        ("site_name", " Zoë's <Club> #1 ", "Zoë's <Club> #1"),
        ("site_name", "x" * 60, "x" * 60),
        *[("site_color", typed, "#aabbcc") for typed in ("#abc", "ABC", "AABBCC", "#aabbcc")],
        *[
            ("site_color", typed, "#0a00ff")
            for typed in ("rgb(10,0,255)", "RGB( 10, 0, 255 )", "rgb(10 0 255)")
        ],
        ("site_color", "Navy", "#000080"),
        ("site_color", "rebecca purple", "#663399"),
        ("about_url", "https://example.com/about?a=1#us", "https://example.com/about?a=1#us"),
        *[("allow_guests", typed, False) for typed in ("off", "False", "NO", "0")],
        *[("daily_verified_only", typed, True) for typed in ("On", "TRUE", "yes", "1")],
    ],
)
def test_a_value_is_read_as_people_type_it(name, typed, value):
    assert getattr(read(**{name: typed}), name) == value


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("host", "localhost:8000"),
        ("port", "65536"),
        ("data_dir", "~nobody-by-this-name/data"),
        ("workers", "0"),
        ("root_path", "https://example.com/poker"),
        ("root_path", "/a/../b"),
        ("root_path", "/v1"),
        ("timezone", "Mars/Olympus"),
        ("timezone", "../../etc/passwd"),
        ("timezone", "localtime"),
        ("cors_origins", "example.com"),
        ("cors_origins", "https://example.com/page"),
        ("trusted_proxies", "*"),
        ("trusted_proxies", "::/0"),
        ("trusted_proxies", "nginx"),
        ("rate_limits", "maybe"),
        ("retention_days", "0"),
        ("retention_days", "30d"),
        ("wait_replicas", "-1"),
        *[("root_path", first) for first in ("/go", "/embed", "/embed.js", "/manifest.json")],
        ("site_name", "x" * 61),
        *[("site_color", typed) for typed in ("#", "#abcd", "#aabbcc80", "rgb(256,0,0)", "rgb(1,2)")],
        *[("site_color", typed) for typed in ("greenish", "transparent", "red; top: 0", "rgba(1,2,3,0.5)")],
        ("about_url", "https://example.com/über uns"),
    ],
)
def test_a_bad_value_is_refused_with_its_variable_and_its_text(name, typed):
    with pytest.raises(BadSetting, match=f"^{variable(name)}: .*{re.escape(typed)}"):
        read(**{name: typed})


@pytest.mark.parametrize(
    "typed",
    ["javascript:alert(1)", "data:text/html,x", "example.com", "//example.com", "https://a:b@example.com"],
)
def test_the_page_about_the_site_is_a_web_address(typed):
    with pytest.raises(BadSetting, match=f"^{variable('about_url')}: .*https://"):
        read(about_url=typed)


@pytest.mark.parametrize("typed", ["two\nlines", "a\x1b[31m", "not UTF-8 \udcff"])
def test_the_name_of_the_site_is_one_line_of_text(typed):
    with pytest.raises(BadSetting, match=f"^{variable('site_name')}: .*one line"):
        read(site_name=typed)


def test_the_manual_lists_every_path_that_a_proxy_must_pass():
    listed = re.search(r"Pass on every path.*?\n-", (ROOT / "docs/self-hosting.md").read_text(), re.DOTALL)[0]
    routes = create_app(Settings(redis_url="redis://never-reached")).routes
    assert {route.path.split("/")[1] for route in routes} <= set(re.findall(r"`/(.*?)`", listed))


@given(st.sampled_from(sorted(PARSERS)), st.text(st.characters(exclude_characters="\0")))
def test_any_text_gives_settings_or_one_line(name, typed):
    try:
        assert isinstance(read(**{name: typed}), Settings)
    except BadSetting as error:
        assert str(error).startswith(variable(name)) and "\n" not in str(error)


def test_no_path_of_the_service_can_be_its_prefix():
    routes = create_app(Settings(redis_url="redis://never-reached")).routes
    for first in {route.path.split("/")[1] for route in routes} - {""}:
        with pytest.raises(BadSetting, match="own paths"):
            read(root_path=first)


@pytest.mark.parametrize("name", PARSERS)
@pytest.mark.parametrize("typed", ['""', "''", '"', '"hunter2"', " 'hunter2'\r"])
def test_a_quoted_value_is_refused_without_being_shown(name, typed):
    with pytest.raises(BadSetting, match=f"^{variable(name)}: .*quotes") as refusal:
        read(**{name: typed})
    assert "hunter2" not in str(refusal.value)


def test_a_token_may_have_a_quote_in_it():
    assert read(admin_token=f"it's{TOKEN}\"").admin_token == f"it's{TOKEN}\""


@pytest.mark.parametrize("name", TOKENS)
def test_a_token_needs_16_characters(name):
    prefix = {"bot_prefix": "discord:"} if name == "bot_token" else {}
    assert getattr(read(**{name: TOKEN[:16]}, **prefix), name) == TOKEN[:16]
    with pytest.raises(BadSetting, match=f"^{variable(name)}: .*16 characters") as refusal:
        read(**{name: f" {TOKEN[:15]} "}, **prefix)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(("first", "second"), list(combinations(TOKENS, 2)))
def test_no_two_tokens_are_the_same(first, second):
    tokens = {name: TOKEN + name for name in TOKENS} | {first: TOKEN, second: TOKEN + "\n"}
    with pytest.raises(BadSetting, match=f"^{variable(second)}: .*same as {variable(first)}") as refusal:
        read(**tokens, bot_prefix="discord:")
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("POKER_SQUARES_ALLOW_GUEST", "allow_guests"),
        ("POKER_SQUARES_RETENTION", "retention_days"),
        ("POKER_SQUARES_TIME_ZONE", "timezone"),
        ("POKER_SQUARES_REDIS", "redis_url"),
        ("POKER_SQUARES_REDIS_PORT", "redis_url"),
        ("poker_squares_allow_guests", "allow_guests"),
        ("POKERSQUARES_ADMIN_TOKEN", "admin_token"),
        ("POKER_SQUARE_ADMIN_TOKEN", "admin_token"),
    ],
)
def test_an_unknown_name_is_refused_with_the_right_one_and_without_its_value(typed, meant):
    with pytest.raises(BadSetting) as refusal:
        read_settings({typed: TOKEN})
    assert str(refusal.value) == f"{typed} is not a setting. Did you mean {variable(meant)}?"


def test_every_unknown_name_is_in_the_one_line_even_one_that_is_like_no_setting():
    with pytest.raises(BadSetting, match=r"_RETENTION is not .*_XYZZY is not a setting. .*serve -h"):
        read(xyzzy="1", retention="30")


@pytest.mark.parametrize("service", ["POKER_SQUARES", "POKER_SQUARES_REDIS"])
def test_the_variables_that_kubernetes_sets_for_a_service_are_no_settings(service):
    links = {
        "SERVICE_HOST": "10.0.0.11",
        "SERVICE_PORT": "80",
        "SERVICE_PORT_HTTP_METRICS": "80",
        "PORT": "tcp://10.0.0.11:80",
        "PORT_80_TCP": "tcp://10.0.0.11:80",
        "PORT_80_TCP_PROTO": "tcp",
        "PORT_80_TCP_PORT": "80",
        "PORT_80_TCP_ADDR": "10.0.0.11",
    }
    assert read_settings({f"{service}_{name}": text for name, text in links.items()}) == Settings()


def test_the_variable_of_these_tests_is_no_setting():
    assert read(test_redis_server="/usr/bin/valkey-server") == Settings()


def test_empty_variables_are_unset():
    assert read(**dict.fromkeys(PARSERS, "")) == Settings()


def test_a_flag_wins_over_its_variable_and_is_named_when_it_is_bad():
    assert read_settings({variable("port"): "bad"}, {"port": "1", "host": None}).port == 1
    with pytest.raises(BadSetting, match=r"^--root-path: "):
        read_settings({}, {"root_path": "/a b"})


@pytest.mark.parametrize("typed", ["https://a.test:99999", "https://a.test:https", "http://[::1"])
def test_the_sites_address_has_a_valid_host_and_port(typed):
    with pytest.raises(BadSetting, match="its host or its port"):
        read(public_url=typed)


def test_a_platforms_port_is_read_when_ours_is_unset():
    assert read_settings({"PORT": "5000"}).port == 5000
    for unset in ("", " ", "tcp://10.0.0.11:80"):
        assert read_settings({"PORT": "5000", variable("port"): unset}).port == 5000
    assert read_settings({"PORT": "http", variable("port"): "6000"}).port == 6000
    assert read_settings({"PORT": "http"}, {"port": "7000"}).port == 7000
    with pytest.raises(BadSetting, match=r"^PORT: 'http'"):
        read_settings({"PORT": "http"})


@pytest.mark.parametrize("saved", ["{}", "{}\n", "\ufeff{} \r\n\r\n"])
def test_every_secret_is_read_from_a_file_as_editors_save_it(tmp_path, saved):
    assert set(SECRETS) == {"redis_url", "oidc_client_secret", *TOKENS}
    for name in SECRETS:
        (tmp_path / name).write_bytes(saved.format(TOKEN + name).encode())
    others = {"oidc_issuer": "https://id.test", "oidc_client_id": "a", "public_url": "https://a.test"}
    settings = read(**{f"{name}_file": str(tmp_path / name) for name in SECRETS}, **others, bot_prefix="b")
    assert [getattr(settings, name) for name in SECRETS] == [TOKEN + name for name in SECRETS]


@pytest.mark.parametrize(
    ("saved", "said"),
    [
        (b"\n", "is empty"),
        (f"{TOKEN}\n{TOKEN}".encode(), "on one line"),
        (TOKEN.encode() * 4000, "64 KiB"),
        (TOKEN.encode("utf-16"), "not UTF-8"),
        (b"hunter2", "16 characters"),
        (None, "No such file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_without_its_text_or_its_path(tmp_path, saved, said):
    if saved:
        (tmp_path / TOKEN).write_bytes(saved)
    with pytest.raises(BadSetting, match=f"^POKER_SQUARES_ADMIN_TOKEN_FILE: .*{said}") as refusal:
        read(admin_token_file=str(tmp_path / TOKEN))
    assert "hunter2" not in str(refusal.value)


def test_a_secret_and_its_file_are_not_both_set(tmp_path):
    (path := tmp_path / "token").write_text(TOKEN)
    with pytest.raises(BadSetting, match=r"in place of POKER_SQUARES_ADMIN_TOKEN\. Unset one"):
        read(admin_token=TOKEN, admin_token_file=str(path))
    assert read(admin_token="", admin_token_file=str(path)).admin_token == TOKEN
    assert read(admin_token=TOKEN, admin_token_file="").admin_token == TOKEN
    with pytest.raises(BadSetting, match="POKER_SQUARES_SITE_NAME_FILE is not a setting"):
        read(site_name_file=str(path))


def test_the_embedded_redis_has_no_replicas_to_wait_for():
    with pytest.raises(BadSetting, match="no replicas"):
        read(wait_replicas="1")
    assert read(wait_replicas="1", redis_url="redis://localhost").wait_replicas == 1


def test_secrets_are_in_no_repr_and_no_refusal():
    assert "hunter2" not in repr(
        read(admin_token=TOKEN, metrics_token=TOKEN + "2", redis_url="redis://:hunter2@h")
    )
    with pytest.raises(BadSetting) as refusal:
        read(admin_token="hunter2 with spaces")
    assert "hunter2" not in str(refusal.value)


def test_every_setting_has_a_variable_and_a_row_in_the_manual():
    rows = re.findall(r"^\| `(POKER_SQUARES_\w+)`", (ROOT / "docs/self-hosting.md").read_text(), re.MULTILINE)
    assert set(PARSERS) == {field.name for field in fields(Settings)}
    assert sorted(rows) == sorted(map(variable, PARSERS))


@pytest.mark.parametrize(
    ("given", "missing"),
    [
        ({"oidc_issuer": "https://id.example"}, "oidc_client_id"),
        ({"oidc_client_secret": "hunter2"}, "oidc_issuer"),
        (
            {"oidc_issuer": "https://id.example", "oidc_client_id": "a", "oidc_client_secret": "hunter2"},
            "public_url",
        ),
        ({"bot_token": TOKEN}, "bot_prefix"),
        ({"bot_prefix": "discord:"}, "bot_token"),
    ],
)
def test_sign_in_settings_given_in_part_name_what_is_missing(given, missing):
    with pytest.raises(BadSetting, match=f"also needs.* {variable(missing)}") as refusal:
        read(**given)
    assert "hunter2" not in str(refusal.value)
