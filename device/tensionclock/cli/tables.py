"""`tensionclock tables`: try a file of random tables without a box."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tensionclock.errors import UserError
from tensionclock.importers.choices import CHOICES

if TYPE_CHECKING:
    from tensionclock.importers.reading import ImportResult


@click.group()
def tables() -> None:
    """Work with files of random tables."""


@tables.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--header/--no-header", default=None, help=f"{CHOICES['header']}.")
@click.option("--join/--no-join", default=None, help=f"{CHOICES['join']}.")
@click.option("--split/--no-split", default=None, help=f"{CHOICES['split']}.")
def check(file: Path, as_json: bool, **flags: bool | None) -> None:
    """Read FILE, and show its tables, their odds, their faults and what was left out."""
    from tensionclock.importers.reading import MAX_BYTES, read_tables

    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {file}: {error.strerror}. Name a file of tables.") from None
    settled = {choice: flag for choice in CHOICES if (flag := flags[choice]) is not None}
    reading = read_tables(data, file.name, settled)
    text = _as_json(reading) if as_json else "\n".join(_as_lines(reading))
    encoding = sys.stdout.encoding or "ascii"
    click.echo(text.encode(encoding, "backslashreplace").decode(encoding))


def _as_json(reading: "ImportResult") -> str:
    from msgspec import to_builtins

    found = []
    for table in reading.tables:
        rows = [
            {"low": row.low, "high": row.high, "text": row.text}
            | ({"tier": row.tier} if row.tier else {})
            | ({"headline": row.headline} if row.headline else {})
            for row in table.rows
        ]
        tiers = {"tiers": [row.tier for row in table.rows]} if table.kind == "simple" else {}
        found.append({"name": table.name, "formula": table.formula, "rows": rows, **tiers})
    answer = {"tables": found, "warnings": reading.warnings}
    rest = {"left_out": to_builtins(reading.left_out), "choices": reading.choices}
    return json.dumps(answer | rest, indent=2)


def _as_lines(reading: "ImportResult") -> Iterator[str]:
    from tensionclock.rules.table_odds import examine, span
    from tensionclock.rules.words import counted

    for table in reading.tables:
        yield f"{table.name} ({table.formula}, {counted(len(table.rows), 'row')})"
        found = examine(table)
        for row, odds, tier in zip(table.rows, found.odds, found.tiers, strict=True):
            roll = tier if table.kind == "simple" else span(row.low, row.high)
            yield f"  {roll:>9}  {odds:5.1f}%  {' '.join(row.text.split())}"
        yield ""
    for it in reading.left_out:
        place = f"{it.part}, row {it.line}" if it.part else f"line {it.line}"
        yield f"Left out, {place if it.line else it.part} ({it.why}): {it.text}"
    for choice, on in reading.choices.items():
        answer, flag = ("yes", f"--no-{choice}") if on else ("no", f"--{choice}")
        yield f"{CHOICES[choice]}: {answer}. To change that, add {flag}."
    yield from (f"Warning: {warning}" for warning in reading.warnings)
    yield f"{counted(len(reading.tables), 'table')}, {counted(len(reading.warnings), 'warning')}."
