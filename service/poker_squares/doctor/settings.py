"""Shows the settings in force without their secrets, and warns of those that do not suit a public site."""

import shlex
from collections.abc import Mapping

from poker_squares.doctor.report import Report
from poker_squares.server.inspection import inspect_environment
from poker_squares.setting_parsers import PARSERS
from poker_squares.settings import SECRETS, Settings, variable


def check_settings(report: Report, settings: Settings, environment: Mapping[str, str]) -> None:
    defaults = Settings()
    chosen: list[str] = []
    usual: list[str] = []
    for name in PARSERS:
        if (value := getattr(settings, name)) not in (None, "", ()):
            shown = "(hidden)" if name in SECRETS else _as_typed(value)
            (usual if value == getattr(defaults, name) else chosen).append(f"{name.upper()}={shown}")
    report.fact("chosen", " ".join(chosen) or "none")
    report.fact("by default", " ".join(usual))
    for finding in inspect_environment(settings, environment):
        report.add(finding)
    if not settings.admin_token:
        report.warning(
            f"Nobody can use the console or ban a player. Set {variable('admin_token')}, to the output of "
            "`openssl rand -hex 32`."
        )
    if not settings.rate_limits:
        report.warning(
            f"One visitor can fill the store. Unset {variable('rate_limits')}, except in load tests."
        )


def _as_typed(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    text = ",".join(value) if isinstance(value, tuple) else str(value)
    return shlex.quote(text) if " " in text else text
