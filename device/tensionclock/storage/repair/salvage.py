"""Copying what can still be read of a damaged save, row by row, into a blank one."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from tensionclock.storage import journal
from tensionclock.storage.database import Damage, is_damage
from tensionclock.storage.history import unpack
from tensionclock.storage.journal import Contents
from tensionclock.storage.saves import UNREADABLE, Saves

_PIECES = "table_piece"
_NEAR, _TRIES = 100, 130
"""After a bad row the next hundred are tried one by one, and then ever further ones."""
_PARTS = {
    "tally": "",
    "campaigns": "campaign names",
    "steps": "undo steps",
    "entries": "lines of the log",
    "requests": "",
    "shelf": "pairings, seats, tables or settings",
}


class RowSalvage:
    def __init__(
        self, source: sqlite3.Connection, backup: sqlite3.Connection | None, new: sqlite3.Connection
    ) -> None:
        self._source, self._backup, self._new = source, backup, new
        self._torn: set[str] = set()

    def run(self, commands: int) -> list[str]:
        """Says what may be missing. `commands` stands in for the save's own count."""
        new = self._new
        new.execute("UPDATE tally SET commands = ?", (commands,))
        for table in _PARTS:
            self._copy(self._source, table, "REPLACE")
        self._drop("entries", "NOT (json_valid(command) AND json_valid(events))")
        self._mend_shelf()
        if self._backup:
            if "entries" in self._torn:
                self._copy(self._backup, "entries", "IGNORE")
            if "shelf" in self._torn:
                # Never a pairing or a seat, which may have been revoked since.
                self._copy(self._backup, "shelf", "IGNORE", "kind NOT IN ('pairing', 'seat')")
                self._mend_shelf()
        if "campaigns" in self._torn:
            new.execute(
                "INSERT OR IGNORE INTO campaigns SELECT campaign, 'Recovered ' || campaign, "
                "max(position), max(position) FROM steps GROUP BY campaign"
            )
        self._mend_campaigns()
        return [_PARTS[part] for part in _PARTS if part in self._torn and _PARTS[part]]

    def _rows(self, source: sqlite3.Connection, table: str, where: str) -> Iterator[Any]:
        query = f"SELECT rowid, * FROM {table} NOT INDEXED WHERE rowid > ? AND {where}"
        last, failures = 0, 0
        while failures < _TRIES:
            try:
                # One at a time, since a cursor that reads ahead loses the row before a bad one.
                while row := source.execute(f"{query} LIMIT 1", (last,)).fetchone():
                    if row[0] <= last:
                        raise sqlite3.DatabaseError("rows out of order")
                    last, failures = row[0], 0
                    yield row[1:]
                return
            except (*UNREADABLE, MemoryError) as error:
                if not is_damage(error):
                    raise
                self._torn.add(table)
                failures += 1
                last = min(last + 2 ** max(0, failures - _NEAR), 2**62)

    def _copy(self, source: sqlite3.Connection, table: str, clash: str, where: str = "1") -> None:
        for row in self._rows(source, table, where):
            marks = ", ".join("?" * len(row))
            try:
                self._new.execute(f"INSERT OR {clash} INTO {table} VALUES ({marks})", row)
            except sqlite3.IntegrityError:
                self._torn.add(table)

    def _drop(self, table: str, where: str, *values: object) -> None:
        if self._new.execute(f"DELETE FROM {table} WHERE {where}", values).rowcount:
            self._torn.add(table)

    def _mend_shelf(self) -> None:
        rows = self._new.execute("SELECT * FROM shelf").fetchall()
        pieces = {key: value for kind, key, value in rows if kind == _PIECES}
        for kind, key, value in rows:
            try:
                if kind != _PIECES:
                    Saves.check_shelf(Contents(shelf={kind: {key: value}, _PIECES: pieces}))
            except UNREADABLE:
                self._drop("shelf", "kind = ? AND key = ?", kind, key)

    def _mend_campaigns(self) -> None:
        new = self._new
        numbers = [number for (number,) in new.execute("SELECT id FROM campaigns")]
        chosen = new.execute(
            "SELECT value FROM shelf WHERE kind = 'setting' AND key = 'campaign'"
        ).fetchone()
        latest = new.execute("SELECT campaign FROM entries ORDER BY seq DESC").fetchone()
        played = int((chosen if chosen and "shelf" not in self._torn else latest or (1,))[0])
        new.execute(*journal.shelved("setting", "campaign", str(played)))
        for number in numbers:
            back = self._step_back(number)
            if number == played:
                # With no step at all the result cannot be opened, and a backup is taken instead.
                if back or "campaigns" in self._torn:
                    if "entries" in self._torn and self._backup:
                        raise Damage("what was lost cannot be counted, as it can for the backup")
                    lost = max(back or 0, self._forget_later(number))
                    new.execute("UPDATE tally SET commands = max(0, commands - ?)", (lost,))
            elif back is None and self._backup:
                self._copy(self._backup, "campaigns", "REPLACE", f"id = {number}")
                self._copy(self._backup, "steps", "REPLACE", f"campaign = {number}")

    def _forget_later(self, campaign: int) -> int:
        """Drop the commands since the step that now stands, undos too, and count them."""
        _, cursor, _ = journal.read_standing(self._new, campaign)
        made = "SELECT max(seq) FROM entries WHERE campaign = ?1 AND position = ?2"
        later = f"FROM entries WHERE campaign = ?1 AND seq > ({made})"
        self._new.execute(
            "DELETE FROM requests WHERE substr(key, instr(key, char(10)) + 1) IN "
            f"(SELECT json_extract(command, '$.request_id') {later})",
            (campaign, cursor),
        )
        return self._new.execute(f"DELETE {later}", (campaign, cursor)).rowcount

    def _step_back(self, campaign: int) -> int | None:
        """Stand at the latest step that can be read, in an unbroken run. Says how far back."""
        _, cursor, ceiling = journal.read_standing(self._new, campaign)
        query = "SELECT position, game FROM steps WHERE campaign = ?"
        sound = set()
        for position, game in self._new.execute(query, (campaign,)):
            with suppress(*UNREADABLE):
                unpack(game)
                sound.add(int(position))
        at = max((position for position in sound if position <= cursor), default=None)
        if at is None:
            self._torn.add("steps")
            self._drop("steps", "campaign = ?", campaign)
            return None
        first = last = at
        while first - 1 in sound:
            first -= 1
        while last + 1 in sound:
            last += 1
        self._drop("steps", "campaign = ? AND position NOT BETWEEN ? AND ?", campaign, first, last)
        standing = (at, min(ceiling, last), campaign)
        self._new.execute("UPDATE campaigns SET cursor = ?, ceiling = ? WHERE id = ?", standing)
        return cursor - at
