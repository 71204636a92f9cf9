import pytest

from tests.support.waiting import wait_until


@pytest.fixture
def sweep(start_node, redis_server, clock):
    """Runs the sweep that is due, as a node with retention on does when it starts."""

    def has_ended():
        return (redis_server.client.zscore("ps:{work}:retention", "") or 0) > (clock() + 60) * 1000

    def run(days=30):
        assert not has_ended(), "no sweep is due: move the clock on by an hour"
        node = start_node(retention_days=days)
        wait_until(has_ended, "the sweep")
        node.stop()

    return run


@pytest.fixture
def traces(redis_server):
    """The keys whose name or value has this text, apart from those that Redis drops within a day."""

    def find(name):
        client = redis_server.client
        lasting = {k: v for k, v in redis_server.settled().items() if not 0 <= client.ttl(k) <= 86400}
        return [key.decode() for key, value in lasting.items() if name in repr((key, value))]

    return find
