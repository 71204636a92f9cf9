"""The web client's own quick tests, which are beside its sources."""

import subprocess

from tests.support.pages import ROOT
from tests.support.programs import npm_packages, require

WEB_CLIENT = ROOT / "clients/web"


def test_the_components_and_the_languages_pass_their_tests():
    npm_packages(WEB_CLIENT)
    done = subprocess.run([require("npm"), "test"], cwd=WEB_CLIENT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
