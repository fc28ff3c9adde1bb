"""5etools: tables with rows of cells, at any depth, and its lists of encounters, names and loot."""

from collections.abc import Iterator
from typing import Any

from tensionclock.importers.cells.columns import Line, trimmed
from tensionclock.importers.cells.grid import Grid, read_among_others
from tensionclock.importers.cells.titles import title_of
from tensionclock.importers.choices import Choices
from tensionclock.importers.drafts import check_size
from tensionclock.importers.pages import Page
from tensionclock.importers.text.markup import from_html
from tensionclock.rules.tables import MAX_ROWS

_MAX_DEPTH = 40
_WORDS = ("entry", "entries", "items", "result", "item", "text", "rows", "row")
_ABOUT = ("intro", "outro", "footnotes")
Fields = dict[str, Any]


def read(documents: list[object], choices: Choices) -> list[Page]:
    """Empty if the documents hold no table of this kind."""
    grids, rows = [], 0
    for name, table in _tables(documents, "", 0):
        check_size(rows := rows + max(10, len(_rows(table))), spare=4 * MAX_ROWS)
        lines = [Line(at, trimmed(at, _cells(row))) for at, row in enumerate(_rows(table), 1)]
        texts = {0: _text([table.get(key) for key in _ABOUT])}
        texts |= {line.number: " | ".join(line.filled) for line in lines}
        page = Page(texts, choices, name or "The table")
        page.leave_out([0], "a description", warn=False)
        # The labels are no row, so they have no number.
        header = Line(-1, trimmed(0, _labels(table)), heads=True)
        grids.append(Grid(page, [header, *lines], title_of(name, 0)))
    read_among_others(grids)
    return [grid.page for grid in grids]


def _rows(node: Fields) -> list[Any]:
    rows, ranges = node.get("rows"), node.get("table")
    if isinstance(rows, list) and ("colLabels" in node or any(isinstance(it, list) for it in rows)):
        return rows
    if isinstance(ranges, list) and any(isinstance(it, dict) and "min" in it for it in ranges):
        return ranges
    return []


def _tables(node: object, name: str, depth: int) -> Iterator[tuple[str, Fields]]:
    """Each with its own name, or else that of the nearest entry around it."""
    if isinstance(node, dict):
        name = _name(node, name)
        if _rows(node):
            yield name, node
        node = list(node.values())
    if isinstance(node, list) and depth < _MAX_DEPTH:
        for child in node:
            if child and isinstance(child, dict | list):
                yield from _tables(child, name, depth + 1)


def _name(node: Fields, outer: str) -> str:
    own = next((it for key in ("caption", "name") if isinstance(it := node.get(key), str)), "")
    name = from_html(own[:300]) or outer
    if "minlvl" in node:
        return f"{name} (levels {_text(node['minlvl'])}-{_text(node.get('maxlvl'))})"[:300]
    return f"{name} ({_text(node['option'])})"[:300] if "option" in node else name


def _labels(table: Fields) -> list[str]:
    if "rows" not in table:
        sides = _text(table.get("diceType"))
        return [_text(table.get("diceExpression")) or (f"d{sides}" if sides else "Roll"), "Result"]
    labels = table.get("colLabels")
    return [_text(label) for label in labels] if isinstance(labels, list) else []


def _cells(row: object) -> list[str]:
    if isinstance(row, dict) and "min" in row:
        return [_roll(row), _text(row)]
    cells = row.get("row", row) if isinstance(row, dict) else row
    return [_text(cell) for cell in cells] if isinstance(cells, list) else [_text(cells)]


def _roll(roll: Fields) -> str:
    low = _text(roll.get("exact", roll.get("min")))
    high = _text(roll.get("max", low))
    if high == "0" and low not in ("0", "") and not low.startswith("-"):
        high = "100"
    return low if low == high else f"{low} to {high}"


def _text(node: object, depth: int = 0) -> str:
    if isinstance(node, str | int | float):
        return from_html(str(node))
    if depth > 8:
        return ""
    if isinstance(node, list):
        return " ".join(filter(None, (_text(it, depth + 1) for it in node)))
    if not isinstance(node, dict):
        return ""
    if isinstance(node.get("roll"), dict):
        return _roll(node["roll"])
    parts = (node.get("name"), [node.get(key) for key in _WORDS])
    return ": ".join(filter(None, (_text(it, depth + 1) for it in parts)))
