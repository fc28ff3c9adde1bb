"""Copying what can still be read of a damaged save, row by row, into a blank one."""

import sqlite3
from collections.abc import Iterator
from typing import Any

from tensionclock.storage import journal
from tensionclock.storage.database import UNREADABLE, Damage, is_damage
from tensionclock.storage.library import PIECES
from tensionclock.storage.row_checks import damaged_rows

_NEAR, _TRIES = 100, 130
"""After a bad row the next hundred are tried one by one, and then ever further ones."""
_PARTS = {
    "tally": "",
    "campaigns": "campaign names",
    "steps": "undo steps",
    "entries": "lines of the log",
    "requests": "",
    "shelf": "pairings, seats, tables, settings or pending Complications",
}


class RowSalvage:
    """Fills a blank save from a damaged one, and from a backup where that has gaps."""

    def __init__(
        self, source: sqlite3.Connection, backup: sqlite3.Connection | None, new: sqlite3.Connection
    ) -> None:
        self._source, self._backup, self._new = source, backup, new
        self._damaged: set[str] = set()
        self._set_back: list[str] = []

    def run(self, commands: int) -> list[str]:
        """Says what may be missing. `commands` stands in for the save's own count."""
        new = self._new
        new.execute("UPDATE tally SET commands = ?", (commands,))
        for sql_table in _PARTS:
            self._copy(self._source, sql_table, "REPLACE")
        self._drop_damaged_rows()
        if self._backup:
            if "entries" in self._damaged:
                self._copy(self._backup, "entries", "IGNORE")
            if "shelf" in self._damaged:
                # Never a pairing, a seat or a Complication, which may have been dropped since.
                lasting = f"kind NOT IN ('pairing', 'seat') AND kind NOT LIKE '{journal.SPANS}%'"
                self._copy(self._backup, "shelf", "IGNORE", lasting)
                # A piece is named by its hash, so the backup's is the same one.
                self._copy(self._backup, "shelf", "REPLACE", f"kind = '{PIECES}'")
            self._drop_damaged_rows()
        if "campaigns" in self._damaged:
            new.execute(
                "INSERT OR IGNORE INTO campaigns SELECT campaign, 'Recovered ' || campaign, "
                "max(position), max(position) FROM steps GROUP BY campaign"
            )
        self._repair_campaigns()
        parts = [_PARTS[part] for part in _PARTS if part in self._damaged and _PARTS[part]]
        return parts + [f"of the latest commands in {name}" for name in self._set_back]

    def _rows(self, source: sqlite3.Connection, sql_table: str, where: str) -> Iterator[Any]:
        query = f"SELECT rowid, * FROM {sql_table} NOT INDEXED WHERE rowid > ? AND {where}"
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
                self._damaged.add(sql_table)
                failures += 1
                last = min(last + 2 ** max(0, failures - _NEAR), 2**62)

    def _copy(
        self, source: sqlite3.Connection, sql_table: str, clash: str, where: str = "1"
    ) -> None:
        for row in self._rows(source, sql_table, where):
            marks = ", ".join("?" * len(row))
            try:
                self._new.execute(f"INSERT OR {clash} INTO {sql_table} VALUES ({marks})", row)
            except sqlite3.IntegrityError:
                self._damaged.add(sql_table)

    def _drop(self, sql_table: str, where: str, *values: object) -> None:
        if self._new.execute(f"DELETE FROM {sql_table} WHERE {where}", values).rowcount:
            self._damaged.add(sql_table)

    def _drop_damaged_rows(self) -> None:
        for sql_table, rowid in list(damaged_rows(self._new)):
            self._drop(sql_table, "rowid = ?", rowid)

    def _repair_campaigns(self) -> None:
        new = self._new
        names = dict(new.execute("SELECT id, name FROM campaigns"))
        chosen = new.execute(
            "SELECT value FROM shelf WHERE kind = 'setting' AND key = 'campaign'"
        ).fetchone()
        latest = new.execute("SELECT campaign FROM entries ORDER BY seq DESC").fetchone()
        played = int((chosen if chosen and "shelf" not in self._damaged else latest or (1,))[0])
        new.execute(*journal.value("setting", "campaign", str(played)))
        for number, name in names.items():
            back = self._step_back(number)
            if number != played and back != 0:
                self._set_back.append(name)
            if number == played:
                # With no step at all the result cannot be opened, and a backup is taken instead.
                if back or "campaigns" in self._damaged:
                    if "entries" in self._damaged and self._backup:
                        raise Damage("what was lost cannot be counted, as it can for the backup")
                    lost = max(back or 0, self._forget_later(number))
                    new.execute("UPDATE tally SET commands = max(0, commands - ?)", (lost,))
            elif back is None and self._backup:
                self._copy(self._backup, "campaigns", "REPLACE", f"id = {number}")
                self._copy(self._backup, "steps", "REPLACE", f"campaign = {number}")
                new.execute(*journal.no_values(f"{journal.SPANS}{number}"))
                self._copy(self._backup, "shelf", "REPLACE", f"kind = '{journal.SPANS}{number}'")

    def _forget_later(self, campaign: int) -> int:
        """Drop the commands since the step that now stands, undos too, and count them."""
        _, cursor, _ = journal.read_campaign_row(self._new, campaign)
        made = "SELECT max(seq) FROM entries WHERE campaign = ?1 AND position = ?2"
        later = f"FROM entries WHERE campaign = ?1 AND seq > ({made})"
        self._new.execute(
            "DELETE FROM requests WHERE substr(key, instr(key, char(10)) + 1) IN "
            f"(SELECT json_extract(command, '$.request_id') {later})",
            (campaign, cursor),
        )
        return self._new.execute(f"DELETE {later}", (campaign, cursor)).rowcount

    def _step_back(self, campaign: int) -> int | None:
        """Stand at the latest step that can be read. Says how far back, or None if none can."""
        name, _, _ = journal.read_campaign_row(self._new, campaign)
        count = "SELECT count(*) FROM steps WHERE campaign = ?"
        try:
            left, back = journal.read_what_is_left(self._new, campaign)
        except Damage:
            self._damaged.add("steps")
            self._drop("steps", "campaign = ?", campaign)
            return None
        if self._new.execute(count, (campaign,)).fetchone()[0] != len(left.history.steps):
            self._damaged.add("steps")
        for write in (*journal.all_steps(campaign, left.history), journal.campaign_row(left, name)):
            self._new.execute(*write)
        return back
