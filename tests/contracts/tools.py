import subprocess

from uv import find_uv_bin

from tests.support.service import environment

UV = find_uv_bin()


def run(*command, cwd=None, **variables):
    """What a program prints, on both streams. It must succeed."""
    env = environment() | {"no_proxy": "127.0.0.1"} | variables
    done = subprocess.run(
        [*map(str, command)], cwd=cwd, env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    assert done.returncode == 0, done.stdout
    return done.stdout
