import logging
import os
import re
import signal
from typing import NamedTuple

import pytest
from click.testing import CliRunner

from poker_squares.cli import main
from poker_squares.settings import variable
from tests.support.client import ADMIN_TOKEN


class Checked(NamedTuple):
    output: str
    facts: dict
    problems: list
    warnings: list


@pytest.fixture
def doctor(tmp_path):
    """Runs the command with the operator's token and no store, unless `settings` say otherwise."""

    def run(*arguments, env=None, **settings):
        inherited = [name for name in os.environ if name.startswith("POKER_SQUARES_")]
        variables = dict.fromkeys([*inherited, "PORT", "REDIS_URL"]) | {"COLUMNS": "1000"} | (env or {})
        for name, value in ({"admin_token": ADMIN_TOKEN, "data_dir": tmp_path / "none"} | settings).items():
            variables[variable(name)] = value and str(value)
        handler = signal.getsignal(signal.SIGTERM)
        try:
            result = CliRunner().invoke(main, ["doctor", *arguments], env=variables, catch_exceptions=False)
        finally:
            logging.disable(logging.NOTSET)
            signal.signal(signal.SIGTERM, handler)
        rows = [(label.strip(), text) for label, text in re.findall(r"^  (.{13})(.*)", result.output, re.M)]
        problems, warnings = ([t for label, t in rows if label == kind] for kind in ("PROBLEM", "warning"))
        assert result.exit_code == (2 if "Usage:" in result.output else int(bool(problems)))
        assert ADMIN_TOKEN not in result.output and "hunter2" not in result.output
        return Checked(result.output, dict(rows), problems, warnings)

    return run
