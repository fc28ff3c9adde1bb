"""The disk and the saves. Nothing is written, and nothing of a game is quoted."""

import shlex
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tensionclock.doctor.facts import BoxFacts
from tensionclock.doctor.findings import Finding, Findings, found, passed
from tensionclock.rules.words import counted
from tensionclock.storage.database import FILE_NAME, FORMAT, UNREADABLE, Database, is_damage
from tensionclock.storage.journal import has_tables
from tensionclock.storage.row_checks import damaged_rows
from tensionclock.storage.saves import Saves

FULL_MB, LOW_MB = 10, 200


def _nearest_existing(data: Path) -> Path:
    return next(path for path in (data, *data.parents) if path.exists())


def disk(facts: BoxFacts) -> Findings:
    free, read_only = facts.machine.disk(_nearest_existing(facts.data))
    megabytes = free // 1_000_000
    if read_only:
        yield found("disk-read-only", data=facts.data)
    elif megabytes < LOW_MB:
        code = "disk-full" if megabytes < FULL_MB else "disk-low"
        yield found(code, megabytes=megabytes, data=facts.data)
    else:
        yield passed(f"{megabytes:,} MB are free.")


def saves(facts: BoxFacts) -> Findings:
    folder, file = _nearest_existing(facts.data), facts.data / FILE_NAME
    if not folder.is_dir():
        yield found("data-unusable", data=facts.data)
        return
    names = sorted(facts.data.iterdir()) if folder == facts.data else []
    # systemd makes the service's folder when it first starts.
    needed = [] if facts.installed and folder != facts.data else [folder]
    for path in needed + [path for path in names if path.name.startswith(FILE_NAME)]:
        if not facts.user.may_write(path):
            data = shlex.quote(str(facts.data))
            yield found("data-unwritable", user=facts.user.name, path=path, data=data)
            break
    if facts.playing:  # Reading the whole save would slow the box's commits.
        yield passed("The box is saving.") if facts.playing.saving else found("not-saving")
    else:
        yield _read(file) if file in names else passed(f"Nothing is saved in {facts.data} yet.")
    for path in names:
        if path.match(f"damaged-*-{FILE_NAME}"):
            yield found("saves-set-aside", path=path)


def _read(file: Path) -> Finding:
    try:
        with _open_untouched(file) as connection:
            connection.execute("BEGIN")
            if connection.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                return found("saves-newer", path=file)
            if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                return found("saves-damaged", path=file)
            begun = (
                has_tables(connection) and connection.execute("SELECT 1 FROM campaigns").fetchone()
            )
            count = len(Saves(Database(file.parent), connection).names) if begun else 0
            if begun and (rows := sum(1 for _ in damaged_rows(connection))):
                return found("saves-rows-damaged", path=file, rows=counted(rows, "damaged row"))
    except UNREADABLE as error:
        if not is_damage(error):
            raise
        return found("saves-damaged", path=file)
    return passed(f"{file} is sound, with {counted(count, 'campaign')}.")


@contextmanager
def _open_untouched(file: Path) -> Iterator[sqlite3.Connection]:
    """An ordinary read-only connection would make or rewrite SQLite's two companion files."""
    log, index = Path(f"{file}-wal"), Path(f"{file}-shm")
    with ExitStack() as held:
        if not log.exists():
            option = "immutable=1"
        elif index.exists():
            option = "readonly_shm=1"
        else:
            scratch = held.enter_context(TemporaryDirectory())
            shutil.copy(log, scratch)
            file, option = Path(shutil.copy(file, scratch)), ""
        uri = f"{file.as_uri()}?mode=ro&{option}"
        yield held.enter_context(closing(sqlite3.connect(uri, uri=True, isolation_level=None)))
