"""The programs that the manual's commands for Redis call."""

import os
from pathlib import Path


def programs(folder, server, *cli_options):
    """A PATH with this server, and the `redis-cli` from beside it."""
    cli = Path(server).with_name(Path(server).name.replace("server", "cli"))
    for name, script in {
        "redis-server": f'#!/bin/sh\nexec "{server}" "$@"',
        "redis-cli": f'#!/bin/sh\nexec "{cli}" {" ".join(cli_options)} "$@"',
    }.items():
        (folder / name).write_text(script)
        (folder / name).chmod(0o755)
    return f"{folder}:{os.environ['PATH']}"
