"""CSV and TSV, from any spreadsheet or typed by hand, and the cells of any sheet."""

import csv
import io
import re
from itertools import islice, pairwise

from tensionclock.errors import UserError
from tensionclock.importers.cells.columns import Line, is_header, is_nothing, is_roll, trimmed
from tensionclock.importers.cells.grid import read_grid
from tensionclock.importers.cells.sections import counts_on, runs_across
from tensionclock.importers.cells.titles import Title
from tensionclock.importers.choices import Choices
from tensionclock.importers.drafts import Draft, check_size
from tensionclock.importers.escaping import unguarded
from tensionclock.importers.export import AS_WRITTEN
from tensionclock.importers.formats.lists import read_lists
from tensionclock.importers.lines.outline import outline
from tensionclock.importers.pages import Page
from tensionclock.importers.text.markup import from_html
from tensionclock.importers.text.rolls import dice_in, tier_in
from tensionclock.importers.text.wrapping import runs_on
from tensionclock.rules.tables import MAX_ROWS

_HINT = re.compile(r'"?sep=(.)"?\n')
_EXPORT = re.compile(rf'^[^|\n]*([,;\t])"?{re.escape(AS_WRITTEN)}', re.M)
_QUOTED_LINE = re.compile(r'^"((?:[^"]++|"")*+)"$', re.M)


def read_export(text: str, suffix: str, choices: Choices) -> list[Page] | None:
    """Our own CSV, whose entries may look like any other format."""
    found = _EXPORT.search(text[:400])
    return [_read(text, found[1], choices)] if found else None


def read(text: str, suffix: str, choices: Choices) -> list[Page] | None:
    if separator := _separator(text, suffix):
        return [_read(text, separator, choices)]
    if suffix not in ("csv", "tsv"):
        return None
    # A sheet of one column still quotes some of its cells.
    page = Page.of(_QUOTED_LINE.sub(_unquoted, text), choices)
    page.lines = {at: unguarded(line) for at, line in page.lines.items() if line != "\0"}
    page.drafts = read_lists(page, outline(page), Title(), sheet=True)
    return [page]


def _unquoted(cell: re.Match[str]) -> str:
    """On one line. Its others are marked for dropping, so that later ones keep their numbers."""
    return " ".join(cell[1].replace('""', '"').split()) + "\n\0" * cell[1].count("\n")


def read_cells(page: Page, lines: list[Line], title: Title) -> list[Draft]:
    lines = [line._replace(cells=trimmed(line.number, line.cells)) for line in lines]
    if len(lines) > 1 and lines[1].at(1) == AS_WRITTEN:
        name = Title(lines[0].at(0), line=lines[0].number)
        return read_grid(page, [lines[1]._replace(heads=True), *lines[2:]], name)
    cleaned: list[Line] = []
    for line in lines:
        cells = [it and from_html(it).replace(" ### ", ": ") for it in line.cells]
        alone = cells[0] if not any(cells[1:]) else ""
        heads = alone == dice_in(alone) or re.match(r"1?[dD](?:\d+|%) ", alone) is not None
        cleaned.append(line._replace(cells=cells, heads=heads and bool(alone)))
    return read_grid(page, cleaned, title)


def _separator(text: str, suffix: str) -> str:
    """Empty unless the text has columns."""
    if hint := _HINT.match(text):
        return hint[1] if hint[1] in "\t;,|" else ""
    scores = {mark: _score(text[:50_000], mark, suffix) for mark in "\t;|,"}
    best = max(scores, key=lambda mark: scores[mark])
    return best if scores[best] >= 0.5 else ""


def _score(sample: str, mark: str, suffix: str) -> float:
    """How much the text looks like columns when cut at this mark. From 0.5 up, it does."""
    try:
        rows = islice(csv.reader(io.StringIO(sample), delimiter=mark, skipinitialspace=True), 400)
        lines = [Line(0, [unguarded(cell).strip() for cell in row]) for row in rows]
    except csv.Error:
        return 0
    lines = [line for line in lines if line.filled]
    wide = [line for line in lines if len(line.filled) > 1]
    if len(wide) <= 1 < len(lines) and all(len(line.cells) > 1 for line in lines):
        return 0.5
    if not wide or (mark == "\t" and _is_wrapped_list(lines)):
        return 0
    keyed = sum(bool(is_roll(it.filled[0]) or tier_in(it.filled[0])) for it in wide)
    terse = [it for it in wide[:5] if keyed or all(len(cell.split()) <= 4 for cell in it.cells)]
    header = next(filter(is_header, terse), None)
    # A line of prose may pass for a header, but no rows stand under it.
    under = sum(len(it.cells) == len(header.cells) for it in lines) if header else 0
    if header and (keyed or under * 2 > len(wide)):
        return 0.5 * (len(wide) > 1) + (len(wide) + keyed) / len(lines) / 2
    counts = mark != "\t" and counts_on(wide)
    ends = [line for line in wide if _ends_in_number(line)]
    trailing = len(ends) >= max(2, 0.6 * len(lines), len(wide) - 1)
    titles = min(lines.index(wide[0]), len(wide) - 1)
    padded = sum(len(line.cells) > 1 for line in lines) >= 0.8 * (len(lines) - titles)
    even = padded and len({len(line.cells) for line in wide}) == 1
    # People put a space after a comma, and spreadsheets do not.
    tight = len(wide) > 2 and sample.count(f"{mark} ") * 2 < len(wide)
    claimed = mark == "\t" or suffix in ("csv", "tsv") or tight
    shaped = counts or trailing or any(map(runs_across, wide[:3])) or (even and claimed)
    return max(1.2 * keyed / len(lines), 0.5 * shaped)


def _is_wrapped_list(lines: list[Line]) -> bool:
    """A page's numbered list may be copied with a tab after each number, and is still no sheet."""
    wide = [line for line in lines if len(line.cells) > 1]
    if any(len(line.cells) > 2 for line in wide) or sum(is_roll(it.at(0)) for it in wide) < 2:
        return False
    pairs = [(a.at(1), b.at(0)) for a, b in pairwise(lines) if is_roll(a.at(0)) and not b.cells[1:]]
    return any(runs_on(a, b) or (len(a) >= 25 and not dice_in(b[:8])) for a, b in pairs)


def _ends_in_number(line: Line) -> bool:
    """As a weight or a roll does, but not the thousands of "worth 1,000"."""
    *front, last = [cell for cell in line.cells if not is_nothing(cell)] or [""]
    if not front or (front[-1][-1].isdigit() and len(last) == 3 and last.isdigit()):
        return False
    return last.rstrip("%").isdigit() or (len(line.cells) > 2 and is_roll(last))


def _read(text: str, separator: str, choices: Choices) -> Page:
    page = Page.of(text, choices)
    if _HINT.match(text):
        page.leave_out([1], "a setting", warn=False)
        text = _HINT.sub("\n", text, 1)
    lines = _lines(text, separator)
    if separator in ",;" and not _EXPORT.search(text[:400]):
        _rejoin(lines, f"{separator} ")
    page.drafts = read_cells(page, lines, Title())
    return page


def _rejoin(lines: list[Line], separator: str) -> None:
    """Spreadsheets pad rows evenly, so a longer row among pairs has the separator in its text."""
    wide = [line for line in lines if len(line.filled) > 1]
    longer = [line for line in wide if len(line.cells) > 2]
    if not longer or not any(len(line.cells) == 2 for line in wide):
        return
    if all(_ends_in_number(line) and not is_roll(line.at(0)) for line in wide):
        for line in longer:
            line.cells[:-1] = [separator.join(filter(None, line.cells[:-1]))]
    elif not any(map(is_header, longer)) and any(is_roll(line.at(0)) for line in longer):
        for line in longer:
            line.cells[1:] = [separator.join(filter(None, line.cells[1:]))]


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
                cells = [unguarded(cell).strip() for cell in row]
                lines.append(Line(number, cells, also=range(number + 1, reader.line_num + 1)))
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
