"""Plain text: lists that were typed, or copied from a page, under their headings."""

from collections.abc import Iterator

from tensionclock.importers.cells.titles import Title, title_of
from tensionclock.importers.choices import Choices
from tensionclock.importers.drafts import Draft
from tensionclock.importers.lines import numbered, unnumbered
from tensionclock.importers.lines.items import Item, items_of
from tensionclock.importers.lines.outline import SourceLine, outline
from tensionclock.importers.lines.pasted import repaired
from tensionclock.importers.pages import Page
from tensionclock.importers.text.rolls import tier_in
from tensionclock.rules.words import MAX_TEXT

HEADING = "a heading that names no table"


def read(text: str, choices: Choices) -> list[Page]:
    page = Page.of(text, choices)
    page.drafts = read_lists(page, outline(page), Title())
    return [page]


def read_lists(
    page: Page, lines: list[SourceLine], outer: Title, *, sheet: bool = False
) -> list[Draft]:
    drafts: list[Draft] = []
    plain = []
    for title, items in _under_headings(page, items_of(page, lines), outer):
        items, notes = _folded(items)
        if found := _marked_lists(page, items, title):
            found[-1].notes += notes
            drafts += found
        else:
            plain.append((items, title, notes))
    marked = bool(drafts)
    lists = [it for it in plain if not unnumbered.is_prose(*it[:2], marked)]
    for items, title, notes in lists if lists or marked else plain:
        drafts += unnumbered.read_plain(page, items, title, sheet)
        drafts[-1].notes += notes
        if marked and not drafts[-1].formula:
            drafts[-1].notes.append("It has no numbers or dice. Check that it is a table.")
    return sorted(drafts, key=lambda draft: max(draft.lines, default=0))


def _under_headings(
    page: Page, items: list[Item], title: Title
) -> Iterator[tuple[Title, list[Item]]]:
    body: list[Item] = []
    for item in items:
        if not item.heading or tier_in(item.text):
            body.append(item)
            continue
        if body:
            yield title, body
        page.leave_out([item.number], HEADING, warn=False)
        below = title_of(item.text, item.number, title.dice or title.likely)
        # A heading that only names dice belongs with the one above it.
        title = below if below.name or body else title._replace(dice=below.dice)
        body = []
    if body:
        yield title, body


def _marked_lists(page: Page, items: list[Item], title: Title) -> list[Draft]:
    """Those that tiers, numbers or bullets show to be lists."""
    if unnumbered.is_tiered(items):
        return [unnumbered.read_tiered(page, items, title)]
    mended, furniture = repaired(items)
    if numbered.is_numbered(mended, title):
        page.leave_out((item.number for item in furniture), "a page's number or running head")
        drafts = numbered.read_numbered(page, mended, title)
        if len(mended) + len(furniture) > len(items):
            drafts[0].notes.append("Some lines held several rows, and are cut at the numbers.")
        return drafts
    return [unnumbered.read_bulleted(page, items, title)] if unnumbered.is_bulleted(items) else []


def _folded(items: list[Item]) -> tuple[list[Item], list[str]]:
    """A list nested under an entry is part of that entry, and must not change the odds."""
    rows: list[Item] = []
    notes = []
    nesting = False
    for item in items:
        above = rows[-1] if rows else item
        entry = bool(above.bullet or above.mark) and not unnumbered.tier_line(above)[0]
        # Numbers that are lined up on the right are indented too, but do not start again at 1.
        starts = item.bullet or bool(item.mark and item.roll == "1")
        nesting = entry and item.indent >= above.indent + 2 and (nesting or starts)
        if nesting:
            gap = "; " if item.bullet or item.mark else " "
            text, rest = ((it + gap + item.text)[: MAX_TEXT + 1] for it in (above.text, above.rest))
            rows[-1] = above._replace(text=text, rest=rest, also=(*above.also, item.number))
            notes.append(f"Line {item.number} is indented, so it is joined to line {above.number}.")
        else:
            rows.append(item)
    return rows, notes
