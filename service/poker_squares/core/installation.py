"""What makes many nodes one installation: the format number, the secret, the first date and the time zone."""

import hmac
import secrets
import time
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import msgspec

from poker_squares.core.keys import SHARED
from poker_squares.core.store import Store
from poker_squares.redis.pipeline import Call, Pipeline
from poker_squares.redis.unusable import UnusableStore
from poker_squares.refusals import Unavailable

KEY = SHARED["installation"]
FORMAT = 3
# Any player, and anything that the operator makes, leaves one of these keys. The keys of background work
# are not among them, since a running node writes those to an empty store too.
_SIGNS_OF_USE = (
    "zones",
    "players",
    "last_player",
    "accounts",
    "challenges",
    "series",
    "tables",
)


class NewerFormat(UnusableStore):
    cause = "The store belongs to a newer version of the service"


class LostInstallation(UnusableStore):
    cause = "The store has lost its installation's secret or time zone, which the operator must restore"

    def __init__(self, key: str, state: str = "missing") -> None:
        super().__init__(
            f"This Redis has been in use, but its key {key} is {state}. No new one is made, since that "
            "could change the dailies' cards and days. Restore a backup: see docs/durability.md."
        )


class BeingRestored(UnusableStore):
    cause = "The store is being restored from a backup"

    def __init__(self) -> None:
        super().__init__(
            "A restore into this store has not ended. Wait for it or, if it was interrupted, run "
            "`poker-squares restore` again."
        )


class _Format(msgspec.Struct):
    format: int


class RestoreMark(msgspec.Struct):
    """Stands in place of the installation's record until a restore has ended. `restoring` names that run."""

    format: int
    restoring: str | None = None


class Progress(msgspec.Struct, frozen=True):
    """How far a migration has got. The record has the new format's number from the migration's start."""

    from_format: int
    step: str
    cursor: str = ""  # Where the step goes on from, in its own terms.
    done: int = 0  # How many records the step has been through, for the log.


class Installation(msgspec.Struct, frozen=True, omit_defaults=True):
    format: int
    secret: str
    first_date: date
    migration: Progress | None = None

    @property
    def needs_migration(self) -> bool:
        return self.format < FORMAT or self.migration is not None

    def __repr__(self) -> str:
        return f"Installation(format={self.format}, first_date={self.first_date})"

    def sign(self, text: str) -> bytes:
        """An HMAC of the text under the installation's secret, so it is the same on every node."""
        return hmac.digest(self.secret.encode(), text.encode(), "sha256")

    @classmethod
    def decode(cls, raw: bytes) -> "Installation":
        try:
            # A newer format may have other fields, so its number is read alone.
            found = msgspec.json.decode(raw, type=_Format).format
            if found > FORMAT:
                raise NewerFormat(
                    f"This Redis holds store format {found}, and this version reads up to {FORMAT}: "
                    "upgrade poker-squares."
                )
            if msgspec.json.decode(raw, type=RestoreMark).restoring:
                raise BeingRestored
            return msgspec.json.decode(raw, type=cls)
        except msgspec.DecodeError:
            raise LostInstallation(KEY, "damaged") from None


class Zone(NamedTuple):
    """One entry in the history of the installation's time zone, kept so that a change moves no past day.

    `since` is the first date that ends at midnight in this zone.
    """

    name: str
    since: date = date.min


class Setup(NamedTuple):
    installation: Installation
    zones: tuple[Zone, ...]


async def read_record(call: Call) -> Installation | None:
    raw = await call("GET", KEY)
    return None if raw is None else Installation.decode(raw)


async def require_not_lost(redis: Pipeline) -> None:
    """Raises unless the store is whole, is empty, or is of format 1, which had no time zone."""
    # The record is read last. Another node may be founding the store, and writes it before any of these.
    is_in_use = any(await redis.call_all([("EXISTS", SHARED[name]) for name in _SIGNS_OF_USE]))
    record = await read_record(redis.call)
    if not record and is_in_use:
        raise LostInstallation(KEY)
    if record and record.format > 1 and not await redis.call("EXISTS", SHARED["zones"]):
        raise LostInstallation(SHARED["zones"])


async def read(store: Store, **supplied: str) -> Setup | None:
    """Reads the record and the time zones, or None if either is missing, and sets the store's clock."""
    asked_at = time.monotonic()
    reading, record, zones = await store.run("read_installation", **supplied)
    store.clock.observe(reading, asked_at)
    installation = record and Installation.decode(record)
    return (
        Setup(installation, msgspec.json.decode(zones, type=tuple[Zone, ...])) if record and zones else None
    )


async def create(store: Store, first_date: date, zone_name: str) -> Setup:
    """Gives an empty store its secret and time zone, and a format 1 store its time zone."""
    await require_not_lost(store.redis)
    record = Installation(FORMAT, secrets.token_hex(32), first_date)
    setup = await read(store, record=_json(record), zones=_json([Zone(zone_name)]))
    assert setup
    return setup


async def save_zones(store: Store, zones: Sequence[Zone], replacing: Sequence[Zone], deadline: int) -> bool:
    return bool(await store.run("save_zones", zones=_json(zones), before=_json(replacing), deadline=deadline))


async def replace_record(store: Store, before: bytes, record: Installation) -> bytes:
    """Writes the record if what is stored is still `before`, and returns it as it is now stored."""
    encoded = msgspec.json.encode(record)
    if not await store.run("save_installation", record=encoded.decode(), before=before.decode()):
        raise Unavailable("Another node has changed the installation's record")
    return encoded


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
