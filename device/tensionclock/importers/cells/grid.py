"""Makes tables of rows of cells, whether from a spreadsheet, a document or a numbered list."""

from collections.abc import Iterator
from typing import NamedTuple

from tensionclock.importers.cells.columns import (
    NO_HEADER,
    Columns,
    Line,
    columns,
    is_header,
    role,
    used_columns,
)
from tensionclock.importers.cells.rows import fill
from tensionclock.importers.cells.sections import Section, sections
from tensionclock.importers.cells.titles import Title, best_title, headed, heading_of, title_under
from tensionclock.importers.drafts import USUAL_SIDES, Draft, check_size, quoted
from tensionclock.importers.export import AS_WRITTEN
from tensionclock.importers.pages import AROUND, Page
from tensionclock.importers.text.rolls import dice_in
from tensionclock.importers.text.wrapping import ends_sentence

NO_DICE = "no dice are named, as in a heading such as Town (d6)"
GUESSED_HEADER = "taken for a header"


class Grid(NamedTuple):
    """A table of a document, which may or may not be meant for rolling on."""

    page: Page
    lines: list[Line]
    title: Title


def read_among_others(grids: list[Grid], found: bool = False) -> None:
    """Leaves out tables of prices, levels and the like, unless nothing else was `found`."""
    random = [_is_random(grid) for grid in grids]
    found = found or any(random)
    rows = 0
    for (page, lines, title), sure in zip(grids, random, strict=True):
        if found and not sure:
            page.leave_out((number for line in lines for number in line.numbers), NO_DICE)
            continue
        page.drafts += (drafts := read_grid(page, lines, title, sure=sure))
        check_size(rows := rows + sum(len(draft.rows) for draft in drafts))


def _is_random(grid: Grid) -> bool:
    if any(line.number in grid.page.anchors for line in grid.lines):
        return True
    for titles, header, body in sections(grid.lines):
        layout = columns(header, body)[0]
        dice = grid.title.dice or best_title(titles).dice
        if layout.kind == "roll":
            return bool(dice) or _names_rolls(header, layout)
        if layout.kind == "plain":
            return bool(dice or dice_in(header.at(0)))
        # Lists of equipment have columns of rarity and weight too, among others.
        return len(layout.texts) <= 1
    return False


def _names_rolls(header: Line, layout: Columns) -> bool:
    key = header.at(layout.key)
    told = role(key) in ("roll", "low") or key.lower() in ("", "result") or bool(dice_in(key))
    return told or layout.named_by is not None


def read_grid(page: Page, lines: list[Line], outer: Title, *, sure: bool = False) -> list[Draft]:
    """`outer` is what the surrounding text says. If it is `sure`, unnamed dice raise no warning."""
    drafts: list[Draft] = []
    parts = list(sections(lines))
    rows = 0
    for section in parts:
        title = title_under(outer, section.titles, len(parts) == 1)
        found = _read_section(page, section, title, sure)
        check_size(rows := rows + sum(len(draft.rows) for draft in found))
        outer = outer._replace(likely=found[-1].formula or outer.likely)
        if section.titles or len(found) > 1 or not _continued(drafts, found[0]):
            drafts += found
    return drafts


def _continued(drafts: list[Draft], part: Draft) -> bool:
    """Adds `part` to the last table if it goes on with it, on a new page or in a second half."""
    if not (drafts and (last := drafts[-1]).rows and part.rows):
        return False
    start = part.rows[0].low
    taken = any(row.low <= start <= row.high for row in last.rows[-100:])
    if taken or start <= last.rows[0].low or part.formula not in ("", last.formula):
        return False
    last.rows += part.rows
    last.notes += part.notes
    last.lines |= part.lines
    return True


def _read_section(page: Page, section: Section, title: Title, sure: bool) -> list[Draft]:
    titles, header, body = section
    if len(titles) == 1 and is_header(header):
        page.leave_out(titles[0].numbers, AROUND, warn=False)
    layouts = columns(header, body)
    if layouts[0].kind == "plain":
        header, body = _settle_header(page, header, body)
        layouts = columns(header, body)
        if layouts[0].kind != "plain":
            layouts = [Columns("plain", None, used_columns(body))]
    if len(layouts) == 1 and len(layouts[0].texts) > 1:
        layouts = _settle_columns(page, header, body, layouts[0])
    drafts: list[Draft] = []
    for layout in layouts:
        draft = headed(title, header, layout)
        draft.as_written = AS_WRITTEN in header.cells
        draft.notes += _doubts(header, layout, sure or bool(draft.formula))
        draft.lines.update(header.numbers)
        fill(page, draft, body, layout)
        if layout.named_by is not None or not _continued(drafts, draft):
            drafts.append(draft)
    if len(drafts) == len(layouts) > len({draft.name for draft in drafts}):
        _tell_apart(drafts, titles, [heading_of(header, layout) for layout in layouts])
    if why := _unread(header, layouts):
        page.drop(header.numbers, why)
    return drafts


def _tell_apart(drafts: list[Draft], titles: list[Line], names: list[str]) -> None:
    """Tables side by side are named by a row of titles above them, or else by their headings."""
    if titles and len(titles[-1].filled) == len(drafts):
        names = titles[-1].filled
        drafts[0].lines.update(titles[-1].numbers)
    for draft, name in zip(drafts, names, strict=True):
        draft.name = ": ".join(filter(None, (draft.name, name)))
        draft.ids.add(name)


def _unread(header: Line, layouts: list[Columns]) -> str:
    """Why the header must be listed as left out, if it must."""
    first = layouts[0]
    names_tables = first.named_by is not None and first.key in (None, first.named_by)
    if not (is_header(header) or names_tables or dice_in(header.at(first.key))):
        return GUESSED_HEADER
    read = {at for it in layouts for at in (it.key, it.high, it.headline, *it.texts)}
    unread = [cell for at, cell in enumerate(header.cells) if cell and at not in read]
    labels = first.texts and len(header.filled) > 1
    return f"nothing is taken from the column {quoted(unread[0])}" if unread and labels else ""


def _doubts(header: Line, layout: Columns, sure: bool) -> Iterator[str]:
    if layout.kind == "roll" and not sure and not _names_rolls(header, layout):
        yield f"{quoted(header.at(layout.key))} names no dice. Check that its numbers are rolls."
    if layout.kind == "weight" and not header.cells:
        yield "The number that ends each line is taken for its weight."
    if len(layout.texts) > 1:
        yield f"{len(layout.texts)} columns of text are joined in each row."


def _settle_header(page: Page, header: Line, body: list[Line]) -> tuple[Line, list[Line]]:
    """With no column of rolls, only its looks tell a header from a row."""
    lines = [header, *body] if header.cells else body
    if len(lines) < 2:
        return header, body
    guess = bool(header.cells) or looks_like_header(lines)
    return (lines[0], lines[1:]) if page.choices.ask("header", guess) else (NO_HEADER, lines)


def looks_like_header(lines: list[Line]) -> bool:
    """The first line is unlike the rest: in its words, its case, its length or its full stop."""
    first, below = lines[0].filled, [cell for line in lines[1:50] for cell in line.filled]
    if len(lines) < 3 or any(len(cell.split()) > 4 or ends_sentence(cell) for cell in first):
        return False
    # Most sheets of several columns have a header, unless the rows already make a die.
    if len(first) > 1 and (len(lines) not in USUAL_SIDES or len(lines[-1].filled) < len(first)):
        return True
    for case in (str.islower, str.isupper):
        if all(map(case, first)) and sum(map(case, below)) * 4 < len(below):
            return True
    usual = sorted(len(cell.split()) for cell in below)[len(below) // 4]
    shorter = all(len(cell.split()) + 2 <= usual for cell in first)
    return shorter or any(map(role, first)) or all(map(ends_sentence, below))


def _settle_columns(page: Page, header: Line, body: list[Line], layout: Columns) -> list[Columns]:
    """Columns are plainly independent if each has its own dice, or its own length."""
    filled = [[bool(line.at(at)) for line in body] for at in layout.texts]
    from_the_top = all(it == sorted(it, reverse=True) and sum(it) > 1 for it in filled)
    ragged = layout.kind == "plain" and from_the_top and len(set(map(sum, filled))) > 1
    guess = ragged or all(dice_in(header.at(at)) for at in layout.texts)
    if not page.choices.ask("split", guess):
        return [layout]
    return [layout._replace(texts=[at], named_by=at) for at in layout.texts]
