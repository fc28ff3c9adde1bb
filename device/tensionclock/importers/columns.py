"""Works out what each column of a table holds, from its heading or its cells."""

import re
from itertools import pairwise
from typing import NamedTuple

from tensionclock.errors import UserError
from tensionclock.importers.rolls import dated_rolls, dice_in, roll_in, tier_in

_WORDS = {
    "roll": r"(?:dic?e )?(?:rolls?|range|total)|dic?e(?: result)?|d|#|no|nr|number|"
    r"wurf|würfel|dés?|jet|dados?|tirada",
    "low": r"(?:roll |range )?(?:low|from|min|minimum|start|von)(?: roll)?",
    "high": r"(?:roll |range )?(?:high|to|max|maximum|end|bis)(?: roll)?",
    "weight": r"weights?|weighting|chance|odds|probability|gewicht|poids",
    "tier": r"tier|rarity|severity|frequency",
    "text": r"results?|text|entry|entries|description|outcome|effect|name|item|event|"
    r"encounters?|complications?",
}
_ROLES = {role: re.compile(words) for role, words in _WORDS.items()}
MAX_COLUMNS = 100


class Line(NamedTuple):
    """A row of cells, with its line number in the file."""

    number: int
    cells: list[str]
    heads: bool = False
    """The format itself marks this line as a header."""

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Columns(NamedTuple):
    """Which columns hold one table's keys and its text."""

    kind: str
    """roll, tier, weight or plain."""
    key: int | None
    texts: list[int]
    high: int | None = None


def trimmed(number: int, cells: list[str]) -> list[str]:
    if any(map(str.strip, cells[MAX_COLUMNS:])):
        raise UserError(f"Line {number} has over {MAX_COLUMNS} columns. Remove some.")
    return cells[:MAX_COLUMNS]


def role(heading: str) -> str:
    if len(heading) > 120:
        return ""
    dice = dice_in(heading)
    bare = re.sub(r"\([^()]*\)", "", heading.replace(dice, "") if dice else heading)
    word = " ".join(bare.lower().replace("_", " ").split()).strip(" .:")
    named = next((name for name, words in _ROLES.items() if words.fullmatch(word)), "")
    if dice and (not word or (named in ("", "text") and heading.lower().startswith("d"))):
        return "roll" if not word or heading.startswith(dice) else named
    return named


def is_roll(cell: str) -> bool:
    return bool(cell and (roll_in(cell) or dated_rolls(cell)))


def is_header(line: Line) -> bool:
    cells = line.filled
    if line.heads or len(cells) < 2 or any(is_roll(it) or tier_in(it) for it in cells[:3]):
        return line.heads
    # Further along a row, dice are more often a number of monsters than a heading.
    roles = {role(it) for at, it in enumerate(cells) if at == 0 or not dice_in(it)}
    return bool(roles - {"", "text"}) or ("text" in roles and any(map(role, cells[1:])))


def columns(header: Line, body: list[Line]) -> list[Columns]:
    """One for each table, since some stand side by side."""
    width = max(len(line.cells) for line in body)
    used = [at for at in range(width) if any(line.at(at) for line in body)]
    roles = {at: role(header.at(at)) for at in used}
    wide = [line for line in body if len(line.filled) > 1]

    def share(at: int, tiers: bool = False) -> float:
        cells = [line.at(at) for line in wide if line.at(at)]
        cells = cells[:: len(cells) // 200 + 1]
        return sum(bool(tier_in(it) if tiers else is_roll(it)) for it in cells) / (len(cells) or 1)

    def named(*wanted: str) -> list[int]:
        return [at for at in used if roles[at] in wanted]

    def rest(*taken: int) -> list[int]:
        return [at for at in used if at not in taken and roles[at] != "weight"]

    if named("low") and named("high"):
        low, high = named("low")[0], named("high")[0]
        return [Columns("roll", low, rest(low, high), high)]
    if len(used) == 1 and all(is_roll(line.at(used[0])) for line in body) and header.cells:
        return [Columns("roll", used[0], [])]
    keys = [at for at in named("roll") if share(at) >= 0.5]
    if not keys and named("weight"):
        return [Columns("weight", named("weight")[0], rest())]
    if not keys and share(used[0]) >= 0.5:
        keys = [used[0]]
        if len(used) > 2 and _ends_ranges(body, used[0], used[1]):
            return [Columns("roll", used[0], used[2:], used[1])]
        twins = [at for at in used[2:] if header.at(at) == header.at(used[0])]
        keys += [at for at in twins if _counts_up(body, at) and at != used[-1]]
    if not keys and not any(share(at, tiers=True) > 0.5 for at in used):
        keys = [at for at in used[1:] if _counts_up(body, at)][:1]
    if len(keys) == 1:
        return [Columns("roll", keys[0], rest(keys[0]))]
    if keys:
        ends = zip(keys, [*keys[1:], width], strict=True)
        return [Columns("roll", key, [at for at in used if key < at < end]) for key, end in ends]
    for at in used:
        if share(at, tiers=True) > 0.5:
            return [Columns("tier", at, rest(at))]
    return [Columns("plain", None, used)]


def _ends_ranges(body: list[Line], first: int, second: int) -> bool:
    pairs = [(roll_in(line.at(first)), roll_in(line.at(second))) for line in body]
    rows = [(low, high) for low, high in pairs if low]
    steps = pairwise(rows)
    joined = sum(bool(high and high.high + 1 == after[0].low) for (_, high), after in steps)
    return joined > 0 and joined * 2 >= len(rows) and all(low.low == low.high for low, _ in rows)


def _counts_up(body: list[Line], at: int) -> bool:
    rolls = [roll for line in body if (roll := roll_in(line.at(at)))]
    joined = sum(a.high < b.low <= a.high + 1 for a, b in pairwise(rolls))
    return joined > 0 and joined >= 0.7 * (len(rolls) - 1) and len(rolls) * 2 >= len(body)
