"""Runs the commands of a Markdown page as they are printed."""

import re
import sys
from pathlib import Path

from tests.support.processes import Process
from tests.support.programs import require
from tests.support.service import environment
from tests.support.waiting import DEADLINE

ROOT = Path(__file__).parents[2]
PRINTED_ADDRESS = re.compile(r"(?:127\.0\.0\.1|localhost):8000")


def shell_blocks(page):
    """The page's ```sh blocks. Fence a command that no test should run as ```console or ```text."""
    blocks = re.findall(r"^```sh\n(.*?)^```$", (ROOT / page).read_text(), re.MULTILINE | re.DOTALL)
    assert blocks, f"{page} has no sh block"
    return blocks


def run_blocks(blocks, url, deadline=DEADLINE, **env):
    """What each block prints, run in order in one shell that stops at the first failure.

    The one change is that port 8000 becomes the port of `url`. `python3` and `poker-squares` are ours.
    """
    require("curl")
    marker = "--- end of block ---"
    script = "".join(f"{block}\necho '{marker}'\n" for block in blocks)
    script = PRINTED_ADDRESS.sub(url.removeprefix("http://"), script)
    variables = environment() | {"no_proxy": "*"} | env
    variables["PATH"] = f"{Path(sys.executable).parent}:{variables['PATH']}"
    with Process() as shell:
        shell.spawn([require("bash"), "-euo", "pipefail", "-c", script], variables)
        assert shell.wait(deadline) == 0, shell.log
        return [output.strip() for output in shell.log.split(marker)[:-1]]
