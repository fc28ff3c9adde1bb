"""Foundry VTT RollTables, v9 to v13, and the simpler JSON that people write by hand."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from tensionclock.errors import UserError
from tensionclock.importers.choices import Choices
from tensionclock.importers.drafts import NO_WEIGHT, Draft, check_size, whole_weight
from tensionclock.importers.pages import Page
from tensionclock.importers.text.marks import Reference, mark
from tensionclock.importers.text.markup import from_html
from tensionclock.importers.text.rolls import roll_in, tier_in
from tensionclock.rules.tables import Row

_ROW_KEYS = ("results", "rows", "entries")
_END_KEYS = (("rangeL", "rangeH"), ("low", "high"), ("min", "max"))
_KIND_KEYS = ("collection", "documentCollection", "documentUuid")
_TARGET_KEYS = ("documentUuid", "documentId", "resultId")
Fields = dict[str, Any]


def read(documents: list[object], choices: Choices) -> list[Page]:
    if len(documents) == 1 and _is_words(documents[0]):
        documents = [{"results": documents[0]}]
    # A pack is a log: a later line replaces or deletes an earlier one with the same id.
    latest: dict[object, object] = {}
    for at, document in enumerate(documents):
        key = document.get("_id") if isinstance(document, dict) else None
        latest[key if isinstance(key, str) and key else at] = document
    tables = list(_tables(list(latest.values())))
    if not any(results for _, results in tables):
        raise UserError(
            'The file holds no table with "results". In Foundry, right-click a rollable table '
            "and choose Export Data."
        )
    check_size(sum(len(results) or 1 for _, results in tables))
    return [_page(table, results, choices) for table, results in tables]


def _is_words(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _tables(node: object, depth: int = 0) -> Iterator[tuple[Fields, list[Any]]]:
    if depth > 6:
        return
    if isinstance(node, dict):
        results = next((node[key] for key in _ROW_KEYS if isinstance(node.get(key), list)), None)
        if results and any(isinstance(it, dict) and "results" in it for it in results):
            yield from _tables(results, depth + 1)
        elif results is not None:
            yield node, results
        elif "formula" in node and depth <= 2:
            yield node, []
        else:
            yield from _tables(list(node.values()), depth + 1)
    elif isinstance(node, list):
        for item in node:
            yield from _tables(item, depth + 1)


def _text(value: object) -> str:
    return from_html(str(value)) if isinstance(value, str | int | float) else ""


def _page(table: Fields, results: list[Any], choices: Choices) -> Page:
    formula = table.get("formula") or table.get("dice") or table.get("die")
    draft = Draft(_text(table.get("name") or table.get("title")), str(formula or "").strip())
    if "_key" in table and results and _is_words(results):
        raise UserError(f"{draft.name} lists only the ids of its rows. Export it from Foundry.")
    draft.ids = _ids(table)
    rows = [it if isinstance(it, dict) else {"text": it} for it in results]
    texts = [_words(row) for row in rows]
    lines = {at: text or str(rows[at - 1])[:300] for at, text in enumerate(texts, 1)}
    part = draft.name or "The table"
    page = Page({0: _text(table.get("description"))} | lines, choices, part, [draft])
    page.leave_out([0], "a description", warn=False)
    ranges = [_range(row) for row in rows]
    tiers = [tier_in(str(row.get("tier"))) for row in rows]
    # A simple table of ours has a tier, and a range of 0 to 0, in every row.
    tiered = all(tiers) and not any(it and any(it) for it in ranges)
    ranged = any(ranges)
    if not ranged and any(row.get("range") or row.get("roll") for row in rows):
        draft.notes.append("No range can be read, so the rows are numbered by their weights.")
    for number, row, text, ends, tier in zip(count(1), rows, texts, ranges, tiers):
        written = 1 if row.get("weight") is None else row["weight"]
        headline = _text(row.get("headline"))
        if tiered and tier:
            draft.tiers = "severity" if table.get("tiers") == "severity" else tier[1]
            draft.add(Row(text, tier=tier[0], headline=headline), [number])
        elif ends:
            draft.add(Row(text, *ends, headline=headline), [number])
        elif ranged:
            page.leave_out([number], "no range such as [1, 4]")
        elif weight := whole_weight(written, f"Result {number}"):
            draft.add_weighted(text, [number], weight, headline)
        else:
            page.leave_out([number], NO_WEIGHT)
    draft.rows.sort(key=lambda row: row.low)  # Foundry stores rows in any order.
    return page


def _ids(table: Fields) -> set[str]:
    """Export Data drops a table's id, but notes where the table came from."""
    places = [table.get("_id"), table.get("uuid")]
    for path in ("_stats.exportSource.uuid", "_stats.compendiumSource", "flags.core.sourceId"):
        node: object = table
        for key in path.split("."):
            node = node.get(key) if isinstance(node, dict) else None
        places.append(node)
    return {it.rpartition(".")[2] for it in places if isinstance(it, str) and it}


def _range(row: Fields) -> tuple[int, int] | None:
    pairs = ([row[low], row.get(high, row[low])] for low, high in _END_KEYS if low in row)
    ends = row.get("range") or row.get("roll") or next(pairs, None)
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
    kinds = " ".join(str(row.get(key)) for key in _KIND_KEYS)
    target = next((str(row[key]) for key in _TARGET_KEYS if row.get(key)), "").rpartition(".")[2]
    # Before v13, a result from a compendium does not say what kind of thing it is.
    if "RollTable" in kinds or (target and str(row.get("type")) in ("2", "pack")):
        label, more = name or text, text if name and text != name else ""
        kind = Reference.NAME if more else Reference.RESULT if label else Reference.ID
        link = mark(kind if "RollTable" in kinds else Reference.PAGE, target, label or target)
        return f"{link}: {more}" if more else link
    if not name or text.startswith(name):
        return text
    return f"{name}: {text}" if text else name
