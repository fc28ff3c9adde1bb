"""Putting the best save that can be made in place of a damaged one, which is kept unchanged."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import NamedTuple

from tensionclock.files import put_in_place
from tensionclock.storage import backups, folder, sqlite_format
from tensionclock.storage.commit_count import CommitCount
from tensionclock.storage.database import (
    SCHEMA,
    UNREADABLE,
    Database,
    is_damage,
    open_immutable,
    passes_integrity_check,
)
from tensionclock.storage.repair.salvage import RowSalvage
from tensionclock.storage.row_checks import damaged_rows
from tensionclock.storage.saves import Saves

_SINCE_THE_BACKUP = "recent pairings, revocations, seats, tables or log lines"


class Candidate(NamedTuple):
    """A file that has passed its checks, and could replace the damaged save."""

    path: Path
    commands: int
    how: str
    gaps: tuple[str, ...] = ()


class Recovered(NamedTuple):
    """What a recovery did, and what it cost."""

    found: Candidate | None
    lost: int | None
    """Commands, if the count survived."""
    kept: Path | None

    @property
    def message(self) -> str:
        found = self.found
        said = [f"The save was {'damaged' if self.kept else 'missing'}."]
        said += [found.how if found else "Nothing could be recovered, so this is a new game."]
        if self.lost is None:
            said += ["The latest commands may be lost."]
        else:
            count = {0: "No command was", 1: "1 command was"}.get(self.lost)
            said += [f"{count or f'{self.lost:,} commands were'} lost."]
        return " ".join([*said, self.details]).strip()

    @property
    def details(self) -> str:
        said = [f"Some {gap} may be missing." for gap in (self.found.gaps if self.found else ())]
        if self.kept:
            said += [f"The damaged file is kept as {self.kept.name}."]
        return " ".join(said)


def recover(database: Database) -> Recovered:
    """Nothing may have the database open. A cut at any point leaves the old save or the new."""
    path, scratch = database.path, database.path.with_name(".recovering")
    shutil.rmtree(scratch, ignore_errors=True)
    folder.claim_again(path.parent)
    database.require_room_to_repair()
    commit_count = database.count_file.read()
    scratch.mkdir()
    try:
        best = _best(path, scratch, commit_count)
        draft = scratch / "chosen"
        if best and best.path.parent == scratch:
            draft = best.path
        elif best:
            shutil.copyfile(best.path, draft)
        else:
            _blank(draft)
        kept = folder.keep_damaged(path)
        put_in_place(draft, path)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    folder.drop_companions(path)
    database.damaged = False
    lost = max(0, commit_count.commands - (best.commands if best else 0)) if commit_count else None
    return Recovered(best, lost, kept)


def newest_backup(data: Path, commit_count: CommitCount | None) -> Candidate | None:
    """One that is ahead of the count was left behind when an older one was restored by hand."""
    for backup in backups.newest_first(data):
        with suppress(sqlite3.Error, OSError):
            found = _checked(backup, f"The game is back at {backup.name}.")
            if found is None:
                backup.rename(folder.free_name(backup, "damaged"))
            elif not (commit_count and found.commands > commit_count.commands):
                return found._replace(gaps=(_SINCE_THE_BACKUP,))
    return None


def _best(path: Path, scratch: Path, commit_count: CommitCount | None) -> Candidate | None:
    best: Candidate | None = None
    for found in filter(None, _attempts(path, scratch, commit_count)):
        if not best or found.commands > best.commands:
            best = found
        elif found.path.parent == scratch:
            found.path.unlink()
    return best


def _attempts(
    path: Path, scratch: Path, commit_count: CommitCount | None
) -> Iterator[Candidate | None]:
    """The first of equals wins, so whole saves come first, unless they have damaged rows."""
    repaired = "It has been repaired."
    salvaged = _copy(path, scratch / "salvaged", past_damage=True)
    whole = _checked(salvaged, repaired)
    backup = newest_backup(path.parent, commit_count)
    if whole:
        with open_immutable(salvaged) as connection:
            bad_rows = any(damaged_rows(connection))
        if bad_rows:
            yield _salvage(shutil.copyfile(salvaged, scratch / "spare"), backup, commit_count)
    yield whole
    if sqlite_format.size(sqlite_format.log_of(path)):
        # The file may be ahead of what is left of its log, if a checkpoint had just run.
        for name, past_damage in (("prefix", False), ("bare", None)):
            copy = _copy(path, scratch / name, past_damage=past_damage)
            if not (found := _checked(copy, repaired)):
                copy.unlink()
            yield found
    yield backup
    if not whole:
        yield _salvage(salvaged, backup, commit_count)


def _copy(path: Path, copy: Path, *, past_damage: bool | None) -> Path:
    """With `past_damage` None, the log is left out."""
    copy.touch()
    if path.exists():
        shutil.copyfile(path, copy)
    if past_damage is not None and not sqlite_format.is_backup(path):
        sqlite_format.replay(path, copy, past_damage=past_damage)
    sqlite_format.detach(copy)
    return copy


def _blank(path: Path) -> None:
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(SCHEMA)


def _checked(path: Path, how: str) -> Candidate | None:
    try:
        with open_immutable(path) as connection:
            if passes_integrity_check(connection):
                return Candidate(path, Saves(Database(path.parent), connection).commands, how)
    except UNREADABLE as error:
        if not is_damage(error):
            raise
    return None


def _salvage(
    damaged: Path, backup: Candidate | None, commit_count: CommitCount | None
) -> Candidate | None:
    _blank(new := damaged.with_name("rows"))
    sqlite_format.graft_first_page(new, damaged)
    try:
        with ExitStack() as held:
            source = held.enter_context(open_immutable(damaged))
            spare = held.enter_context(open_immutable(backup.path)) if backup else None
            target = held.enter_context(closing(sqlite3.connect(new)))
            gaps = RowSalvage(source, spare, target).run(
                commit_count.commands if commit_count else 0
            )
            target.commit()
    except UNREADABLE as error:
        if not is_damage(error):
            raise
        return None
    found = _checked(new, "What could be read has been recovered.")
    return found and found._replace(gaps=tuple(gaps))
