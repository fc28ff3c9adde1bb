"""The pipeline: tells a file's format, hands it to that format's reader, and checks the result."""

import re

from msgspec import Struct

from tensionclock.encoding import decode
from tensionclock.errors import UserError
from tensionclock.importers import markdown, roll20, sheets
from tensionclock.importers.documents import load_json, load_yaml
from tensionclock.importers.drafts import Draft, check_size, finish, printable, quoted
from tensionclock.importers.escaping import unguarded
from tensionclock.importers.export import AS_WRITTEN
from tensionclock.importers.foundry import read_foundry
from tensionclock.importers.lists import read_lists
from tensionclock.importers.markup import MAX_MARKS
from tensionclock.importers.outline import outline
from tensionclock.rules import formula
from tensionclock.rules.tables import RandomTable

MAX_BYTES = 5 * 1024 * 1024
MAX_TABLES = 1000
MAX_WARNINGS = 100
_GUESSED = "The file's encoding is a guess. If letters look wrong, save it as UTF-8."
_MAX_TOTALS = 500_000
_MAX_STEPS = 4 * formula.MAX_STEPS
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[{"\]]|\[\s*[\[{"]))')
_YAML = re.compile(r"^[ -]{0,8}(?:results|rows|entries):[ ]*(?:$|[\[&*])", re.M)
_FENCED = re.compile(r"(\s*```\w* *\n)([^`]*)```")
_COMMENTS = re.compile(r"(?:\s*(?:(?://|#).*\n|/\*[^*]*\*/)){1,50}")
_QUOTED_LINE = re.compile(r'^"((?:[^"]++|"")*+)"$', re.M)


class ImportResult(Struct, frozen=True):
    """The tables in a file, and what the GM should check about them."""

    tables: list[RandomTable]
    warnings: list[str]


def read_tables(data: bytes, file_name: str = "") -> ImportResult:
    """The content decides the format. What cannot be read is a `UserError`."""
    if len(data) > MAX_BYTES:
        raise UserError("The file is larger than 5 MB. Split it into smaller files.")
    text, guessed = decode(data, "Save the table as CSV (UTF-8), or copy its cells and paste them.")
    warnings = [_GUESSED] if guessed else []
    base = re.split(r"[/\\]", file_name)[-1]
    stem, _, suffix = base.rpartition(".") if "." in base else (base, "", "")
    drafts = _drafts(text, suffix.lower(), warnings)
    warnings += [
        f"{quoted(it.name)} has no rows, so it is left out." for it in drafts if not it.rows
    ]
    drafts = [draft for draft in drafts if draft.rows]
    if not drafts:
        raise UserError(
            "No random table was found. Write one result on each line, or rows such as "
            '"1-3, Goblins" under a heading such as "d6, Result".'
        )
    check_size(sum(len(draft.rows) for draft in drafts))
    if len(drafts) > MAX_TABLES:
        raise UserError(f"The file has over {MAX_TABLES:,} tables. Split it into smaller files.")
    tables, totals, steps = [], 0, 0
    for draft in drafts:
        table, notes = finish(draft, stem[:80])
        tables.append(table)
        warnings += notes
        dice = formula.parse(table.formula)
        totals += min(dice.high - dice.low, formula.MAX_SIDES) * sum(it.count for it in dice.dice)
        steps += formula.steps(dice)
        if (totals > _MAX_TOTALS or steps > _MAX_STEPS) and len(tables) < len(drafts):
            raise UserError("The file has too many tables on very large dice. Split it up.")
    if len(warnings) > MAX_WARNINGS:
        warnings[MAX_WARNINGS:] = [f"There are {len(warnings) - MAX_WARNINGS} more warnings."]
    return ImportResult(tables, [printable(warning) for warning in warnings])


def _unwrapped(text: str) -> str:
    """Blanks a code fence around a paste, and comments above JSON, keeping line numbers."""
    if fenced := _FENCED.fullmatch(text.rstrip()):
        text = "\n" * fenced[1].count("\n") + fenced[2]
    comments = _COMMENTS.match(text)
    if comments and _JSON.match(text, comments.end()):
        return "\n" * comments[0].count("\n") + text[comments.end() :]
    return text


def _drafts(text: str, suffix: str, warnings: list[str]) -> list[Draft]:
    text = _unwrapped(text)
    if text.count("<") > MAX_MARKS:
        raise UserError("The file has too much markup. Split it into smaller files.")
    exported = AS_WRITTEN in text[:400]
    if not exported:
        if _JSON.match(text) or (suffix == "json" and text.lstrip().startswith(("{", "["))):
            return read_foundry(load_json(text), warnings)
        if roll20.COMMAND.search(text):
            return roll20.read_roll20(text, warnings)
        if markdown.has_tables(text):
            return markdown.read_markdown(text, warnings)
        if suffix in ("yml", "yaml") or _YAML.search(text):
            return read_foundry(load_yaml(text), warnings)
        if re.match(r"\s*<(?:!doctype|html|\?xml|table)", text, re.I):
            raise UserError("This is a web page. Open it, copy the table and paste that.")
    if separator := sheets.separator_of(text, suffix):
        return sheets.read_sheet(text, separator)
    if suffix in ("csv", "tsv"):  # A sheet of one column still quotes some of its cells.
        text = _QUOTED_LINE.sub(lambda cell: " ".join(cell[1].replace('""', '"').split()), text)
        text = "\n".join(map(unguarded, text.split("\n")))
    return read_lists(outline(text))
