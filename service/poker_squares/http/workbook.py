"""Rows as an Excel workbook. It is built on disk, since a zip cannot be sent until it is whole."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from datetime import datetime
from tempfile import TemporaryDirectory
from typing import IO, TypeAlias

from xlsxwriter import Workbook  # type: ignore[import-untyped]
from xlsxwriter.worksheet import Worksheet  # type: ignore[import-untyped]

Cell: TypeAlias = str | float | bool | datetime | None
Rows: TypeAlias = list[list[Cell]]

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
ROWS_A_SHEET = 2**20 - 1  # Excel's limit on rows, less the header.

# Rows are written on the event loop, a few at a time. A thread would hold the interpreter for longer.
_ROWS_BETWEEN_YIELDS = 20
_OPTIONS = {
    "constant_memory": True,
    "use_zip64": True,
    "remove_timezone": True,
    "default_date_format": "yyyy-mm-dd hh:mm:ss",
}


async def write_workbook(file: IO[bytes], widths: Mapping[str, int], pages: AsyncIterator[Rows]) -> None:
    """`widths` has each column's name, and its width in characters."""
    with TemporaryDirectory(prefix="poker-squares-export-") as parts:
        book = Workbook(file, _OPTIONS | {"tmpdir": parts})
        sheet, row = _add_sheet(book, widths), 0
        async for rows in pages:
            for cells in rows:
                if row == ROWS_A_SHEET:
                    sheet, row = _add_sheet(book, widths), 0
                row += 1
                _write_row(sheet, row, cells)
                if row % _ROWS_BETWEEN_YIELDS == 0:
                    await asyncio.sleep(0)
        await asyncio.to_thread(book.close)


def _add_sheet(book: Workbook, widths: Mapping[str, int]) -> Worksheet:
    sheet = book.add_worksheet()
    for index, width in enumerate(widths.values()):
        sheet.set_column(index, index, width)
    sheet.freeze_panes(1, 0)
    sheet.write_row(0, 0, list(widths))
    return sheet


def _write_row(sheet: Worksheet, row: int, cells: Sequence[Cell]) -> None:
    """Writes one row of `sheet`, giving each cell its type explicitly.

    The library's general `write` guesses the type, and would turn some players' names into formulas or links.
    """
    for index, cell in enumerate(cells):
        match cell:
            case str():
                sheet.write_string(row, index, cell)
            case bool():
                sheet.write_boolean(row, index, cell)
            case int() | float():
                sheet.write_number(row, index, cell)
            case datetime():
                sheet.write_datetime(row, index, cell)
