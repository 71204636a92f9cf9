"""The record that makes many nodes one installation: the format number, the secret and the first date."""

import secrets
from datetime import date

import msgspec

from poker_squares.store.pipeline import Call

KEY = "ps:installation"
FORMAT = 1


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


async def load(call: Call, today: date) -> Installation:
    """The record, which the first node to find it missing writes."""
    raw = await call("GET", KEY)
    if raw is None:
        fresh = msgspec.json.encode(Installation(FORMAT, secrets.token_hex(32), today))
        raw = await call("SET", KEY, fresh, "NX", "GET") or fresh
    return Installation.decode(raw)
