"""Dice formulas, such as 1d8+1d12, d%, d66, 4dF, 4d6kh3 or (1d6+2)*10."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from tensionclock.errors import UserError

MAX_LETTERS = 100
MAX_DICE = 100
MAX_SIDES = 100_000
MAX_TOTAL = 1_000_000
MAX_STEPS = 1_000_000
"""Of arithmetic, to work out the exact odds."""

# Read digit by digit. With a count in front, as in 1d66, a die has that many sides.
DIGIT_DICE = ("44", "66", "88", "666", "888")

_TOKEN = re.compile(r"(\d*)d(\d+|%|f)(?:(kh|kl|k|dh|dl|d)(\d*))?|\d+|[-+*()]", re.ASCII)
_SPELLINGS = str.maketrans("×x·−–—w", "***---d")
_REMEDY = "Write one such as 1d8+1d12, d100, d66, 4dF, 4d6kh3 or 2d6*10."


@dataclass(frozen=True)
class DiceTerm:
    """Like dice, thrown together."""

    count: int
    sides: str
    by_digit: bool = False
    keep: int = 0
    """The highest so many, or the lowest if negative. 0 keeps all."""
    times: int = 1

    @property
    def faces(self) -> Sequence[int]:
        if self.by_digit:
            return _digit_faces(self.sides)
        return range(-1, 2) if self.sides == "F" else range(1, int(self.sides) + 1)

    @property
    def ends(self) -> list[int]:
        kept = abs(self.keep) or self.count
        return sorted(self.faces[end] * kept * self.times for end in (0, -1))

    def total(self, faces: Sequence[int]) -> int:
        kept = sorted(faces, reverse=self.keep > 0)[: abs(self.keep) or None]
        return sum(kept) * self.times

    def __str__(self) -> str:
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        times = f"*{abs(self.times)}" if abs(self.times) != 1 else ""
        sign = "-" if self.times < 0 else "+"
        return f"{sign}{'' if self.by_digit else self.count}d{self.sides}{keep}{times}"


@dataclass(frozen=True)
class Formula:
    """A sum of dice and a bonus."""

    dice: tuple[DiceTerm, ...]
    bonus: int = 0

    def __str__(self) -> str:
        bonus = f"{self.bonus:+}" if self.bonus else ""
        return ("".join(map(str, self.dice)) + bonus).removeprefix("+")

    @property
    def low(self) -> int:
        return self.bonus + sum(dice.ends[0] for dice in self.dice)

    @property
    def high(self) -> int:
        return self.bonus + sum(dice.ends[1] for dice in self.dice)

    def roll(self, below: Callable[[int], int]) -> int:
        """`below(n)` gives a random number from 0 to n - 1."""
        return self.bonus + sum(
            dice.total([dice.faces[below(len(dice.faces))] for _ in range(dice.count)])
            for dice in self.dice
        )

    def distribution(self) -> dict[int, int]:
        """How many equally likely throws give each total, lowest total first."""
        ways = {self.bonus: 1}
        for dice in self.dice:
            if dice.keep:
                ways = _added(ways, _kept_ways(dice))
            else:
                for _ in range(dice.count):
                    ways = _added(ways, {face * dice.times: 1 for face in dice.faces})
        return dict(sorted(ways.items()))


@lru_cache
def _digit_faces(sides: str) -> tuple[int, ...]:
    faces = [0]
    for digit in sides:
        faces = [tens * 10 + unit for tens in faces for unit in range(1, int(digit) + 1)]
    return tuple(faces)


def _added(first: dict[int, int], second: dict[int, int]) -> dict[int, int]:
    ways: dict[int, int] = {}
    for a, a_ways in first.items():
        for b, b_ways in second.items():
            ways[a + b] = ways.get(a + b, 0) + a_ways * b_ways
    return ways


def _kept_ways(dice: DiceTerm) -> dict[int, int]:
    ways: Counter[int] = Counter()
    for faces in combinations_with_replacement(dice.faces, dice.count):
        repeats = prod(factorial(faces.count(face)) for face in set(faces))
        ways[dice.total(faces)] += factorial(dice.count) // repeats
    return ways


def steps(formula: Formula) -> int:
    """An upper bound on the work in `distribution`."""
    work, totals, span = 0, 1, 1
    for dice in formula.dice:
        sides = len(dice.faces)
        if dice.keep:
            work += comb(sides + dice.count - 1, dice.count) * dice.count * 2
        for _ in range(abs(dice.keep) or dice.count):
            work += totals * sides
            span += (dice.faces[-1] - dice.faces[0]) * abs(dice.times)
            totals = min(totals * sides, span)
    return work


class _BadFormula(Exception):
    """Says what is wrong, to follow the formula in a sentence."""

    def __init__(self, reason: str = f"is not a dice formula. {_REMEDY}") -> None:
        super().__init__(reason)


def _sum(tokens: list[str]) -> Formula:
    total = _product(tokens)
    while tokens and tokens[0] in ("+", "-"):
        term = _product(tokens)
        total = Formula(total.dice + term.dice, total.bonus + term.bonus)
    return total


def _product(tokens: list[str]) -> Formula:
    value = _factor(tokens)
    while tokens and tokens[0] == "*":
        tokens.pop(0)
        other = _factor(tokens)
        if value.dice and other.dice:
            raise _BadFormula("multiplies dice by dice. Multiply by a number, as in 2d6*10.")
        value = _scaled(other, value.bonus) if other.dice else _scaled(value, other.bonus)
    return value


def _scaled(value: Formula, by: int) -> Formula:
    dice = tuple(replace(dice, times=dice.times * by) for dice in value.dice if by)
    return Formula(dice, value.bonus * by)


def _factor(tokens: list[str]) -> Formula:
    token = tokens.pop(0) if tokens else ""
    if token in ("+", "-"):
        return _scaled(_factor(tokens), int(token + "1"))
    if token == "(":
        inner = _sum(tokens)
        if not tokens or tokens.pop(0) != ")":
            raise _BadFormula
        return inner
    return Formula((), int(token)) if token.isdigit() else Formula((_dice(token),))


def _dice(token: str) -> DiceTerm:
    found = _TOKEN.fullmatch(token)
    if not found or not found[2]:
        raise _BadFormula
    count, choice = int(found[1] or 1), found[3]
    sides = {"%": "100", "00": "100", "f": "F"}.get(found[2]) or str(int(found[2]))
    if count < 1 or (sides != "F" and not 1 <= int(sides) <= MAX_SIDES):
        raise _BadFormula(f"needs at least one die, of 1 to {MAX_SIDES:,} sides.")
    keep = 0
    if choice:
        named = int(found[4] or 1)
        kept = named if choice.startswith("k") else count - named
        if not 1 <= kept <= count:
            raise _BadFormula("must keep between one and all of its dice, as in 4d6kh3.")
        keep = 0 if kept == count else -kept if choice in ("kl", "dh") else kept
    return DiceTerm(count, sides, not found[1] and sides in DIGIT_DICE, keep)


def _tidied(formula: Formula) -> Formula:
    """One spelling for one throw: like dice together, and small dice first."""
    merged: list[DiceTerm] = []
    for dice in sorted(
        formula.dice,
        key=lambda it: (it.times < 0, -abs(it.times), len(it.faces), it.sides, it.keep, it.count),
    ):
        alike = merged and replace(merged[-1], count=dice.count) == dice
        if alike and not dice.keep and not dice.by_digit:
            dice = replace(dice, count=merged.pop().count + dice.count)
        merged.append(dice)
    return Formula(tuple(merged), formula.bonus)


def _read(text: str) -> Formula:
    if len(text) > MAX_LETTERS:
        raise _BadFormula(f"is too long. A formula has at most {MAX_LETTERS} characters.")
    spelled = text.lower().translate(_SPELLINGS)
    spelled = re.sub(r"(?<=\d)\s+(?=d\s*\d)|(?<=d)\s+(?=\d)|(?<=\d)\s+(?=k)", "", spelled)
    tokens = [found[0] for found in _TOKEN.finditer(spelled)]
    if "".join(tokens) != "".join(spelled.split()):
        raise _BadFormula
    formula = _tidied(_sum(tokens))
    if tokens or not formula.dice:
        raise _BadFormula
    if sum(dice.count for dice in formula.dice) > MAX_DICE:
        raise _BadFormula(f"has too many dice. Use at most {MAX_DICE}.")
    if max(-formula.low, formula.high) > MAX_TOTAL:
        raise _BadFormula(f"gives totals that are too large. Keep them within {MAX_TOTAL:,}.")
    if steps(formula) > MAX_STEPS or len(str(formula)) > MAX_LETTERS:
        raise _BadFormula("is too big to work out exactly. Use fewer or smaller dice.")
    return formula


@lru_cache(maxsize=256)
def parse(text: str) -> Formula:
    try:
        return _read(text)
    except _BadFormula as reason:
        raise UserError(f'"{text[:40]}" {reason}') from None
