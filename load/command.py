"""What every command shares: an event loop, and failures told without a traceback."""

import functools
import gc
import resource
from collections.abc import Callable, Coroutine
from typing import Any, ParamSpec

import click
import uvloop

from load.clients.connection import LoadError

Options = ParamSpec("Options")

COUNT = click.IntRange(min=1)
POSITIVE = click.FloatRange(min=0, min_open=True)


def in_loop(command: Callable[Options, Coroutine[Any, Any, None]]) -> Callable[Options, None]:
    @functools.wraps(command)
    def run(*args: Options.args, **kwargs: Options.kwargs) -> None:
        # Thousands of sockets need more files than a shell allows by default. The servers inherit this.
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536) if most > 0 else 65536, most))
        gc.freeze()  # Or the generator's own pauses to look over its modules would count as latency.
        try:
            uvloop.run(command(*args, **kwargs))
        except (LoadError, OSError) as error:
            lines = [str(error) or repr(error), *getattr(error, "__notes__", [])]
            raise click.ClickException("\n".join(lines)) from None

    return run
