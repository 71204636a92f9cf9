"""Loads every package's Lua scripts, and joins each to the libraries that it uses.

A script's `-- uses:` line names files in any `lua/lib` folder, which may use others. A script reads its keys
as `keys.<name>` and its arguments as `args.<name>`. An argument that the caller leaves out is nil.
"""

import re
from hashlib import sha1
from pathlib import Path
from typing import NamedTuple

from poker_squares.core.keys import PLAYER_PARTS
from poker_squares.rules.modes import LIVE, MODES
from poker_squares.rules.tables import TABLES


def _read(pattern: str) -> dict[str, str]:
    """Returns the text of each file in the service that matches `pattern`, by its name without the suffix."""
    found = sorted(Path(__file__).parents[1].rglob(pattern))
    texts = {file.stem: file.read_text("utf-8") for file in found}
    assert len(texts) == len(found), f"Two files in {pattern} have the same name"
    return texts


_LIBRARIES = _read("lua/lib/*.lua")
# These libraries have no file. They are generated, so that Lua cannot disagree with the Python that they
# mirror.
_LIBRARIES["modes"] = "local MODES = {{{}}}".format(
    ", ".join(
        f"[{number}] = {{has_hints = {mode.has_hints}, in_stats = {mode.in_stats}, "
        f"in_skill = {mode.in_skill}}}".lower()
        for number, mode in MODES.items()
    )
)
_LIBRARIES["seat_mark"] = f"local SEAT_MARK = '{LIVE.key_prefix}'"
_LIBRARIES["projections"] = "-- uses: " + " ".join(
    name for name in _LIBRARIES if name.endswith("_projections")
)
_LIBRARIES["shipped"] = "local SHIPPED = {{{}}}".format(", ".join(f"{table} = true" for table in TABLES))
_LIBRARIES["parts"] = "local PARTS = {{{}}}".format(", ".join(f"keys.{part}" for part in PLAYER_PARTS))


class Script(NamedTuple):
    """A Lua script as Redis loads it, with its SHA-1 and the names of the keys that it must be given."""

    source: bytes
    digest: bytes
    keys: tuple[str, ...]
    publishes: bool


def _libraries_of(text: str) -> list[str]:
    """Returns the names of all the libraries that the Lua `text` needs, each after those that it uses."""
    uses = re.search(r"^-- uses: (.*)", text, re.MULTILINE)
    return [
        each
        for name in (uses[1].split() if uses else [])
        for each in (*_libraries_of(_LIBRARIES[name]), name)
    ]


def build_script(text: str) -> Script:
    """Builds a script from a file's `text`, by adding its libraries and the `keys` and `args` tables."""
    shebang, body = text.split("\n", 1)
    code = "\n".join([*(_LIBRARIES[name] for name in dict.fromkeys(_libraries_of(body))), body])
    keys = tuple(dict.fromkeys(re.findall(r"\bkeys\.(\w+)", code)))
    named = ", ".join(f"{name} = KEYS[{number}]" for number, name in enumerate(keys, 1))
    source = f"{shebang}\nlocal keys, args = {{{named}}}, cmsgpack.unpack(ARGV[1])\n{code}".encode()
    return Script(
        source, sha1(source, usedforsecurity=False).hexdigest().encode(), keys, "args.channel" in code
    )


SCRIPTS = {name: build_script(text) for name, text in _read("lua/*.lua").items()}
SOURCES = {name: script.source for name, script in SCRIPTS.items()}
