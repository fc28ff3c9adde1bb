"""The lines of a list, each taken apart, and the headings that divide them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tensionclock.importers.cells.columns import Line
from tensionclock.importers.cells.titles import could_be_title
from tensionclock.importers.drafts import check_size
from tensionclock.importers.lines.outline import SourceLine
from tensionclock.importers.pages import Page
from tensionclock.importers.text.markup import from_markdown
from tensionclock.importers.text.rolls import RANGE, RollRange, dice_in, roll_in, tier_in
from tensionclock.rules.tables import MAX_ROWS

BOLD = re.compile(r"(?:\*\*|__)([^*_]{1,80})(?:\*\*|__)(?::| ?\([^()]{1,20}\):?)?")
_DECORATION = re.compile(r"[-=*_ ]{3,}|(?:```|~~~)\w*")
_PRINTED_BULLETS = tuple("•◦▪‣●■–—\uf0b7")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_NUMBERED = re.compile(
    rf"[(\[]?(?P<roll>{RANGE})(?:(?P<mark>[.:](?!\d)|[.:](?=\d+d\d)|[)\]]| [-–—=|] )\s*|\s+|$)"
    r"(?P<text>.*)",
    re.I | re.S,
)


class Item(NamedTuple):
    """A line of a list. If it is numbered, `roll` is its number and `rest` is what follows."""

    number: int
    text: str
    roll: str = ""
    mark: str = ""
    rest: str = ""
    heading: bool = False
    bullet: bool = False
    bold: bool = False
    after_blank: bool = False
    indent: int = 0
    also: tuple[int, ...] = ()
    """The lines that have been joined to it."""

    @property
    def numbers(self) -> tuple[int, ...]:
        return (self.number, *self.also)

    @property
    def range(self) -> RollRange | None:
        return roll_in(self.roll) if self.roll else None

    @property
    def line(self) -> Line:
        return Line(self.number, [self.text], also=self.also)

    def saying(self, text: str) -> "Item":
        found = _NUMBERED.fullmatch(text)
        roll, mark, rest = found.group("roll", "mark", "text") if found else ("", "", "")
        return self._replace(text=text, roll=roll, mark=mark or "", rest=rest)


def items_of(page: Page, lines: list[SourceLine]) -> list[Item]:
    items = list(_parsed(lines))
    for at, item in enumerate(items):
        above, below = items[at - 1] if at else None, items[at + 1 : at + 2]
        if item.heading or item.bullet or item.roll or not below:
            continue
        if _is_described(above, item, below[0]):
            page.leave_out([below[0].number], "a description", warn=False)
            items[at], items[at + 1] = below[0]._replace(text=""), item._replace(heading=True)
        elif _is_subheading(above, item, below[0]):
            items[at] = item._replace(heading=True)
    return [item for item in items if item.text]


def _parsed(lines: list[SourceLine]) -> Iterator[Item]:
    check_size(sum(1 for line in lines if line.text), spare=MAX_ROWS // 4)
    blank = True
    for number, source, indent, kind in lines:
        if not source or (kind != "bullet" and _DECORATION.fullmatch(source)):
            blank = True
            continue
        printed = kind == "text" and source.startswith(_PRINTED_BULLETS)
        text = from_markdown(source[1:] if printed else source).translate(_LIGATURES)
        item = Item(
            number,
            text,
            heading=kind == "heading",
            bullet=printed or kind == "bullet",
            bold=BOLD.fullmatch(source) is not None,
            after_blank=blank,
            indent=indent,
        ).saying(text)
        tabbed = item.roll and "\t" in source[: len(item.roll) + 3]
        yield item._replace(mark=item.mark or "\t") if tabbed else item
        blank = False


def _is_described(above: Item | None, item: Item, below: Item) -> bool:
    """ "d20 The bridge is..." is a title, so a "### ..." straight under it only describes it."""
    dice = dice_in(item.text)
    named = dice and (item.text.startswith(dice) or item.text.rstrip(")").endswith(dice))
    starts = not above or item.after_blank or above.roll
    return bool(below.heading and named and starts) and could_be_title(item.text)


def _is_subheading(above: Item | None, item: Item, below: Item) -> bool:
    """A label that ends in a colon, a line in bold, or a few words over a bulleted list."""
    before, after = above and above.range, below.range
    if tier_in(item.text) or (before and after and after.low == before.high + 1):
        return False
    if item.bold and not below.bold:
        return bool(below.bullet or after or dice_in(below.text) or item.after_blank)
    if not item.after_blank or len(item.text) > 80:
        return False
    if item.text.endswith(":"):
        # Under a heading, a sentence is an instruction.
        instructs = len(item.text.split()) > 3 or bool(dice_in(item.text))
        return not (above and above.heading and instructs)
    return bool(above and not above.heading) and below.bullet and could_be_title(item.text)
