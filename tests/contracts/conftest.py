import json
import subprocess
from pathlib import Path

import pytest

from tests.contracts.world import METRICS_TOKEN
from tests.support.clock import Clock
from tests.support.node import Node
from tests.support.programs import require
from tests.support.redis_server import RedisServer

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def node_modules():
    """The locked npm packages, installed if they are not there yet."""
    require("node")
    folder = HERE / "node_modules"
    wanted = json.loads((HERE / "package.json").read_text())["devDependencies"]
    manifests = {name: folder / name / "package.json" for name in wanted}
    found = {
        name: json.loads(file.read_text())["version"] for name, file in manifests.items() if file.exists()
    }
    if found != wanted:
        subprocess.run([require("npm"), "ci", "--no-audit", "--no-fund"], cwd=HERE, check=True)
    return folder


@pytest.fixture(scope="module")
def installation():
    """A node that a module's tests share, each with a `World` of its own."""
    with RedisServer() as redis, Node(redis.start().url, Clock(), metrics_token=METRICS_TOKEN) as node:
        yield node.start()
