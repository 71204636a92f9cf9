import pytest

from tests.hosting.helpers import logged
from tests.support.service import Service


@pytest.fixture(scope="session")
def shared_service():
    with Service() as service:
        yield service.start()
        assert service.stop() == 0
        assert logged(service, "error") == []


@pytest.fixture(scope="module")
def service(shared_service):
    """One process for many clients. Whatever they do, it must go on serving and log no error."""
    yield shared_service
    assert shared_service.api.guest().play()["status"] == "finished"
    assert logged(shared_service, "error") == []
