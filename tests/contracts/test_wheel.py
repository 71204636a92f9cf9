import sys
import zipfile

import pytest

from tests.contracts.documents import FOLDER, ROOT
from tests.contracts.tools import UV, run

pytestmark = pytest.mark.slow

PACKAGE = ROOT / "service" / "poker_squares"


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    """The wheel, built by way of the source distribution so that both are tested."""
    folder = tmp_path_factory.mktemp("wheel")
    run(UV, "build", "--python", sys.executable, "--out-dir", folder, ROOT)
    [wheel] = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def files_in(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and "__pycache__" not in file.parts)
    return {file.relative_to(folder).as_posix() for file in files}


def test_the_wheel_has_the_whole_package_the_documents_the_library_and_nothing_else(unpacked):
    documents = {"openapi/openapi.json", "openapi/asyncapi.json"}
    library = {f"client/{name}" for name in files_in(ROOT / "clients/js/src")}
    assert files_in(unpacked / "poker_squares") == files_in(PACKAGE) | documents | library
    assert [each.name for each in unpacked.iterdir() if each.suffix != ".dist-info"] == ["poker_squares"]


def test_a_server_run_from_the_wheel_serves_its_own_client_and_documents(
    unpacked, start_service, redis_server
):
    api = start_service(redis_url=redis_server.url, env={"PYTHONPATH": str(unpacked)}).api
    served = {
        "/static/icon.svg": "web/static/icon.svg",
        "/": "web/index.html",
        "/embed.js": "web/embed.js",
        "/docs": "web/docs.html",
        "/client/poker-squares.js": "client/poker-squares.js",
        "/openapi.json": "openapi/openapi.json",
        "/asyncapi.json": "openapi/asyncapi.json",
    }
    assert api.get("/openapi.json").content == (FOLDER / "openapi.json").read_bytes()
    for path, name in served.items():
        # The mark tells the wheel's copy from the checkout's.
        file = unpacked / "poker_squares" / name
        file.write_bytes(file.read_bytes() + b"\n\n")
        assert api.get(path).content == file.read_bytes()
