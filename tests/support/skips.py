"""A run ends by saying what it skipped and how to get that. With --no-skips, as in CI, it fails too."""

from collections import Counter, defaultdict

import pytest


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail the run if any test is skipped.")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("no_skips") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter, config):
    files_by_reason = defaultdict(Counter)
    for report in terminalreporter.stats.get("skipped", []):
        _, _, reason = report.longrepr
        files_by_reason[reason.removeprefix("Skipped: ")][report.fspath] += 1
    if files_by_reason:
        terminalreporter.section(
            "skipped, which fails this run" if config.getoption("no_skips") else "skipped"
        )
    for reason, files in sorted(files_by_reason.items()):
        terminalreporter.line(reason, yellow=True)
        for file, count in sorted(files.items()):
            terminalreporter.line(f"{count:5} in {file}")
