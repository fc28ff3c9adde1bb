"""Drawing an entry that is ready to read out: its dice rolled, and its links drawn."""

import re
from collections.abc import Callable

from tensionclock.errors import UserError
from tensionclock.rules import formula
from tensionclock.rules.dice import Draw
from tensionclock.rules.table_links import LINK
from tensionclock.rules.tables import TIER_NAMES, RandomTable, Row, rows_for, tier_of
from tensionclock.rules.words import MAX_TEXT, opening_words

MAX_DEPTH = 5
MAX_DRAWS = 30
MAX_ROLLS = 60
"""For an entry and all that it links to. Past these, links stay as names and dice as text."""

_SIDES = r"(?:\d{1,6}|%|F)(?:[kd][hl]\d{1,2})?"
# "D6 goblins" opens a phrase, where "Room D4" does not.
_DIE = rf"(?:\d{{1,3}}[dD]|d|(?<![^\W_] )D){_SIDES}"
_NUMBER = r"(?:\d{1,3}(?:,\d{3})+|\d{1,6})(?![.,]?\d)"
_TIMES = rf"(?: ?[*×xX] ?{_NUMBER})"
# Not "1d4 +1 arrows", nor "1d4 - 2 of them asleep", unless brackets hold them together.
_SUM = rf"{_DIE}(?:(?:[-–−+]| [−+] )(?:{_DIE}|{_NUMBER})|{_TIMES}){{0,5}}"
_BRACKETED = rf"{_DIE}(?: ?[-–−+] ?(?:{_DIE}|{_NUMBER})|{_TIMES}){{0,5}}"
_PART = re.compile(
    rf"{LINK.pattern}|(?<!\w)(?P<kept>\\)?(?:"
    rf"(?:(?<![-+/.,])(?P<before>\d{{1,6}}) )?\((?P<bracketed>{_BRACKETED})\)(?!{_TIMES})"
    rf"|(?P<dice>\({_BRACKETED}\){_TIMES}|{_SUM})(?=[cegps]p\b|ft\b|lbs?\b|\W|$))",
    re.ASCII,
)
_ONLY_A_LINK = re.compile(rf"\s*{LINK.pattern}[\s.!]*")


class _Drawing:
    def __init__(
        self, named: Callable[[str], RandomTable | None], below: Callable[[int], int]
    ) -> None:
        self._named, self._below = named, below
        self._draws, self._rolls = MAX_DRAWS, MAX_ROLLS
        self._headline = ""
        """That of the last entry drawn, if it has its own."""

    def draw(self, table: RandomTable, depth: int) -> Draw:
        total = formula.parse(table.formula).roll(self._below)
        rows, tier = rows_for(table, total), tier_of(table, total)
        row = rows[self._below(len(rows))] if rows else Row("")
        self._headline = ""
        text = _PART.sub(lambda part: self._finished(part, depth), row.text)
        if row.headline.strip() or not _ONLY_A_LINK.fullmatch(row.text):
            self._headline = row.headline.strip()
        if len(text) > MAX_TEXT:
            text = text[: MAX_TEXT - 1] + "…"
        tier_name = TIER_NAMES[table.tiers][tier] if tier else ""
        return Draw(table.name, total, tier_name, text, self._headline or opening_words(text))

    def _finished(self, part: re.Match[str], depth: int) -> str:
        if name := part["name"]:
            linked = self._named(name)
            if linked is None:
                # Roll20 and Foundry write dice in these brackets.
                return _PART.sub(lambda inner: self._finished(inner, depth), name.strip())
            if depth >= MAX_DEPTH or not self._draws:
                return name.strip()
            self._draws -= 1
            return self.draw(linked, depth + 1).text or name.strip()
        if part["kept"] or not self._rolls:
            return part[0].removeprefix("\\")
        self._rolls -= 1
        written, before = part["bracketed"] or part["dice"], part["before"]
        try:
            dice = formula.parse(written.replace(",", ""))
        except UserError:
            return part[0]
        # Stat blocks write "7 (2d6)", whose 7 is only the average. "AC 6 (2d4)" keeps its 6.
        kept = f"{before}, " if before and int(before) != (dice.low + dice.high) // 2 else ""
        return f"{kept}{dice.roll(self._below)} ({written})"


def draw(
    table: RandomTable, named: Callable[[str], RandomTable | None], below: Callable[[int], int]
) -> Draw:
    """`below(n)` gives a random number from 0 to n - 1. A total in a gap draws no text."""
    return _Drawing(named, below).draw(table, 0)
