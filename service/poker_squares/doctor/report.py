"""Prints the doctor's report as it is made, and counts its problems and warnings."""

import shutil
import textwrap
from importlib.metadata import version

import click

from poker_squares.core.wording import counted
from poker_squares.server.inspection import Finding

VERSION = version("poker-squares")
_LABEL_WIDTH = 13


class Report:
    def __init__(self) -> None:
        self.problems: set[str] = set()
        self._warnings = 0

    def section(self, title: str) -> None:
        click.secho(f"\n{title}", bold=True)

    def fact(self, label: str, text: str) -> None:
        _print(label, text)

    def warning(self, message: str) -> None:
        self._warnings += 1
        _print("warning", message, "yellow")

    def problem(self, message: str) -> None:
        # The store and the site may both show the same problem.
        if message not in self.problems:
            self.problems.add(message)
            _print("PROBLEM", message, "red")

    def add(self, finding: Finding) -> None:
        (self.problem if finding.is_problem else self.warning)(finding.message)

    def sum_up(self) -> None:
        click.echo(f"\n{counted(len(self.problems), 'problem')}, {counted(self._warnings, 'warning')}.")


def size(count: int) -> str:
    """Returns `count` bytes in the unit that suits it."""
    return f"{count / (1 << 30):,.1f} GiB" if count >= 1 << 30 else f"{count / (1 << 20):.1f} MiB"


def _print(label: str, text: str, color: str | None = None) -> None:
    # Some of the text comes from other servers, which must not be able to control the terminal.
    text = "".join(each if each.isprintable() else " " for each in text)
    indent = " " * (2 + _LABEL_WIDTH)
    width = max(shutil.get_terminal_size((110, 0)).columns - len(indent), 40)
    lines = textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
    click.echo(f"  {click.style(label.ljust(_LABEL_WIDTH), fg=color)}" + f"\n{indent}".join(lines))
