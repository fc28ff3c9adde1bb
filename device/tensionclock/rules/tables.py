"""Random tables, and which rows a total gives."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tensionclock.rules.words import Headline, Name, Text

MAX_ROWS = 10_000
STANDARD_FORMULAS = ("1d8+1d12", "2d10")

Tier = Literal["common", "uncommon", "rare", "very_rare"]
Total = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]

BANDS: dict[Tier, tuple[int, ...]] = {
    "common": (9, 10, 11, 12, 13),
    "uncommon": (7, 8, 14, 15),
    "rare": (5, 6, 16, 17),
    "very_rare": (2, 3, 4, 18, 19, 20),
}
TIER_NAMES: dict[str, dict[Tier, str]] = {
    "rarity": dict(zip(BANDS, ("Common", "Uncommon", "Rare", "Very Rare"), strict=True)),
    "severity": dict(zip(BANDS, ("Mild", "Moderate", "Major", "Extreme"), strict=True)),
}


class Row(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """One result of a random table, and the totals or the tier that give it."""

    text: Text
    low: Total = 0
    high: Total = 0
    tier: Tier | None = None
    """A simple table's rows have a tier in place of `low` and `high`."""
    headline: Headline = ""
    """A few words to read at a glance. Left empty, the text's opening serves."""


class RandomTable(Struct, frozen=True, forbid_unknown_fields=True):
    """A table to roll on."""

    name: Name
    formula: Annotated[str, Meta(max_length=100)]
    rows: Annotated[tuple[Row, ...], Meta(min_length=1, max_length=MAX_ROWS)]
    kind: Literal["advanced", "simple"] = "advanced"
    tiers: Literal["rarity", "severity"] = "rarity"


def tier_of(table: RandomTable, total: int) -> Tier | None:
    """Only the two standard formulas have tiers."""
    if table.formula not in STANDARD_FORMULAS:
        return None
    return next((tier for tier, totals in BANDS.items() if total in totals), None)


def rows_for(table: RandomTable, total: int) -> list[Row]:
    """The rows that a total picks among, evenly. Overlapping rows share it."""
    if table.kind == "simple":
        tier = tier_of(table, total)
        return [row for row in table.rows if row.tier == tier]
    return [row for row in table.rows if row.low <= total <= row.high]
