"""Undoes what copying from a printed page does to a numbered list.

Each repair takes a list's items and returns them, mended or unchanged.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from tensionclock.importers.lines.items import Item
from tensionclock.importers.text.rolls import RollRange, dice_found, follows, steps
from tensionclock.importers.text.wrapping import ends_sentence, is_small, runs_on

_PAGE_NUMBER = re.compile(r"(?:page|p\.|seite) ?\d{1,4}(?: (?:of|/) \d{1,4})?|\d{1,4} [-–—]", re.I)
_FOOTER = re.compile(r"\d{1,4} [|•·] [^|]{1,60}|[^|]{1,60} [|•·] \d{1,4}")
_LONGEST_SPLIT = 30_000
_MOST_COLUMNS = 10
_FOLLOWS = 10


def repaired(items: list[Item]) -> tuple[list[Item], list[Item]]:
    """The list, and the page numbers and running heads that were in it."""
    for repair in (_pair_numbers_with_texts, _stack_columns, _split_lines, _unnumber_strays):
        items = repair(items)
    pages = {at for at, item in enumerate(items) if _is_page_number(item, items[at - 1])}
    beside = {near for at in pages for near in (at - 1, at + 1) if 0 < near < len(items)}
    pages |= {at for at in beside if items[at].text.isupper() and not items[at].roll}
    kept = [item for at, item in enumerate(items) if at not in pages]
    return kept, [items[at] for at in sorted(pages)]


def _is_page_number(item: Item, above: Item) -> bool:
    if item.roll or (above.roll and not above.rest and item.text.isdigit()):
        return False
    return item.text.isdigit() or any(it.fullmatch(item.text) for it in (_PAGE_NUMBER, _FOOTER))


def _pair_numbers_with_texts(items: list[Item]) -> list[Item]:
    """All the numbers came first, and then all the texts."""
    runs = [list(run) for _, run in groupby(items, lambda it: bool(it.roll and not it.rest))]
    for numbers, texts in pairwise(runs):
        count = len(numbers)
        rolls = [roll for item in numbers if not item.rest and (roll := item.range)]
        whole = len(texts) == count or (len(texts) > count and texts[count].after_blank)
        if whole and steps(rolls) == count - 1 > 0:
            numbers[:] = [
                it._replace(text=f"{it.text} {text.text}", rest=text.text, also=text.numbers)
                for it, text in zip(numbers, texts, strict=False)
            ]
            del texts[:count]
    return [item for run in runs for item in run]


def _find(text: str, low: int, mark: str, start: int = 1) -> int:
    """Where the entry with this number starts within a line, or 0."""
    number = "(?:100|00)" if low == 100 else f"0?{low}"
    ending = rf"{re.escape(mark)}\s*(?=\S)" if mark else r"\s+(?=\S)"
    pattern = re.compile(rf"(?<=[\s,;])\(?{number}(?: ?[-–] ?\d{{1,4}})?{ending}")
    for found in pattern.finditer(text, start, _LONGEST_SPLIT):
        # Without a mark, only a capital tells "4 Gas" from "4 rats".
        if mark or not is_small(text[found.end() :]):
            return found.start()
    return 0


def _cut(item: Item, at: int) -> tuple[Item, Item]:
    rest = item._replace(after_blank=False).saying(item.text[at:])
    return item.saying(item.text[:at].rstrip(" ,;|")), rest


def _stack_columns(items: list[Item]) -> list[Item]:
    """Each line holds a row of every column: "1 Rats 4 Gas", then "2 Bats 5 Mud"."""
    stacked: list[Item] = []
    for numbered, run in groupby(items, lambda it: bool(it.range and it.rest)):
        column = list(run)
        # Under a header such as "d6 Sight d6 Sound", a column may start again at 1.
        headers = _headers(stacked[-1]) if stacked and numbered else []
        if len(headers) > 1 and (_beside(column, 0) or _beside(column, 1)):
            stacked[-1] = headers[0]
        for n in range(1, _MOST_COLUMNS):
            goes_on = _beside(column, 0)
            if not (parted := goes_on or (headers[n:] and _beside(column, 1))):
                break
            left, column = parted
            stacked += left if goes_on else [*left, headers[n]]
        stacked += column
    return stacked


def _headers(item: Item) -> list[Item]:
    starts = [0, *(it.start() for it in dice_found(item.text)[1:]), len(item.text)]
    return [item.saying(item.text[a:b].strip()) for a, b in pairwise(starts)]


def _beside(column: list[Item], first: int) -> tuple[list[Item], list[Item]] | None:
    """Parts the lines where a column starts at `first`, or at the next number if that is 0."""
    if len(column) < 2 or not (last := column[-1].range):
        return None
    left, right, low = [], [], first or _after(last, column)
    for item in column:
        at = _find(item.text, low, item.mark, len(item.text) - len(item.rest) + 1)
        before, after = _cut(item, at) if at else (item, None)
        left.append(before)
        if after and after.range:
            right.append(after)
            low = _after(after.range, column)
        elif len(right) < max(2, len(column) - 2):
            return None
    return left, right


def _after(roll: RollRange, column: list[Item]) -> int:
    by_digit = column[0].roll == "11" and roll.high % 10 == 6 and len(column) % 6 == 0
    return roll.high + (5 if by_digit else 1)


def _split_lines(items: list[Item]) -> list[Item]:
    """The entries follow one another within a line: "1. Rats 2. Bats 3. Cats"."""
    split: list[Item] = []
    last: Item | None = None
    for at, item in enumerate(items):
        if len(item.text) > _LONGEST_SPLIT or len(split) > _LONGEST_SPLIT:
            return items
        coming = next((it.range for it in items[at + 1 : at + 9] if it.range), None)
        if not item.roll and (not last or item.after_blank) and (start := _first_entry(item.text)):
            title, item = _cut(item, start)
            split.append(title)
        last = item if item.roll else last
        while last and (roll := last.range) and not (coming and coming.low == roll.high + 1):
            start = len(item.text) - len(item.rest) + 1 if item.roll else 1
            if not (start := _find(item.text, roll.high + 1, last.mark, start)):
                break
            before, item = _cut(item, start)
            split.append(before)
            last = item
        split.append(item)
    # A stray "5." in the last entry of a proper list is no reason to cut it.
    lines = len({item.number for item in split if item.roll})
    return split if len(split) - len(items) >= max(2, lines // 2) else items


def _first_entry(text: str) -> int:
    """Where "1." starts, after a title on the same line."""
    for mark in (".", ")", ":", ""):
        start = _find(text[:120], 1, mark)
        first = Item(0, "").saying(text[start:]).range if start else None
        if first and _find(text, first.high + 1, mark, start + 1):
            return start
    return 0


def _unnumber_strays(items: list[Item]) -> list[Item]:
    """A wrapped line may start with a number by chance: "10 feet away".

    The rows are the choice of numbered lines that scores best: each line counts for how much it
    looks like a row, and each number for following the one chosen before it.
    """
    rolls = {at: roll for at, item in enumerate(items) if (roll := item.range)}
    places = list(rolls)
    best: dict[int, tuple[int, int]] = {-1: (0, -1)}  # Up to a row: the score, and the row before.
    for n, (at, worth) in enumerate(zip(places, _worths(items, rolls), strict=True)):
        best[at] = max(
            (best[it][0] + worth + _FOLLOWS * (it >= 0 and follows(rolls[it], rolls[at])), it)
            for it in (-1, *places[max(0, n - 8) : n])
        )
    at = max(best, key=lambda it: best[it][0])
    while at >= 0:
        del rolls[at]
        at = best[at][1]
    return [it._replace(roll="", mark="") if at in rolls else it for at, it in enumerate(items)]


def _worths(items: list[Item], rolls: dict[int, RollRange]) -> Iterator[int]:
    """A line worth more than `_FOLLOWS` is always a row. One worth less than 0 must count on."""
    looks = {at: _looks(items[at]) for at in rolls}
    counting = Counter(looks[b] for a, b in pairwise(rolls) if follows(rolls[a], rolls[b]))
    usual = max(looks.values(), key=counting.__getitem__, default="")
    complete = steps(sorted(rolls.values())) == len(rolls) - 1
    under = [(a, b) for a, b in pairwise(items) if not (b.roll or b.after_blank)]
    wraps = any(runs_on(a.text, b.text) or (a.roll and len(a.text) >= 20) for a, b in under)
    for at, roll in rolls.items():
        odd = looks[at] not in (usual, "marked")
        if wraps and at > 0 and _is_broken_off(items[at - 1], items[at]):
            yield -11 if odd and roll.low == roll.high else -1
        elif complete or roll.low < roll.high or looks[at] == "marked":
            yield 15
        else:
            yield -6 if odd else 6


def _is_broken_off(above: Item, item: Item) -> bool:
    return len(above.text) >= 20 and not (item.after_blank or ends_sentence(above.text))


def _looks(item: Item) -> str:
    if not item.rest or _FOOTER.fullmatch(item.text):
        return "page number"
    return "marked" if item.mark else "small" if is_small(item.rest) else "capital"
