"""Finding damaged rows in a save whose pages are sound. SQLite's own check does not see them."""

import sqlite3
from collections.abc import Callable, Iterator
from functools import partial

from tensionclock.storage import journal
from tensionclock.storage.access.pairings import Pairings
from tensionclock.storage.access.seats import SavedSeat
from tensionclock.storage.database import UNREADABLE
from tensionclock.storage.history import unpack
from tensionclock.storage.key_value import KeyValueStore
from tensionclock.storage.library import PIECES, Library

_MISPLACED = """
SELECT seq FROM (
    SELECT seq, position, lag(position) OVER w AS before, lead(position) OVER w AS after,
        campaign = lag(campaign) OVER w AND campaign = lead(campaign) OVER w AS together
    FROM entries WHERE position NOT NULL WINDOW w AS (ORDER BY seq)
) WHERE together AND after = before + 2 AND position != before + 1
"""
"""A command's position is at most one past the last one's, so these cannot be right."""


def _check_value(pieces: dict[str, str], raw_kind: bytes, key: bytes, value: bytes) -> None:
    """Load one value alone, as a start would."""
    kind = raw_kind.decode()
    if kind.startswith(journal.SPANS):
        journal.unpack_span(value)
        return
    contents = journal.Contents(values={PIECES: pieces} | {kind: {key.decode(): value.decode()}})
    KeyValueStore(contents, "setting", object)
    KeyValueStore(contents, "seat", SavedSeat)
    Pairings(contents)
    if kind != PIECES:
        Library(contents)
        contents.require_all_taken()


def damaged_rows(connection: sqlite3.Connection) -> Iterator[tuple[str, int]]:
    """The SQL table and rowid of each. This reads the whole save, so a start never does it."""
    kind, key, value = (f"CAST({column} AS BLOB)" for column in ("kind", "key", "value"))
    rows = connection.execute(f"SELECT {key}, {value} FROM shelf WHERE kind = ?", (PIECES,))
    pieces = {name.decode(errors="replace"): it.decode(errors="replace") for name, it in rows}
    checks: dict[str, tuple[str, Callable[..., object]]] = {
        "steps": ("CAST(game AS BLOB)", unpack),
        "entries": (f"position, {journal.PARTS}", journal.checked_entry),
        "shelf": (f"{kind}, {key}, {value}", partial(_check_value, pieces)),
    }
    for sql_table, (columns, check) in checks.items():
        for rowid, *row in connection.execute(f"SELECT rowid, {columns} FROM {sql_table}"):
            try:
                check(*row)
            except (*UNREADABLE, AttributeError):
                yield sql_table, rowid
    yield from (("entries", seq) for (seq,) in connection.execute(_MISPLACED))
