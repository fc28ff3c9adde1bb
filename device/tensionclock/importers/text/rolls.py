"""What the first column of a table says: a range, a tier, or the dice to roll."""

import re
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from tensionclock.rules.tables import TIER_NAMES, Tier

_NUMBER = r"[-+−]?\d{1,7}"
_TO = r"(?:--?|[‐‑‒–—―−~]|\.\.\.?|…|to|bis|à)"
RANGE = (
    rf"(?:({_NUMBER})(?: ?{_TO} ?({_NUMBER})|(\+| or (?:more|higher|above))"
    r"|( or (?:less|lower|below)))?)"
)
_RANGE = re.compile(rf"[(\[]?{RANGE}[.):\]%]?", re.I)
_RUN = re.compile(r"\d{1,4}(?:(?:, ?| or | & )\d{1,4})+")
_BOUND = re.compile(rf"(≤|<=|≥|>=) ?({_NUMBER})")
_DIE = r"\d{0,3}[dw](?:\d{1,6}|%|f)(?:k[hl]?\d{0,2})?"
_DICE = re.compile(rf"(?<![\w-])-?{_DIE}(?: ?[-+*×x] ?(?:{_DIE}|\d{{1,7}})){{0,30}}(?![\w%])", re.I)
_MONTHS = (
    "jan|ene|gen|jän", "feb|fév|fev", "mar|mär|mrz|mrt", "apr|avr|abr", "may|mai|mag|mei|maj",
    "jun|juin|giu", "jul|juil|lug", "aug|aoû|ago", "sep|set", "oct|okt|ott|out", "nov",
    "dec|dez|déc|dic|des",
)  # fmt: skip
_NAMED_DATE = re.compile(
    r"(?:(\d\d?)[-./ ]{1,2})?([^\W\d]{3,9})\.?(?:[-./ ](\d\d?))?(?:,?[-/ ]\d{4})?"
)
_NUMBERED_DATE = re.compile(r"(\d{1,4})([-./])(\d\d?)\2(\d{1,4})(?:[ T]0?0:00(?::00)?)?")
_TIERS = {
    name.lower(): (tier, naming)
    for naming, names in TIER_NAMES.items()
    for tier, name in names.items()
}


class RollRange(NamedTuple):
    """The totals that one row covers."""

    low: int
    high: int
    open: Literal["", "up", "down"] = ""
    """As in "12+" and "2 or less"."""


@lru_cache(maxsize=256)
def roll_in(cell: str) -> RollRange | None:
    if len(cell) > 40:
        return None
    cell = re.sub(r'^(?:\'|=")|"$|(?<=\d)[.,]00?$', "", cell)
    if found := _RANGE.fullmatch(cell):
        low, high = _number(found[1]), _number(found[2] or found[1])
        if found[2] and found[1] in ("00", "000"):
            low = 0
        if found[2] == "0" and 0 < low <= 9:
            high = 10
        return RollRange(low, high, "up" if found[3] else "down" if found[4] else "")
    if found := _BOUND.fullmatch(cell):
        bound = _number(found[2])
        return RollRange(bound, bound, "down" if found[1][0] in "≤<" else "up")
    if _RUN.fullmatch(cell):
        run = [int(number) for number in re.findall(r"\d+", cell)]
        if run == list(range(run[0], run[0] + len(run))):
            return RollRange(run[0], run[-1])
    return None


def follows(before: RollRange, after: RollRange) -> bool:
    """On a d66, 21 follows 16. A ten-sided die shows 10 as 0."""
    step = after.low - before.high
    wraps = after.high == 0 and before.high in (9, 99)
    return step == 1 or (step == 5 and before.high % 10 == 6 and before.high > 10) or wraps


def steps(rolls: list[RollRange]) -> int:
    """How many of them follow the one before."""
    return sum(follows(*pair) for pair in pairwise(rolls))


def _number(text: str) -> int:
    return {"00": 100, "000": 1000}.get(text) or int(text.replace("−", "-"))


def dated_rolls(cell: str) -> list[RollRange]:
    """The ranges that a spreadsheet could have turned into this date."""
    pairs: list[tuple[int, int]] = []
    if len(cell) > 24:
        return []
    if re.fullmatch(r"4[3-9]\d{3}", cell):  # A date shown as its serial number.
        cell = (date(1899, 12, 30) + timedelta(int(cell))).isoformat()
    if found := _NUMBERED_DATE.fullmatch(cell):
        a, b, year = int(found[1]), int(found[3]), int(found[4])
        if len(found[1]) == 4:
            a, year = year, a
        pairs = [(a, b), *([(a * b, year % 100)] if 1 in (a, b) else [])]
    elif (found := _NAMED_DATE.fullmatch(cell.lower())) and (day := found[1] or found[3]):
        months = [n for n, names in enumerate(_MONTHS, 1) if re.match(names, found[2])]
        if found[1] or len(found[2]) <= 4:
            pairs = [(month, int(day) or 100) for month in months]
    return [RollRange(min(pair), max(pair)) for pair in pairs]


def dice_in(text: str) -> str:
    return found[0] if (found := _DICE.search(text[:300])) else ""


def dice_found(text: str) -> list[re.Match[str]]:
    return list(_DICE.finditer(text[:300]))


def name_and_dice(title: str) -> tuple[str, str]:
    """Takes apart a title such as "d6 Omens" or "Omens (2d10)"."""
    dice = dice_in(title)
    before, _, after = title.partition(dice) if dice else (title, "", "")
    before = re.sub(r"(?i)(?<=[(\[])roll (?:an? )?$", "", before) if dice else before
    if before.strip(" ([") and after.strip(" )]:"):
        return title.strip(" :"), dice
    name = before.rstrip(" ([,-–—") + " " + after.lstrip(" )]:,-–—")
    return (name if dice else title).strip(" :"), dice


def tier_in(text: str) -> tuple[Tier, Literal["rarity", "severity"]] | None:
    """Reads "Very rare", "very_rare:" or "Common (9-13)"."""
    word = re.sub(r"\([^()]*\)", "", text[:60]).strip(" :").lower()
    if not (found := _TIERS.get(re.sub(r"[-_]", " ", word))):
        return None
    return found[0], "severity" if found[1] == "severity" else "rarity"
