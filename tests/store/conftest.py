import pytest

from tests.support.relay import Relay


@pytest.fixture
def relay(cleanup, redis_server):
    return cleanup.enter_context(Relay(redis_server))


@pytest.fixture
def relayed(start_node, relay):
    """A second node of the installation, whose calls go through `relay`."""
    return start_node(redis_url=relay.url)
