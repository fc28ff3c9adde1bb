"""Rotating copies of the save. They go by number, because a Pi does not know the date."""

import re
import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

from tensionclock.files import put_in_place
from tensionclock.storage import folder, sqlite_format
from tensionclock.storage.database import (
    Database,
    copy_of,
    open_immutable,
    passes_integrity_check,
    read_commit_count,
)
from tensionclock.storage.row_checks import damaged_rows

KEPT = 5
MAX_BYTES = 256 * 2**20
"""Beyond this in all, only two are kept."""
SPARE_BYTES = 20 * 2**20
"""A backup never takes the room that the game needs."""
COMMITS_APART = 25
BYTES_A_COMMIT = 200_000
"""A large save is copied less often, to spare the card."""


def _number(backup: Path) -> int:
    return int(backup.stem.removeprefix("backup-"))


def newest_first(data: Path) -> list[Path]:
    ours = (it for it in data.iterdir() if re.fullmatch(r"backup-[0-9]+\.sqlite3", it.name))
    return sorted(ours, key=_number, reverse=True)


def set_aside(data: Path) -> list[Path]:
    """Take a deleted save's backups out of the rotation, and out of a recovery's reach."""
    return [it.rename(folder.free_name(it, "earlier")) for it in newest_first(data)]


def is_due(database: Database) -> bool:
    if not database.commit_count.commands:
        return False
    apart = max(COMMITS_APART, sqlite_format.size(database.path) // BYTES_A_COMMIT)
    for newest in newest_first(database.path.parent)[:1]:
        with suppress(sqlite3.DatabaseError), open_immutable(newest) as backup:
            behind = database.commit_count.commits - read_commit_count(backup).commits
            return not 0 <= behind < apart
    return True


def take(database: Database) -> bool:
    """False if the copy is damaged, in which case it replaces nothing. Commits never wait."""
    data = database.path.parent
    if shutil.disk_usage(data).free < database.size + SPARE_BYTES:
        raise OSError("too little free space")
    with database.reading() as source, copy_of(source, data / ".backup-draft") as draft:
        with open_immutable(draft) as copy:
            if not passes_integrity_check(copy):
                return False
            if any(damaged_rows(copy)):
                # The game can go on around these, so it must not wait for a repair that cannot run.
                database.require_room_to_repair()
                return False
        older = newest_first(data)
        number = _number(older[0]) + 1 if older else 1
        room = MAX_BYTES - sqlite_format.size(draft)
        put_in_place(draft, data / f"backup-{number}.sqlite3")
    for count, backup in enumerate(older, start=2):
        room -= sqlite_format.size(backup)
        if count > KEPT or (count > 2 and room < 0):
            backup.unlink()
    return True
