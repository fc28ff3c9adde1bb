"""One measurement beside its goal."""

from collections.abc import Iterable
from typing import NamedTuple


class Figure(NamedTuple):
    """A named measurement, its goal if it has one, and whether it reaches that."""

    name: str
    measured: str
    goal: str
    met: bool


def show(figures: Iterable[Figure]) -> None:
    for it in figures:
        verdict = f" [{'met' if it.met else 'MISSED'}: {it.goal}]" if it.goal else ""
        print(f"{it.name}: {it.measured}{verdict}", flush=True)
