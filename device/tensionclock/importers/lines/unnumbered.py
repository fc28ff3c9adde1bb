"""Lists without numbers: bulleted, plain, or under the names of tiers."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from tensionclock.importers.cells.columns import role
from tensionclock.importers.cells.grid import GUESSED_HEADER, looks_like_header
from tensionclock.importers.cells.rows import joining_notes
from tensionclock.importers.cells.titles import Title, title_of, title_under
from tensionclock.importers.drafts import USUAL_SIDES, Draft
from tensionclock.importers.lines.items import Item
from tensionclock.importers.pages import Page
from tensionclock.importers.text.rolls import dice_in, tier_in
from tensionclock.importers.text.wrapping import ends_sentence, joined, runs_on
from tensionclock.rules.tables import Row, Tier
from tensionclock.rules.words import MAX_TEXT

_NOTES = re.compile(r"descriptions?|notes?|credits?|sources?|introduction|about|usage", re.I)
# As in "Rats 1-3" or "30% Rats".
_ODDS = re.compile(r"^\d+(?:[-–]\d|%)|\d(?:[-–]\d{1,3}|%)\)?$|^1 2 3 ")


def tier_line(item: Item) -> tuple[str, str]:
    """The tier that a line names, and the entry that follows on the same line."""
    head, _, rest = item.text.partition(":")
    return (head, rest.strip()) if tier_in(head) and not item.roll else ("", "")


def is_tiered(items: list[Item]) -> bool:
    tiers = {tier for item in items if (tier := tier_line(item)[0])}
    marked = any(item.heading or item.bullet or ":" in item.text for item in items)
    return len(tiers) > 1 and (marked or sum(not tier_in(it.text) for it in items) >= len(tiers))


def is_bulleted(items: list[Item]) -> bool:
    bullets = [at for at, item in enumerate(items) if item.bullet]
    return len(bullets) >= 2 and len(bullets) * 6 >= bullets[-1] - bullets[0]


def read_tiered(page: Page, items: list[Item], title: Title) -> Draft:
    draft, items = _start(page, items, title, lambda it: bool(tier_line(it)[0]))
    draft.formula = draft.formula or draft.likely
    tier: Tier | None = None
    for item in items:
        head, text = tier_line(item)
        if found := tier_in(head):
            tier, draft.tiers = found
            draft.lines.update(item.numbers)
        else:
            text = item.rest if item.mark else item.text
        if text:
            draft.add(Row(text, tier=tier), item.numbers)
    return draft


def read_bulleted(page: Page, items: list[Item], title: Title) -> Draft:
    draft, items = _start(page, items, title, lambda it: it.bullet)
    for item in items:
        if item.bullet:
            draft.add_weighted(item.text, item.numbers)
    return draft


def _start(
    page: Page, items: list[Item], outer: Title, starts: Callable[[Item], bool]
) -> tuple[Draft, list[Item]]:
    """An empty draft, and the list from the item that `starts` it."""
    first = next(at for at, item in enumerate(items) if starts(item))
    draft = title_under(outer, [item.line for item in items[:first]], only=True).draft()
    return draft, _unwrapped(page, draft, items[first:], list(_wrapped_bullets(items[first:])))


def _wrapped_bullets(items: list[Item]) -> Iterator[int]:
    bullet: Item | None = None
    for at, item in enumerate(items):
        if item.bullet or tier_line(item)[0] or not bullet:
            bullet = item if item.bullet else None
            continue
        above = items[at - 1]
        between = any(it.bullet for it in items[at + 1 : at + 6])
        goes_on = runs_on(above.text, item.text) or (between and len(above.text) > 30)
        if item.indent > bullet.indent or (goes_on and not item.after_blank):
            yield at
        else:
            bullet = None


def _unwrapped(
    page: Page, draft: Draft, items: list[Item], wrapped: list[int], guess: bool = True
) -> list[Item]:
    if not wrapped or not page.choices.ask("join", guess):
        return items
    draft.notes += joining_notes([items[at].number for at in wrapped])
    return _joined(items, wrapped)


def _joined(items: list[Item], wrapped: list[int]) -> list[Item]:
    whole: list[Item] = []
    places = set(wrapped)
    for at, item in enumerate(items):
        if at in places:
            above = whole.pop()
            text = joined(above.text, item.text)[: 2 * MAX_TEXT]
            item = above._replace(text=text, also=(*above.also, *item.numbers))
        whole.append(item)
    return whole


def _wrapped_lines(items: list[Item]) -> list[int]:
    """Where every entry starts with a small letter, that is no sign of wrapping."""
    if sum(item.text[:1].islower() for item in items) > 0.8 * len(items):
        return []
    pairs = enumerate(pairwise(items), 1)
    return [at for at, (a, b) in pairs if not b.after_blank and runs_on(a.text, b.text)]


def _paragraphs(items: list[Item]) -> list[list[Item]]:
    groups: list[list[Item]] = []
    for item in items:
        if item.after_blank or not groups:
            groups.append([])
        groups[-1].append(item)
    return groups


def is_prose(items: list[Item], title: Title, beside_table: bool) -> bool:
    """These lines are more likely about a table than a table themselves."""
    if title.dice or any(map(_counted_by_title, _paragraphs(items))):
        return False
    if _NOTES.fullmatch(title.name):
        return True
    # Among plain lists alone, a short one under its own heading is still a list.
    return (beside_table or not title.name) and (len(items) == 1 or _reads_as_prose(items))


def _reads_as_prose(items: list[Item]) -> bool:
    whole = _joined(items, _wrapped_lines(items))
    sentences = sum(ends_sentence(item.text) or item.text.endswith(":") for item in whole)
    return max(map(len, _paragraphs(whole))) < 3 and sentences * 2 >= len(whole)


def read_plain(page: Page, items: list[Item], title: Title, sheet: bool) -> list[Draft]:
    """A `sheet` is the one column of a spreadsheet, which often has a header."""
    groups = _paragraphs(items)
    lists = [group for group in groups if not _reads_as_prose(group)]
    terse = [it for group in lists for it in group if not ends_sentence(it.text)]
    counted = any(map(_counted_by_title, lists))
    if counted or len(terse) >= max(3, 0.8 * sum(map(len, lists))):
        groups = lists
    if len(groups) > 1 and all(map(_counted_by_title, groups)):
        return [_plain(page, [group], Title(), sheet) for group in groups]
    return [_plain(page, groups, title, sheet)]


def _plain(page: Page, groups: list[list[Item]], title: Title, sheet: bool) -> Draft:
    items = [item for group in groups for item in group]
    draft = title.draft()
    apart = len(groups) == 2 and len(groups[0]) == 1 and len(groups[1]) > 1
    if len(items) > 1 and not items[0].bullet and (sheet or not title.name):
        first, unlike = items[0], looks_like_header([it.line for it in items[:50]])
        likely = unlike and _could_spare_first(items, sheet)
        sure = apart or role(first.text) == "text" or _counted_by_title(items)
        if page.choices.ask("header", sure or likely):
            items = items[1:]
            if title.name:
                page.leave_out(first.numbers, GUESSED_HEADER)
            else:
                draft = title_of(first.text, first.number).draft()
                if not draft.formula or re.match(r"\d+d\d+ [a-z]", first.text):
                    draft.notes.append(f"Line {first.number} is taken as its name, not as a row.")
        elif unlike:
            draft.notes.append(f"Line {first.number} is taken as a row, but may be a header.")
    wrapped = [] if sheet else _wrapped_lines(items)
    # A printed page breaks only long lines, and what it breaks are sentences.
    long = all(len(items[at - 1].text) >= 25 for at in wrapped)
    whole = _joined(items, wrapped)
    guess = long and sum(ends_sentence(item.text) for item in whole) * 2 > len(whole)
    items = _unwrapped(page, draft, items, wrapped, guess)
    for item in items:
        draft.add_weighted(item.text, item.numbers)
    if any(_ODDS.search(item.text) for item in items[:2]):
        draft.notes.append('The numbers are read as text. For rolls, write "1-3. Goblins".')
    if len(items) == 1:
        draft.notes.append("It has only one row. Put each result on a line of its own.")
    if not apart and 1 < len(groups) < len(items):
        draft.notes.append('Blank lines are ignored. For several tables, put "# Name" above each.')
    return draft


def _could_spare_first(items: list[Item], sheet: bool) -> bool:
    """A first line that makes up the sides of a die is more likely a row."""
    needed = len(items) in USUAL_SIDES and not (items[0].text.islower() or items[1].after_blank)
    return not needed and (sheet or all(ends_sentence(item.text) for item in items[1:]))


def _counted_by_title(items: list[Item]) -> bool:
    """ "d6 Omens" above six lines is a title, but "2d6 goblins" is an entry."""
    dice = dice_in(items[0].text).lower()
    return dice in (f"d{len(items) - 1}", f"1d{len(items) - 1}")
