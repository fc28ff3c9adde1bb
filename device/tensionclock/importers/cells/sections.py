"""Finds where each table starts and ends in rows of cells, and turns a sideways one upright."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from tensionclock.importers.cells.columns import (
    NO_HEADER,
    Line,
    is_header,
    is_nothing,
    is_roll,
    role,
    trimmed,
)
from tensionclock.importers.cells.titles import could_be_dice_header
from tensionclock.importers.drafts import check_size
from tensionclock.importers.text.rolls import RollRange, follows, roll_in, steps, tier_in
from tensionclock.importers.text.wrapping import ends_sentence
from tensionclock.rules.tables import MAX_ROWS


class Section(NamedTuple):
    """The lines of one table, or of several that stand side by side."""

    titles: list[Line]
    header: Line
    body: list[Line]


def sections(lines: list[Line]) -> Iterator[Section]:
    """A table starts at a header, under a title, or where the numbers start again."""
    lines = [line for line in lines if line.filled]
    check_size(len(lines), spare=MAX_ROWS // 4)
    lines = list(_upright(lines))
    titles: list[Line] = []
    header = NO_HEADER
    body: list[Line] = []
    loose: list[Line] = []  # Lines that may yet prove to be titles, wrapped text or prose.
    first: RollRange | None = None
    keyed = sum(map(_is_keyed, lines)) * 3 >= len(lines) or counts_on(lines)
    for line in lines:
        roll = roll_in(line.filled[0]) if len(line.filled) > 1 else None
        weighted = "weight" in map(role, header.cells) if roll and roll == first else False
        again = bool(roll and first and roll.low == first.low and not weighted)
        retitled = first and not _touch(body[-1], line) and _is_dice_title(line)
        if (is_header(line) or retitled) and not (body and _fills(line, header, keyed)):
            if not keyed and header.cells and not (loose and len(loose[-1].filled) == 1):
                body, loose = body + loose, []
            if body:
                yield Section(titles, header, body)
            elif header.cells:
                loose = [*titles, header, *loose]
            titles, header, body, loose, first = loose, line, [], [], None
        elif _is_keyed(line) or (not keyed and (header.cells or len(line.filled) > 1)):
            apart = bool(body) and not _touch(body[-1], loose[0] if loose else line)
            titled = apart and loose and not first and not header.cells
            if body and (titled or (again and (loose or apart))):
                yield Section(titles, header, body)
                titles, header, body, first = [], NO_HEADER, [], None
            if not body and not header.cells:
                if loose and _could_head(loose[-1]):
                    header = loose.pop()
                titles, loose = loose, []
            elif not body and roll and [len(it.filled) for it in loose] == [1]:
                titles, loose = titles + loose, []  # A sub-heading, straight under the header.
            body += [*loose, line]
            loose, first = [], first or roll
        else:
            loose.append(line)
    # What stands apart below numbered rows is prose, and its commas must not make columns.
    prose = first and loose and not _touch(body[-1], loose[0])
    if body or loose:
        yield Section(titles, header, body if prose else body + loose)


def _is_dice_title(line: Line) -> bool:
    return len(line.filled) > 1 and not _is_keyed(line) and could_be_dice_header(line.filled[0])


def _touch(above: Line, below: Line) -> bool:
    return below.number <= max(above.numbers) + 1


def _could_head(line: Line) -> bool:
    return len(line.filled) > 1 and not (ends_sentence(line.filled[-1]) and line.filled[-1][25:])


def _fills(line: Line, header: Line, keyed: bool) -> bool:
    """Where rows have no numbers, one that only looks like a header is still a row."""
    return not keyed and not line.heads and line.cells != header.cells


def _is_keyed(line: Line) -> bool:
    cells = [cell for cell in line.cells if not is_nothing(cell)]
    if len(cells) < 2:
        return bool(cells) and roll_in(cells[0]) is not None
    return any(is_roll(cell) or tier_in(cell) for cell in (*cells[:2], cells[-1]))


def counts_on(lines: list[Line]) -> bool:
    """Numbered rows, however much prose stands around them."""
    rolls = [roll for it in lines if len(it.filled) > 1 and (roll := roll_in(it.filled[0]))]
    return steps(rolls) >= 2


def runs_across(line: Line) -> bool:
    """The line is the rolls of a sideways table, perhaps after a label."""
    cells = line.filled
    rolls = [roll_in(cell) for cell in cells[0 if cells and roll_in(cells[0]) else 1 :]]
    return len(rolls) > 1 and all(a and b and follows(a, b) for a, b in pairwise(rolls))


def _upright(lines: list[Line]) -> Iterator[Line]:
    at = 0
    while at < len(lines):
        rolls, end = lines[at], at + 1
        if runs_across(rolls):
            while end < min(len(lines), at + 21) and _is_results(lines[end], rolls):
                end += 1
        band, at = lines[at:end], end
        if len(band) == 1:
            yield rolls
            continue
        also = [number for line in band for number in line.numbers]
        for column in range(max(len(line.cells) for line in band)):
            cells = trimmed(rolls.number, [line.at(column) for line in band])
            if any(cells):
                label = column == 0 and not roll_in(cells[0])
                yield Line(rolls.number, cells, label, also)


def _is_results(line: Line, rolls: Line) -> bool:
    under = [line.at(at) for at, cell in enumerate(rolls.cells) if roll_in(cell)]
    words = sum(not is_nothing(cell) and not is_roll(cell) for cell in under)
    return words > max(1, len(under) / 2) and not roll_in(line.at(0))
