import sys

import pytest

from tests.support.pages import ROOT
from tests.support.processes import Process
from tests.support.service import environment


class Load(Process):
    """`python -m load`, with its progress and its tables in one log."""

    def begin(self, line):
        self.spawn([sys.executable, "-m", "load", *line.split()], environment() | {"PYTHONPATH": str(ROOT)})

    def wait(self):
        return self._child.wait(280)  # Some commands start eight servers.

    def run(self, line, status=0):
        self.begin(line)
        assert self.wait() == status, self.log
        return self.rows

    @property
    def rows(self):
        """Every table's rows, headers too, by their first cell."""
        lines = [line[1:-1].split("|") for line in self.log.splitlines() if line.startswith("| ")]
        return {name.strip(): [cell.strip() for cell in cells] for name, *cells in lines}


@pytest.fixture
def load():
    with Load() as process:
        yield process
