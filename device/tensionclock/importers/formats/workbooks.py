"""Workbooks, .xlsx and .ods: each sheet is read as a CSV file would be."""

import json
import re
import subprocess
import sys

from tensionclock.errors import UserError
from tensionclock.importers.cells.columns import Line
from tensionclock.importers.cells.titles import Title, title_of
from tensionclock.importers.choices import Choices
from tensionclock.importers.drafts import check_size
from tensionclock.importers.formats import sheets, workbook_cells
from tensionclock.importers.formats.lists import read_lists
from tensionclock.importers.lines.outline import outline
from tensionclock.importers.pages import Page

SIGNATURE = b"PK\x03\x04"
_UNNAMED = re.compile(r"(?:sheet|tabelle|feuil(?:le)?|hoja|foglio|blad|planilha|лист) ?\d*", re.I)


def read(data: bytes, choices: Choices) -> list[Page]:
    pages, count = [], 0
    for name, rows in _unpacked(data):
        lines = [Line(number, cells) for number, cells in rows]
        title = Title() if _UNNAMED.fullmatch(name) else title_of(name, 0)
        texts = {line.number: " ".join(" | ".join(line.filled).split()) for line in lines}
        page = Page(texts, choices, name)
        if any(len(line.filled) > 1 for line in lines):
            page.drafts = sheets.read_cells(page, lines, title)
        else:
            # A list's blank lines divide it, so one is kept for each gap.
            gaps = {number + 1: "" for number in texts}
            page.lines = dict(sorted((gaps | texts).items()))
            page.drafts = read_lists(page, outline(page), title, sheet=True)
        check_size(count := count + sum(len(draft.rows) for draft in page.drafts))
        pages.append(page)
    return pages


def _unpacked(data: bytes) -> list[tuple[str, list[tuple[int, list[str]]]]]:
    command = [sys.executable, "-P", workbook_cells.__file__]
    done = subprocess.run(command, input=data, capture_output=True, check=False)
    answer = json.loads(done.stdout) if done.returncode == 0 else workbook_cells.TOO_LARGE
    if isinstance(answer, str):
        raise UserError(answer)
    return list(answer)
