"""Each row's chance of being drawn, and what is wrong with a table."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, groupby, islice

from msgspec import Struct, structs

from tensionclock.errors import UserError
from tensionclock.rules import formula
from tensionclock.rules.tables import (
    BANDS,
    STANDARD_FORMULAS,
    TIER_NAMES,
    RandomTable,
    Row,
    tier_of,
)

MAX_WARNINGS = 20


class Examination(Struct, frozen=True):
    """A random table's odds and faults."""

    odds: list[float]
    """Percent, for each row."""
    tiers: list[str]
    """Each row's tier; empty if it has none, or spans several."""
    warnings: list[str]


def examine(table: RandomTable) -> Examination:
    dice = formula.parse(table.formula)
    table = structs.replace(table, formula=str(dice))
    require_usable(table)
    return (_simple if table.kind == "simple" else _advanced)(table, dice.distribution())


def require_usable(table: RandomTable) -> None:
    """All that `examine` refuses, without the cost of the odds."""
    dice, simple = str(formula.parse(table.formula)), table.kind == "simple"
    if simple and dice not in STANDARD_FORMULAS:
        raise UserError(
            f"A simple table rolls {' or '.join(STANDARD_FORMULAS)}. "
            f"Choose one of those, or make it an advanced table to roll {dice}."
        )
    for number, row in enumerate(table.rows, 1):
        if simple and row.tier is None:
            raise UserError(f"Row {number} has no tier. Give each row of a simple table one.")
        if not simple and row.low > row.high:
            raise UserError(
                f"Row {number} runs from {row.low} down to {row.high}. Put the lower number first."
            )


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}" if low < 0 else f"{low}-{high}"


def _simple(table: RandomTable, ways: dict[int, int]) -> Examination:
    tiers = [row.tier for row in table.rows if row.tier]
    names, sizes, throws = TIER_NAMES[table.tiers], Counter(tiers), sum(ways.values())
    chance = {tier: 100 * sum(ways[it] for it in band) / throws for tier, band in BANDS.items()}
    return Examination(
        [chance[tier] / sizes[tier] for tier in tiers],
        [names[tier] for tier in tiers],
        [
            f"The {names[tier]} tier is empty, so {chance[tier]:.0f}% of rolls have no result. "
            "Add a row to it."
            for tier in BANDS
            if not sizes[tier]
        ],
    )


def _advanced(table: RandomTable, ways: dict[int, int]) -> Examination:
    totals, throws = list(ways), sum(ways.values())
    reaches = []
    steps = [0] * (len(totals) + 1)
    for row in table.rows:
        reach = range(bisect_left(totals, row.low), bisect_right(totals, row.high))
        reaches.append(reach)
        steps[reach.start] += 1
        steps[reach.stop] -= 1
    sharers = list(accumulate(steps[:-1]))
    # Whole numbers, so that a rare total is not lost in the rounding of a running sum.
    unit = 10**18
    shares = (ways[it] * unit // (n or 1) for it, n in zip(totals, sharers, strict=True))
    running = [0, *accumulate(shares)]
    warnings = list(islice(_faults(table, totals, reaches, sharers), MAX_WARNINGS + 1))
    if len(warnings) > MAX_WARNINGS:
        warnings[-1] = "There are more faults. Fix these first to see the rest."
    return Examination(
        [100 * (running[it.stop] - running[it.start]) / (throws * unit) for it in reaches],
        [_tier(table, totals, reach) for reach in reaches],
        warnings,
    )


def _tier(table: RandomTable, totals: list[int], reach: range) -> str:
    if table.formula not in STANDARD_FORMULAS:
        return ""
    tiers = {tier_of(table, totals[at]) for at in reach}
    tier = tiers.pop() if len(tiers) == 1 else None
    return TIER_NAMES[table.tiers][tier] if tier else ""


def _faults(
    table: RandomTable, totals: list[int], reaches: list[range], sharers: list[int]
) -> Iterator[str]:
    rows = table.rows
    rolls = f"{table.formula} rolls {span(totals[0], totals[-1])}"
    ordered = sorted(range(len(rows)), key=lambda at: rows[at].low)

    def named(at: int) -> str:
        return f"{at + 1} ({span(rows[at].low, rows[at].high)})"

    for covered, run in groupby(range(len(totals)), lambda at: sharers[at] > 0):
        if not covered:
            gap = [totals[at] for at in run]
            before = [at for at in ordered if rows[at].high < gap[0]]
            place = (
                f"after row {named(before[-1])}" if before else f"before row {named(ordered[0])}"
            )
            at_an_end = gap[0] == totals[0] or gap[-1] == totals[-1]
            remedy = f"Add a row, or check the formula: {rolls}" if at_an_end else "Add a row"
            yield f"There is a gap {place}: {span(gap[0], gap[-1])} has no result. {remedy}."

    widest = None
    for at in ordered:
        if reaches[at] and widest is not None and reaches[at].start < reaches[widest].stop:
            last = min(reaches[at].stop, reaches[widest].stop) - 1
            yield (
                f"Rows {named(widest)} and {named(at)} overlap at "
                f"{span(totals[reaches[at].start], totals[last])}, where one is picked at random."
            )
        if reaches[at] and (widest is None or reaches[at].stop > reaches[widest].stop):
            widest = at

    for at, row in enumerate(rows):
        if not reaches[at]:
            yield f"Row {named(at)} can never come up: {rolls}. Check the row and the formula."
        elif _sticks_out(row, totals):
            yield f"Row {named(at)} goes beyond the dice: {rolls}. Check the row and the formula."


def _sticks_out(row: Row, totals: list[int]) -> bool:
    return row.low < totals[0] or row.high > totals[-1]
