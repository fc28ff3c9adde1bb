"""Finds tables in rows of cells, whether from a spreadsheet, Markdown or a numbered list."""

from collections.abc import Iterator
from contextlib import suppress

from tensionclock.errors import UserError
from tensionclock.importers.columns import Columns, Line, columns, is_header, is_roll, role
from tensionclock.importers.drafts import Draft, check_size, quoted, whole_weight
from tensionclock.importers.rolls import (
    RollRange,
    dated_rolls,
    dice_in,
    name_and_dice,
    roll_in,
    tier_in,
)
from tensionclock.rules import formula
from tensionclock.rules.table_odds import span
from tensionclock.rules.tables import MAX_ROWS, Row

_NO_HEADER = Line(0, [])


def read_grid(lines: list[Line], name: str = "", dice: str = "") -> list[Draft]:
    """`name` and `dice` are what the surrounding text says, for tables that do not say."""
    lines = [line for line in lines if line.filled]
    check_size(len(lines), spare=MAX_ROWS // 4)
    drafts: list[Draft] = []
    for titles, header, body in _sections(lines):
        found: list[Draft] = []
        layouts = columns(header, body)
        for layout in layouts:
            draft = _headed(titles, header, layout, Draft(name, dice))
            if len(layouts) > 1 and found and _continues(found[-1], body, layout):
                draft = found.pop()
            _fill(draft, body, layout)
            found.append(draft)
        if drafts and not titles and len(found) == 1 and _same_table(drafts[-1], found[0]):
            drafts[-1].rows += found[0].rows
            drafts[-1].notes += found[0].notes
        else:
            drafts += found
    return drafts


def _same_table(first: Draft, second: Draft) -> bool:
    """A header may be repeated at the top of each page."""
    alike = (first.formula, bool(first.rows)) == (second.formula, True) and bool(second.rows)
    return alike and second.rows[0].low > first.rows[-1].high > 0


def _continues(draft: Draft, body: list[Line], layout: Columns) -> bool:
    first = next(filter(None, (roll_in(line.at(layout.key)) for line in body)), None)
    return bool(first and draft.rows and first.low > draft.rows[0].low)


def _sections(lines: list[Line]) -> Iterator[tuple[list[Line], Line, list[Line]]]:
    """Titles, header and body. A table starts at a header, or where the numbers start again."""
    titles: list[Line] = []
    header = _NO_HEADER
    body: list[Line] = []
    loose: list[Line] = []
    first: RollRange | None = None
    keyed = sum(map(_is_keyed, lines)) * 3 >= len(lines)
    for line in lines:
        roll = roll_in(line.filled[0]) if len(line.filled) > 1 else None
        weighted = "weight" in map(role, header.cells) if roll and roll == first else False
        again = bool(roll and first and roll.low == first.low and not weighted)
        if is_header(line) and not (body and _fills(line, header, keyed)):
            if not keyed and header.cells and not (loose and len(loose[-1].filled) == 1):
                body, loose = body + loose, []
            if body:
                yield titles, header, body
            elif header.cells:
                loose = [*titles, header, *loose]
            titles, header, body, loose, first = loose, line, [], [], None
        elif _is_keyed(line) or (not keyed and (header.cells or len(line.filled) > 1)):
            if body and again and (loose or line.number > body[-1].number + 1):
                yield titles, header, body
                titles, header, body, first = [], _NO_HEADER, [], None
            if not body and not header.cells:
                if loose and len(loose[-1].filled) > 1:
                    header = loose.pop()
                titles, loose = loose, []
            body += [*loose, line]
            loose, first = [], first or roll
        else:
            loose.append(line)
    if body or loose:
        yield titles, header, body + loose


def _fills(line: Line, header: Line, keyed: bool) -> bool:
    """Where rows have no numbers, one that only looks like a header is still a row."""
    return not keyed and not line.heads and line.cells != header.cells


def _is_keyed(line: Line) -> bool:
    cells = line.filled
    if len(cells) == 1:
        return roll_in(cells[0]) is not None
    return any(is_roll(cell) or tier_in(cell) for cell in (*cells[:2], cells[-1]))


def _headed(titles: list[Line], header: Line, layout: Columns, draft: Draft) -> Draft:
    heading = header.at(layout.key)
    if len(header.filled) == 1 and header.heads and dice_in(header.filled[0]):
        heading = header.filled[0]
        draft.name = name_and_dice(heading)[0] or draft.name
    title = next((it for it in titles if len(it.filled) == 1), None)
    if title:
        name, dice = name_and_dice(title.filled[0].lstrip("# "))
        draft.name, draft.formula = draft.name or name, draft.formula or dice
    draft.notes += [_left_out(it, "is above the table") for it in titles if it is not title]
    if header.cells and not is_header(header) and heading[:1].isdigit() and not dice_in(heading):
        draft.notes.append(_left_out(header, "is taken for a header"))
    draft.formula = dice_in(heading) or draft.formula
    if heading.endswith("(severity)"):
        draft.tiers = "severity"
    if not draft.name and len(layout.texts) == 1 and role(header.at(layout.texts[0])) != "text":
        draft.name = header.at(layout.texts[0])
    if len(layout.texts) > 1:
        draft.notes.append(f"{len(layout.texts)} columns of text are joined in each row.")
    if layout.kind == "plain" and len(layout.texts) > 1:
        draft.notes.append("No column holds rolls, so every row is equally likely.")
    return draft


def _left_out(line: Line, why: str) -> str:
    return f"Line {line.number}, {quoted(' '.join(line.filled))}, {why}, so it is left out."


def _fill(draft: Draft, body: list[Line], layout: Columns) -> None:
    for at, line in enumerate(body):
        key = line.at(layout.key)
        text = " — ".join(filter(None, map(line.at, layout.texts)))
        if not key and not text:
            continue
        if layout.kind == "plain":
            draft.add_weighted(text)
        elif layout.kind == "weight":
            if not key:
                draft.notes.append(f"Line {line.number} has no weight, so it is given 1.")
            draft.add_weighted(text, whole_weight(key or 1, f"Line {line.number}"))
        elif layout.kind == "tier":
            _add_tiered(draft, line, key, text)
        elif roll := _roll(draft, line, layout, body[at + 1 : at + 2]):
            draft.rows.append(Row(text, roll.low, roll.high))
        elif not key and draft.rows:
            last = draft.rows.pop()
            draft.rows.append(Row(f"{last.text} {text}"[:8000], last.low, last.high))
            draft.notes.append(f"Line {line.number} has no roll, so it joins the row above.")
        else:
            draft.notes.append(_left_out(line, "has no roll such as 3 or 4-6"))
    if layout.kind == "roll":
        _read_zero(draft)


def _add_tiered(draft: Draft, line: Line, key: str, text: str) -> None:
    if found := tier_in(key):
        draft.tiers = found[1]
        draft.rows.append(Row(text, tier=found[0]))
    elif not key and draft.rows:
        draft.rows.append(Row(text, tier=draft.rows[-1].tier))
        draft.notes.append(f"Line {line.number} has no tier, so it takes the one above.")
    else:
        draft.notes.append(_left_out(line, "has no tier such as Common or Rare"))


def _roll(draft: Draft, line: Line, layout: Columns, following: list[Line]) -> RollRange | None:
    key = line.at(layout.key)
    if end := line.at(layout.high):
        low, high = roll_in(key), roll_in(end)
        return RollRange(low.low, high.high) if low and high else None
    roll = roll_in(key)
    after = roll_in(following[0].at(layout.key)) if following else None
    last = draft.rows[-1].high if draft.rows else 0
    if (not roll or last < 31) and (dated := dated_rolls(key)):
        roll = max(dated, key=lambda it: (it.low == last + 1) + (it.high + 1 in (after or ())))
        draft.notes.append(
            f"Line {line.number}: a spreadsheet seems to have turned a range into the date "
            f"{quoted(key)}. It is read as {span(roll.low, roll.high)}; check it."
        )
    if roll and key.startswith("00") and roll.low == roll.high == 100 and not draft.rows:
        roll = RollRange(0, 0) if after and after.low == 1 else roll
    if roll and roll.open and draft.formula:
        with suppress(UserError):  # The formula is reported when the table is finished.
            dice = formula.parse(draft.formula)
            if roll.open == "up":
                return RollRange(roll.low, max(roll.high, dice.high))
            return RollRange(min(roll.low, dice.low), roll.high)
    return roll


def _read_zero(draft: Draft) -> None:
    """A ten-sided die shows 10 as 0, and a spreadsheet shortens 00 to 0."""
    rows = draft.rows
    if len(rows) > 1 and rows[-1].high == 0 and rows[-2].high in (9, 99):
        top = rows[-2].high + 1
        rows[-1] = Row(rows[-1].text, top, top)
        draft.notes.append(f"Row {len(rows)} is numbered 0, which is read as {top}.")
