"""Opening the save at start-up, and repairing it if it is damaged."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from tensionclock.errors import UserError
from tensionclock.storage import backups, folder, sqlite_format
from tensionclock.storage.commit_count import CommitCount
from tensionclock.storage.database import (
    UNREADABLE,
    Damage,
    Database,
    is_damage,
    open_immutable,
    read_commit_count,
)
from tensionclock.storage.journal import has_tables
from tensionclock.storage.repair import recovery
from tensionclock.storage.saves import Saves


def open_saves(data: Path) -> Saves:
    """Nothing is written until the file has been read, so a damaged one is kept as it was."""
    database = Database(data)
    try:
        database.refuse_newer()
        return _open(database)
    except (OSError, *UNREADABLE) as error:
        if isinstance(error, OSError) or not is_damage(error):
            raise UserError(
                f"{database.path} cannot be opened ({error}), and is untouched. "
                "Close any program that has it open, and check its permissions."
            ) from error
    return _recover(database)


def _open(database: Database) -> Saves:
    path, noted = database.path, database.count_file.read()
    log = sqlite_format.log_of(path)
    if not sqlite_format.size(path):
        # SQLite would delete the log of an empty file.
        if sqlite_format.size(log) or (noted and (path.exists() or not noted.closed)):
            raise Damage("the save is missing")
        return _new_save(database)
    if sqlite_format.is_unwritable(path):
        raise Damage("the header is damaged")
    if sqlite_format.is_backup(path):
        noted = None
        if sqlite_format.size(log):
            # Left by the save that this one replaced. SQLite would mix the two.
            log.rename(sqlite_format.log_of(folder.free_name(path, "earlier")))
    saves, reached = _read(database)
    if noted and not noted.closed and reached.commits < noted.commits:
        raise Damage("commits are missing")
    return saves


def _read(database: Database) -> tuple[Saves, CommitCount]:
    with database.reading() as connection:
        # A cut before the first commit leaves no tables, or empty ones.
        if has_tables(connection):
            reached = read_commit_count(connection)
            if reached.commits or connection.execute("SELECT 1 FROM campaigns").fetchone():
                return Saves(database, connection), reached
        elif sqlite_format.size(database.path) > sqlite_format.PAGE:
            raise Damage("the tables are missing")
    return Saves(database, None), CommitCount()


def _new_save(database: Database) -> Saves:
    saves = Saves(database, None)
    with suppress(OSError):
        if old := backups.set_aside(database.path.parent):
            saves.notice = f"This is a new game. The last backup of the old is {old[0].name}."
    return saves


def _recover(database: Database) -> Saves:
    try:
        message = recovery.recover(database).message
        saves, _ = _read(database)
    except (OSError, sqlite3.OperationalError):
        # The disk is full or read-only. The writer repairs the save once it can.
        database.damaged = True
        backup = recovery.newest_backup(database.path.parent, None)
        saves = Saves(database, None)
        with suppress(*UNREADABLE):
            if backup:
                with open_immutable(backup.path) as connection:
                    saves = Saves(database, connection)
            if (
                sqlite_format.size(database.path)
                and (left := _read(database)[0]).commands > saves.commands
            ):
                saves = left
        noted = database.count_file.read()
        missing = f"{max(0, noted.commands - saves.commands):,}" if noted else "Some"
        message = (
            "The save is damaged, and cannot be repaired while the disk is full or read-only. "
            f"{missing} commands are missing."
        )
    saves.notice = message
    return saves
