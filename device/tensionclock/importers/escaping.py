"""Keeps people's text as text in spreadsheets and in Markdown."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from types import SimpleNamespace

# Apostrophes that are already there count too, so that `unguarded` is an exact inverse.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")
_MARKUP = re.compile(r"[\\`*_\[\]<>|~#&$@{]|^[-+=]|(?<!\S)\^|(?<=\d)[.)](?= |$)")
_ESCAPED_LINK = re.compile(r"\\\[\\\[([^\[\]\\]*)\\\]\\\](?!\()")
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&amp;": "&", "<br>": "\n"}
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])|" + "|".join(_ENTITIES))


def csv_lines(rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """With the mark that Excel needs first. Text that looks like a formula gets an apostrophe."""
    yield "\ufeff"
    # A writer returns whatever its file's `write` does: here, the line.
    writer = csv.writer(SimpleNamespace(write=str))
    yield from (writer.writerow(map(_guarded, row)) for row in rows)


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    return "".join(csv_lines(rows)).encode(errors="replace")


def _guarded(cell: object) -> object:
    if cell is None or isinstance(cell, int | float):
        return cell
    text = str(cell)
    return "'" + text if _FORMULA.match(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def markdown_cell(text: str) -> str:
    """An entry, with its links left readable wherever they cannot be taken for Markdown's own."""
    return _ESCAPED_LINK.sub(r"[[\1]]", "<br>".join(map(markdown_text, text.splitlines())))


def from_markdown_cell(cell: str) -> str:
    return _ESCAPED.sub(lambda it: it[1] or _ENTITIES[it[0]], cell)


def markdown_text(text: str) -> str:
    """One line, safe in a heading, a list or a table's cell."""

    def escaped(mark: re.Match[str]) -> str:
        if mark[0] in ".)" and not line[: mark.start()].isdigit():
            return mark[0]  # Only a number at the start would begin a list.
        # Some renderers ignore a backslash before these, and would let HTML through.
        return {"<": "&lt;", ">": "&gt;", "&": "&amp;"}.get(mark[0], "\\" + mark[0])

    line = " ".join(text.split())
    return _MARKUP.sub(escaped, line)
