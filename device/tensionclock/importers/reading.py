"""The pipeline: tells a file's format, hands it to that format's reader, and checks the result."""

import re
from collections.abc import Callable, Mapping

from msgspec import Struct

from tensionclock.encoding import decode
from tensionclock.errors import UserError
from tensionclock.importers.choices import Choice, Choices
from tensionclock.importers.drafts import Draft, check_size, finish, printable, quoted, settle_name
from tensionclock.importers.formats import (
    documents,
    lists,
    markdown,
    perchance,
    roll20,
    sheets,
    workbooks,
)
from tensionclock.importers.linking import link
from tensionclock.importers.pages import LeftOut, Page, left_out
from tensionclock.importers.text.markup import MAX_MARKS
from tensionclock.rules import formula
from tensionclock.rules.tables import RandomTable

MAX_BYTES = 5 * 1024 * 1024
MAX_LINES = 500_000
MAX_TABLES = 1000
MAX_WARNINGS = 100
_GUESSED = "The file's encoding is a guess. If letters look wrong, save it as UTF-8."
_MAX_TOTALS = 500_000
_MAX_STEPS = 4 * formula.MAX_STEPS
_FENCED = re.compile(r"(\s*```\w* *\n)([^`]*)```")

Reader = Callable[[str, str, Choices], list[Page] | None]
"""Takes a file's text and suffix, and gives None if that is not its format."""
READERS: tuple[Reader, ...] = (
    sheets.read_export,
    documents.read_json,
    roll20.read,
    markdown.read,
    documents.read_yaml,
    perchance.read,
    sheets.read,
)
"""The surest signs come first. What none of them knows is a list."""


class ImportResult(Struct, frozen=True):
    """The tables in a file, and what the GM should check about them."""

    tables: list[RandomTable]
    warnings: list[str]
    left_out: list[LeftOut]
    choices: dict[Choice, bool]
    """Those that apply to this file, each as it was settled or guessed."""


def read_tables(
    data: bytes, file_name: str = "", settled: Mapping[Choice, bool] | None = None
) -> ImportResult:
    """The content decides the format. What cannot be read is a `UserError`."""
    if len(data) > MAX_BYTES:
        raise UserError("The file is larger than 5 MB. Split it into smaller files.")
    base = re.split(r"[/\\]", file_name)[-1]
    stem, _, suffix = base.rpartition(".") if "." in base else (base, "", "")
    choices = Choices(settled or {})
    warnings: list[str] = []
    pages = _pages(data, suffix.lower(), choices, warnings)
    drafts = _named(pages, stem[:80], warnings)
    link(pages)
    unused, doubts = left_out(pages)
    warnings += doubts
    tables = _finished(drafts, warnings)
    if len(warnings) > MAX_WARNINGS:
        warnings[MAX_WARNINGS:] = [f"There are {len(warnings) - MAX_WARNINGS} more warnings."]
    return ImportResult(tables, [printable(it) for it in warnings], unused, choices.made)


def _pages(data: bytes, suffix: str, choices: Choices, warnings: list[str]) -> list[Page]:
    if data.startswith(workbooks.SIGNATURE):
        return workbooks.read(data, choices)
    text, guessed = decode(data, "Save the table as .xlsx or CSV, or copy it and paste it.")
    warnings += [_GUESSED] if guessed else []
    if text.count("\n") > MAX_LINES:
        raise UserError(f"The file has over {MAX_LINES:,} lines. Split it into smaller files.")
    if fenced := _FENCED.fullmatch(text.rstrip()):
        text = "\n" * fenced[1].count("\n") + fenced[2]
    if text.count("<") + text.count("[[") > MAX_MARKS:
        raise UserError("The file has too much markup. Split it into smaller files.")
    if re.match(r"\s*<(?:!doctype|html|\?xml|table)", text, re.I) and not markdown.has_tables(text):
        raise UserError("This is a web page. Open it, copy the table and paste that.")
    for read in READERS:
        if (pages := read(text, suffix, choices)) is not None:
            return pages
    return lists.read(text, choices)


def _named(pages: list[Page], fallback: str, warnings: list[str]) -> list[Draft]:
    """Drops the drafts that have no rows, and names the rest."""
    for page in pages:
        empty = [draft for draft in page.drafts if not draft.rows and draft.name]
        warnings += [f"{quoted(draft.name)} has no rows, so it is left out." for draft in empty]
        page.drafts = [draft for draft in page.drafts if draft.rows]
        for draft in page.drafts:
            anchors = [page.anchors[it] for it in sorted(draft.lines & page.anchors.keys())]
            draft.ids.update(anchors)
            settle_name(draft, anchors[-1] if anchors else fallback)
    drafts = [draft for page in pages for draft in page.drafts]
    if not drafts:
        raise UserError(
            "No random table was found. Write one result on each line, or rows such as "
            '"1-3, Goblins" under a heading such as "d6, Result".'
        )
    check_size(sum(len(draft.rows) for draft in drafts))
    if len(drafts) > MAX_TABLES:
        raise UserError(f"The file has over {MAX_TABLES:,} tables. Split it into smaller files.")
    return drafts


def _finished(drafts: list[Draft], warnings: list[str]) -> list[RandomTable]:
    tables, totals, steps = [], 0, 0
    for draft in drafts:
        table, notes = finish(draft)
        tables.append(table)
        warnings += notes
        dice = formula.parse(table.formula)
        totals += min(dice.high - dice.low, formula.MAX_SIDES) * sum(it.count for it in dice.dice)
        steps += formula.steps(dice)
        if (totals > _MAX_TOTALS or steps > _MAX_STEPS) and len(tables) < len(drafts):
            raise UserError("The file has too many tables on very large dice. Split it up.")
    return tables
