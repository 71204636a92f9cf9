"""Downloads of many rows as a CSV file or an Excel workbook, read a page at a time."""

import asyncio
import csv
import io
import re
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from tempfile import TemporaryFile
from typing import Generic, TypeVar

from litestar.response import Stream

from poker_squares.http import workbook
from poker_squares.http.downloads import download
from poker_squares.http.workbook import Cell, Rows

T = TypeVar("T")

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


@dataclass(frozen=True)
class Column(Generic[T]):
    name: str
    width: int  # In a workbook, in characters.
    of: Callable[[T], Cell]


async def spreadsheet(
    name: str, kind: str, columns: Sequence[Column[T]], pages: AsyncIterator[list[T]], *, headers_only: bool
) -> Stream:
    """Returns a download with a row for each item in `pages`. `kind` is `csv` or `xlsx`."""
    rows = ([[column.of(item) for column in columns] for item in page] async for page in pages)
    widths = {column.name: column.width for column in columns}
    if kind == "csv":
        return await download(f"{name}.csv", "text/csv; charset=utf-8", _csv([*widths], rows), headers_only)
    return await download(f"{name}.xlsx", workbook.MEDIA_TYPE, _xlsx(widths, rows), headers_only)


def examples_of(columns: Sequence[Column[T]], row: str) -> dict[str, str]:
    """Returns an example of each kind of file by media type, for the API reference."""
    return {
        "text/csv": f"{','.join(column.name for column in columns)}\r\n{row}\r\n",
        workbook.MEDIA_TYPE: "(a workbook with the CSV's columns)",
    }


async def _csv(header: list[str], pages: AsyncIterator[Rows]) -> AsyncIterator[bytes]:
    first: Rows = await anext(pages, [])
    yield _csv_lines([header, *first])
    async for rows in pages:
        yield _csv_lines(rows)


async def _xlsx(widths: dict[str, int], pages: AsyncIterator[Rows]) -> AsyncIterator[bytes]:
    with TemporaryFile() as file:
        await workbook.write_workbook(file, widths, pages)
        file.seek(0)
        while chunk := await asyncio.to_thread(file.read, 256 * 1024):
            yield chunk


def _as_text(cell: Cell) -> object:
    if isinstance(cell, str):
        return _escape_formulas(cell)
    if isinstance(cell, bool):
        return "true" if cell else "false"
    return cell.isoformat().replace("+00:00", "Z") if isinstance(cell, datetime) else cell


def _escape_formulas(cell: str) -> str:
    """Puts an apostrophe wherever a spreadsheet could otherwise take part of `cell` for a formula."""
    return _BEFORE_A_FORMULA.sub(r"\g<0>'", cell)


def _csv_lines(rows: Iterable[Iterable[Cell]]) -> bytes:
    buffer = io.StringIO()
    csv.writer(buffer).writerows(map(_as_text, row) for row in rows)
    return buffer.getvalue().encode()
