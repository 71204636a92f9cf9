"""A git repository to install from."""

import shutil
import subprocess

from tests.support.pages import ROOT
from tests.support.programs import require


def git_url(scratch):
    """A repository of the working tree, so that a test sees changes that are not committed yet."""
    git, repository = require("git"), scratch / "repository"
    left_out = shutil.ignore_patterns(".*", "__pycache__", "node_modules")
    for name in ("clients", "openapi", "service"):
        shutil.copytree(ROOT / name, repository / name, ignore=left_out)
    for name in ("pyproject.toml", "package.json", "package-lock.json", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, repository)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    for step in (["init"], ["add", "."], [*author, "commit", "--message", "Copy the tree"]):
        subprocess.run([git, *step], cwd=repository, check=True, capture_output=True)
    return f"git+{repository.as_uri()}"
