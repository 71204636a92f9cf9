"""A Redis database as JSON. An RDB file would not pass between Redis 7.0, Redis 8 and Valkey.

Bytes are written as the characters with the same numbers, so that text stays readable.
"""

import json
from pathlib import Path

FOLDER = Path(__file__).parent
BYTES = "latin-1"


def read_keys(server):
    keys = {}
    for key, value in sorted(server.contents().items()):
        if value in (None, [], {}):  # A job's key went between being listed and being read.
            continue
        if isinstance(value, bytes):
            stored = {"string": value.decode(BYTES)}
        elif isinstance(value, dict):
            stored = {"hash": {field.decode(BYTES): text.decode(BYTES) for field, text in value.items()}}
        else:
            stored = {"zset": {member.decode(BYTES): score for member, score in value}}
        life = server.client.pttl(key)
        keys[key.decode(BYTES)] = stored | ({"expires_in_ms": life} if life > 0 else {})
    return keys


def write_keys(server, keys):
    client = server.client
    for name, stored in keys.items():
        key = name.encode(BYTES)
        if "string" in stored:
            client.set(key, stored["string"].encode(BYTES))
        elif "hash" in stored:
            client.hset(key, mapping={f.encode(BYTES): v.encode(BYTES) for f, v in stored["hash"].items()})
        else:
            client.zadd(key, {member.encode(BYTES): score for member, score in stored["zset"].items()})
        if "expires_in_ms" in stored:
            client.pexpire(key, stored["expires_in_ms"])


def save(path, dump):
    """One line for each key or answer."""

    def section(entries):
        return ",\n".join(f"  {json.dumps(name)}: {json.dumps(value)}" for name, value in entries.items())

    sections = ",\n".join(f'"{name}": {{\n{section(entries)}\n}}' for name, entries in dump.items())
    path.write_text(f"{{\n{sections}\n}}\n")


def load(path):
    return json.loads(path.read_text())
