"""Each library installs by itself, as the guide says, and then runs the example bot."""

import shutil
import sys

import pytest

from tests.contracts.tools import UV, run
from tests.support.pages import ROOT
from tests.support.programs import npm_packages, require
from tests.support.repositories import git_url

TYPED_USE = """
import { PokerSquares, type Schema } from "poker-squares-sdk";
const api = new PokerSquares({ baseUrl: "http://127.0.0.1:8000" });
export const game: Schema<"Game"> = await api.startGame({ table: "english" });
// @ts-expect-error: a placement names its turn.
await api.placeCard(game.id, { row: 0, col: 0 });
"""


def tarball(scratch):
    run(require("npm"), "pack", ROOT, cwd=scratch)
    [built] = scratch.glob("*.tgz")
    return built


def wheel(scratch):
    run(UV, "build", "--python", sys.executable, "--out-dir", scratch, ROOT / "clients/python")
    [built] = scratch.glob("*.whl")
    return built


def git_folder(scratch):
    return f"{git_url(scratch)}#subdirectory=clients/python"


@pytest.mark.parametrize("source", [tarball, git_url])
def test_the_javascript_library_installs_with_its_types_and_no_other_package(api, tmp_path, source):
    (project := tmp_path / "project").mkdir()
    (project / "package.json").write_text('{"type": "module"}')
    run(require("npm"), "install", "--no-audit", "--no-fund", source(tmp_path), cwd=project)
    assert [each.name for each in project.glob("node_modules/[!.]*")] == ["poker-squares-sdk"]

    shutil.copy(ROOT / "examples/bot.js", project)
    assert run(require("node"), "bot.js", api.url, cwd=project).endswith("deal verified\n")
    (project / "use.ts").write_text(TYPED_USE)
    options = ("--strict", "--noEmit", "--module", "nodenext", "--target", "es2023")
    run(npm_packages(ROOT) / ".bin/tsc", *options, "use.ts", cwd=project)


@pytest.mark.parametrize("source", [wheel, git_folder])
def test_the_python_library_installs_typed_and_without_the_service(api, tmp_path, source):
    python = tmp_path / "venv/bin/python"
    run(UV, "venv", "--python", sys.executable, "venv", cwd=tmp_path)
    run(UV, "pip", "install", "--python", python, source(tmp_path), cwd=tmp_path)
    [packages] = tmp_path.glob("venv/lib/*/site-packages")
    assert (packages / "poker_squares_sdk/py.typed").exists()
    assert not {"poker_squares", "litestar", "redis", "numpy"} & {each.name for each in packages.iterdir()}

    assert run(python, ROOT / "examples/bot.py", api.url, cwd=tmp_path).endswith("deal verified\n")
