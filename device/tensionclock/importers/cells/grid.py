"""Makes tables of rows of cells, whether from a spreadsheet, a document or a numbered list."""

from collections.abc import Iterator
from typing import NamedTuple

from tensionclock.importers.cells.columns import NO_HEADER, Columns, Line, columns, is_header, role
from tensionclock.importers.cells.rows import fill
from tensionclock.importers.cells.sections import Section, sections
from tensionclock.importers.cells.titles import Title, best_title, headed
from tensionclock.importers.drafts import USUAL_SIDES, Draft, check_size, quoted
from tensionclock.importers.export import AS_WRITTEN
from tensionclock.importers.pages import Page
from tensionclock.importers.text.rolls import dice_in, roll_in
from tensionclock.importers.text.wrapping import ends_sentence

NO_DICE = "no dice are named, as in a heading such as Town (d6)"
AROUND = "text around a table"
GUESSED_HEADER = "taken for a header"
_UNTITLED = Title()


class Grid(NamedTuple):
    """A table of a document, which may or may not be meant for rolling on."""

    page: Page
    lines: list[Line]
    title: Title


def read_among_others(grids: list[Grid], found: bool = False) -> None:
    """Leaves out tables of prices, levels and the like, unless nothing else was `found`."""
    random = [_is_random(grid) for grid in grids]
    wanted = random if found or any(random) else [True] * len(grids)
    rows = 0
    for (page, lines, title), sure, read in zip(grids, random, wanted, strict=True):
        if not read:
            page.leave_out((number for line in lines for number in line.numbers), NO_DICE)
            continue
        drafts = read_grid(page, lines, title, sure=True)
        for draft in [] if sure else drafts:
            draft.notes.insert(0, "It names no dice. Check that it is meant to be rolled on.")
        page.drafts += drafts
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
    told = role(key) in ("roll", "low") or key.lower() == "result" or bool(dice_in(key))
    return told or not key or layout.named_by is not None


def read_grid(
    page: Page, lines: list[Line], outer: Title = _UNTITLED, *, sure: bool = False
) -> list[Draft]:
    """`outer` is what the surrounding text says. `sure` that these are rolled on, it won't ask."""
    drafts: list[Draft] = []
    parts = list(sections(lines))
    page.leave_out((n for it in lines if not _in_any(it, parts) for n in it.numbers), AROUND)
    parts = _all_weighted(parts)
    rows, likely = 0, outer.likely
    for section in parts:
        title = best_title(section.titles)
        if outer.name and (len(parts) == 1 or not title.name):
            title = outer._replace(dice=outer.dice or title.dice)
        title = title._replace(likely=title.likely or outer.dice or likely)
        found = list(read_section(page, section, title, sure=sure))
        check_size(rows := rows + sum(len(draft.rows) for draft in found))
        likely = found[-1].formula or likely
        if drafts and not section.titles and len(found) == 1 and _goes_on(drafts[-1], found[0]):
            drafts[-1].rows += found[0].rows
            drafts[-1].notes += found[0].notes
            drafts[-1].lines |= found[0].lines
        else:
            drafts += found
    return drafts


def _all_weighted(parts: list[Section]) -> list[Section]:
    """Weights that happen to go 1, 2, 3 look like rolls, unless the other tables have weights."""
    layouts = [None if header.cells else columns(header, body)[0] for _, header, body in parts]
    if not any(it and it.kind == "weight" for it in layouts):
        return parts
    header = Line(0, ["Result", "Weight"])
    return [
        part._replace(header=header) if it == Columns("roll", 1, [0]) and _whole(part) else part
        for part, it in zip(parts, layouts, strict=True)
    ]


def _whole(part: Section) -> bool:
    return all(line.at(1).isdecimal() or not line.at(1) for line in part.body)


def _in_any(line: Line, parts: list[Section]) -> bool:
    """Only lines below the last table belong to no section."""
    return bool(parts) and line.number <= max(parts[-1].body[-1].numbers)


def _goes_on(first: Draft, second: Draft) -> bool:
    """A header may be repeated at the top of each page."""
    alike = (first.formula, bool(first.rows)) == (second.formula, True) and bool(second.rows)
    return alike and second.rows[0].low > first.rows[-1].high > 0


def read_section(page: Page, section: Section, title: Title, *, sure: bool) -> Iterator[Draft]:
    titles, header, body = section
    above = [number for line in titles for number in line.numbers]
    page.leave_out(above, AROUND, warn=len(above) > 1 or not is_header(header))
    layouts = columns(header, body)
    if layouts[0].kind == "plain":
        header, body = _settle_header(page, header, body)
        layouts = columns(header, body)
        if layouts[0].kind != "plain":
            layouts = [Columns("plain", None, _used(body))]
    as_written = AS_WRITTEN in header.cells
    if len(layouts) == 1 and len(layouts[0].texts) > 1:
        layouts = _settle_columns(page, header, body, layouts[0])
    last = None
    for layout in layouts:
        draft = headed(title, header, layout)
        if last and layout.named_by is None and _continues(last, body, layout):
            fill(page, last, body, layout)
            continue
        names_tables = layout.named_by is not None and layout.key in (None, layout.named_by)
        if is_header(header) or names_tables or dice_in(header.at(layout.key)):
            draft.lines.update(header.numbers)
        else:
            page.drop(header.numbers, GUESSED_HEADER)
        draft.as_written = as_written
        draft.notes += _doubts(header, layout, sure or bool(draft.formula))
        fill(page, draft, body, layout)
        yield (last := draft)


def _used(body: list[Line]) -> list[int]:
    return sorted({at for line in body for at, cell in enumerate(line.cells) if cell})


def _doubts(header: Line, layout: Columns, sure: bool) -> Iterator[str]:
    if layout.kind == "roll" and not sure and not _names_rolls(header, layout):
        yield f"{quoted(header.at(layout.key))} names no dice. Check that its numbers are rolls."
    if layout.kind == "weight" and not header.cells:
        yield "The number that ends each line is taken for its weight."
    if len(layout.texts) > 1:
        yield f"{len(layout.texts)} columns of text are joined in each row."
    if layout.kind == "plain" and len(layout.texts) > 1:
        yield "No column holds rolls, so every row is equally likely."


def _continues(draft: Draft, body: list[Line], layout: Columns) -> bool:
    """A long table may be printed in two halves, side by side."""
    first = next(filter(None, (roll_in(line.at(layout.key)) for line in body)), None)
    return bool(first and draft.rows and first.low > draft.rows[0].low)


def _settle_header(page: Page, header: Line, body: list[Line]) -> tuple[Line, list[Line]]:
    """With no column of rolls, only its looks tell a header from a row."""
    lines = [header, *body] if header.cells else body
    if len(lines) < 2:
        return header, body
    guess = bool(header.cells) or looks_like_header(lines)
    return (lines[0], lines[1:]) if page.choices.ask("header", guess) else (NO_HEADER, lines)


def looks_like_header(lines: list[Line]) -> bool:
    first, below = lines[0].filled, [cell for line in lines[1:50] for cell in line.filled]
    words = max(len(cell.split()) for cell in first)
    if words > 3 or any(map(ends_sentence, first)) or len(lines) < 3:
        return False
    if any(map(role, first)):
        return True
    for case in (str.islower, str.isupper):
        if all(map(case, first)) and sum(map(case, below)) * 4 < len(below):
            return True
    if sorted(len(cell.split()) for cell in below)[len(below) // 4] >= words + 2:
        return len(first) > 1 or len(lines) not in USUAL_SIDES
    # Most sheets of several columns have a header, unless the rows already make a die.
    ragged = len(lines[-1].filled) < len(first)
    return len(first) > 1 and (ragged or len(lines) not in USUAL_SIDES)


def _settle_columns(page: Page, header: Line, body: list[Line], layout: Columns) -> list[Columns]:
    """Columns are plainly independent if each has its own dice, or its own length."""
    filled = [[bool(line.at(at)) for line in body] for at in layout.texts]
    from_the_top = all(it == sorted(it, reverse=True) and sum(it) > 1 for it in filled)
    ragged = layout.kind == "plain" and from_the_top and len(set(map(sum, filled))) > 1
    guess = ragged or all(dice_in(header.at(at)) for at in layout.texts)
    if not page.choices.ask("split", guess):
        return [layout]
    return [layout._replace(texts=[at], named_by=at) for at in layout.texts]
