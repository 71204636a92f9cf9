"""Exporting a whole board as a CSV file or an Excel workbook, read a page at a time."""

import asyncio
import csv
import io
import re
from collections.abc import AsyncIterator, Iterable, Sequence
from datetime import datetime
from tempfile import TemporaryFile

from litestar.response import Stream

from poker_squares.boards import workbook
from poker_squares.boards.columns import COLUMNS, Cell, Column, names_of
from poker_squares.boards.kinds import Board, public_board_id
from poker_squares.boards.store import BoardEntry
from poker_squares.http.examples import GAME_ID, PLAYER_ID

_EXAMPLE_ROW = f"1,{PLAYER_ID},Ada,false,,112,{GAME_ID},2030-06-12T12:00:00Z"
EXAMPLES = {
    "text/csv": f"{','.join(names_of(COLUMNS))}\r\n{_EXAMPLE_ROW}\r\n",
    workbook.MEDIA_TYPE: "(a workbook with the CSV's columns)",
}

# A spreadsheet runs a cell that starts with one of these. Some take the full-width forms too.
_FORMULA = r"[-=+@\uff1d\uff0b\uff0d\uff20]"
# A spreadsheet splits lines at its locale's separator or at those that its user ticks, and quotes protect a
# field only if the comma is among them. So a cell can also start in the middle of a name.
_BEFORE_A_FORMULA = re.compile(
    rf"""
    (?: ^ | [,;|\t\r\n\u061b] ) [\s"]* (?= {_FORMULA} )  # Spaces may be trimmed, and quotes dropped.
    | [ ] "* (?= {_FORMULA} (?! [ ] ) )  # Split at spaces, "Ada - Bo" has a lone sign, which is text.
    """,
    re.VERBOSE,
)


async def export(
    board: Board,
    pages: AsyncIterator[list[BoardEntry]],
    columns: Sequence[Column],
    kind: str,
    headers_only: bool,
) -> Stream:
    """Returns a response that streams the entries in `pages` as a download. `kind` is `csv` or `xlsx`."""
    # The content type is set as a header, because the route's `media_type` overrides a stream's own.
    headers = {
        "Content-Type": "text/csv; charset=utf-8" if kind == "csv" else workbook.MEDIA_TYPE,
        "Content-Disposition": f'attachment; filename="{public_board_id(board.id).replace(":", "-")}.{kind}"',
    }
    if headers_only:
        return Stream((), headers=headers)
    chunks = _csv(pages, columns) if kind == "csv" else _xlsx(pages, columns)
    # Read the first chunk before the status is sent, so that an outage can still be answered with a 503.
    first = await anext(chunks)

    async def whole() -> AsyncIterator[bytes]:
        yield first
        async for chunk in chunks:
            yield chunk

    return Stream(whole(), headers=headers)


async def _csv(pages: AsyncIterator[list[BoardEntry]], columns: Sequence[Column]) -> AsyncIterator[bytes]:
    first: list[BoardEntry] = await anext(pages, [])
    yield _csv_lines([names_of(columns), *(_row(entry, columns) for entry in first)])
    async for entries in pages:
        yield _csv_lines(_row(entry, columns) for entry in entries)


async def _xlsx(pages: AsyncIterator[list[BoardEntry]], columns: Sequence[Column]) -> AsyncIterator[bytes]:
    with TemporaryFile() as file:
        await workbook.write_workbook(file, columns, pages)
        file.seek(0)
        while chunk := await asyncio.to_thread(file.read, 256 * 1024):
            yield chunk


def _row(entry: BoardEntry, columns: Sequence[Column]) -> list[object]:
    return [_as_text(column.of(entry)) for column in columns]


def _as_text(cell: Cell) -> object:
    if isinstance(cell, str):
        return _escape_formulas(cell)
    if isinstance(cell, bool):
        return "true" if cell else "false"
    return cell.isoformat().replace("+00:00", "Z") if isinstance(cell, datetime) else cell


def _escape_formulas(cell: str) -> str:
    """Puts an apostrophe wherever a spreadsheet could otherwise take part of `cell` for a formula."""
    return _BEFORE_A_FORMULA.sub(r"\g<0>'", cell)


def _csv_lines(rows: Iterable[Iterable[object]]) -> bytes:
    buffer = io.StringIO()
    csv.writer(buffer).writerows(rows)
    return buffer.getvalue().encode()
