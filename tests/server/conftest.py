import pytest

from tests.hosting.helpers import logged
from tests.support.service import Service


@pytest.fixture(scope="module")
def service():
    """One process for a module's clients. Whatever they do, it must go on serving and log no error."""
    with Service() as service:
        yield service.start()
        assert service.api.guest().play()["status"] == "finished"
        assert service.stop() == 0
        assert logged(service, "error") == []
