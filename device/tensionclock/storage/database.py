"""The SQLite file: its format, and opening it."""

import errno
import shutil
import sqlite3
import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec

from tensionclock.errors import UserError
from tensionclock.files import put_in_place, remove
from tensionclock.storage import folder, sqlite_format
from tensionclock.storage.commit_count import CommitCount, CommitCountFile

FILE_NAME = "journal.sqlite3"
FORMAT = 2
"""Format 1 kept every pending Complication in its step, so it opens as it is."""

LOW_BYTES = 32 * 2**20
"""With less free than this, SQLite's log is kept to a few commits, not to its usual 4 MB."""

SCHEMA = f"""
PRAGMA page_size = {sqlite_format.PAGE};
PRAGMA auto_vacuum = NONE;
BEGIN;
CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, cursor INTEGER NOT NULL, ceiling INTEGER NOT NULL
);
CREATE TABLE entries (
    seq INTEGER PRIMARY KEY, campaign INTEGER NOT NULL, position INTEGER,
    command TEXT NOT NULL, moment TEXT NOT NULL, events TEXT NOT NULL
);
CREATE TABLE steps (
    campaign INTEGER NOT NULL, position INTEGER NOT NULL,
    label TEXT NOT NULL, public INTEGER NOT NULL, game BLOB NOT NULL,
    PRIMARY KEY (campaign, position)
);
CREATE TABLE requests (number INTEGER PRIMARY KEY, key TEXT NOT NULL, rolls TEXT NOT NULL);
CREATE TABLE shelf (
    kind TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (kind, key)
);
CREATE TABLE tally (id INTEGER PRIMARY KEY, commits INTEGER NOT NULL, commands INTEGER NOT NULL);
INSERT INTO tally VALUES (1, 0, 0);
PRAGMA user_version = {FORMAT};
COMMIT;
"""

_NO_LOCKS = "win32-none" if sys.platform == "win32" else "unix-none"
_UNWRITABLE = (
    *(sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL),
    *(sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY),
)

UNREADABLE = (
    *(sqlite3.DatabaseError, zlib.error, msgspec.DecodeError),
    *(LookupError, TypeError, ValueError),
)
"""Damage can surface as any of these, depending on where in the file it fell."""

Write = tuple[str, tuple[object, ...]]
"""A statement and its values. Each is safe to repeat, since a failed commit may have landed."""


class Database:
    """The SQLite file. Commits come from one thread at a time; readers connect on their own."""

    def __init__(self, data: Path) -> None:
        self.path = data / FILE_NAME
        self.count_file = CommitCountFile(self.path)
        self.commit_count = CommitCount()
        """As of this run's last commit."""
        self.damaged = False
        """Damage has been met, and nothing more is written until it is repaired."""
        self.rewritten = False
        """The files were deleted in play, and have been written again. The reader clears this."""
        self._log = sqlite_format.log_of(self.path)
        self._writer: sqlite3.Connection | None = None
        self._open_files: list[int | None] = []
        self._log_pages = 0

    @property
    def is_missing(self) -> bool:
        """Whether a file that this run has written was deleted or replaced since."""
        if self._writer:
            return self._file_ids() != self._open_files
        return bool(self.commit_count.commits) and not self.path.exists()

    def _file_ids(self) -> list[int | None]:
        return [it.stat().st_ino if it.exists() else None for it in (self.path, self._log)]

    def require_room_to_repair(self) -> None:
        if shutil.disk_usage(self.path.parent).free < 2 * sqlite_format.size(self.path) + self.size:
            raise OSError(errno.ENOSPC, "too little free space to repair the save")

    @property
    def size(self) -> int:
        return sqlite_format.size(self.path) + sqlite_format.size(self._log)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A connection that cannot change the file, and sees one moment of it throughout."""
        try:
            # A disk that has been full from the first start holds no save, which reads as empty.
            exists = sqlite_format.size(self.path)
            connection = self._reader("", "NORMAL") if exists else sqlite3.connect(":memory:")
        except sqlite3.OperationalError as error:
            if self._writer or _code(error) not in _UNWRITABLE:
                raise
            # Readers share a file that a full or read-only disk cannot make. These ways need none.
            if self._log.exists():
                connection = self._reader(f"&vfs={_NO_LOCKS}", "EXCLUSIVE")
            else:
                connection = self._reader("&immutable=1", "NORMAL")
        with closing(connection):
            yield connection

    def _reader(self, options: str, locking: str) -> sqlite3.Connection:
        uri = f"{self.path.resolve().as_uri()}?mode=ro{options}"
        connection = sqlite3.connect(uri, timeout=1, uri=True, isolation_level=None)
        try:
            connection.execute(f"PRAGMA locking_mode = {locking}")
            connection.execute("BEGIN")
            _format(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def refuse_newer(self) -> None:
        """Even a reader would make or rewrite SQLite's companion files, so this uses none."""
        if (found := sqlite_format.highest_format(self.path, FORMAT)) > FORMAT:
            raise UserError(
                f"{self.path} was saved by a newer tensionclock (format {found}; this one reads "
                f"{FORMAT}), and is untouched. Upgrade, or choose another folder with --data."
            )

    def commit(self, writes: Sequence[Write]) -> None:
        if self.damaged:
            raise sqlite3.DatabaseError("the save is damaged")
        if self.is_missing:
            self._write_again()
        first = self._writer is None
        try:
            writer = self._writer = self._writer or self._connect()
            self._fit_log_to_disk(writer)
            writer.execute("BEGIN IMMEDIATE")
            for statement, values in writes:
                writer.execute(statement, values)
            writer.execute("UPDATE tally SET commits = commits + 1")
            commit_count = read_commit_count(writer)
            writer.execute("COMMIT")
        except BaseException as error:
            self.damaged |= is_corruption(error)
            # Closing rolls back, and the next try finds the disk as it is by then.
            self._disconnect()
            raise
        if first:
            self._open_files = self._file_ids()
        self.commit_count = commit_count
        self.count_file.write(commit_count, sync=first)

    def _fit_log_to_disk(self, writer: sqlite3.Connection) -> None:
        pages = 24 if shutil.disk_usage(self.path.parent).free < LOW_BYTES else 1000
        if pages != self._log_pages:
            self._log_pages = pages
            writer.execute(f"PRAGMA wal_autocheckpoint = {pages}")
            writer.execute(f"PRAGMA journal_size_limit = {2 * pages * sqlite_format.PAGE}")

    def _write_again(self) -> None:
        """A deleted file can still be read through the open connection, so nothing is lost."""
        if self._writer is None:
            self.damaged = True
            raise Damage("the save is missing")
        folder.claim_again(self.path.parent)
        with copy_of(self._writer, self.path.with_name(".rewriting")) as draft:
            replaced = self._file_ids()[0] not in (None, self._open_files[0])
            self._disconnect()
            if replaced:
                self.path.rename(folder.free_name(self.path, "earlier"))
            put_in_place(draft, self.path)
        folder.drop_companions(self.path)
        self.rewritten = True

    def compact(self) -> None:
        """Give the disk back the pages of what was deleted, if they are many and there is room."""
        with suppress(sqlite3.Error, OSError):
            if (writer := self._writer) and not self.damaged and not self.is_missing:
                (unused,) = writer.execute("PRAGMA freelist_count").fetchone()
                (pages,) = writer.execute("PRAGMA page_count").fetchone()
                room = shutil.disk_usage(self.path.parent).free // sqlite_format.PAGE
                if unused > max(8, pages // 10) and room > 2 * (pages - unused):
                    writer.execute("VACUUM")
                    writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        """Leave the save as one file, even if its log is from before the last power cut."""
        with suppress(sqlite3.Error, OSError):
            if self.is_missing or (not self._writer and sqlite_format.size(self._log)):
                self.commit(())
        self._disconnect()
        if self.commit_count.commits and not self.damaged and not sqlite_format.size(self._log):
            self.count_file.write(self.commit_count._replace(closed=True))

    def _disconnect(self) -> None:
        writer, self._writer, self._log_pages = self._writer, None, 0
        if writer:
            writer.close()

    def _connect(self) -> sqlite3.Connection:
        writer = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
        try:
            if writer.execute("PRAGMA journal_mode").fetchone()[0] != "wal":
                # A new save or a restored one: the old count is not about it.
                remove(self.count_file.path)
                writer.execute(f"PRAGMA page_size = {sqlite_format.PAGE}")
                writer.execute("PRAGMA journal_mode = WAL")
            writer.execute("PRAGMA synchronous = FULL")
            # Some builds would overwrite all that is deleted, in one long commit.
            writer.execute("PRAGMA secure_delete = FAST")
            if _format(writer) == 0:
                writer.executescript(SCHEMA)
            elif _format(writer) < FORMAT:
                writer.execute(f"PRAGMA user_version = {FORMAT}")
        except BaseException:
            writer.close()
            raise
        return writer


class Damage(sqlite3.DatabaseError):
    """Damage that SQLite itself does not see."""


@contextmanager
def copy_of(source: sqlite3.Connection, draft: Path) -> Iterator[Path]:
    """The whole database as one file, which is deleted unless the caller moves it."""
    draft.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(draft)) as copy:
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            source.backup(copy)
        sqlite_format.detach(draft)
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def open_immutable(path: Path) -> closing[sqlite3.Connection]:
    """A reader for a copy that is one file. It makes no others."""
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable=1", uri=True))


def read_commit_count(connection: sqlite3.Connection) -> CommitCount:
    match connection.execute("SELECT commits, commands FROM tally").fetchall():
        case [(int(commits), int(commands))]:
            return CommitCount(commits, commands)
    raise Damage("the count of commits is damaged")


def passes_integrity_check(connection: sqlite3.Connection) -> bool:
    """Reads every page, so it is never part of an ordinary start."""
    try:
        return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except (sqlite3.DatabaseError, UnicodeError) as error:
        if not is_damage(error):
            raise
        return False


def is_corruption(error: BaseException) -> bool:
    """Whether a failure to write lies in the file itself, so that trying again cannot help."""
    damaged = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return isinstance(error, Damage) or _code(error) in damaged


def _code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    """Whether a failure to read lies in the file itself, and not in the disk or another program."""
    return _code(error) not in (*_UNWRITABLE, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def _format(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])
