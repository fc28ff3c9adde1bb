"""Plain, bulleted, numbered and tier-headed lists."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from tensionclock.importers.columns import Line, role
from tensionclock.importers.drafts import Draft, check_size, quoted
from tensionclock.importers.grid import read_grid
from tensionclock.importers.markup import from_markdown
from tensionclock.importers.outline import SourceLine
from tensionclock.importers.rolls import RANGE, dice_in, name_and_dice, roll_in, tier_in
from tensionclock.rules.tables import MAX_ROWS, Row, Tier
from tensionclock.rules.words import MAX_TEXT

_DECORATION = re.compile(r"[-=*_ ]{3,}|(?:```|~~~)\w*|\^\w+")
_PRINTED_BULLETS = tuple("•◦▪‣–—")
_NUMBERED = re.compile(
    rf"[(\[]?(?P<roll>{RANGE})(?:(?P<mark>[.:](?!\d)|[)\]]| [-–—=|] )\s*|\s+|$)(?P<text>.*)",
    re.I | re.S,
)


class Item(NamedTuple):
    """A line of a list. If it is numbered, `roll` is its number and `rest` is what follows."""

    number: int
    text: str
    heading: bool
    bullet: bool
    after_blank: bool
    roll: str
    rest: str
    marked: bool
    indent: int


def read_lists(lines: list[SourceLine], name: str = "") -> list[Draft]:
    drafts = []
    title, dice = name_and_dice(name)
    items: list[Item] = []
    for item in [*_items(lines), None]:
        if item and not (item.heading and not tier_in(item.text)):
            items.append(item)
            continue
        if items:
            rows, notes = _folded(items)
            found = _read(rows, title, dice)
            drafts += found
            for draft in found[-1:]:
                draft.notes += notes
        items = []
        title, dice = name_and_dice(item.text) if item else ("", "")
    return drafts


def _items(lines: list[SourceLine]) -> Iterator[Item]:
    check_size(sum(1 for line in lines if line.text), spare=MAX_ROWS // 4)
    blank = True
    for number, source, indent, kind in lines:
        if not source or (kind != "bullet" and _DECORATION.fullmatch(source)):
            blank = True
            continue
        printed = kind == "text" and source.startswith(_PRINTED_BULLETS)
        bullet = printed or kind == "bullet"
        text = from_markdown(source[1:] if printed else source)
        found = _NUMBERED.fullmatch(text)
        roll, mark, rest = found.group("roll", "mark", "text") if found else ("", "", "")
        labels = blank and not bullet and not found and len(text) <= 80 and text.endswith(":")
        heading = kind == "heading" or labels
        yield Item(number, text, heading, bullet, blank, roll, rest, bool(mark), indent)
        blank = False


def _folded(items: list[Item]) -> tuple[list[Item], list[str]]:
    """A list nested under an entry is part of that entry, and must not change the odds."""
    rows: list[Item] = []
    notes = []
    nesting = False
    for item in items:
        above = rows[-1] if rows else item
        entry = (above.bullet or above.marked) and not _tier_line(above)[0]
        # Numbers that are lined up on the right are indented too, but do not start again at 1.
        starts = item.bullet or (item.marked and item.roll == "1")
        nesting = entry and item.indent >= above.indent + 2 and (nesting or starts)
        if nesting:
            text, rest = (f"{it}; {item.text}"[: MAX_TEXT + 1] for it in (above.text, above.rest))
            rows[-1] = above._replace(text=text, rest=rest)
            notes.append(f"Line {item.number} is indented, so it is joined to line {above.number}.")
        else:
            rows.append(item)
    return rows, notes


def _read(items: list[Item], name: str, dice: str) -> list[Draft]:
    if len({tier for item in items if (tier := _tier_line(item)[0])}) > 1 and (
        any(item.heading or item.bullet or ":" in item.text for item in items)
        or sum(not tier_in(item.text) for item in items) >= len(items) / 2
    ):
        return [_tiered(items, Draft(name, dice))]
    if _is_numbered(items):
        return _numbered(items, name, dice)
    return _plain(items, name, dice)


def _tier_line(item: Item) -> tuple[str, str]:
    """The tier that a line names, and the entry that follows on the same line."""
    head, _, rest = item.text.partition(":")
    return (head, rest.strip()) if tier_in(head) and not item.roll else ("", "")


def _tiered(items: list[Item], draft: Draft) -> Draft:
    tier: Tier | None = None
    for item in items:
        head, text = _tier_line(item)
        if found := tier_in(head):
            tier, draft.tiers = found
        else:
            text = item.rest if item.marked else item.text
        if tier and text:
            draft.rows.append(Row(text, tier=tier))
        elif text and not draft.name:
            draft.name, draft.formula = name_and_dice(text)
        elif text:
            draft.formula = draft.formula or dice_in(text)
            draft.notes.append(f"Line {item.number}, {quoted(text)}, has no tier and is left out.")
    return draft


def _is_numbered(items: list[Item]) -> bool:
    """In a list that goes "3 goblins", "10 gold coins", the numbers are part of the text."""
    numbered = [item for item in items if item.roll]
    rolls = [roll for item in numbered if (roll := roll_in(item.roll))]
    joined = sum(a.high + 1 == b.low for a, b in pairwise(rolls))
    if sum(item.marked for item in numbered) >= min(2, len(items)):
        return len(numbered) * 3 >= len(items) or joined >= 3
    return len(numbered) * 2 >= len(items) and joined >= max(1, (len(rolls) - 1) * 0.6)


def _numbered(items: list[Item], name: str, dice: str) -> list[Draft]:
    lazy = {item.roll for item in items if item.roll} == {"1"}  # Markdown counts for you.
    lines: list[Line] = []
    count = 0
    for item, after in zip(items, [*items[1:], None], strict=True):
        starts = bool(after and after.roll and (not count or after.roll.startswith(("1", "01"))))
        if item.roll:
            count += 1
            lines.append(Line(item.number, [str(count) if lazy else item.roll, item.rest]))
        elif starts and (item.after_blank or not count) and _names_dice(item.text):
            lines.append(Line(item.number, [item.text], heads=True))
        elif count and not item.after_blank and not (starts and after and after.roll == "1"):
            lines.append(Line(item.number, ["", item.text]))
        else:
            lines.append(Line(item.number, [item.text]))
    return read_grid(lines, name, dice)


def _names_dice(text: str) -> bool:
    return bool(dice_in(text)) and len(text) <= 100 and not text.endswith(".")


def _plain(items: list[Item], name: str, dice: str) -> list[Draft]:
    groups: list[list[Item]] = []
    for item in items:
        if item.after_blank or not groups:
            groups.append([])
        groups[-1].append(item)
    if len(groups) > 1 and all(map(_counted_by_title, groups)):
        return [draft for group in groups for draft in _plain(group, "", "")]
    draft = Draft(name, dice)
    bulleted = sum(item.bullet for item in items) >= max(2, len(items) / 3)
    first = items[0]
    apart = len(groups) == 2 and len(groups[0]) == 1 and len(groups[1]) > 1
    if len(items) > 1 and not first.bullet and not name:
        if _counted_by_title(items) or bulleted:
            draft.name, draft.formula = name_and_dice(first.text)
            items = items[1:]
        elif apart or role(first.text) == "text":
            draft.name, draft.formula = name_and_dice(first.text)
            draft.notes.append(f"Line {first.number} is taken as the table's name, not as a row.")
            items = items[1:]
    for item in items:
        if bulleted and not item.bullet:
            draft.notes.append(f"Line {item.number}, {quoted(item.text)}, is not in the list.")
        else:
            draft.add_weighted(item.text)
    if any("-" in item.roll[1:] for item in items) and all(item.roll for item in items):
        draft.notes.append('The numbers are read as text. For rolls, write "1-3. Goblins".')
    if not bulleted and not apart and 1 < len(groups) < len(items):
        draft.notes.append(
            "Blank lines are ignored. To make several tables, put a line such as "
            '"# Name" above each.'
        )
    return [draft]


def _counted_by_title(items: list[Item]) -> bool:
    """ "d6 Omens" above six lines is a title, but "2d6 goblins" is an entry."""
    dice = dice_in(items[0].text).lower()
    return dice in (f"d{len(items) - 1}", f"1d{len(items) - 1}")
