"""Real Redis servers, nodes and `serve` processes, each closed when its test ends."""

import gc
import os
from contextlib import ExitStack, contextmanager
from functools import partial

import pytest
from hypothesis import settings

from poker_squares.computer.threads import use_one_core

use_one_core()  # As `serve` does, before anything loads numpy.
pytest.register_assert_rewrite("tests.support")

from tests.support.clock import Clock  # noqa: E402
from tests.support.cluster import Clusters  # noqa: E402
from tests.support.redis_server import RedisServer  # noqa: E402
from tests.support.relay import Relay  # noqa: E402
from tests.support.scores import play_for  # noqa: E402
from tests.support.service import Service  # noqa: E402

pytest_plugins = ["pytester", "tests.support.patches", "tests.support.skips"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--cluster", action="store_true", help="Run on three primaries with replicas, not one Redis."
    )


def pytest_xdist_auto_num_workers():
    """Two for each core, since tests spend half their time waiting."""
    return min(2 * os.cpu_count(), 8)


def pytest_collection_finish():
    """Or each full collection walks every module that any test imports."""
    gc.freeze()


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def start_redis(cleanup):
    return lambda *config: cleanup.enter_context(RedisServer(*config)).start()


@pytest.fixture(scope="session")
def clusters():
    with Clusters() as clusters:
        yield clusters


@pytest.fixture(scope="session")
def open_store(pytestconfig, clusters):
    """`with open_store(*config)` gives an empty Redis, or with --cluster an empty cluster."""

    @contextmanager
    def one_redis(*config):
        with RedisServer(*config) as server:
            yield server.start()

    return clusters.lend if pytestconfig.getoption("cluster") else one_redis


@pytest.fixture
def start_store(cleanup, open_store):
    return lambda *config: cleanup.enter_context(open_store(*config))


@pytest.fixture
def redis_server(start_store):
    """An empty store of this test's own. For one Redis even with --cluster, use `start_redis`."""
    return start_store()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def start_node(cleanup, redis_server, clock):
    """Starts a node on this test's `redis_server` and `clock`. Keywords are `Settings` fields, or `clock`."""
    from tests.support.node import InProcessNode

    def start(**options):
        return cleanup.enter_context(
            InProcessNode(**{"redis_url": redis_server.url, "clock": clock} | options)
        ).start()

    return start


@pytest.fixture
def node(start_node):
    """A new installation, for a test that moves the clock or reads whole boards."""
    return start_node()


@pytest.fixture
def relay(cleanup, redis_server):
    return cleanup.enter_context(Relay(redis_server))


@pytest.fixture
def start_relayed(start_node):
    """`start_relayed(relay)` starts a node whose requests call Redis through that relay."""
    return lambda relay: start_node(redis_url=relay.url, background_url=relay.direct_url)


@pytest.fixture
def relayed(start_relayed, relay):
    """A second node of the installation, whose requests call Redis through `relay`."""
    return start_relayed(relay)


@pytest.fixture
def finish(redis_server):
    """`finish(player, score)` plays a new ranked game to that score. A third argument is another new game."""
    return partial(play_for, redis_server)


@pytest.fixture
def start_service(cleanup):
    """Starts `poker-squares serve`; the arguments are those of `Service`."""
    return lambda *flags, **options: cleanup.enter_context(Service(*flags, **options)).start()


@pytest.fixture(scope="session")
def shared_redis(open_store):
    with open_store() as store:
        yield store


@pytest.fixture(scope="session")
def api(shared_redis):
    """A client of one node on the real clock, shared by the tests that mind only their own players."""
    from tests.support.node import InProcessNode

    with InProcessNode(shared_redis.url) as node:
        yield node.start().api
