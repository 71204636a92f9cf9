import pytest

from tests.clients.drivers import JavaScript, Python
from tests.clients.proxy import Proxy


@pytest.fixture(autouse=True)
def no_other_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def proxy(node):
    with Proxy(node.port) as proxy:
        yield proxy


@pytest.fixture
def player(node):
    """Reaches the node directly, as another of the player's devices would."""
    return node.api.guest()


@pytest.fixture(params=[JavaScript, Python], ids=["js", "python"])
def connect(request, proxy, player):
    """Gives each library in turn, as `player` and behind the proxy. Keywords are Python's options."""
    drivers = []

    def create(**options):
        drivers.append(request.param(proxy.url, {"token": player.token} | options))
        return drivers[-1]

    yield create
    for driver in drivers:
        driver.close()
    assert [driver.crashes for driver in drivers] == [[]] * len(drivers)


@pytest.fixture
def library(connect):
    return connect()
