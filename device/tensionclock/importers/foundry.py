"""Foundry VTT RollTables, v9 to v13, and the simpler JSON that people write by hand."""

import re
from collections.abc import Iterator
from typing import Any

from tensionclock.errors import UserError
from tensionclock.importers.drafts import Draft, check_size, whole_weight
from tensionclock.importers.markup import from_html
from tensionclock.importers.rolls import roll_in
from tensionclock.rules.tables import Row
from tensionclock.rules.words import counted

_ROW_KEYS = ("results", "rows", "entries")
Fields = dict[str, Any]


def read_foundry(documents: list[object], warnings: list[str]) -> list[Draft]:
    if len(documents) == 1 and _is_words(documents[0]):
        documents = [{"results": documents[0]}]
    # A pack is a log: a later line replaces or deletes an earlier one with the same id.
    latest: dict[object, object] = {}
    for at, document in enumerate(documents):
        key = document.get("_id") if isinstance(document, dict) else None
        latest[key if isinstance(key, str) and key else at] = document
    tables = list(_tables(list(latest.values()), warnings))
    if not tables:
        raise UserError(
            'The file holds no table with "results". In Foundry, right-click a rollable table '
            "and choose Export Data."
        )
    check_size(sum(len(results) for _, results in tables))
    return [_draft(table, results) for table, results in tables]


def _is_words(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _tables(
    node: object, warnings: list[str], depth: int = 0
) -> Iterator[tuple[Fields, list[Any]]]:
    if depth > 6:
        return
    if isinstance(node, dict):
        results = next((node[key] for key in _ROW_KEYS if isinstance(node.get(key), list)), None)
        if results and any(isinstance(it, dict) and "results" in it for it in results):
            yield from _tables(results, warnings, depth + 1)
        elif results is not None:
            yield node, results
        elif "formula" in node and depth <= 2:
            warnings.append(f'{_text(node.get("name"))[:80]} has no "results", so it is left out.')
        else:
            yield from _tables(list(node.values()), warnings, depth + 1)
    elif isinstance(node, list):
        for item in node:
            yield from _tables(item, warnings, depth + 1)


def _text(value: object) -> str:
    return from_html(str(value)) if isinstance(value, str | int | float) else ""


def _draft(table: Fields, results: list[Any]) -> Draft:
    formula = table.get("formula")
    draft = Draft(_text(table.get("name") or table.get("title")), str(formula or "").strip())
    if "_key" in table and results and _is_words(results):
        raise UserError(f"{draft.name} lists only the ids of its rows. Export it from Foundry.")
    rows = [it if isinstance(it, dict) else {"text": it} for it in results]
    ranges = [_range(row) for row in rows]
    ranged = any(ranges)
    if not ranged and any(row.get("range") for row in rows):
        draft.notes.append("No range can be read, so the rows are numbered by their weights.")
    for number, (row, ends) in enumerate(zip(rows, ranges, strict=True), 1):
        headline = _text(row.get("headline"))
        if ends:
            draft.rows.append(Row(_words(row), *ends, headline=headline))
        elif ranged:
            draft.notes.append(f"Result {number} has no range such as [1, 4], so it is left out.")
        else:
            weight = 1 if row.get("weight") is None else row["weight"]
            draft.add_weighted(_words(row), whole_weight(weight, f"Result {number}"), headline)
    draft.rows.sort(key=lambda row: row.low)  # Foundry stores rows in any order.
    links = sum(
        "RollTable" in str(row.get(key))
        for row in rows
        for key in ("collection", "documentCollection", "documentUuid")
    )
    if links:
        draft.notes.append(f"Only the name is kept of {counted(links, 'link')} to other tables.")
    return draft


def _range(row: Fields) -> tuple[int, int] | None:
    ends = row.get("range") or [
        row.get("rangeL", row.get("low")),
        row.get("rangeH", row.get("high")),
    ]
    if isinstance(ends, str | int):
        roll = roll_in(str(ends))
        return (roll.low, roll.high) if roll else None
    if isinstance(ends, list) and len(ends) in (1, 2):
        low, high = (re.fullmatch(r"(-?\d{1,9})(?:\.0)?", str(ends[at])) for at in (0, -1))
        if low and high:
            return int(low[1]), int(high[1])
    return None


def _words(row: Fields) -> str:
    name = _text(row.get("name"))
    text = _text(row.get("description")) or _text(row.get("text")) or _text(row.get("result"))
    if not name or text.startswith(name):
        return text
    return f"{name}: {text}" if text else name
