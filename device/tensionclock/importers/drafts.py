"""What every reader returns, and its last checks on the way to a `RandomTable`."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from tensionclock.errors import UserError
from tensionclock.importers.text.marks import words_of
from tensionclock.rules import formula
from tensionclock.rules.table_odds import examine, span
from tensionclock.rules.tables import MAX_ROWS, STANDARD_FORMULAS, RandomTable, Row
from tensionclock.rules.words import MAX_HEADLINE, MAX_NAME, MAX_TEXT

USUAL_SIDES = (4, 6, 8, 10, 12, 20, 30, 36, 50, 100)
NO_WEIGHT = "a weight of 0"
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u200b\u2060\ufeff]")
_USUAL_DICE = {(2, 20): "1d8+1d12", (11, 66): "d66", (111, 666): "d666", (-4, 4): "4dF"}


@dataclass
class Draft:
    """A table as a reader found it, with the warnings gathered so far."""

    name: str = ""
    formula: str = ""
    rows: list[Row] = field(default_factory=list)
    tiers: Literal["rarity", "severity"] = "rarity"
    notes: list[str] = field(default_factory=list)
    lines: set[int] = field(default_factory=set)
    """The lines of its page that became its rows, its name or its header."""
    ids: set[str] = field(default_factory=set)
    """What else links in the file may call it."""
    likely: str = ""
    """Dice that were named nearby. They are used only if the rows fit them."""
    as_written: bool = False
    """It is an export of ours, so its text is taken as it stands."""

    def add(self, row: Row, lines: Iterable[int]) -> None:
        self.rows.append(row)
        self.lines.update(lines)
        check_size(len(self.rows))

    def add_weighted(
        self, text: str, lines: Iterable[int], weight: int = 1, headline: str = ""
    ) -> None:
        """Adds a row that takes the next `weight` numbers."""
        last = self.rows[-1].high if self.rows else 0
        self.add(Row(text, last + 1, last + weight, headline=headline), lines)


def check_size(rows: int, spare: int = 0) -> None:
    """`spare` allows for lines that may turn out not to be rows."""
    if rows > MAX_ROWS + spare:
        raise UserError(f"The file has more than {MAX_ROWS:,} rows. Split it into smaller files.")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def quoted(text: str) -> str:
    line = " ".join(printable(words_of(text[:600])).split())
    return f'"{line[:40]}..."' if len(line) > 40 else f'"{line}"'


def whole_weight(value: object, where: str) -> int:
    found = re.fullmatch(r"(\d{1,6})(?:[.,]0{1,2})? ?%?", str(value).strip())
    if not found:
        raise UserError(
            f"{where}: the weight {quoted(str(value))} must be a whole number, such as 2."
        )
    return int(found[1])


def settle_name(draft: Draft, fallback: str) -> None:
    draft.name = _one_line(draft.name) or _one_line(fallback) or "Imported table"
    if len(draft.name) > MAX_NAME:
        draft.notes.append(f"The name is cut to {MAX_NAME} characters.")
        draft.name = draft.name[:MAX_NAME].rstrip()


def finish(draft: Draft) -> tuple[RandomTable, list[str]]:
    name, notes = draft.name, list(draft.notes)
    try:
        rows = tuple(_checked(row, number, notes) for number, row in enumerate(draft.rows, 1))
        simple = rows[0].tier is not None
        dice = _standard(draft.formula, notes) if simple else _dice(draft, rows, notes)
        table = RandomTable(name, dice, rows, "simple" if simple else "advanced", draft.tiers)
        notes += examine(table).warnings
    except UserError as error:
        raise UserError(f"{name}: {error}") from None
    return table, [f"{name}: {note}" for note in dict.fromkeys(notes)]


def _one_line(name: str) -> str:
    line = " ".join(printable(words_of(name)).split())
    return line if line.strip("\u200c\u200d\u200e\u200f ") else ""


def _checked(row: Row, number: int, notes: list[str]) -> Row:
    text, low, high = printable(row.text).strip(), row.low, row.high
    if max(abs(low), abs(high)) > formula.MAX_TOTAL:
        raise UserError(f"Row {number} goes past {formula.MAX_TOTAL:,}. Use smaller numbers.")
    if low > high:
        notes.append(f"Row {number} runs backwards, and is read as {span(high, low)}.")
        low, high = high, low
    if len(text) > MAX_TEXT:
        notes.append(f"Row {number} is cut to {MAX_TEXT:,} characters.")
    if not text:
        notes.append(f"Row {number} has no text.")
    headline = _one_line(row.headline) if row.headline else ""
    if len(headline) > MAX_HEADLINE:
        notes.append(f"The headline of row {number} is cut to {MAX_HEADLINE} characters.")
    return Row(text[:MAX_TEXT], low, high, row.tier, headline[:MAX_HEADLINE])


def _standard(written: str, notes: list[str]) -> str:
    dice = str(formula.parse(written)) if written else STANDARD_FORMULAS[0]
    if dice in STANDARD_FORMULAS:
        return dice
    notes.append(f"Tiers cannot be rolled on {dice}, so {STANDARD_FORMULAS[0]} is used.")
    return STANDARD_FORMULAS[0]


def _dice(draft: Draft, rows: tuple[Row, ...], notes: list[str]) -> str:
    low, high = min(row.low for row in rows), max(row.high for row in rows)
    written = draft.formula or _if_it_fits(draft.likely, low, high)
    if not written:
        dice = _fitting(low, high, rows)
        if low != 1:
            notes.append(f"No dice are named for {span(low, high)}, so {dice} is used. Check it.")
        return dice
    try:
        dice = str(formula.parse(written))
    except UserError as error:
        dice = _fitting(low, high, rows)
        notes.append(f"{printable(str(error))} For now {dice} is used, to fit the rows.")
    sides = dice.partition("d")[2]
    if sides in formula.DIGIT_DICE and dice in (f"d{sides}", f"1d{sides}"):
        meant = f"d{sides}" if _by_digit(rows, sides) else f"1d{sides}" if low == 1 else dice
        if meant != dice:
            how = "a die for each digit" if meant[0] == "d" else f"one die of {sides} sides"
            notes.append(f"To fit the rows, {dice} is read as {meant}: {how}.")
        return meant
    return dice


def _if_it_fits(written: str, low: int, high: int) -> str:
    with suppress(UserError):
        if written and ((dice := formula.parse(written)).low, dice.high) == (low, high):
            return written
    return ""


def _by_digit(rows: tuple[Row, ...], sides: str) -> bool:
    face = re.compile(f"[1-{sides[0]}]{{{len(sides)}}}")
    return all(face.fullmatch(str(end)) for row in rows for end in (row.low, row.high))


def _fitting(low: int, high: int, rows: tuple[Row, ...]) -> str:
    usual = _USUAL_DICE.get((low, high), "")
    if usual and (usual[0] != "d" or _by_digit(rows, usual[1:])):
        return usual
    if 2 <= low <= 4 and high % low == 0 and high // low in (4, 6, 8, 10, 12, 20):
        return f"{low}d{high // low}"
    return str(formula.parse(f"1d{high - low + 1}{low - 1:+}"))
