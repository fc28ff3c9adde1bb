"""Accounts for every line of a file.

A reader records in each draft the lines that became its rows, its name or its header. All other
lines are left out, and are listed and warned of, whether or not the reader noticed them. A reader
can only improve the reason, or say that a line could not have been a row.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from msgspec import Struct

from tensionclock.importers.choices import Choices
from tensionclock.importers.drafts import Draft, printable, quoted
from tensionclock.importers.text.marks import words_of

MAX_LISTED = 10_000
AROUND = "text around a table"
_LONGEST_SHOWN = 300
_LAYOUT = re.compile(r"""[-=*_|:+>,;"\s\u200b]*+|\s*+(?:```|~~~)\w*+\s*+""")


class LeftOut(Struct, frozen=True):
    """A line of the file that is in no table."""

    line: int
    text: str
    why: str
    part: str = ""
    """A workbook's sheet, or a table in JSON or YAML. `line` then counts its rows, and is 0 for
    what describes the whole."""


@dataclass
class Page:
    """A text, a sheet of a workbook or a table of a document, and what was read from it."""

    lines: dict[int, str]
    choices: Choices
    part: str = ""
    drafts: list[Draft] = field(default_factory=list)
    anchors: dict[int, str] = field(default_factory=dict)
    """The ids that lines carry, by which links may name the table that holds them."""
    wiki: bool = False
    """Here `[[Name]]` is a link to a note, unless it names a table."""
    _reasons: dict[int, tuple[str, bool]] = field(default_factory=dict)
    _dropped: set[int] = field(default_factory=set)

    @classmethod
    def of(cls, text: str, choices: Choices) -> "Page":
        return cls(dict(enumerate(text.split("\n"), 1)), choices)

    def leave_out(self, numbers: Iterable[int], why: str, *, warn: bool = True) -> None:
        """`warn` is for what could have been a row. The first reason given stands."""
        for number in numbers:
            self._reasons.setdefault(number, (why, warn))

    def drop(self, numbers: Iterable[int], why: str) -> None:
        """For a row that cannot be read. It is listed even if its line holds other rows too."""
        self._dropped.update(numbers := list(numbers))
        self._reasons.update(dict.fromkeys(numbers, (why, True)))

    def unused(self) -> Iterator[tuple[int, str, bool]]:
        used = set().union(*(draft.lines for draft in self.drafts if draft.rows)) - self._dropped
        for number, text in self.lines.items():
            if number not in used and not is_blank(text):
                yield number, *self._reasons.get(number, (AROUND, True))


def is_blank(line: str) -> bool:
    """Rules, fences and rows of empty cells say nothing."""
    return _LAYOUT.fullmatch(line) is not None


def left_out(pages: list[Page]) -> tuple[list[LeftOut], list[str]]:
    """The lines, and a warning for each reason that may have cost a row."""
    listed: list[LeftOut] = []
    warnings = []
    count = 0
    for page in pages:
        doubted: dict[str, list[int]] = {}
        part = _shown(page.part)
        for number, why, warn in page.unused():
            count += 1
            if count <= MAX_LISTED:
                listed.append(LeftOut(number, _shown(page.lines[number]), why, part))
            if warn:
                doubted.setdefault(why, []).append(number)
        warnings += [_warning(page, numbers, why) for why, numbers in doubted.items()]
    if count > MAX_LISTED:
        warnings.insert(0, f"{count:,} lines are left out. The first {MAX_LISTED:,} are listed.")
    return listed, warnings


def _shown(text: str) -> str:
    line = " ".join(printable(words_of(text[: 4 * _LONGEST_SHOWN])).split())
    return line[:_LONGEST_SHOWN] + "..." * (len(line) > _LONGEST_SHOWN)


def _warning(page: Page, numbers: list[int], why: str) -> str:
    where, unit = (f"{page.part[:80]}: ", "Row") if page.part else ("", "Line")
    first = quoted(page.lines[numbers[0]])
    if len(numbers) == 1:
        return f"{where}{unit} {numbers[0]}, {first}, is left out: {why}."
    count = f"{len(numbers):,} {unit.lower()}s"
    return f"{where}{count} are left out: {why}. The first is {unit.lower()} {numbers[0]}, {first}."
