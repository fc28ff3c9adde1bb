"""Finds the numbered lists in a text, and which of the lines between their rows belong to them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from tensionclock.importers.cells.columns import NO_HEADER, Columns, Line
from tensionclock.importers.cells.rows import NO_ROLL, fill
from tensionclock.importers.cells.titles import (
    Title,
    could_be_dice_header,
    could_be_title,
    headed,
    title_under,
)
from tensionclock.importers.drafts import Draft
from tensionclock.importers.lines.items import Item
from tensionclock.importers.pages import Page
from tensionclock.importers.text.rolls import follows, steps
from tensionclock.importers.text.wrapping import ends_sentence, is_small, runs_on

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
    counting = max(steps(rolls), steps(rolls[::-1]))
    if sum(bool(item.mark) for item in numbered) >= min(2, len(items)):
        return len(numbered) * 3 >= len(items) or counting >= 1
    above = items[: items.index(numbered[0])]
    told = bool(title.dice or (above and could_be_dice_header(above[-1].text)))
    capitals = sum(not is_small(item.rest) for item in numbered) * 2 > len(numbered)
    if (told or capitals) and min(rolls).low == 1 and len(rolls) > 3:
        counting = max(counting, steps(sorted(rolls)))  # Two columns, copied line by line.
    most = len(numbered) * 2 >= len(items) and (capitals or min(rolls).low <= 1)
    ranged = any(roll.low < roll.high for roll in rolls)
    enough = told or most or ranged or counting >= (2 if capitals else 3)
    return enough and counting >= max(1, (len(rolls) - 1) * 0.6)


def read_numbered(page: Page, items: list[Item], outer: Title) -> list[Draft]:
    runs = _runs(items)
    drafts = []
    for run, following in zip(runs, [*runs[1:], None], strict=True):
        below = _cut_off_the_end(run, following is not None)
        if following:
            following.above = below
        header = NO_HEADER
        if run.above and could_be_dice_header(run.above[-1].text):
            header = run.above.pop().line._replace(heads=True)
        title = title_under(outer, [it.line for it in run.above], len(runs) == 1)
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


def _runs(items: list[Item]) -> list[_Run]:
    runs = [_Run([])]
    for item in _counted(items):
        if item.roll and runs[-1].entries and _starts_again(runs[-1], item):
            runs.append(_Run([]))
        run = runs[-1]
        if item.roll:
            run.entries.append([item])
        else:
            (run.entries[-1] if run.entries else run.above).append(item)
    return runs


def _starts_again(run: _Run, item: Item) -> bool:
    first, last, roll = run.entries[0][0].range, run.entries[-1][0].range, item.range
    if not (first and last and roll) or follows(last, roll):
        return False
    between = run.entries[-1][1:]
    if between and could_be_dice_header(between[-1].text):
        return roll.low <= last.low or between[-1].after_blank
    apart = bool(between or item.after_blank)
    if roll.low == first.low:
        return apart or len(run.entries) > 1
    return apart and first.low <= last.low > roll.low <= 2


def _cut_off_the_end(run: _Run, followed: bool) -> list[Item]:
    """No number marks the end of the last entry, so the other entries must show how they wrap."""
    *others, last = run.entries
    end = len(last) - (_heading_lines(last) if followed else 0)
    width = max(len(item.text) for entry in [*others, last[:2]] for item in entry)
    sentences = sum(ends_sentence(entry[-1].text) for entry in others) * 2 > len(others)
    wrapped = sum(len(entry) > 1 for entry in others)
    # Every entry is a name, and then a description.
    described = 0 < wrapped == len(others) and all(_is_name(*entry[:2]) for entry in others)
    kept = 1
    for above, item in pairwise(last[:end]):
        reach = len(above.text) + len(item.text.partition(" ")[0])
        if ends_sentence(above.text):
            likely = (wrapped or kept > 1) and reach >= max(25, 0.9 * width)
        else:
            likely = sentences or reach >= max(25, 0.65 * width)
        if not (
            ((likely or described) and not item.after_blank) or _must_join(last[0], above, item)
        ):
            break
        kept += 1
    run.entries[-1] = last[:kept]
    return last[kept:]


def _is_name(item: Item, below: Item) -> bool:
    shorter = len(item.text) < len(below.text)
    return ends_sentence(item.text) or (shorter and not runs_on(item.text, below.text))


def _heading_lines(entry: list[Item]) -> int:
    """How many of an entry's last lines are really the next list's header and title."""
    lines = int(len(entry) > 1 and could_be_dice_header(entry[-1].text))
    if len(entry) > lines + 1:
        above, item = entry[-lines - 2 :][:2]
        lines += could_be_title(item.text) and not _must_join(entry[0], above, item)
    return lines


def _must_join(first: Item, above: Item, item: Item) -> bool:
    waiting = above is first and not first.rest
    broken = runs_on(above.text, item.text) and not (item.after_blank and len(above.text) < 25)
    return waiting or broken or item.indent >= first.indent + 2


def _lines(page: Page, run: _Run, header: Line) -> Iterator[Line]:
    for first, *rest in run.entries:
        yield Line(first.number, [first.roll, first.rest], also=first.also)
        for above, item in pairwise([first, *rest]):
            # A paragraph of its own is still the entry's, but a few words alone are a sub-heading.
            label = (item.after_blank or item.bold) and could_be_title(item.text)
            wrapped = len(item.text) > 30 and item is not rest[-1]
            if item.text == header.at(0):
                page.leave_out(item.numbers, "the header again", warn=False)
            elif label and not wrapped and not _must_join(first, above, item):
                page.leave_out(item.numbers, NO_ROLL)
            else:
                yield item.line._replace(cells=["", item.text])
