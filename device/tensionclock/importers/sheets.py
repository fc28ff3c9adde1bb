"""CSV and TSV, from any spreadsheet or typed by hand."""

import csv
import io
import re
from itertools import islice

from tensionclock.errors import UserError
from tensionclock.importers.columns import Line, is_header, is_roll, trimmed
from tensionclock.importers.drafts import Draft, check_size
from tensionclock.importers.escaping import unguarded
from tensionclock.importers.export import AS_WRITTEN
from tensionclock.importers.grid import read_grid
from tensionclock.importers.markup import from_html
from tensionclock.importers.rolls import dice_in, tier_in
from tensionclock.rules.tables import MAX_ROWS

_HINT = re.compile(r'"?sep=(.)"?\n')


def separator_of(text: str, suffix: str) -> str:
    """Empty unless the text has columns."""
    if hint := _HINT.match(text):
        return hint[1] if hint[1] in "\t;,|" else ""
    scores = {mark: _score(text[:50_000], mark, suffix) for mark in "\t;|,"}
    best = max(scores, key=lambda mark: scores[mark])
    return best if scores[best] >= 0.5 else ""


def _score(sample: str, mark: str, suffix: str) -> float:
    try:
        rows = islice(csv.reader(io.StringIO(sample), delimiter=mark, skipinitialspace=True), 400)
        lines = [Line(0, [unguarded(cell).strip() for cell in row]) for row in rows]
    except csv.Error:
        return 0
    lines = [line for line in lines if line.filled]
    wide = [line for line in lines if len(line.filled) > 1]
    if len(wide) <= 1 < len(lines) and all(len(line.cells) > 1 for line in lines):
        return 0.5
    if not wide:
        return 0
    keyed = sum(bool(is_roll(it.filled[0]) or tier_in(it.filled[0])) for it in wide)
    if any(map(is_header, wide[:5])):
        return 0.5 * (len(wide) > 1) + (len(wide) + keyed) / len(lines) / 2
    even = len({len(line.cells) for line in wide}) == 1 and len(wide) >= 0.8 * len(lines)
    claimed = mark == "\t" or suffix in ("csv", "tsv")
    return max(1.2 * keyed / len(lines), 0.5 * (even and claimed))


def read_sheet(text: str, separator: str) -> list[Draft]:
    lines = _lines(_HINT.sub("\n", text, 1) if _HINT.match(text) else text, separator)
    if len(lines) > 1 and lines[1].at(1) == AS_WRITTEN:
        rows = [Line(it.number, trimmed(it.number, it.cells), it is lines[1]) for it in lines[1:]]
        return read_grid(rows, lines[0].at(0))
    widths = {len(line.cells) for line in lines if len(line.filled) > 1}
    first = next((line for line in lines if len(line.filled) > 1), None)
    # Spreadsheets pad rows evenly, so a longer row among pairs has the separator in its text.
    if first and separator in ",;" and len(widths) > 1 and min(widths) == 2:
        keyed = all(is_roll(line.at(0)) for line in lines if len(line.cells) > 2)
        for line in lines if keyed else ():
            line.cells[1:] = [f"{separator} ".join(filter(None, line.cells[1:]))]
    cleaned = []
    for number, written, _ in lines:
        cells = [it and from_html(it).replace(" ### ", ": ") for it in trimmed(number, written)]
        filled = [cell for cell in cells if cell]
        heads = len(filled) == 1 and bool(dice := dice_in(filled[0])) and filled[0] == dice
        names_dice = len(filled) == 1 and re.match(r"1?[dD](?:\d+|%) ", filled[0]) is not None
        cleaned.append(Line(number, cells, (heads or names_dice) and bool(cells[0])))
    return read_grid(cleaned)


def _lines(text: str, separator: str, quotes: bool = True) -> list[Line]:
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=True,
        strict=separator in "\t|",
        quoting=csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE,
    )
    lines, number, written = [], 1, text.split("\n")
    try:
        for row in reader:
            if any(row):
                if reader.line_num > number:
                    source = "\n".join(written[number - 1 : reader.line_num])
                    _check_quotes(row, source, separator, number)
                lines.append(Line(number, [unguarded(cell).strip() for cell in row]))
                check_size(len(lines), spare=MAX_ROWS // 4)
            number = reader.line_num + 1
    except csv.Error:
        if quotes and separator in "\t|":  # Typed by hand, where quotation marks are just text.
            return _lines(text, separator, quotes=False)
        raise _unclosed(number) from None
    return [line for line in lines if line.filled]


def _check_quotes(row: list[str], text: str, separator: str, number: int) -> None:
    """An unclosed quotation mark swallows the rows after it."""
    next_row = re.compile(rf"\n\d+(?:[-–]\d+)?{re.escape(separator)}")
    for cell in row:
        if next_row.search(cell) and '"' + cell.replace('"', '""') + '"' not in text:
            raise _unclosed(number)


def _unclosed(number: int) -> UserError:
    return UserError(
        f"Line {number} has a quotation mark that is never closed, or a cell that is far too "
        "long. Correct that line."
    )
