"""Markdown documents, in which random tables stand among prose and other tables.

Rows are split by the parser's own splitter, but not found by its table rule. That rule drops the
cells that have no heading, and passes over a table whose divider is missing or too short.
The splitter is not documented, so markdown-it-py's version is bounded.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from markdown_it.rules_block.table import escapedSplit

from tensionclock.importers.cells.columns import Line, trimmed
from tensionclock.importers.cells.grid import NO_DICE, Grid, read_among_others
from tensionclock.importers.cells.titles import Title, could_be_title, title_of
from tensionclock.importers.choices import Choices
from tensionclock.importers.drafts import USUAL_SIDES, check_size
from tensionclock.importers.escaping import from_markdown_cell
from tensionclock.importers.export import AS_WRITTEN
from tensionclock.importers.formats.lists import HEADING, read_lists
from tensionclock.importers.lines.items import BOLD
from tensionclock.importers.lines.outline import SourceLine, outline
from tensionclock.importers.pages import AROUND, Page
from tensionclock.importers.text.markup import from_markdown
from tensionclock.importers.text.rolls import dice_in, roll_in
from tensionclock.rules.tables import MAX_ROWS

_ROLL_FIRST = re.compile(r"\**\d{1,4}([-–]\d{1,4})?(?:[.:)]\**(?!\d)|\**\s)")
_HOLDS_BARS = re.compile(r"\[\[[^\[\]]*\]\]|`dice[^`]*`|\{@[^{}]*\}")


class _Block(NamedTuple):
    """A table or a list, with the heading and the line of prose above it."""

    kind: str
    lines: list[SourceLine]
    heading: SourceLine | None
    lead: SourceLine | None


def has_tables(text: str) -> bool:
    return any(map(_is_divider, text.split("\n")))


def _is_divider(line: str) -> bool:
    return "|" in line and "-" in line and not line.strip("-|:> \t")


def read(text: str, suffix: str, choices: Choices) -> list[Page] | None:
    if not has_tables(text):
        return None
    page = Page.of(text, choices)
    blocks = list(_blocks(page, outline(page)))
    check_size(len(blocks), spare=MAX_ROWS)
    sharing = Counter(block.heading for block in blocks)
    grids = []
    rows = 0
    for block in blocks:
        title = _title(block, sharing[block.heading] > 1)
        if block.kind == "table":
            grids.append(Grid(page, _cells(block.lines), title))
        elif _is_random_list(page, block, title):
            drafts = read_lists(page, block.lines, title)
            page.drafts += drafts
            check_size(rows := rows + sum(len(draft.rows) for draft in drafts))
        else:
            page.leave_out((line.number for line in block.lines), NO_DICE)
    read_among_others(grids, found=bool(page.drafts))
    page.drafts.sort(key=lambda draft: max(draft.lines, default=0))
    return [page]


def _blocks(page: Page, lines: list[SourceLine]) -> Iterator[_Block]:
    heading = lead = None
    for kind, run in groupby(zip(_kinds(page, lines), lines, strict=True), lambda it: it[0]):
        block = [line for _, line in run]
        barred = len(block) > 1 and block[0].text.startswith("|")
        if kind == "table" and (barred or any(_is_divider(line.text) for line in block)):
            check_size(len(block), spare=MAX_ROWS // 4)
        elif kind != "list" or sum(bool(line.text) for line in block) < 2:
            for line in filter(lambda it: it.text, block):
                heading, lead = (line, None) if line.kind == "heading" else (heading, line)
                why = HEADING if line.kind == "heading" else AROUND
                page.leave_out([line.number], why, warn=kind != "prose")
            continue
        yield _Block(kind, block, heading, lead)
        lead = None


def _kinds(page: Page, lines: list[SourceLine]) -> Iterator[str]:
    """A list goes on through blank lines and wrapped ones, until its id or a new paragraph."""
    kind, blank = "prose", False
    for line in lines:
        if line.kind == "heading" or BOLD.fullmatch(line.text):
            kind = "prose"
        elif not line.text:
            ended = page.lines[line.number].strip().startswith("^")
            kind = "list" if kind == "list" and not ended else "prose"
        elif "|" in _HOLDS_BARS.sub("", line.text) and (line.kind == "text" or kind == "table"):
            kind = "table"
        elif line.kind == "bullet" or _ROLL_FIRST.match(line.text):
            kind = "list"
        elif kind != "list" or (blank and line.indent < 2):
            kind = "prose"
        blank = not line.text
        yield kind


def _title(block: _Block, shares_heading: bool) -> Title:
    """A caption names a table only where the heading cannot tell it from its neighbours."""
    heading, lead = block.heading, block.lead
    if heading and AS_WRITTEN in block.lines[0].text:
        return Title(from_markdown_cell(heading.text), line=heading.number)
    title = title_of(from_markdown(heading.text), heading.number) if heading else Title()
    if not lead:
        return title
    caption = title_of(text := from_markdown(lead.text), lead.number, title.dice)
    short = could_be_title(text) and len(text.split()) <= 5 and not text.lower().startswith("roll")
    if not (short or BOLD.fullmatch(lead.text)):
        return title._replace(likely=dice_in(text))
    if caption.name and (shares_heading or not heading):
        return caption._replace(dice=caption.dice or title.dice * (block.kind == "table"))
    return title._replace(dice=title.dice or caption.dice)


def _is_random_list(page: Page, block: _Block, title: Title) -> bool:
    """Documents are full of lists. One is rolled on if it has dice, an id, or a die's numbers."""
    if title.dice or any(line.number in page.anchors for line in block.lines):
        return True
    top = [line for line in block.lines if line.text and line.indent <= block.lines[0].indent + 1]
    numbers = [found for line in top if (found := _ROLL_FIRST.match(line.text))]
    if len(numbers) < 2:
        return title.likely.lower().removeprefix("1") == f"d{len(top)}"
    ranged = any(found[1] for found in numbers)
    return bool(title.likely) or page.wiki or ranged or len(numbers) in USUAL_SIDES


def _cells(block: list[SourceLine]) -> list[Line]:
    as_written = AS_WRITTEN in block[0].text
    lines: list[Line] = []
    for number, text, *_ in block:
        if _is_divider(text):
            if lines and not roll_in(lines[-1].at(0)):
                lines[-1] = lines[-1]._replace(heads=True)
            continue
        if not as_written:
            text = _HOLDS_BARS.sub(lambda it: re.sub(r"\\?\|", r"\\|", it[0]), text)
        clean = from_markdown_cell if as_written and lines else from_markdown
        cells = trimmed(number, escapedSplit(text.removeprefix("|")))
        lines.append(Line(number, [clean(cell.strip()) for cell in cells]))
    return [line for line in lines if line.filled]
