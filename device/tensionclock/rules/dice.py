"""Six-sided dice, and what a roll of them means."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct

FULL = 6
"""The sixth die fills the pool."""


class D6(Protocol):
    """A source of six-sided dice."""

    def roll(self, count: int) -> tuple[int, ...]: ...


class Draw(Struct, frozen=True):
    """What a random table gave."""

    table: str
    total: int
    tier: str
    text: str
    headline: str = ""
    """The entry's own, or else its opening."""


class Answer(Struct, frozen=True):
    """What the pool's dice showed. A GM with real dice may say only whether there was a 1."""

    faces: tuple[int, ...] | None
    any_one: bool


class Unanswered(Exception):
    """The GM has yet to throw `count` real dice, after those that gave `answers`."""

    def __init__(self, count: int, answers: tuple[Answer, ...]) -> None:
        self.count = count
        self.answers = answers


Drawer = Callable[[str], Draw | None]


class Dice:
    """All the chance that one command may use."""

    def __init__(self, d6: D6, drawer: Drawer | None = None) -> None:
        self.roll = d6.roll
        self.answers: tuple[Answer, ...] = ()
        self._drawer = drawer
        self._thrown = 0

    def throw(self, count: int, *, real: bool) -> Answer:
        """Roll the pool's dice, unless the GM has, or is to."""
        self._thrown += 1
        if self._thrown <= len(self.answers):
            return self.answers[self._thrown - 1]
        if real:
            raise Unanswered(count, self.answers)
        faces = self.roll(count)
        return Answer(faces, 1 in faces)

    def draw(self, table: str | None) -> Draw | None:
        return self._drawer(table) if self._drawer and table else None


class Roll(Struct, frozen=True):
    """A roll as the GM knows it."""

    count: int
    faces: tuple[int, ...] | None
    complication: bool
    secret: bool


class SeenRoll(Struct, frozen=True):
    """A roll as players know it: of a secret one, only how many dice it had."""

    count: int
    faces: tuple[int, ...] | None
    complication: bool | None


def seen(roll: Roll) -> SeenRoll:
    if roll.secret:
        return SeenRoll(roll.count, None, None)
    return SeenRoll(roll.count, roll.faces, roll.complication)


def odds(count: int) -> float:
    """The chance of a Complication, in percent. An empty pool rolls one die."""
    return round(100 * (1 - (5 / 6) ** max(count, 1)), 1)
