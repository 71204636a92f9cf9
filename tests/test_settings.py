import re
from dataclasses import fields
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poker_squares.api.app import create_app
from poker_squares.settings import PARSERS, BadSetting, Settings, read_settings, variable
from tests.support.pages import ROOT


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
        ("admin_token", "s3cret+/=\n", "s3cret+/="),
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
        ("port", "tcp://10.0.0.1:8000"),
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
    ],
)
def test_a_bad_value_is_refused_with_its_variable_and_its_text(name, typed):
    with pytest.raises(BadSetting, match=f"^{variable(name)}: .*{re.escape(typed)}"):
        read(**{name: typed})


@given(st.sampled_from(sorted(PARSERS)), st.text(st.characters(exclude_characters="\0")))
def test_any_text_gives_settings_or_one_line(name, typed):
    try:
        assert isinstance(read(**{name: typed}), Settings)
    except BadSetting as error:
        assert str(error).startswith(variable(name)) and "\n" not in str(error)


def test_no_path_of_the_service_can_be_its_prefix():
    routes = create_app(Settings(redis_url="redis://never-reached")).routes
    for first in {route.path.split("/")[1] for route in routes} - {"", "admin", "client", "sign-in"}:
        with pytest.raises(BadSetting, match="own paths"):
            read(root_path=first)


@pytest.mark.parametrize("name", PARSERS)
@pytest.mark.parametrize("typed", ['""', "''", '"', '"hunter2"', " 'hunter2'\r"])
def test_a_quoted_value_is_refused_without_being_shown(name, typed):
    with pytest.raises(BadSetting, match=f"^{variable(name)}: .*quotes") as refusal:
        read(**{name: typed})
    assert "hunter2" not in str(refusal.value)


def test_a_token_may_have_a_quote_in_it():
    assert read(admin_token="it's\"").admin_token == "it's\""


def test_empty_variables_are_unset():
    assert read(**dict.fromkeys(PARSERS, "")) == Settings()


def test_a_flag_wins_over_its_variable_and_is_named_when_it_is_bad():
    assert read_settings({variable("port"): "bad"}, {"port": "1", "host": None}).port == 1
    with pytest.raises(BadSetting, match=r"^--root-path: "):
        read_settings({}, {"root_path": "/a b"})


def test_the_embedded_redis_has_no_replicas_to_wait_for():
    with pytest.raises(BadSetting, match="no replicas"):
        read(wait_replicas="1")
    assert read(wait_replicas="1", redis_url="redis://localhost").wait_replicas == 1


def test_secrets_are_in_no_repr_and_no_refusal():
    assert "hunter2" not in repr(
        read(admin_token="hunter2", metrics_token="hunter2", redis_url="redis://:hunter2@h")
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
        ({"bot_token": "hunter2"}, "bot_prefix"),
        ({"bot_prefix": "discord:"}, "bot_token"),
    ],
)
def test_sign_in_settings_given_in_part_name_what_is_missing(given, missing):
    with pytest.raises(BadSetting, match=f"also needs.* {variable(missing)}") as refusal:
        read(**given)
    assert "hunter2" not in str(refusal.value)
