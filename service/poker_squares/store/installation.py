"""What makes many nodes one installation: the format number, the secret, the first date and the time zone."""

import hmac
import secrets
import time
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import msgspec

from poker_squares.store.calls import Store
from poker_squares.store.keys import SHARED
from poker_squares.store.pipeline import Call

KEY = SHARED["installation"]
FORMAT = 2


class NewerFormat(Exception):
    pass


class _Format(msgspec.Struct):
    format: int


class Installation(msgspec.Struct, frozen=True):
    format: int
    secret: str
    first_date: date

    def __repr__(self) -> str:
        return f"Installation(format={self.format}, first_date={self.first_date})"

    def sign(self, text: str) -> bytes:
        """The same on every node, and beyond anyone without the secret."""
        return hmac.digest(self.secret.encode(), text.encode(), "sha256")

    @classmethod
    def decode(cls, raw: bytes) -> "Installation":
        # A newer format may have other fields, so its number is read alone.
        found = msgspec.json.decode(raw, type=_Format).format
        if found > FORMAT:
            raise NewerFormat(
                f"This Redis holds store format {found}, and this version reads up to {FORMAT}: "
                "upgrade poker-squares."
            )
        return msgspec.json.decode(raw, type=cls)


class Zone(NamedTuple):
    """A time zone, and the first day that ends by it."""

    name: str
    since: date = date.min


class Setup(NamedTuple):
    installation: Installation
    zones: tuple[Zone, ...]


async def refuse_newer(call: Call) -> None:
    if raw := await call("GET", KEY):
        Installation.decode(raw)


async def read(store: Store, **supplied: str) -> Setup | None:
    """It also sets the store's clock. None until a node has supplied both records."""
    asked_at = time.monotonic()
    reading, record, zones = await store.run("read_installation", **supplied)
    store.clock.observe(reading, asked_at)
    installation = record and Installation.decode(record)
    return (
        Setup(installation, msgspec.json.decode(zones, type=tuple[Zone, ...])) if record and zones else None
    )


async def found(store: Store, first_date: date, zone_name: str) -> Setup:
    """Supplies whichever record is missing. A format 1 store has no zone."""
    record = Installation(FORMAT, secrets.token_hex(32), first_date)
    setup = await read(store, record=_json(record), zones=_json([Zone(zone_name)]))
    assert setup
    return setup


async def save_zones(store: Store, zones: Sequence[Zone], replacing: Sequence[Zone], deadline: int) -> bool:
    return bool(await store.run("save_zones", zones=_json(zones), before=_json(replacing), deadline=deadline))


async def raise_format(store: Store, installation: Installation) -> None:
    raised = msgspec.structs.replace(installation, format=FORMAT)
    await store.run("save_installation", record=_json(raised), before=_json(installation))


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
