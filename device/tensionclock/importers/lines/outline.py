"""Asks the Markdown parser what each line of a text is.

Typed and pasted text is seldom valid Markdown, and every line may be a row. So the parser only
labels lines, and no line is dropped or joined to another as it would be on a page.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

from tensionclock.errors import UserError
from tensionclock.importers.drafts import check_size
from tensionclock.importers.pages import Page, is_blank
from tensionclock.importers.text.markup import MAX_MARKS, markup_count
from tensionclock.rules.tables import MAX_ROWS

_MAX_TOKENS = 300_000
_LONGEST_PARSED = 500
_TOO_MUCH = "The text has too much markup, or is nested too deeply. Copy out only its tables."
_FRONT_MATTER = re.compile(r"---\n(?:[\w -]+:.*\n|[ -].*\n|\n){1,60}?---\n")
_QUOTE_MARKS = re.compile(r"^[ \t]*+>(?![=\d])(?: ?>)*+ ?")
_ANCHOR = re.compile(r"(?:^|\s)\^((?!\d{1,4}$)[\w-]+)$")
_ROLLER = re.compile(r"`dice[-+\w]{0,4}:[^`\[]*\[[^`]*`")
_COMMENT = re.compile(r"%%[^%]*%%|<!--[^<>]*-->")
_CALLOUT = re.compile(r"\[!\w+\][-+]? +(?=\S)")


class SourceLine(NamedTuple):
    """A line's Markdown, without the marks that make it a heading or a bullet."""

    number: int
    text: str
    indent: int
    kind: Literal["text", "heading", "bullet"] = "text"


def _within_limits(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """At its own limit of depth, the parser would skip the rest of the file without a word."""
    if len(state.tokens) > _MAX_TOKENS or state.level + 2 >= state.md.options.maxNesting:
        raise UserError(_TOO_MUCH)
    return False


_PARSER = MarkdownIt("zero").enable(["heading", "lheading", "hr", "list"]).disable("inline")
_PARSER.block.ruler.before("hr", "limits", _within_limits)


def _is_title(lines: list[SourceLine], at: int) -> bool:
    """Dashes under the last line of a list or a table are meant as a rule, not as an underline."""
    apart = at == 0 or not any(map(str.isalnum, lines[at - 1].text))
    underlines = ("===", "---") if apart and "|" not in lines[at].text else "==="
    return lines[at + 1].text.startswith(underlines)


def _without_notation(page: Page, lines: list[SourceLine]) -> Iterator[SourceLine]:
    """Blanks what Obsidian and site generators add to a note, and keeps its blocks' ids."""
    front = _FRONT_MATTER.match("".join(f"{page.lines[it.number]}\n" for it in lines[:63]))
    page.wiki = front is not None
    above = 0
    for at, line in enumerate(lines):
        why = ""
        if front and at < front[0].count("\n"):
            why = "the note's properties"
        elif anchor := _ANCHOR.search(line.text[-100:]):
            line = line._replace(text=line.text[: -len(anchor[0])].rstrip())
            page.anchors[line.number if line.text else above] = anchor[1]
            page.wiki, why = True, "" if line.text else "an id, for links"
        elif _ROLLER.fullmatch(line.text):
            page.wiki, why = True, "a button that rolls on a table"
        elif _COMMENT.fullmatch(line.text):
            why = "a comment"
        elif callout := _CALLOUT.match(line.text):
            line = line._replace(text=line.text[callout.end() :], kind="heading")
            below = page.lines.get(line.number + 1, "")
            why = "a callout's title" if _ROLLER.search(below) and "|" not in below else ""
        page.wiki = page.wiki or "`dice:" in line.text
        if why:
            page.leave_out([line.number], why, warn=False)
        elif not is_blank(line.text):
            above = line.number
        yield line._replace(text="") if why else line


def outline(page: Page) -> list[SourceLine]:
    check_size(len(page.lines), spare=20 * MAX_ROWS)  # For prose and blank lines.
    unquoted = ((number, _QUOTE_MARKS.sub("", raw)) for number, raw in page.lines.items())
    lines = [
        SourceLine(number, raw.strip(), len(wide := raw.expandtabs(4)) - len(wide.lstrip()))
        for number, raw in unquoted
    ]
    lines = list(_without_notation(page, lines))
    if sum(markup_count(line.text) for line in lines) > MAX_MARKS:
        raise UserError(_TOO_MUCH)
    tokens = _PARSER.parse("\n".join(line.text[:_LONGEST_PARSED] for line in lines))
    last = -1
    for token, inner in pairwise(tokens):
        if token.type not in ("heading_open", "list_item_open") or not token.map:
            continue
        at, end = token.map
        if at == last:  # As in "1. # of goblins", the outer mark decides.
            continue
        last, line = at, lines[at]
        if token.type == "list_item_open":
            if not token.info and line.text[1:]:
                lines[at] = line._replace(kind="bullet", text=line.text[1:].lstrip())
        elif inner.content and end == at + 1:
            lines[at] = line._replace(kind="heading", text=inner.content)
        elif end > at + 1 and _is_title(lines, end - 2):
            lines[end - 2] = lines[end - 2]._replace(kind="heading")
    return lines
