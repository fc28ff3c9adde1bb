"""Fills a draft with rows, once it is known what each column holds."""

from contextlib import suppress

from msgspec.structs import replace

from tensionclock.errors import UserError
from tensionclock.importers.cells.columns import DASHES, Columns, Line, is_nothing
from tensionclock.importers.drafts import NO_WEIGHT, Draft, quoted, whole_weight
from tensionclock.importers.pages import Page
from tensionclock.importers.text.rolls import RollRange, dated_rolls, roll_in, tier_in
from tensionclock.importers.text.wrapping import joined
from tensionclock.rules import formula
from tensionclock.rules.table_odds import span
from tensionclock.rules.tables import Row
from tensionclock.rules.words import MAX_TEXT

NO_ROLL = "no roll such as 3 or 4-6"


def fill(page: Page, draft: Draft, body: list[Line], layout: Columns) -> None:
    wrapped = []
    for at, line in enumerate(body):
        key, headline = line.at(layout.key), line.at(layout.headline)
        cells = [cell for at in layout.texts if (cell := line.at(at))]
        text = " — ".join([cell for cell in cells if cell.strip(DASHES)] or cells[:1])
        own = key if layout.named_by == layout.key else text
        if not (key or text or headline) or (layout.named_by is not None and is_nothing(own)):
            continue
        if layout.kind in ("plain", "weight"):
            if layout.kind == "weight" and not key:
                draft.notes.append(f"Line {line.number} has no weight, so it is given 1.")
            if weight := whole_weight(key or 1, f"Line {line.number}"):
                draft.add_weighted(text, line.numbers, weight, headline)
            else:
                page.drop(line.numbers, NO_WEIGHT)
        elif layout.kind == "tier":
            _add_tiered(page, draft, line, key, Row(text, headline=headline))
        elif roll := _roll(draft, line, layout, body[at + 1 : at + 2]):
            draft.add(Row(text, roll.low, roll.high, headline=headline), line.numbers)
        elif key or headline or not draft.rows:
            page.drop(line.numbers, NO_ROLL)
        # A number that stands alone is waiting for its text, so that is no matter of doubt.
        elif not (above := draft.rows[-1]).text or page.choices.ask("join", True):
            wrapped += [line.number] if above.text else []
            draft.rows[-1] = replace(above, text=joined(above.text, text)[: 2 * MAX_TEXT])
            draft.lines.update(line.numbers)
        else:
            page.drop(line.numbers, NO_ROLL)
    draft.notes += joining_notes(wrapped)
    if layout.kind == "roll":
        _read_zero(draft)


def joining_notes(numbers: list[int]) -> list[str]:
    if len(numbers) > 1:
        return [f"{len(numbers)} wrapped lines, from line {numbers[0]} on, join the rows above."]
    return [f"Line {number} seems wrapped, so it joins the row above." for number in numbers]


def _add_tiered(page: Page, draft: Draft, line: Line, key: str, row: Row) -> None:
    if found := tier_in(key):
        draft.tiers = found[1]
        draft.add(replace(row, tier=found[0]), line.numbers)
    elif not key and draft.rows:
        draft.add(replace(row, tier=draft.rows[-1].tier), line.numbers)
        draft.notes.append(f"Line {line.number} has no tier, so it takes the one above.")
    else:
        page.drop(line.numbers, "no tier such as Common or Rare")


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
        rows[-1] = replace(rows[-1], low=top, high=top)
        draft.notes.append(f"Row {len(rows)} is numbered 0, which is read as {top}.")
