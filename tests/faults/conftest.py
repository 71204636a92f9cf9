import pytest

from tests.faults.crowd import Crowd
from tests.support.races import together
from tests.support.service import Service


@pytest.fixture
def start_crowd(cleanup):
    """Starts `serve` processes with these variables, and a crowd that plays on them."""

    def start(nodes=2, **variables):
        services = [cleanup.enter_context(Service(**variables)) for _ in range(nodes)]
        crowd = Crowd(together(*(service.start for service in services)))
        cleanup.callback(crowd.dismiss)
        return crowd

    return start
