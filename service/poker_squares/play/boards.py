"""Which board an id names, and the views of it."""

import re
from collections.abc import AsyncIterator, Sequence
from typing import NamedTuple

from poker_squares.play import calendar, challenges, dailies
from poker_squares.play.node import Node
from poker_squares.play.text import table_named
from poker_squares.refusals import Invalid, Refusal, quoted
from poker_squares.rules.tables import TABLES
from poker_squares.store import boards as stored
from poker_squares.store.boards import Entry, Page

BUCKET_WIDTH = 10
MAX_FRIENDS = 100

_BOARD_ID = re.compile(r"([a-z0-9_-]+)(?::([a-z0-9_-]+))?")


class Board(NamedTuple):
    id: str
    table: str
    starts_at: int | None = None
    ends_at: int | None = None
    final_at: int | None = None


async def find(node: Node, typed: str) -> Board:
    if typed in TABLES:
        return Board(typed, typed)
    parts = _BOARD_ID.fullmatch(typed.strip().lower())
    if not parts or parts[0] == "challenge":
        raise _no_such_id(typed)
    table, name = parts.groups()
    if parts[0].startswith(challenges.BOARD_PREFIX):
        try:
            dailies.parse(name, node.today())
        except ValueError:
            raise _no_such_id(typed) from None
        found = await challenges.find(node, name)
        return Board(
            challenges.BOARD_PREFIX + found.id, found.table, found.opens_at, found.closes_at, found.final_at
        )
    if name is None:
        table_id = table_named(table, "not_found").id
        return Board(table_id, table_id)
    zone = node.settings.timezone
    current = calendar.CURRENT.get(name)
    period = current(node.today(), zone) if current else calendar.named(name, zone)
    if period is None:
        raise _no_such_id(typed)
    table_id = table_named(table, "not_found").id
    return Board(f"{table_id}:{period.name}", table_id, period.starts_at, period.ends_at, period.final_at)


async def page(node: Node, board: Board, offset: int, limit: int) -> Page:
    return await stored.page(node.redis, board.id, offset, limit)


async def around(node: Node, board: Board, player_id: str, limit: int) -> Page:
    return await stored.around(node.redis, board.id, player_id.strip(), limit)


async def friends(node: Node, board: Board, player_ids: Sequence[str], offset: int, limit: int) -> Page:
    distinct = {player_id.strip() for player_id in player_ids} - {""}
    if len(distinct) > MAX_FRIENDS:
        raise Invalid(f"`players` has {len(distinct)} ids. Ask for at most {MAX_FRIENDS} at a time.")
    found = await stored.among(node.redis, board.id, distinct)
    return Page(found.total, offset, found.entries[offset : offset + limit])


async def standing(node: Node, board: Board, player_id: str) -> tuple[int, Entry]:
    """The size of the board, and the player's entry."""
    found = await stored.among(node.redis, board.id, [player_id])
    if not found.entries:
        raise Refusal("not_found", f"This player is not on {board.id}. A counted finish puts them there.")
    return found.total, found.entries[0]


async def distribution(node: Node, board: Board) -> list[int]:
    return await stored.distribution(node.redis, board.id, BUCKET_WIDTH)


def every_entry(node: Node, board: Board) -> AsyncIterator[list[Entry]]:
    return stored.every_entry(node.redis, board.id)


def _no_such_id(typed: str) -> Invalid:
    return Invalid(
        f"No board can have the id {quoted(typed)}. The forms are american, american:2026-12-25, "
        "american:2026-W52, american:2026-12, american:today, american:this-week, american:this-month "
        "and challenge:<id>."
    )
