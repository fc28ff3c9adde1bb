"""Markdown documents, in which random tables stand among prose and other tables.

Rows are split by the parser's own splitter, but not found by its table rule. That rule drops the
cells that have no heading, and passes over a table whose divider is missing or too short.
The splitter is not documented, so markdown-it-py's version is bounded.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from markdown_it.rules_block.table import escapedSplit

from tensionclock.importers.columns import Line, columns, is_header, role, trimmed
from tensionclock.importers.drafts import Draft, check_size, quoted
from tensionclock.importers.grid import read_grid
from tensionclock.importers.lists import read_lists
from tensionclock.importers.markup import from_markdown
from tensionclock.importers.outline import SourceLine, outline
from tensionclock.importers.rolls import dice_in, name_and_dice, roll_in
from tensionclock.rules.tables import MAX_ROWS

_QUOTE_MARKS = re.compile(r"^[ \t]*>[> ]*", re.M)
_CAPTION = re.compile(r"(?:\*\*|__)([^*_]{1,80})(?:\*\*|__):?")
_ROLL_FIRST = re.compile(r"\d+(?:[-–]\d+)?[.)] ")
_WIKI_BAR = re.compile(r"(\[\[[^\[\]|\\]*)\|(?=[^\[\]|]*\]\])")


def has_tables(text: str) -> bool:
    return any(map(_is_divider, text.split("\n")))


def _is_divider(line: str) -> bool:
    return "|" in line and "-" in line and not line.strip("-|:> \t")


def read_markdown(text: str, warnings: list[str]) -> list[Draft]:
    drafts: list[Draft] = []
    doubtful: list[tuple[str, list[Line]]] = []
    skipped: list[str] = []
    rows = counted = 0
    for heading, lead, block, is_table in _blocks(outline(_QUOTE_MARKS.sub("", text))):
        rows, counted = rows + sum(len(it.rows) for it in drafts[counted:]), len(drafts)
        check_size(rows)
        where = f"line {block[0].number}" + (f" ({quoted(heading)})" if heading else "")
        if not is_table:
            if dice := dice_in(heading) or dice_in(lead):
                found = read_lists(block, heading)
                drafts += [Draft(it.name, dice, it.rows, it.tiers, it.notes) for it in found]
            else:
                skipped.append(where)
            continue
        lines = _cells(block)
        if _is_random(lines, heading):
            drafts += read_grid(lines, heading, dice_in(heading))
        else:
            doubtful.append((heading, lines))
            skipped.append(where)
    if not drafts and len(doubtful) == len(skipped) == 1:
        warnings.append("The table names no dice. Check that it is meant to be rolled on.")
        return read_grid(doubtful[0][1], doubtful[0][0])
    if skipped:
        places = ", ".join(skipped[:10]) + (" and more" if len(skipped) > 10 else "")
        warnings.append(
            f"Left out, since they name no dice: the tables or lists at {places}. "
            "To import one, number its rows and put its dice in its heading, as in ## Town (d6)."
        )
    return drafts


def _blocks(lines: list[SourceLine]) -> Iterator[tuple[str, str, list[SourceLine], bool]]:
    """Each table or numbered list, with the heading and the line of prose above it."""
    heading = lead = ""
    for kind, run in groupby(lines, _kind):
        block = list(run)
        if kind == "table":
            barred = len(block) > 1 and block[0].text.startswith("|")
            if barred or any(_is_divider(line.text) for line in block):
                check_size(len(block), spare=MAX_ROWS // 4)
                caption = _CAPTION.fullmatch(lead)
                yield heading or (caption[1] if caption else ""), lead, block, True
        elif kind == "list" and len(block) > 1:
            yield heading, lead, block, False
        for line in block:
            if line.kind == "heading":
                heading, lead = from_markdown(line.text), ""
            elif line.text:
                lead = line.text


def _kind(line: SourceLine) -> str:
    if line.kind == "heading":
        return "prose"
    if line.indent >= 2 if line.kind == "bullet" else _ROLL_FIRST.match(line.text):
        return "list"
    return "table" if "|" in line.text else "prose"


def _cells(block: list[SourceLine]) -> list[Line]:
    lines: list[Line] = []
    for number, text, *_ in block:
        if not _is_divider(text):
            cells = trimmed(number, escapedSplit(_WIKI_BAR.sub(r"\1\\|", text).removeprefix("|")))
            lines.append(Line(number, [from_markdown(cell.strip()) for cell in cells]))
        elif lines and not roll_in(lines[-1].at(0)):
            lines[-1] = lines[-1]._replace(heads=True)
    return [line for line in lines if line.filled]


def _is_random(lines: list[Line], heading: str) -> bool:
    header = lines[0] if lines and (lines[0].heads or is_header(lines[0])) else Line(0, [])
    body = lines[1:] if header.cells else lines
    if not body:
        return False
    layout = columns(header, body)[0]
    key = header.at(layout.key)
    if layout.kind == "roll":
        told = role(key) in ("roll", "low") or key.lower() == "result"
        return bool(told or not key or dice_in(key) or name_and_dice(heading)[1])
    if layout.kind == "plain":
        return len(layout.texts) == 1 and bool(dice_in(header.at(0)) or dice_in(heading))
    # Lists of equipment have columns of rarity and weight too, among others.
    return len(layout.texts) <= 1
