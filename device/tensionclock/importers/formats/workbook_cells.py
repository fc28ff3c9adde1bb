"""A program that turns a workbook into rows of text: bytes in, and JSON or a message out.

The library lays a sheet out as a full rectangle, so two cells that are far apart ask for gigabytes,
and it aborts when it cannot have them. No `except` catches that. So it runs here, in a
process whose memory and time are capped, and whose death only means that the file was too large.
"""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any

MAX_UNPACKED = 50 * 1024 * 1024
MAX_LETTERS = 5 * 1024 * 1024
MAX_LINES = 12_500
MEMORY_MIB = 250
CPU_SECONDS = 60
TOO_LARGE = (
    "The workbook is too large, or has cells very far apart. "
    "Copy its tables into a new workbook, or save each as CSV."
)
UNREADABLE = (
    "This is no .xlsx or .ods workbook, or it is damaged or too large. "
    "Save the table as CSV (UTF-8), or copy its cells and paste them."
)
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Rows = dict[int, list[Any]]
Merge = tuple[int, int, int]
"""A cell's row and column, and the last row that it covers."""


def _sheets(data: bytes) -> Iterator[tuple[str, list[tuple[int, list[str]]]]]:
    from zipfile import ZipFile

    from python_calamine import CalamineWorkbook, SheetTypeEnum

    archive = ZipFile(io.BytesIO(data))
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
        raise MemoryError
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    spans = _ods_merges(archive.open("content.xml")) if "content.xml" in archive.namelist() else {}
    lines = letters = 0
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_name(about.name)
        if sheet.start is None:
            continue
        rows: Rows = {}
        for at, row in enumerate(sheet.iter_rows()):
            if row.count("") < len(row):
                rows[at] = row
                if (lines := lines + 1) > MAX_LINES:
                    raise MemoryError
        merged = [(*start, end[0]) for start, end in sheet.merged_cell_ranges or []]
        _fill_merged(rows, merged or spans.get(about.name, []), sheet.start[1])
        _show_percentages(rows)
        texts = [(at + 1, [_text(cell) for cell in row]) for at, row in rows.items()]
        if (letters := letters + sum(len(cell) for _, row in texts for cell in row)) > MAX_LETTERS:
            raise MemoryError
        yield about.name, [(number, _without_padding(row)) for number, row in texts if any(row)]


def _ods_merges(content: Any) -> dict[str, list[Merge]]:
    """The library reports merged cells for .xlsx only."""
    from xml.etree.ElementTree import iterparse

    merges: dict[str, list[Merge]] = {}
    found: list[Merge] = []
    row = column = 0
    for _, node in iterparse(content):
        if node.tag in (f"{_ODS}table-cell", f"{_ODS}covered-table-cell"):
            if (span := int(node.get(f"{_ODS}number-rows-spanned", 1))) > 1:
                found.append((row, column, row + span - 1))
            column += int(node.get(f"{_ODS}number-columns-repeated", 1))
        elif node.tag == f"{_ODS}table-row":
            row, column = row + int(node.get(f"{_ODS}number-rows-repeated", 1)), 0
        elif node.tag == f"{_ODS}table":
            merges[node.get(f"{_ODS}name", "")], found, row = found, [], 0
        node.clear()
    return merges


def _fill_merged(rows: Rows, merges: list[Merge], left: int) -> None:
    """Text that spans several rows belongs to each. A roll that does has one entry beside it."""
    for top, column, bottom in merges:
        cells, at = rows.get(top, []), column - left
        if 0 <= at < len(cells) and isinstance(cells[at], str) and any(map(str.isalpha, cells[at])):
            for number in range(top + 1, min(bottom, top + MAX_LINES) + 1):
                if number in rows:
                    rows[number][at] = cells[at]


def _show_percentages(rows: Rows) -> None:
    """The library gives 25% as 0.25. A column of fractions that add up to 1 was shown so."""
    for at, column in enumerate(zip(*rows.values(), strict=True)):
        shares = [cell for cell in column if isinstance(cell, float)]
        if len(shares) > 1 and max(shares) < 1 and abs(sum(shares) - 1) < 0.02:
            for row in rows.values():
                row[at] = f"{100 * row[at]:g}%" if isinstance(row[at], float) else row[at]


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.12g}"
    if isinstance(cell, datetime):
        return str(cell).removesuffix(" 00:00:00")
    return str(cell).strip()


def _without_padding(row: list[str]) -> list[str]:
    """Two cells are kept, which tells a row of a sheet from a wrapped line of text."""
    while len(row) > 2 and not row[-1]:
        row.pop()
    return row


def _limit() -> None:
    if sys.platform != "win32":
        import resource

        caps = {resource.RLIMIT_AS: MEMORY_MIB << 20, resource.RLIMIT_CPU: CPU_SECONDS}
        for limit, most in (caps | {resource.RLIMIT_CORE: 0}).items():
            with suppress(ValueError, OSError):  # It is lower already, or this system lacks it.
                resource.setrlimit(limit, (most, most))


def _answer(data: bytes) -> object:
    try:
        return list(_sheets(data))
    except MemoryError:
        return TOO_LARGE
    except ImportError:
        return "Reading workbooks needs python-calamine. Install tensionclock again."
    except BaseException:  # The library's panics are no `Exception`s.
        return UNREADABLE


if __name__ == "__main__":
    _limit()
    json.dump(_answer(sys.stdin.buffer.read()), sys.stdout)
