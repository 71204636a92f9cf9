from pathlib import Path

import pytest

from tests.contracts.world import SETTINGS
from tests.support.clock import Clock
from tests.support.node import InProcessNode
from tests.support.programs import npm_packages
from tests.support.redis_server import RedisServer

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def node_modules():
    return npm_packages(HERE)


@pytest.fixture(autouse=True)
def one_seat(monkeypatch):
    monkeypatch.setattr("poker_squares.live.seating.MOST_SEATS", 1)


@pytest.fixture(scope="module")
def installation():
    """A node that a module's tests share, each with a `World` of its own."""
    with RedisServer() as redis, InProcessNode(redis.start().url, Clock(), **SETTINGS) as node:
        yield node.start()
