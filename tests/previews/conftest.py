import pytest

from tests.support.waiting import DEADLINE


@pytest.fixture(autouse=True)
def patient_reads(monkeypatch):
    """On a busy machine, a page would otherwise give up on its preview and have the general one."""
    monkeypatch.setattr("poker_squares.previews.routes._LONGEST_READ", DEADLINE)
