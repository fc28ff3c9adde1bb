"""Works out what each column of a table holds, from its heading or its cells."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tensionclock.errors import UserError
from tensionclock.importers.text.rolls import dated_rolls, dice_in, roll_in, steps, tier_in
from tensionclock.rules.words import MAX_HEADLINE

_WORDS = {
    "roll": r"(?:dic?e )?(?:rolls?|range|total)|dic?e(?: result)?|d|#|no|nr|number|"
    r"wurf|würfel|dés?|jet|dados?|tirada",
    "low": r"(?:roll |range )?(?:low|from|min|minimum|start|von)(?: roll)?",
    "high": r"(?:roll |range )?(?:high|to|max|maximum|end|bis)(?: roll)?",
    "weight": r"weights?|weighting|chance|odds|probability|gewicht|poids",
    "tier": r"tier|rarity|severity|frequency",
    "headline": r"headline",
    "text": r"results?|text|entry|entries|description|outcome|effect|name|item|event|"
    r"encounters?|complications?",
}
_ROLES = {role: re.compile(words) for role, words in _WORDS.items()}
MAX_COLUMNS = 100
DASHES = "-–—−"
_NOTHING = re.compile(r"[-–—−.x×]{0,3}|n/a", re.I)


class Line(NamedTuple):
    """A row of cells, with its line number in the file."""

    number: int
    cells: list[str]
    heads: bool = False
    """The format itself marks this line as a header."""
    also: Sequence[int] = ()
    """The other lines of the file that its cells came from."""

    @property
    def numbers(self) -> list[int]:
        return [self.number, *self.also]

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
    headline: int | None = None
    named_by: int | None = None
    """Of several tables in one grid, the column whose heading tells this one apart."""


NO_HEADER = Line(0, [])


def trimmed(number: int, cells: list[str]) -> list[str]:
    if any(map(str.strip, cells[MAX_COLUMNS:])):
        raise UserError(f"Line {number} has over {MAX_COLUMNS} columns. Remove some.")
    return cells[:MAX_COLUMNS]


def role(heading: str) -> str:
    """What a heading says that its column holds: a key of `_WORDS`, or nothing."""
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


def is_nothing(cell: str) -> bool:
    """Empty, or a dash that says so."""
    return _NOTHING.fullmatch(cell) is not None


def is_header(line: Line) -> bool:
    cells = line.filled
    if line.heads or len(cells) < 2 or any(is_roll(it) or tier_in(it) for it in cells[:3]):
        return line.heads
    # Further along a row, dice are more often a number of monsters than a heading.
    roles = {role(it) for at, it in enumerate(cells) if at == 0 or not dice_in(it)}
    return bool(roles - {"", "text", "headline"}) or ("text" in roles and any(map(role, cells[1:])))


def used_columns(body: list[Line]) -> list[int]:
    """Those that hold more than dashes, unless the table would then have no text."""
    width = max(len(line.cells) for line in body)
    filled = [at for at in range(width) if any(line.at(at) for line in body)]
    used = [at for at in filled if any(line.at(at).strip(DASHES) for line in body)]
    return used if len(used) > 1 else filled


def columns(header: Line, body: list[Line]) -> list[Columns]:
    """One for each table, since some stand side by side or share their text."""
    used = used_columns(body)
    roles = [role(cell) for cell in header.cells]
    if "headline" in roles and len(header.filled) > 1 + bool({"roll", "tier", "weight"} & {*roles}):
        at = roles.index("headline")
        if used != [at] and all(len(line.at(at)) <= MAX_HEADLINE for line in body):
            rest = [it for it in used if it != at]
            return [it._replace(headline=at) for it in _layouts(header, body, rest)]
    return _layouts(header, body, used)


def _layouts(header: Line, body: list[Line], used: list[int]) -> list[Columns]:
    """The first that fits: Min and Max, a grid, named rolls, weights, unnamed rolls, tiers."""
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
    if keys := _rolls_for_each_place(header, wide, used):
        return [Columns("roll", key, rest(*keys), named_by=key) for key in keys]
    keys = [at for at in named("roll") if share(at) >= 0.5]
    # After the rolls, "Number" is how many monsters there are.
    amounts = {header.at(at) for at in keys if header.at(at)[0] in "Nn#"}
    amounts -= {header.at(at) for at in keys[:1]}
    keys = [at for at in keys if at - 1 not in keys and header.at(at) not in amounts]
    if not keys and named("weight"):
        return [Columns("weight", named("weight")[0], rest())]
    if not keys and share(used[0]) >= 0.5:
        keys = [used[0]]
        if len(used) > 2 and _ends_ranges(body, used[0], used[1]):
            return [Columns("roll", used[0], used[2:], used[1])]
        twins = [at for at in used[2:-1] if header.at(at) == header.at(used[0])]
        keys += [at for at in twins if _counts_up(body, at)]
    if not keys and not header.cells and len(used) == 2 and _holds_weights(wide, used[1]):
        return [Columns("weight", used[1], used[:1])]
    tiers = [] if keys else [at for at in used if share(at, tiers=True) > 0.5]
    if not keys and not tiers:
        keys = [at for at in used[1:] if _counts_up(body, at)][:1]
    if len(keys) == 1:
        return [Columns("roll", keys[0], rest(keys[0]))]
    if keys:
        ends = zip(keys, [*keys[1:], used[-1] + 1], strict=True)
        return [Columns("roll", key, [at for at in used if key < at < end]) for key, end in ends]
    return [Columns("tier", tiers[0], rest(tiers[0])) if tiers else Columns("plain", None, used)]


def _rolls_for_each_place(header: Line, wide: list[Line], used: list[int]) -> list[int]:
    """Neighbouring columns that each cover a die, as for the terrains of an encounter grid."""
    spans = {at: span for at in used if header.at(at) and (span := _die_covered(wide, at))}
    keys = list(spans)
    if not 1 < len(keys) < len(used) or _ends_ranges(wide, keys[0], keys[1]):
        return []
    # Levels and prices count up too, but each to its own end, and with no row skipped.
    skips = any(is_nothing(line.at(at)) for line in wide for at in keys)
    alike = len(set(spans.values())) == 1 or all(dice_in(header.at(at)) for at in keys)
    together = used.index(keys[-1]) - used.index(keys[0]) == len(keys) - 1
    return keys if together and (skips or alike) else []


def _die_covered(wide: list[Line], at: int) -> tuple[int, int] | None:
    cells = [line.at(at) for line in wide if not is_nothing(line.at(at))]
    if not cells or not all(map(is_roll, cells)):
        return None
    rolls = [roll_in(cell) or dated_rolls(cell)[0] for cell in cells]
    low, high = min(rolls).low, max(roll.high for roll in rolls)
    covers = steps(sorted(rolls)) >= 0.75 * (len(rolls) - 1)  # But for a slip or two.
    return (low, high) if (low <= 4 or low == 11) and low < high and covers else None


def _holds_weights(wide: list[Line], at: int) -> bool:
    """Small numbers that do not count out a die."""
    cells = [line.at(at) for line in wide]
    small = len(cells) > 1 and all(re.fullmatch(r"\d{1,3}%?", cell) for cell in cells)
    return small and (len(cells) < 4 or len(set(cells)) < len(cells) or not _counts_up(wide, at))


def _ends_ranges(body: list[Line], first: int, second: int) -> bool:
    """The two columns are a minimum and a maximum."""
    pairs = [(roll_in(line.at(first)), roll_in(line.at(second))) for line in body]
    rows = [(low, high) for low, high in pairs if low]
    joined = sum(bool(end and end.high + 1 == low.low) for (_, end), (low, _) in pairwise(rows))
    return joined > 0 and joined * 2 >= len(rows) and all(low.low == low.high for low, _ in rows)


def _counts_up(body: list[Line], at: int) -> bool:
    rolls = [roll for line in body if (roll := roll_in(line.at(at)))]
    joined = steps(rolls)
    return joined > 0 and joined >= 0.7 * (len(rolls) - 1) and len(rolls) * 2 >= len(body)
