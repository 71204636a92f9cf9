"""Outside programs that some tests need."""

import os
import shutil

import pytest


def require(name):
    """The program's path. Without it the test is skipped, except in CI, where a skip would hide a gap."""
    if path := shutil.which(name):
        return path
    if os.environ.get("CI") == "true":
        pytest.fail(f"{name} is not on PATH, and CI must run this test")
    pytest.skip(f"needs {name} on PATH")
