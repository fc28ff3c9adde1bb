"""Finds the numbered lists in a text, and which of the lines between their rows belong to them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from tensionclock.importers.cells.columns import NO_HEADER, Columns, Line
from tensionclock.importers.cells.grid import AROUND
from tensionclock.importers.cells.rows import NO_ROLL, fill
from tensionclock.importers.cells.titles import (
    Title,
    best_title,
    could_be_dice_header,
    could_be_title,
    headed,
)
from tensionclock.importers.drafts import Draft
from tensionclock.importers.lines.items import Item
from tensionclock.importers.pages import Page
from tensionclock.importers.text.rolls import follows
from tensionclock.importers.text.wrapping import ends_sentence, runs_on

_LAYOUT = Columns("roll", 0, [1])


@dataclass
class _Run:
    """One list: the lines above it, and each numbered line with those that follow it."""

    above: list[Item]
    entries: list[list[Item]] = field(default_factory=list)


def is_numbered(items: list[Item], title: Title) -> bool:
    """In a list that goes "3 goblins", "10 gold coins", the numbers are part of the text."""
    numbered = [item for item in items if item.roll]
    rolls = [roll for item in numbered if (roll := item.range)]
    if not rolls:
        return False
    joined = max(sum(follows(*it) for it in pairwise(order)) for order in (rolls, rolls[::-1]))
    if sum(bool(item.mark) for item in numbered) >= min(2, len(items)):
        return len(numbered) * 3 >= len(items) or joined >= 1
    above = items[: items.index(numbered[0])]
    told = bool(title.dice or (above and could_be_dice_header(above[-1].text)))
    capitals = sum(not item.rest[:1].islower() for item in numbered) * 2 > len(numbered)
    if (told or capitals) and min(rolls).low == 1 and len(rolls) > 3:
        joined = max(joined, sum(follows(*it) for it in pairwise(sorted(rolls))))
    ranged = any(roll.low < roll.high for roll in rolls)
    enough = len(numbered) * 2 >= len(items) or told or ranged or (capitals and joined >= 2)
    return enough and joined >= max(1, (len(rolls) - 1) * 0.6)


def read_numbered(page: Page, items: list[Item], outer: Title) -> list[Draft]:
    runs = list(_runs(_counted(items)))
    drafts = []
    for run, following in zip(runs, [*runs[1:], None], strict=True):
        below = _cut_off_the_end(run, following is not None)
        if following:
            following.above = below
        page.leave_out((it.number for it in (*run.above, *below)), AROUND)
        header = NO_HEADER
        if run.above and could_be_dice_header((last := run.above[-1]).text):
            header = Line(run.above.pop().number, [last.text], heads=True)
        title = best_title([Line(it.number, [it.text]) for it in run.above])
        if outer.name and (len(runs) == 1 or not title.name):
            title = outer._replace(likely=title.likely or outer.likely)
        dice = title.dice or (outer.dice if len(runs) == 1 else "")
        title = title._replace(dice=dice, likely=title.likely or outer.dice or outer.likely)
        draft = headed(title, header, _LAYOUT)
        draft.lines.update(header.numbers)
        fill(page, draft, list(_lines(page, run, header)), _LAYOUT)
        ordered = sorted(draft.rows, key=lambda row: row.low)
        if ordered != draft.rows[::-1]:  # Two columns may have been copied line by line.
            draft.rows = ordered
        drafts.append(draft)
    return drafts


def _counted(items: list[Item]) -> Iterator[Item]:
    """Markdown counts for those who number every line 1."""
    lazy = {item.roll for item in items if item.roll} == {"1"}
    count = 0
    for item in items:
        count = count + 1 if item.roll else 0 if item.after_blank and not item.indent else count
        yield item._replace(roll=str(count)) if lazy and item.roll else item


def _runs(items: Iterator[Item]) -> Iterator[_Run]:
    run = _Run([])
    for item in items:
        if item.roll and run.entries and _starts_again(run, item):
            yield run
            run = _Run([])
        if item.roll:
            run.entries.append([item])
        else:
            (run.entries[-1] if run.entries else run.above).append(item)
    yield run


def _starts_again(run: _Run, item: Item) -> bool:
    first, last, roll = run.entries[0][0].range, run.entries[-1][0].range, item.range
    if not (first and last and roll) or follows(last, roll):
        return False
    between = run.entries[-1][1:]
    if roll.low == first.low:
        return bool(between or item.after_blank or len(run.entries) > 1)
    if between and could_be_dice_header(between[-1].text):
        return roll.low <= last.low or between[-1].after_blank
    return first.low <= last.low > roll.low <= 2 and bool(between or item.after_blank)


def _cut_off_the_end(run: _Run, followed: bool) -> list[Item]:
    """No number marks the end of the last entry, so the other entries must show how they wrap."""
    *others, last = run.entries
    end = len(last) - (_heading_lines(last) if followed else 0)
    width = max(len(item.text) for entry in [*others, last[:2]] for item in entry)
    # Entries of several paragraphs, such as a name and then a description.
    free = bool(others) and all(it[1:] and _stands_alone(it[0].text, it[1].text) for it in others)
    sentences = sum(ends_sentence(entry[-1].text) for entry in others) * 2 > len(others)
    count = 1
    for above, item in pairwise(last[:end]):
        unfinished = not ends_sentence(above.text)
        reach = len(above.text) + len(item.text.partition(" ")[0])
        full = reach >= max(25, width * (0.65 if unfinished else 0.9))
        full = full and (unfinished or any(entry[1:] for entry in others) or count > 1)
        likely = not item.after_blank and (free or full or (sentences and unfinished))
        if not (likely or _must_join(last[0], above, item)):
            break
        count += 1
    run.entries[-1] = last[:count]
    return last[count:]


def _stands_alone(line: str, below: str) -> bool:
    return ends_sentence(line) or (len(line) < len(below) and not runs_on(line, below))


def _heading_lines(entry: list[Item]) -> int:
    """How many of an entry's last lines are really the next list's header and title."""
    count = int(len(entry) > 1 and could_be_dice_header(entry[-1].text))
    if len(entry) > count + 1:
        above, item = entry[-count - 2 :][:2]
        count += could_be_title(item.text) and not _must_join(entry[0], above, item)
    return count


def _must_join(first: Item, above: Item, item: Item) -> bool:
    waiting = above is first and not first.rest
    broken = runs_on(above.text, item.text) and not (item.after_blank and len(above.text) < 25)
    return waiting or broken or item.indent >= first.indent + 2


def _lines(page: Page, run: _Run, header: Line) -> Iterator[Line]:
    for first, *rest in run.entries:
        yield Line(first.number, [first.roll, first.rest], also=first.also)
        above, apart = first, False
        for item in rest:
            if item.text == header.at(0):
                page.leave_out(item.numbers, "the header again", warn=False)
                continue
            # A paragraph of its own is still the entry's, but a few words alone are a sub-heading.
            label = (item.after_blank or item.bold or apart) and could_be_title(item.text)
            wrapped = len(item.text) > 30 and item is not rest[-1]
            apart = label and not wrapped and not _must_join(first, above, item)
            if apart:
                page.leave_out(item.numbers, NO_ROLL)
            else:
                yield Line(item.number, ["", item.text], also=item.also)
                above = item
