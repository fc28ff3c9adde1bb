"""Undoes what copying from a printed page does to a numbered list.

Each repair takes a list's items and returns them, mended or unchanged.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from tensionclock.importers.lines.items import Item
from tensionclock.importers.text.rolls import RollRange, dice_found, follows
from tensionclock.importers.text.wrapping import ends_sentence, runs_on

_PAGE_NUMBER = re.compile(r"(?:page|p\.|seite) ?\d{1,4}(?: (?:of|/) \d{1,4})?|\d{1,4} [-–—]", re.I)
_FOOTER = re.compile(r"\d{1,4} [|•·] [^|]{1,60}|[^|]{1,60} [|•·] \d{1,4}")
_LONGEST_SPLIT = 30_000


def repaired(items: list[Item]) -> tuple[list[Item], list[Item]]:
    """The list, and the page numbers and running heads that were in it."""
    items = _without_strays(_run_in_lists_split(_columns_stacked(_numbers_dealt_out(items))))
    repeats = Counter(item.text for item in items)
    pages = {at for at, item in enumerate(items) if _is_page_number(item, items[at - 1])}
    for at in [near for it in pages for near in (it - 1, it + 1) if 0 < near < len(items)]:
        item = items[at]
        again = repeats[item.text] > 1 and item.text[:1].isupper() and len(item.text.split()) < 6
        if not (item.roll or ends_sentence(item.text)) and (item.text.isupper() or again):
            pages.add(at)
    kept = [item for at, item in enumerate(items) if at not in pages]
    return kept, [items[at] for at in sorted(pages)]


def _is_page_number(item: Item, above: Item) -> bool:
    if item.roll or (above.roll and not above.rest and item.text.isdigit()):
        return False
    return item.text.isdigit() or any(it.fullmatch(item.text) for it in (_PAGE_NUMBER, _FOOTER))


def _numbers_dealt_out(items: list[Item]) -> list[Item]:
    """All the numbers came first, and then all the texts."""
    runs = [list(run) for _, run in groupby(items, lambda it: bool(it.roll and not it.rest))]
    for numbers, texts in pairwise(runs):
        count = len(numbers)
        rolls = [roll for item in numbers if not item.rest and (roll := item.range)]
        whole = len(texts) == count or (len(texts) > count and texts[count].after_blank)
        if len(rolls) == count > 1 and whole and all(follows(*it) for it in pairwise(rolls)):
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
        if mark or not text[found.end()].islower() or re.match(r"d\d", text[found.end() :]):
            return found.start()
    return 0


def _cut(item: Item, at: int) -> tuple[Item, Item]:
    rest = item._replace(after_blank=False).saying(item.text[at:])
    return item.saying(item.text[:at].rstrip(" ,;|")), rest


def _columns_stacked(items: list[Item]) -> list[Item]:
    """Each line holds a row of every column: "1 Rats 4 Gas", then "2 Bats 5 Mud"."""
    stacked: list[Item] = []
    for numbered, run in groupby(items, lambda it: bool(it.range and it.rest)):
        column = list(run)
        dice = dice_found(stacked[-1].text) if stacked and numbered else []
        header = stacked.pop() if len(dice) > 1 else None
        starts = [0, *(it.start() for it in dice[1:]), 300]
        headers = [header.saying(header.text[a:b].strip()) for a, b in pairwise(starts) if header]
        beside = _beside(column, 0) if numbered else None
        if header and not beside and not _beside(column, 1):
            headers = [header]
        stacked += headers[:1]
        for heading in [*headers[1:], *[None] * 8] if numbered else []:
            goes_on = _beside(column, 0)
            if not (beside := goes_on or (heading and _beside(column, 1))):
                break
            left, column = beside
            stacked += [*left, heading] if heading and not goes_on else left
        stacked += column
    return stacked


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


def _run_in_lists_split(items: list[Item]) -> list[Item]:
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


def _without_strays(items: list[Item]) -> list[Item]:
    """A wrapped line may start with a number by chance: "10 feet away"."""
    places = [at for at, item in enumerate(items) if item.range]
    under = [(a, b) for a, b in pairwise(items) if not (b.roll or b.after_blank)]
    wraps = any(runs_on(a.text, b.text) or (a.roll and len(a.text) >= 20) for a, b in under)
    broken = [wraps and at > 0 and _is_broken(items[at - 1], items[at]) for at in places]
    strays = {places[at] for at in _strays([items[at] for at in places], broken)}
    return [item.unnumbered() if at in strays else item for at, item in enumerate(items)]


def _is_broken(above: Item, item: Item) -> bool:
    return len(above.text) >= 20 and not (item.after_blank or ends_sentence(above.text))


def _strays(numbered: list[Item], broken: list[bool]) -> Iterator[int]:
    """A number is doubted if it breaks the count. It is doubted sooner if its line looks unlike the
    rows, or if the line above is `broken` off in the middle of a sentence."""
    rolls = [roll for item in numbered if (roll := item.range)]
    looks = [_looks(item) for item in numbered]
    whole = all(follows(*pair) for pair in pairwise(sorted(rolls)))
    if whole and (len(set(looks)) < 2 or not any(broken)):
        return

    def counts_on(look: str) -> int:
        alike = [roll for roll, it in zip(rolls, looks, strict=True) if it == look]
        return sum(follows(*pair) for pair in pairwise(alike))

    usual = max(dict.fromkeys(looks), key=counts_on)
    last: RollRange | None = None
    for at, roll in enumerate(rolls):
        coming = rolls[at + 1 : at + 5]
        fits = follows(last, roll) if last else roll.low <= 1
        awaited = bool(last and any(follows(last, it) for it in coming))
        leads, ranged = _leads(rolls, at), roll.low < roll.high
        odd = looks[at] not in (usual, "marked")
        if odd or broken[at]:
            later = [n for n in range(at + 1, at + 1 + len(coming)) if looks[n] == usual][:1]
            twin = any(rolls[n].low == roll.low and (odd or not broken[n]) for n in later)
            starts = leads and (roll.low <= 2 or not (awaited or odd)) and not (odd and awaited)
            stray = twin or not (fits or starts or (ranged and not awaited))
            stray = stray or (odd and broken[at] and not ranged and not (fits and leads))
        else:
            lone = looks[at] == "bare" or (awaited and looks[at] != "marked")
            stray = lone and not (fits or leads or ranged)
        if stray:
            yield at
        else:
            last = roll


def _leads(rolls: list[RollRange], at: int) -> bool:
    return any(follows(rolls[at], it) for it in rolls[at + 1 : at + 3])


def _looks(item: Item) -> str:
    if not item.rest:
        return "bare"
    if _FOOTER.fullmatch(item.text):
        return "footer"
    return "marked" if item.mark else "small" if item.rest[0].islower() else "capital"
