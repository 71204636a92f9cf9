"""The Lua scripts, each joined with the files in `lua/lib` that its `-- uses:` line names."""

import re
from hashlib import sha1
from importlib.resources import files

_FOLDER = files(__package__) / "lua"


def _source(text: str) -> bytes:
    shebang, body = text.split("\n", 1)
    uses = re.match(r"-- uses: (.*)", body)
    names = ["keys", "refuse", *(uses[1].split() if uses else [])]
    libraries = [(_FOLDER / "lib" / f"{name}.lua").read_text("utf-8") for name in names]
    return "\n".join([shebang, *libraries, body]).encode()


SOURCES = {
    file.name.removesuffix(".lua"): _source(file.read_text("utf-8"))
    for file in _FOLDER.iterdir()
    if file.name.endswith(".lua")
}
DIGESTS = {name: sha1(source, usedforsecurity=False).hexdigest().encode() for name, source in SOURCES.items()}
