"""The rows that a new table starts with, for any dice."""

from itertools import pairwise

from msgspec.structs import replace

from tensionclock.rules import formula
from tensionclock.rules.tables import RandomTable, Row

MAX_SINGLE = 36
"""Up to as many totals as d66 has, each gets a row. More are shared out in ranges."""
_RANGES = range(20, 9, -1)


def with_blank_rows(table: RandomTable) -> RandomTable:
    """Rows with no gap and no overlap. Ranges are of one size, where 10 to 20 of them can be."""
    totals = list(formula.parse(table.formula).distribution())
    count = size = len(totals)
    if size > MAX_SINGLE:
        count = next((it for it in _RANGES if size % it == 0), _RANGES[0])
    starts = (size * at // count for at in range(count + 1))
    rows = (Row("", totals[start], totals[end - 1]) for start, end in pairwise(starts))
    return replace(table, rows=tuple(rows))
