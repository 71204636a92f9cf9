"""The programs that the manual's commands for Redis call."""

import os
from pathlib import Path

# With no engine, "in the redis container" is "in that Redis's folder, with its port as the default".
DOCKER = """#!/bin/sh
case "$*" in
    "compose exec -T redis "*) shift 4 ;;
    "compose run --rm -T redis "*) shift 5 ;;
    "compose up -d") exit ;;
    *) exit 64 ;;
esac
cd "$VOLUME" && exec "$@"
"""


def programs(folder, server, *cli_options):
    """A PATH with this server, the `redis-cli` from beside it, and the stand-in for `docker`."""
    cli = Path(server).with_name(Path(server).name.replace("server", "cli"))
    for name, script in {
        "docker": DOCKER,
        "redis-server": f'#!/bin/sh\nexec "{server}" "$@"',
        "redis-cli": f'#!/bin/sh\nexec "{cli}" {" ".join(cli_options)} "$@"',
    }.items():
        (folder / name).write_text(script)
        (folder / name).chmod(0o755)
    return f"{folder}:{os.environ['PATH']}"
