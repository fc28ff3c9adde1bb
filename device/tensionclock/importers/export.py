"""Writes a table as CSV or Markdown, in a form that reads back the same."""

from tensionclock.importers.escaping import csv_bytes, markdown_cell, markdown_text
from tensionclock.rules.tables import TIER_NAMES, RandomTable, Row

AS_WRITTEN = "Result (as written)"
"""A column with this heading holds entries as the box has them, so nothing is read into them."""


def to_csv(table: RandomTable) -> bytes:
    headings, *texts = _texts(table)
    rows = ((_roll(table, row), *cells) for row, cells in zip(table.rows, texts, strict=True))
    return csv_bytes([(table.name, ""), (_dice(table), *headings), *rows])


def to_markdown(table: RandomTable) -> bytes:
    headings, *texts = _texts(table)
    lines = [f"# {markdown_text(table.name)}", ""]
    lines += [f"| `{_dice(table)}` | {' | '.join(headings)} |", "|---|" + "---|" * len(headings)]
    for row, cells in zip(table.rows, texts, strict=True):
        lines.append(f"| {_roll(table, row)} | {' | '.join(map(markdown_cell, cells))} |")
    return "\n".join([*lines, ""]).encode("utf-8", "replace")


def _dice(table: RandomTable) -> str:
    if table.kind == "simple":
        return f"Tier ({table.formula})"
    return table.formula + (" (severity)" if table.tiers == "severity" else "")


def _texts(table: RandomTable) -> list[tuple[str, ...]]:
    """The columns of text, with their headings first."""
    width = 2 if any(row.headline for row in table.rows) else 1
    pairs = [(AS_WRITTEN, "Headline"), *((row.text, row.headline) for row in table.rows)]
    return [pair[:width] for pair in pairs]


def _roll(table: RandomTable, row: Row) -> int | str:
    if table.kind == "simple":
        return TIER_NAMES[table.tiers][row.tier] if row.tier else ""
    # A spreadsheet would take "1-4" for a date.
    return row.low if row.low == row.high else f"{row.low} to {row.high}"
